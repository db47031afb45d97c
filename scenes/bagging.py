"""Trees grown on resamples are averaged: in a plane, and then along a curve."""

import numpy as np

from cartlib.stage import LEFT, WIDE, Axis, Chart, Curve, Facts, Note, Pen, Pin, Points, Rect, Sketch, Term, ease, glide
from cartlib.stage.forest.story import EnsembleStory
from cartlib.stage.forest.vote_map import Map, painted
from cartlib.stage.markers import draw_targets
from cartlib.studies.ensembles import verdict
from cartlib.studies.films.bagging import CURVE_LEAF, bagging

OPENING_VIEW = Rect(420, 200, 1500, 830)
SAMPLE = Rect(1120, 200, 1820, 830)
REPEATS = Rect(1100, 200, 1840, 410).grid(3, gap=(22, 0))
SPREAD = Rect(1190, 490, 1820, 830)
GHOSTS = 12  # single trees left on the chart behind their average


class Bagging(EnsembleStory):
    heading = "bagging-title"

    def construct(self) -> None:
        self.study = study = bagging(self.options.data, self.seed)
        self.data, self.names = study.portion.data, self.work_on(study.portion)
        self.results = study.record()
        self.plane = Map.over(self.names, study.window, OPENING_VIEW, reveal=0, radius=7.5)
        with self.beat(
            "data", "bagging-data", count=len(self.data), simulated=self.options.data is None, task=self.task(self.data)
        ):
            self.show_only(self.plane)
            self.sweep(1.4, glide(self.plane, reveal=1))
        self.resample()
        self.stack()
        self.steady()
        self.melt()

    def resample(self) -> None:
        plane, data, drawn = self.plane, self.data, self.study.draws[0]
        counts = np.bincount(drawn, minlength=len(data))
        tally = {"never": int((counts == 0).sum()), "once": int((counts == 1).sum()), "more": int((counts > 1).sum())}
        self.sample = sample = Map.over(self.names, self.study.window, SAMPLE, radius=7.5, draws=0 * counts)
        sample.axes = sample.markers = sample.legend = sample.undrawn = False
        sample.label = self.words("bagging-sample")
        flown = np.zeros(len(drawn))

        def make_room() -> None:
            if plane.area != LEFT:
                self.sweep(0.8, glide(plane, area=LEFT))
                self.show(sample)
                self.move(0.4)

        def copies(pen: Pen) -> None:
            rows = drawn[flying := (flown > 0) & (flown < 1)]
            across = np.array([ease(part) * (SAMPLE.left - LEFT.left) for part in flown[flying]])
            draw_targets(
                pen, "copies", data, data.y[rows], plane.spots(data.X[rows]) + np.outer(across, (1, 0)), 9, z=60
            )

        def fly(progress: float) -> None:
            # The first few leave one by one, and the rest in a stream.
            flown[:] = np.clip((progress - 0.84 * np.linspace(0, 1, len(drawn)) ** 0.45) / 0.15, 0, 1)
            sample.draws = np.bincount(drawn[flown == 1], minlength=len(data))

        if self.options.ask:
            with self.ask("ask-draw", "bagging-ask", count=len(data), never=tally["never"]):
                make_room()
        with self.beat("draw", "bagging-draw", count=len(data)):
            make_room()
            self.show(Sketch(copies))
            self.sweep(4, fly)
        with self.beat("sample", "bagging-tally", never=tally["never"], more=tally["more"]):
            sample.undrawn = True
            self.score.terms = [Term(str(count), self.words(f"bagging-{name}")) for name, count in tally.items()]
            self.show_only(plane, sample)

    def stack(self) -> None:
        """Each tree paints its sample, and its map slides onto the pile."""

        def plant(index: int, seconds: float) -> None:
            self.sample.draws = np.bincount(self.study.draws[index], minlength=len(self.data))
            self.sample.pixels = painted(self.theme, self.data, self.study.singles[index])
            self.sample.label = self.words("bagging-tree-number", number=index + 1)
            self.move(seconds)

        def add(index: int, seconds: float) -> None:
            sheet = Map.over(self.names, self.study.window, SAMPLE, pixels=self.sample.pixels, ground=False)
            self.show(sheet)

            def land(progress: float) -> None:
                if progress > 0.9:
                    sheet.opacity = 0
                    self.average(index)

            slide = glide(sheet, area=LEFT, during=(0, 0.75))
            self.sweep(seconds, slide, glide(sheet, opacity=1 / (index + 1), during=(0.4, 0.9)), land)
            self.hide(sheet)

        with self.beat("tree", "bagging-tree"):
            plant(0, 0.9)
            self.pause(0.8)
            add(0, 1.3)
        with self.beat("average", "bagging-average", classes=self.data.classes is not None):
            for index in range(1, len(self.study.singles)):
                plant(index, 0.5)
                add(index, 1.1)

    def average(self, index: int) -> None:
        self.plane.pixels, self.plane.scale = painted(self.theme, self.data, self.study.maps[index]), True
        self.score.terms = [self.trees_term(self.study.sizes[index])]

    def steady(self) -> None:
        study, start = self.study, len(self.study.singles) - 1
        bare = {"axes": False, "legend": False, "markers": False}
        others = [Map.over(self.names, study.window, area, **bare) for area in REPEATS]
        label = Note(self.words("bagging-repeat", repeats=study.repeats), (REPEATS[1].centre[0], 170), 26)
        spread = Axis(self.words("bagging-spread"), 0, 1.15 * study.spreads.max() or 1)
        chart = Chart(area=SPREAD, x=self.trees_axis(1, study.sizes[-1]), y=spread)
        chart.put(spread=Curve(study.sizes, study.spreads, self.theme.text))

        def grow_to(index: int) -> None:
            self.average(index)
            for other, maps in zip(others, study.other_maps, strict=False):
                other.pixels = painted(self.theme, self.data, maps[index])
            chart.reach, now = study.sizes[index], study.spreads[index]
            chart.put(now=Pin(chart.reach, now, self.theme.accent))
            self.score.terms = [*self.score.terms, Term(self.numbers.score(now), spread.label, self.theme.accent)]

        with self.beat("repeats", "bagging-repeats", repeats=study.repeats, classes=self.data.classes is not None):
            grow_to(start)
            self.show_only(self.plane, *others, label, chart)
            self.move(1)
        fall: Facts = {"first": study.spreads[0], "last": study.spreads[-1], "count": study.sizes[-1]}
        with self.beat("many", "bagging-many", verdict=verdict(fall["last"], fall["first"]), **fall):
            self.step_through(5, range(start, len(study.sizes)), grow_to)

    def melt(self) -> None:
        melting, theme = self.study.melting, self.theme
        self.about(melting.data)
        self.source.text = ""
        chart = Chart(area=WIDE, x=Axis("x", 0, melting.edges[-1]), y=Axis.around("y", melting.data.y))
        chart.put(rows=Points(melting.data.X[:, 0], melting.data.y, theme.muted, self.words("bagging-made-up"), 0, 6))

        def grow_to(count: int) -> None:
            for index, steps in enumerate(melting.steps[: min(count, GHOSTS) * (count > 1)]):
                label = self.words("bagging-single") if index == 0 else ""
                chart.put(**{f"tree {index}": Curve(*melting.runs(steps), theme.line, label, steps=True, width=1.5)})
            mean = melting.runs(melting.means[count - 1])
            chart.put(mean=Curve(*mean, theme.accent, self.words("bagging-prediction"), steps=True, width=5))
            chart.layers["mean"] = chart.layers.pop("mean")  # last, so that it is drawn on top
            error = Term(self.numbers.score(melting.test_mse[count - 1]), self.words("label-test-mse"), theme.test)
            self.score.terms = [self.trees_term(count), error]

        with self.beat("steps", "bagging-steps", leaf=CURVE_LEAF, count=len(melting.data)):
            self.show_only(chart)
            self.score.terms = []
            self.move(0.8)
            grow_to(1)
            self.move(1.2)
        errors: Facts = {"first": melting.test_mse[0], "last": melting.test_mse[-1], "count": len(melting.means)}
        with self.beat("curve", "bagging-curve", verdict=verdict(errors["last"], errors["first"]), **errors):
            self.step_through(4.5, self.study.sizes, grow_to)
