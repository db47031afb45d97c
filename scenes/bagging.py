"""Trees grown on resamples are averaged: in a plane, and then along a curve."""

import numpy as np

from cartlib.stage import LEFT, WIDE, Axis, Chart, Curve, Facts, Note, Pin, Rect, Term, glide
from cartlib.stage.forest.bagged import Flight, MeltingChart
from cartlib.stage.forest.story import EnsembleStory
from cartlib.stage.forest.vote_map import Map, painted
from cartlib.studies.ensembles import verdict
from cartlib.studies.films.bagging import CURVE_LEAF, NARRATED, bagging

OPENING_VIEW = Rect(420, 200, 1500, 830)
SAMPLE = Rect(1120, 200, 1820, 830)
REPEATS = Rect(1100, 200, 1840, 410).grid(3, gap=(22, 0))
SPREAD = Rect(1190, 490, 1820, 830)


class Bagging(EnsembleStory):
    heading = "bagging-title"

    def construct(self) -> None:
        self.study = study = bagging(self.options.data, self.seed)
        self.data, self.names = study.portion.data, self.use(study.portion.data)
        self.results = study.record()
        self.plane = Map.over(self.names, study.window, OPENING_VIEW, reveal=0, radius=7.5)
        self.sample = self.plane.bare(SAMPLE, undrawn=False, label=self.words("bagging-sample"))
        simulated = self.options.data is None
        with self.beat("data", "bagging-data", count=len(self.data), simulated=simulated, task=self.task(self.data)):
            self.show_only(self.plane)
            self.sweep(1.4, glide(self.plane, reveal=1))
        self.resample()
        self.stack()
        self.steady()
        self.melt()

    def make_room(self) -> None:
        if self.plane.area != LEFT:
            self.sweep(0.8, glide(self.plane, area=LEFT))
            self.show(self.sample)
            self.move(0.4)

    def resample(self) -> None:
        flight, tally = Flight(self.plane, self.sample, self.study.draws[0]), self.study.tally
        if self.options.ask:
            with self.ask("ask-draw", "bagging-ask", count=len(self.data), never=tally["never"]):
                self.make_room()
        with self.beat("draw", "bagging-draw", count=len(self.data)):
            self.make_room()
            self.show(flight)
            self.sweep(4, flight.pose)
        with self.beat("sample", "bagging-tally", never=tally["never"], more=tally["more"]):
            self.sample.undrawn = True
            self.score.terms = [Term(str(count), self.words(f"bagging-{name}")) for name, count in tally.items()]
            self.hide(flight)

    def stack(self) -> None:
        with self.beat("tree", "bagging-tree"):
            self.plant(0, 0.9)
            self.pause(0.8)
            self.pile(0, 1.3)
        with self.beat("average", "bagging-average", classes=self.data.classes is not None):
            for tree in range(1, NARRATED):
                self.plant(tree, 0.5)
                self.pile(tree, 1.1)

    def plant(self, tree: int, seconds: float) -> None:
        """The tree paints its own sample."""
        self.sample.draws = np.bincount(self.study.draws[tree], minlength=len(self.data))
        self.sample.pixels = painted(self.theme, self.data, self.study.singles[tree])
        self.sample.label = self.words("bagging-tree-number", number=tree + 1)
        self.move(seconds)

    def pile(self, tree: int, seconds: float) -> None:
        """Its map slides onto the others, and sinks into their average."""
        sheet = self.plane.bare(SAMPLE, pixels=self.sample.pixels, ground=False)

        def land(progress: float) -> None:
            if progress > 0.9:
                sheet.opacity = 0
                self.average(tree)

        slide, sink = glide(sheet, area=LEFT, during=(0, 0.75)), glide(sheet, opacity=1 / (tree + 1), during=(0.4, 0.9))
        self.show(sheet)
        self.sweep(seconds, slide, sink, land)
        self.hide(sheet)

    def average(self, index: int) -> None:
        self.plane.pixels, self.plane.scale = painted(self.theme, self.data, self.study.maps[index]), True
        self.score.terms = [self.trees_term(self.study.sizes[index])]

    def steady(self) -> None:
        study, others = self.study, [self.plane.bare(area) for area in REPEATS]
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
            grow_to(NARRATED - 1)
            self.show_only(self.plane, *others, label, chart)
            self.move(1)
        fall: Facts = {"first": study.spreads[0], "last": study.spreads[-1], "count": study.sizes[-1]}
        with self.beat("many", "bagging-many", verdict=verdict(fall["last"], fall["first"]), **fall):
            self.step_through(5, range(NARRATED - 1, len(study.sizes)), grow_to)

    def melt(self) -> None:
        melting, chart = self.study.melting, MeltingChart.of(self.study.melting, WIDE)
        self.about(melting.data)

        def grow_to(count: int) -> None:
            chart.trees, error = count, self.numbers.score(melting.test_mse[count - 1])
            self.score.terms = [self.trees_term(count), Term(error, self.words("label-test-mse"), self.theme.test)]

        with self.beat("steps", "bagging-steps", leaf=CURVE_LEAF, count=len(melting.data)):
            self.source.text, self.score.terms = "", []
            self.show_only(chart)
            self.move(0.8)
            grow_to(1)
            self.move(1.2)
        errors: Facts = {"first": melting.test_mse[0], "last": melting.test_mse[-1], "count": len(melting.means)}
        with self.beat("curve", "bagging-curve", verdict=verdict(errors["last"], errors["first"]), **errors):
            self.step_through(4.5, self.study.sizes, grow_to)
