"""The rows that each tree left out score the ensemble, and the score meets cross-validation."""

import math

import numpy as np

from cartlib.stage import WIDE, Axis, Band, Chart, Curve, Facts, Guide, Points, Rect, Sketch, Term, glide
from cartlib.stage.forest.story import EnsembleStory
from cartlib.stage.forest.vote_table import BallotSheet
from cartlib.studies.ensembles import verdict
from cartlib.studies.films.oob import out_of_bag

SHEET = Rect(290, 228, 1840, 884)
SCORES = Rect(190, 200, 1840, 790)
FEW_TREES = 10


class OutOfBag(EnsembleStory):
    heading = "oob-title"

    def construct(self) -> None:
        self.study = study = out_of_bag(self.options.data, self.seed)
        self.data, self.names = study.portion.data, self.use(study.portion.data)
        self.results = study.record()
        self.sheet = BallotSheet(self.data, study.ballot, SHEET)
        self.draw_samples()
        self.share()
        self.vote()
        self.meet()

    def draw_samples(self) -> None:
        trees, shown = self.study.ballot.draws.shape
        with self.beat("data", "oob-data", shown=shown, task=self.task(self.data)):
            self.show_only(self.sheet)
            self.move(1)
        with self.beat("left-out", "oob-left-out"):
            self.sweep(1.6, glide(self.sheet, trees=1))
            self.pause(0.6)
            self.sweep(2, glide(self.sheet, trees=trees))

    def share(self) -> None:
        left, theme, rows = self.study.left_out, self.theme, len(self.data)
        limit, measured = self.numbers.percent(1 / math.e), self.numbers.percent(left.measured)
        if self.options.ask:
            choices = [self.numbers.percent(share) for share in (0, 1 / math.e, 0.5)]
            with self.ask("ask-share", "oob-ask", choices=choices, limit=limit):
                pass
        x = Axis(self.words("oob-table-size"), 1.8, 1.15 * rows, log=True)
        chart = Chart(area=WIDE, x=x, y=Axis(self.words("oob-share-axis"), 0, 0.8, [0, 0.2, 0.4, 0.6, 0.8], "percent"))

        def spread(progress: float) -> None:
            chart.reach = 2 * (rows / 2) ** progress
            seen = left.sampled_sizes <= chart.reach + 0.5
            label = self.words("oob-one-sample")
            chart.put(samples=Points(left.sampled_sizes[seen], left.sampled[seen], theme.test, label, 0, 6, 0.8))

        with self.beat("share", "oob-share", limit=limit):
            chart.put(expected=Curve(left.sizes, left.expected, theme.text, self.words("oob-expected")))
            spread(0)
            self.show_only(chart)
            self.move(0.7)
            self.sweep(3, spread)
            chart.put(limit=Guide("y", 1 / math.e, theme.accent))
            formula = f'(1 - 1/n)^n -> 1/e approx "{self.numbers.fixed(1 / math.e, 2)}"'
            self.show(Sketch(lambda pen: pen.formula("limit", formula, (1480, 436), 46, theme.accent)))
            self.score.terms = [Term(measured, self.words("oob-measured"), theme.test)]
            self.move(0.8)

    def vote(self) -> None:
        ballot, sheet = self.study.ballot, self.sheet
        column = ballot.example
        voters, truth = int((ballot.draws[:, column] == 0).sum()), self.data.y[ballot.rows[column]]
        verdicts: Facts = {"said": self.names.label(ballot.predictions[column]), "truth": self.names.label(truth)}
        with self.beat("row", "oob-row", count=voters, **verdicts):
            sheet.only, sheet.voting = column, True
            self.show_only(sheet)
            self.move(1)
            self.sweep(0.9, glide(sheet, voted=1))
            self.sweep(1.2, glide(sheet, counted=1))
        with self.beat("rows", "oob-rows", scored=self.study.metric.name, first=self.names.label(0)):
            sheet.only, sheet.voted, sheet.counted = None, 0, 0
            self.move(0.5)
            everyone = len(ballot.rows)
            self.sweep(
                3.6, glide(sheet, voted=everyone, during=(0, 0.9)), glide(sheet, counted=everyone, during=(0.1, 1))
            )

    def meet(self) -> None:
        study, theme, sizes = self.study, self.theme, self.study.sizes
        folds, metric = study.fold_scores, self.metric_name(study.metric.name)
        crossed, low, high = folds.mean(axis=0), folds.min(axis=0), folds.max(axis=0)
        y = Axis.around(metric, [study.scores, low, high])
        chart = Chart(area=SCORES, x=self.trees_axis(sizes[0], sizes[-1]), y=y, reach=sizes[0])
        chart.put(
            folds=Band(sizes, low, high, theme.validation, 0.14, self.words("oob-range")),
            crossed=Curve(sizes, crossed, theme.validation, self.words("oob-crossed", folds=len(folds)), dots=True),
            own=Curve(sizes, study.scores, theme.test, self.words("oob-label-out"), dots=True),
        )

        def grow(start: int, end: int, seconds: float) -> None:
            def pose(progress: float) -> None:
                chart.reach = sizes[start] * (sizes[end] / sizes[start]) ** progress
                at = int(np.searchsorted(sizes, chart.reach + 1e-6)) - 1
                self.score.terms = [
                    self.trees_term(sizes[at]),
                    Term(self.numbers.score(study.scores[at]), self.words("oob-label-out"), theme.test),
                    Term(self.numbers.score(crossed[at]), self.words("label-cross-validation"), theme.validation),
                ]

            self.sweep(seconds, pose)

        few = int(np.searchsorted(sizes, min(FEW_TREES, sizes[-1] // 2)))
        voters, gap = self.numbers.fixed(study.voters[few], 1), verdict(study.scores[few], crossed[few])
        with self.beat("few", "oob-few", count=sizes[few], voters=voters, verdict=gap, metric=metric):
            self.score.terms = []
            self.show_only(chart, self.metric_note(study.metric, self.data))
            self.move(0.8)
            grow(0, few, 2)
        with self.beat("meet", "oob-meet", count=sizes[-1], met=study.meets, extra=len(folds) * sizes[-1]):
            grow(few, len(sizes) - 1, 3.5)
