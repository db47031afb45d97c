"""Scenes for the renderer's tests: plain Manim ones, and ones that keep cartlib's side of the contract."""

import random

import manim as m
import numpy as np

from cartlib.beats import Beat, Question
from cartlib.datasets import iris
from cartlib.options import Options
from cartlib.stage import Plane, Story


class Animations(m.Scene):
    def construct(self):
        square, star = m.Square(fill_opacity=0.5).shift(m.LEFT), m.Star(color=m.RED, stroke_width=25)
        words = m.Text("Gini").to_edge(m.UP).set_stroke(m.BLUE, 8, background=True)
        self.play(m.Create(square), m.Write(words), run_time=0.35)
        self.play(m.Transform(square, star), m.FadeOut(words), run_time=0.3)
        self.wait(0.25)
        self.play(m.LaggedStart(*(m.GrowArrow(m.Arrow(m.ORIGIN, 3 * side)) for side in (m.UP, m.RIGHT))), run_time=0.3)
        self.add_foreground_mobject(m.Dot(radius=0.6, color=m.GREEN))
        self.play(m.Rotate(square, 1), run_time=0.3)


class Updaters(m.Scene):
    def construct(self):
        dot, tracker = m.Dot(5 * m.LEFT, radius=0.3), m.ValueTracker(0)
        dot.add_updater(lambda dot, dt: dot.shift((6 * dt + 0.02) * m.RIGHT + dt * dot.get_x() * m.UP))
        line = m.always_redraw(lambda: m.Line(dot.get_center(), [tracker.get_value(), self.time, 0]))
        self.add(m.TracedPath(dot.get_center), dot, line)
        self.next_section("Set off!")
        self.play(tracker.animate.set_value(3), run_time=0.5)
        self.next_section("left out", skip_animations=True)
        self.next_section()
        self.wait_until(lambda: dot.get_x() > 1)
        self.next_section("Set off!")
        self.wait(0.3)
        self.pause(0.2)


class Images(m.Scene):
    def construct(self):
        pixels = np.random.default_rng(0).integers(0, 256, (3, 9, 12, 4), dtype=np.uint8)
        images = [m.ImageMobject(layer).scale_to_fit_height(4.3) for layer in pixels]
        for image, resampling, x in zip(images, (0, 2, 3), (-5.1, 0.03, 3.3), strict=True):
            image.set_resampling_algorithm(resampling).shift(x * m.RIGHT + 0.07 * m.UP)
        dot = m.Dot(radius=0.5)
        self.add(m.Circle(3, fill_opacity=1), *images, dot)
        self.play(dot.animate.shift(3 * m.RIGHT), run_time=0.2)
        self.play(m.FadeOut(images[1]), images[0].animate.shift(0.71 * m.UR), run_time=0.3)
        images[2].pixel_array[:4] = 200
        self.wait(0.1)
        self.play(m.Rotate(images[2], 2), images[0].animate.stretch(0, 1), run_time=0.3)


class Travelling(m.MovingCameraScene):
    def construct(self):
        square = m.Square(fill_opacity=1).set_color([m.RED, m.BLUE])
        self.add(m.NumberPlane(), square)
        self.play(self.camera.frame.animate.scale(0.4).shift(m.UR), run_time=0.3)
        self.play(square.animate.shift(m.UP), run_time=0.2)


class Zoomed(m.ZoomedScene):
    def construct(self):
        dot = m.Dot()
        self.add(dot)
        self.activate_zooming()
        self.play(dot.animate.shift(0.2 * m.UP), run_time=0.2)


class Cloud(m.Scene):
    def construct(self):
        cloud, square = m.PointCloudDot(radius=1), m.Square()
        self.play(m.Create(square), run_time=0.2)
        self.play(cloud.animate.shift(m.RIGHT), run_time=0.2)
        self.remove(cloud)
        self.play(square.animate.shift(m.UP), run_time=0.2)


