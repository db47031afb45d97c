"""Three measures of a node's mix, and the split that only the curved ones can see."""

from cartlib.datasets.synthetic import ten_points
from cartlib.stage import RIGHT, Axis, Facts, Pose, Score, Sketch, Story, Term, Working, ease, lerp
from cartlib.stage.splits.impurity_chart import ImpurityChart, measure_colour
from cartlib.stage.splits.node_rows import Crowd
from cartlib.stage.sums import gain_sum
from cartlib.studies.films.impurity import MEASURES, NEW_MAJORITY, SAME_MAJORITY, SIZE, Mix, Parting

FORMULAS = {"error": "min(p, 1 - p)", "gini": "1 - p^2 - (1 - p)^2", "entropy": "-p log_2 p - (1 - p) log_2 (1 - p)"}
RESTING = 0.3  # the share at which each curve is left
UNDER_CROWD = (480, 842)
WHOLE, CLOSE = ((0, 1), (0, 1.05)), ((0, 0.4), (0, 0.55))


class Impurity(Story):
    heading = "impurity-title"

    def construct(self) -> None:
        self.names = self.about(ten_points())
        self.results["examples"] = [SAME_MAJORITY.record(), NEW_MAJORITY.record()]
        self.crowd, self.score = Crowd(self.names, Mix.near(0)), Score()
        self.working = Working([], UNDER_CROWD, room=840, size=36)
        x = Axis(self.words("impurity-axis-share", label=self.names.label(1)), *WHOLE[0])
        self.chart = ImpurityChart(area=RIGHT, x=x, y=Axis(self.words("impurity-axis"), *WHOLE[1]), mix=self.crowd.mix)

        with self.beat("node", "impurity-node", count=SIZE):
            self.show(self.crowd, self.chart, self.score)
            self.move(0.6)
            self.sweep(1.6, self.shift(0.7))
            self.sweep(1.2, self.shift(RESTING))
        for measure in MEASURES:
            self.trace(measure)
        with self.beat("peak", "impurity-peak"):
            self.show_only(self.crowd, self.chart, self.score)
            self.chart.watched = MEASURES
            self.sweep(1.6, self.shift(0.5))
        self.split(SAME_MAJORITY)
        self.compare(SAME_MAJORITY)
        self.ending()

    def set_mix(self, mix: Mix) -> None:
        self.crowd.mix = self.chart.mix = mix
        self.score.terms = [self.term(measure, mix.impurity(measure)) for measure in self.chart.traced]

    def term(self, measure: str, value: float, label: str = "impurity-score") -> Term:
        name = self.words(label, measure=self.names.criterion(measure))
        return Term(self.numbers.score(value), name, measure_colour(self.theme, measure))

    def shift(self, share: float, tracing: str = "") -> Pose:
        start = self.crowd.mix.share
        low, high = self.chart.traced.get(tracing, (start, start))

        def pose(progress: float) -> None:
            mix = Mix.near(lerp(start, share, ease(progress)))
            if tracing:
                self.chart.traced = {**self.chart.traced, tracing: (min(low, mix.share), max(high, mix.share))}
            self.set_mix(mix)

        return pose

    def trace(self, measure: str) -> None:
        colour = measure_colour(self.theme, measure)
        formula = Sketch(lambda pen: pen.formula("formula", FORMULAS[measure], (480, 856), 46, colour))
        with self.beat(measure, f"impurity-{measure}"):
            self.show_only(self.crowd, self.chart, self.score, formula)
            self.crowd.errors, self.chart.watched = measure == "error", (measure,)
            self.shift(RESTING, measure)(1)
            self.move(0.5)
            for seconds, share in ((0.9, 0), (2.2, 1), (1.2, RESTING)):
                self.sweep(seconds, self.shift(share, measure))

    def split(self, parting: Parting) -> None:
        first, second = parting.parent.counts
        with self.beat("split", "impurity-split", first=first, second=second, pure=parting.children[0].size):
            self.sweep(1.1, self.shift(parting.parent.share))
            self.crowd.small = True
            self.move(0.9)
            self.crowd.children = parting.children
            self.move(1.4)
        if self.options.ask:
            gains = {measure: parting.gain(measure) for measure in MEASURES}
            choices = [self.names.criterion(measure) for measure in MEASURES]
            with self.ask("ask-progress", "impurity-ask-progress", choices=choices, **gains):
                pass

    def weigh(self, parting: Parting, *measures: str) -> None:
        self.crowd.mix = self.chart.mix = parting.parent
        self.crowd.children, self.crowd.errors = parting.children, measures == ("error",)
        self.chart.parting, self.chart.watched, self.chart.labelled = parting, measures, len(measures) == 1
        self.working.terms = gain_sum(self.words, parting.stump(measures[-1]), "", self.theme.accent)
        if self.crowd.errors:  # counted, so that a gain of exactly 0 is seen to be exact
            size, (left, right) = parting.parent.size, (min(child.counts) for child in parting.children)
            self.working.terms = [
                Term(f"{min(parting.parent.counts)}/{size}", self.words("impurity-wrong-before")),
                Term("−"),
                Term(f"({left} + {right})/{size}", self.words("impurity-wrong-after")),
                Term("="),
                self.working.terms[-1],
            ]
        self.score.terms = [self.term(measure, parting.gain(measure), "impurity-gain") for measure in measures]

    def facts(self, parting: Parting, measure: str) -> Facts:
        return {
            "before": parting.parent.impurity(measure),
            "after": parting.after(measure),
            "gain": parting.gain(measure),
        }

    def compare(self, parting: Parting) -> None:
        with self.beat("error-stays", "impurity-error-stays", wrong=min(parting.parent.counts)):
            self.weigh(parting, "error")
            self.show(self.working)
            self.move(0.7)
            self.sweep(1.2, self.chart.zoom(*CLOSE))
        with self.beat("gini-falls", "impurity-gini-falls", **self.facts(parting, "gini")):
            self.weigh(parting, "gini")
            self.move(1.0)
            self.chart.averaged = True
            self.move(0.6)
        with self.beat("chord", "impurity-chord", gain=parting.gain("gini")):
            self.chart.chords = True
            self.move(1.4)
        with self.beat("straight", "impurity-straight"):
            self.weigh(parting, "error")
            self.move(1.0)

    def ending(self) -> None:
        def towards(start: Parting, end: Parting) -> Pose:
            return lambda progress: self.weigh(start.towards(end, ease(progress)), "error")

        with self.beat("majority", "impurity-majority", **self.facts(NEW_MAJORITY, "error")):
            self.sweep(1.0, self.chart.zoom(WHOLE[0], CLOSE[1]))
            self.sweep(2.4, towards(SAME_MAJORITY, NEW_MAJORITY))
        with self.beat("answer", "impurity-answer", **self.facts(SAME_MAJORITY, "entropy")):
            self.sweep(1.2, towards(NEW_MAJORITY, SAME_MAJORITY))
            self.chart.labelled = False
            self.sweep(1.0, self.chart.zoom(CLOSE[0], WHOLE[1]))
            self.weigh(SAME_MAJORITY, *MEASURES)
            self.hide(self.working)
            self.move(1.0)
