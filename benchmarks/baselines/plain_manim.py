"""Baseline: the iris film as a lecturer writes it in plain Manim (26 s)."""

import iris_steps as iris
from manim import (
    DOWN,
    LEFT,
    ORANGE,
    UP,
    WHITE,
    Axes,
    Create,
    Dot,
    FadeIn,
    FadeOut,
    Line,
    Polygon,
    RoundedRectangle,
    Scene,
    Text,
    VGroup,
    Write,
)


class PlainIris(Scene):
    def construct(self):
        axes = Axes(
            [0, 7.5, 1],
            [0, 2.8, 0.5],
            6,
            5,
            tips=False,
            axis_config={"include_numbers": True, "label_constructor": Text, "font_size": 20},
        ).shift(2.9 * LEFT)

        def box(node):
            (x0, x1), (y0, y1) = iris.BOXES[node]
            corners = [axes.c2p(*p) for p in ((x0, y0), (x1, y0), (x1, y1), (x0, y1))]
            return Polygon(*corners, stroke_width=0, fill_color=iris.colour(node), fill_opacity=0.25, z_index=-1)

        def card(node, text):
            x, depth = iris.PLACES[node]
            label = Text(text, font_size=16)
            frame = RoundedRectangle(width=label.width + 0.15, height=0.45, corner_radius=0.08, color=iris.colour(node))
            return VGroup(frame, label).move_to([1.2 + 5.1 * x, 2.4 - depth, 0])

        def leaf(node):
            return card(node, " ".join(map(str, iris.counts(node))))

        dots = VGroup(
            *(Dot(axes.c2p(*x), radius=0.05, color=iris.COLOURS[k]) for x, k in zip(iris.X, iris.Y, strict=False))
        )
        labels = VGroup(
            Text(iris.NAMES[0], font_size=22).next_to(axes, DOWN, 0.1),
            Text(iris.NAMES[1], font_size=22).rotate(1.5708).next_to(axes, LEFT, 0.1),
        )
        boxes, cards = {"": box("")}, {"": leaf("")}
        caption = Text("One leaf  ·  training accuracy 0.333", font_size=26).to_edge(DOWN, 0.2)
        self.play(Write(Text("Growing a tree on iris", font_size=36).to_edge(UP, 0.3)), Create(axes), FadeIn(labels))
        self.play(FadeIn(dots), FadeIn(boxes[""]), FadeIn(cards[""]), FadeIn(caption))
        for step, (node, feature, threshold) in enumerate(iris.SPLITS):
            line = Line(*(axes.c2p(*p) for p in iris.cut(node, feature, threshold)), color=ORANGE, stroke_width=6)
            old, caption = caption, Text(iris.caption(step), font_size=26).to_edge(DOWN, 0.2)
            self.play(Create(line), FadeOut(old), FadeIn(caption), run_time=0.75)
            question = card(node, f"{iris.NAMES[feature][6:]} ≤ {threshold}")
            moves = [FadeOut(boxes[node]), FadeOut(cards[node]), FadeIn(question)]
            for child in (node + "L", node + "R"):
                boxes[child], cards[child] = box(child), leaf(child)
                edge = Line(question.get_bottom(), cards[child].get_top(), stroke_width=2)
                moves += [FadeIn(boxes[child]), FadeIn(cards[child]), Create(edge)]
            self.play(*moves, run_time=0.75)
            self.wait(1)
            self.play(line.animate.set_stroke(WHITE, 2), run_time=0.5)
        self.wait(2)
