"""Steps on a noisy sine beside their errors at each depth, and then past the end of the data."""

import numpy as np

from cartlib.stage.axes import Axis
from cartlib.stage.chart import Band, Curve, Guide, Pin, Points
from cartlib.stage.depth.score_curves import Deepening
from cartlib.stage.depth.step_chart import StepChart
from cartlib.stage.figure import glide
from cartlib.stage.geometry import WIDE, Rect
from cartlib.stage.readouts import Score
from cartlib.stage.story import Story
from cartlib.studies.films.regression import FAR, PROBE, Regression

NEAR = (-0.2, 2 * np.pi + 0.2)
OVERHANG = 0.2  # past the last row, so that the last step can be seen however narrow it is


class NoisyCurve:
    def __init__(self, story: Story, study: Regression, area: Rect) -> None:
        self.story, self.study, self.score = story, study, Score()
        names, self.scores = story.about(study.sine), Deepening(story, study.curve)
        up = Axis.around(names.axis(None), np.r_[study.sine.y, study.test.y], margin=0.02)
        self.chart, self.errors = StepChart(area=area, x=Axis(names.axis(0), *NEAR), y=up), self.scores.chart()
        self.chart.plot(story, study.sine, study.curve.trees[-1], story.words("label-train"), radius=6)
        self.errors.put(**self.scores.curves())
        self.last = float(study.sine.X.max())

    def add_truth(self) -> None:
        along, label = np.linspace(NEAR[0], FAR, 240), self.story.words("regression-truth")
        self.chart.put(truth=Curve(along, self.study.truth(along), self.story.theme.text, label, dashed=True, width=3))

    def add_test_rows(self) -> None:
        test, label = self.study.test, self.story.words("label-test")
        self.chart.put(test=Points(test.X[:, 0], test.y, self.story.theme.test, label, radius=4, opacity=0.35))

    def predict_at(self, depth: int) -> None:
        self.chart.predict(self.study.curve.trees[depth])

    def keep_score(self, _progress: float = 1) -> None:
        """The score and the guide follow the end of the error curves."""
        self.score.terms = self.scores.terms(round(self.errors.reach))
        self.errors.put(now=Guide("x", self.errors.reach, self.story.theme.muted))

    def deepen_to(self, end: int, seconds_each: float) -> None:
        for depth in range(round(self.errors.reach) + 1, end + 1):
            self.predict_at(depth)
            self.story.sweep(seconds_each, glide(self.errors, reach=depth), self.keep_score)

    def widen(self) -> None:
        """The curves stop just past the last row, and the stretch without rows is shaded."""
        story, chart = self.story, self.chart
        chart.reach = self.last + OVERHANG
        story.move(0.7)
        story.sweep(1.6, glide(chart, area=WIDE), chart.zoom((NEAR[0], FAR), chart.y.span))
        low, high = ([edge] * 2 for edge in chart.y.span)
        label = story.words("regression-no-data")
        chart.put(unseen=Band((self.last, FAR), low, high, story.theme.line, 0.2, label, whole=True))

    def mark_probe(self) -> None:
        self.chart.put(probe=Guide("x", PROBE, self.story.theme.muted))

    def run_on(self, said: str, true: str) -> None:
        """Both curves go on to the edge, and each is labelled at the probe."""
        study, chart, theme, along = self.study, self.chart, self.story.theme, np.linspace(self.last, FAR, 120)
        chart.drop("probe")
        chart.put(gap=Band(along, study.truth(along), np.full_like(along, study.beyond), theme.accent, 0.14))
        self.story.sweep(2.6, glide(chart, reach=FAR))
        chart.put(said=Pin(PROBE, study.beyond, theme.accent, said, "below"))
        chart.put(true=Pin(PROBE, float(study.truth(PROBE)), theme.text, true))
