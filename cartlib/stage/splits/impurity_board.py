"""A node's rows, the curves of impurity and the sum behind a gain, changing together."""

from cartlib.stage.axes import Axis
from cartlib.stage.figure import Pose, Sketch
from cartlib.stage.geometry import RIGHT, ease, lerp
from cartlib.stage.names import Names
from cartlib.stage.readouts import Score, Term, Working
from cartlib.stage.splits.impurity_chart import ImpurityChart, measure_colour
from cartlib.stage.splits.node_rows import Crowd
from cartlib.stage.story import Story
from cartlib.stage.sums import gain_sum
from cartlib.studies.films.impurity import MEASURES, Mix, Parting

FORMULAS = {"error": "min(p, 1 - p)", "gini": "1 - p^2 - (1 - p)^2", "entropy": "-p log_2 p - (1 - p) log_2 (1 - p)"}
WHOLE, CLOSE = ((0, 1), (0, 1.05)), ((0, 0.4), (0, 0.55))


class ImpurityBoard:
    def __init__(self, story: Story, names: Names) -> None:
        self.story, self.names = story, names
        self.crowd, self.score = Crowd(names, Mix.near(0)), Score()
        x = Axis(story.words("impurity-axis-share", label=names.label(1)), *WHOLE[0])
        self.chart = ImpurityChart(area=RIGHT, x=x, y=Axis(story.words("impurity-axis"), *WHOLE[1]), mix=self.crowd.mix)
        # One each, so that a sum fades out whole before another takes its place.
        self.sums = {measure: Working([], (480, 842), room=840, size=36) for measure in MEASURES}

    def watch(self, *measures: str) -> None:
        """These curves carry a point. One alone also shows its formula."""
        self.story.show_only(self.crowd, self.chart, self.score)
        self.crowd.errors, self.chart.watched = measures == ("error",), measures
        if len(measures) == 1:
            formula, colour = FORMULAS[measures[0]], measure_colour(self.story.theme, measures[0])
            self.story.show(Sketch(lambda pen: pen.formula("formula", formula, (480, 856), 46, colour)))
            self.shift(self.crowd.mix.share)(1)

    def shift(self, share: float) -> Pose:
        """The node's mix goes to this share, and the watched curves are drawn as far as it has been."""
        chart, start = self.chart, self.crowd.mix.share
        drawn = {measure: chart.traced.get(measure, (start, start)) for measure in chart.watched}

        def pose(progress: float) -> None:
            self.crowd.mix = chart.mix = mix = Mix.near(lerp(start, share, ease(progress)))
            reached = {measure: (min(low, mix.share), max(high, mix.share)) for measure, (low, high) in drawn.items()}
            chart.traced = {**chart.traced, **reached}
            self.score.terms = [
                self._term(measure, mix.impurity(measure), "impurity-score") for measure in chart.traced
            ]

        return pose

    def _term(self, measure: str, value: float, label: str) -> Term:
        name = self.story.words(label, measure=self.names.criterion(measure))
        return Term(self.story.numbers.score(value), name, measure_colour(self.story.theme, measure))

    def divide(self, parting: Parting) -> None:
        self.story.sweep(1.1, self.shift(parting.parent.share))
        self.crowd.small = True
        self.story.move(0.9)
        self.crowd.children, self.chart.parting = parting.children, parting
        self.story.move(1.4)

    def weigh(self, parting: Parting, *measures: str) -> None:
        """Shows the split's gain by these measures, and by one alone works it out."""
        self.crowd.mix = self.chart.mix = parting.parent
        self.crowd.children, self.crowd.errors = parting.children, measures == ("error",)
        self.chart.parting, self.chart.watched = parting, measures
        self.score.terms = [self._term(measure, parting.gain(measure), "impurity-gain") for measure in measures]
        self.story.show_only(self.crowd, self.chart, self.score)
        if len(measures) == 1:
            self.sums[measures[0]].terms = self._sum(parting, measures[0])
            self.story.show(self.sums[measures[0]])

    def _sum(self, parting: Parting, measure: str) -> list[Term]:
        words = self.story.words
        terms = gain_sum(words, parting.stump(measure), "", self.story.theme.accent)
        if measure != "error":
            return terms
        # Errors are counted, so that a gain of exactly 0 is seen to be exact.
        size, (left, right) = parting.parent.size, (min(child.counts) for child in parting.children)
        before = Term(f"{min(parting.parent.counts)}/{size}", words("impurity-wrong-before"))
        return [
            before,
            Term("−"),
            Term(f"({left} + {right})/{size}", words("impurity-wrong-after")),
            Term("="),
            terms[-1],
        ]

    def reshuffle(self, start: Parting, end: Parting) -> Pose:
        """Row by row from one split to another, with the error following."""
        return lambda progress: self.weigh(start.towards(end, ease(progress)), "error")