class Meddling(m.Scene):
    """Each frame follows one random edit, most of them in place."""

    def construct(self):
        rng = random.Random(1)

        def shape():
            made = rng.choice([m.Circle, m.Square, m.Triangle, m.Star, m.Line, m.Annulus])()
            made.set_fill(rng.choice([m.RED, m.BLUE, [m.GREEN, m.GOLD]]), rng.choice([0, 0.5, 1]))
            made.set_stroke(width=rng.choice([0, 4, 40])).stretch(rng.uniform(0.1, 1.5), 0)
            return made.rotate(rng.choice([0, rng.random()])).shift([rng.uniform(-7, 7), rng.uniform(-4, 4), 0])

        group = m.VGroup(*(shape() for _ in range(12)))
        unfinished = m.VMobject(stroke_width=30)
        edits = [
            lambda one: np.add(one.points, [rng.uniform(-1, 1), rng.uniform(-1, 1), 0], out=one.points),
            lambda one: one.points.__setitem__((-1, 0), rng.uniform(-7, 7)),
            lambda one: one.fill_rgbas.__setitem__((0, rng.randrange(4)), rng.random()),
            lambda one: one.stroke_rgbas.__setitem__((0, rng.randrange(4)), rng.random()),
            lambda one: one.set_stroke(m.YELLOW, rng.choice([0, 30]), background=rng.random() < 0.5, family=False),
            lambda one: one.set_z_index(rng.randrange(3)),
            lambda one: one.set_sheen_direction(rng.choice([m.UP, m.DR, m.LEFT])),
            lambda one: one.set_cap_style(rng.choice(list(m.CapStyleType))),
            lambda one: setattr(one, "joint_type", rng.choice(list(m.LineJointType))),
            lambda one: unfinished.set_points(np.vstack([one.points, one.points[-1:], one.points[:1]])),
            lambda one: one.add(shape()),
            lambda one: one.submobjects and one.submobjects[0].shift(m.RIGHT),
            lambda one: self.mobjects.append(m.VGroup(one)),
            lambda one: group.remove(one).add(shape()),
            lambda one: rng.shuffle(group.submobjects),
            lambda one: self.camera.background.__setitem__((slice(20), slice(20), 0), rng.randrange(256)),
        ]
        self.add(group, unfinished)
        for edit in edits * 10:
            edit(rng.choice(group.submobjects))
            self.wait(1 / 30)
        group[0].points[0, 0] = np.nan
        self.camera.background_color = m.WHITE
        self.wait(0.1)


class Motionless(m.Scene):
    def __init__(self):
        super().__init__()

    def construct(self):
        print("chatter")
        m.config.background_color = m.PINK
        self.add(m.Square(3 + random.random() + np.random.random()), m.Text("Gini"))


class Lesson(m.Scene):
    """Three beats of 0.3 s of motion, 0.2 s still, 0.7 s of motion and a hold of 1.1 s."""

    poses_only = True
    title = "A lesson"
    ids = ("intro", "split-1", "split-2")

    def __init__(self, options=Options(), **kwargs):  # noqa: B008
        super().__init__(**kwargs)
        self.results = {"gain": np.float64(1 / 3), "counts": np.array([1, 2]), "none": float("nan")}

    def setup(self):
        self.camera.background_color = "#101820"

    def construct(self):
        dot = m.Square(1, fill_color="#3CB4E6", fill_opacity=1).shift(5 * m.LEFT)
        self.overlay = m.VGroup(m.Text("petal width ≤ 0.8").to_edge(m.DOWN))
        self.add(dot, self.overlay)
        for name in self.ids:
            beat = Beat(name, f"Año <{name}>", notes=("note",), question=Question("A", ("A", "B")))
            self.renderer.begin_beat(beat)
            self.play(dot.animate(rate_func=m.linear).shift(m.RIGHT), run_time=0.1 + 0.2)
            self.wait(0.2)
            self.play(dot.animate.shift(2 * m.RIGHT), run_time=0.7)
            self.renderer.rest_beat(beat)
            self.wait(1.1)


class Renamed(Lesson):
    ids = ("intro", "other")


class Interrupted(Lesson):
    def construct(self):
        super().construct()
        raise KeyboardInterrupt


class SmoothMap(m.Scene):
    def construct(self):
        y, x = np.mgrid[0:1:40j, 0:1:40j]
        weights = np.stack([x, y, 2 - x - y], axis=-1) / 2
        pixels = weights @ [[40, 110, 160], [170, 60, 120], [60, 150, 70]]
        self.play(m.FadeIn(m.ImageMobject(pixels.astype(np.uint8)).scale_to_fit_height(7)), run_time=0.2)
        self.wait(1)


class Posed(Story):
    """Built on the stage, so its frames can be drawn by other processes."""

    def construct(self):
        plane = Plane.of(self.about(iris().columns("sepal_length", "sepal_width")))
        with self.beat("data", "Flowers"):
            self.show(plane)
        for number, low in enumerate((5, 6, 4)):
            with self.beat(f"zoom-{number}", f"From {low}"):
                self.sweep(0.7, plane.zoom((low, 8), (2, 4)))
                self.pause(0.2)
                plane.radius += 2
                self.move(0.4)


class AlongTheEdge(m.Scene):
    def construct(self):
        self.wait(0.1)
        self.next_section("sliver\0in view")
        self.add(m.Rectangle(height=0.1, stroke_width=0).set_fill(m.RED, 1).to_edge(m.DOWN, buff=-0.055))
        self.wait(0.1)
