"""Cross-validation against depth: a curve for each fold, their mean, and the depths that nearly tie."""

from dataclasses import replace

import numpy as np

from cartlib.stage.chart import Band, Chart, Curve, Points
from cartlib.stage.depth.score_curves import Deepening
from cartlib.studies.validation import CrossValidation


class FoldCurves:
    def __init__(self, scores: Deepening, chart: Chart, validation: CrossValidation) -> None:
        self.scores, self.chart, self.validation = scores, chart, validation
        self.story, self.depths, self.usual = scores.story, scores.curve.depths, chart.y

    def zoom_in(self) -> None:
        """To the folds' scores, with room for the test curve that joins them later."""
        chart, words = self.chart, self.story.words
        view = self.scores.axis([*self.validation.scores.flat, *self.scores.curve.test[1:]])
        if view.high - view.low < self.usual.high - self.usual.low:
            chart.y = replace(chart.y, label=words("with-unit", name=chart.y.label, unit=words("label-zoom")))
        self.story.sweep(0.8, chart.zoom(chart.x.span, view.span))

    def zoom_out(self) -> None:
        self.chart.y = replace(self.chart.y, label=self.usual.label)
        self.story.sweep(0.8, self.chart.zoom(self.chart.x.span, self.usual.span))

    def _put_folds(self, count: int, opacity: float) -> None:
        colour, label = self.story.theme.muted, self.story.words("overfitting-one-fold")
        for fold, scores in enumerate(self.validation.scores[:count]):
            curve = Curve(self.depths, scores, colour, "" if fold else label, width=2, opacity=opacity)
            self.chart.put(**{f"fold {fold}": curve})

    def add_fold(self, fold: int) -> None:
        """In the colour of its frame, while the earlier ones step back."""
        self._put_folds(fold, 0.8)
        colour, label = self.story.theme.validation, self.story.words("label-validation")
        self.chart.put(**{f"fold {fold}": Curve(self.depths, self.validation.scores[fold], colour, label)})

    def add_mean(self) -> None:
        self._put_folds(len(self.validation.scores), 0.55)
        label, colour = self.story.words("overfitting-mean"), self.story.theme.validation
        self.chart.put(mean=Curve(self.depths, self.validation.mean, colour, label, dots=True, width=5))

    def add_margin(self) -> None:
        """One standard error, on the worse side of the best mean."""
        validation, accent = self.validation, self.story.theme.accent
        best = np.full(2, validation.mean[validation.best])
        edge = best + validation.standard_error * (1 if validation.lower_is_better else -1)
        close = np.array(validation.close)
        self.chart.drop(*(f"fold {fold}" for fold in range(len(validation.scores))))
        self.chart.put(
            margin=Band(self.chart.x.span, edge, best, accent, label=self.story.words("overfitting-near"), whole=True),
            near=Points(close + 1, validation.mean[close], accent, radius=9, in_front=True),
        )
