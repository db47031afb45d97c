"""Training and test scores as a tree deepens, and how to choose its depth."""

import math

from cartlib.stage import Band, Curve, Facts, Guide, Pin, Points, Rect, Score, Silhouette, Story, ease, lerp
from cartlib.stage.depth.row_grid import Block, Waffle
from cartlib.stage.depth.score_curves import Deepening
from cartlib.studies.films.overfitting import overfitting_study

ALL_ROWS, ROWS, TREE = Rect(80, 150, 1840, 925), Rect(80, 150, 920, 925), Rect(170, 200, 900, 850)


class OverfittingCurve(Story):
    heading = "overfitting-title"

    def construct(self) -> None:
        self.study = study = overfitting_study(self.options)
        self.results.update(study.results())
        self.names, self.curve, self.score = self.about(study.train), study.curve, Score()
        self.scores = Deepening(self, self.curve)
        self.chart, self.printed = self.scores.chart(baseline=True), self.scores.printed
        self.waffle = Waffle(study.train, [*study.folds, study.test], [Block(range(len(study.folds) + 1))], ALL_ROWS)
        self.tree = Silhouette(study.train, self.curve.trees[-1], TREE, reach=0, ruler=True, ghost=0.25)
        self.view = self.chart.y.span

        self.opening()
        self.deepen()
        self.peak()
        self.cross_validate()
        self.ending()

    def facts(self, depth: int) -> Facts:
        scores = {"train": self.printed(self.curve.train[depth]), "test": self.printed(self.curve.test[depth])}
        return {"measure": self.scores.measure, "depth": depth, "count": self.curve.leaves(depth), **scores}

    def grow_to(self, depth: int, seconds: float, drawing: bool = False) -> None:
        """The tree, the score and perhaps the curves, all at one pace."""
        start = self.tree.reach

        def pose(progress: float) -> None:
            self.tree.reach = reach = lerp(start, depth, progress if drawing else ease(progress))
            if drawing:
                self.chart.reach = max(reach, 1)
            now = math.floor(reach) if depth > start else math.ceil(reach)
            self.tree.label = self.words("overfitting-shape", depth=now, count=self.curve.leaves(now))
            self.score.terms = self.scores.terms(now)

        self.sweep(seconds, pose)

    def part_rows(self, held: int | None = None, testing: bool = True) -> None:
        study, theme, folds = self.study, self.theme, range(len(self.study.folds))
        training = self.words("overfitting-training-rows", count=len(study.train))
        blocks = [Block(folds, training, theme.train)]
        if not testing:
            heading = self.words("overfitting-fold-rows", count=len(study.train), folds=len(folds))
            blocks = [Block([i], "" if i else heading, theme.validation if i == held else theme.train) for i in folds]
        label = self.words("overfitting-test-rows", count=len(study.test), testing=testing)
        self.waffle.blocks = [*blocks, Block([len(folds)], label, theme.test, 1 if testing else 0.3)]

    def opening(self) -> None:
        study, used = self.study, len(self.study.train) + len(self.study.test)
        table: Facts = {"count": used, "whole": study.table_rows, "sampled": used < study.table_rows}
        with self.beat("data", "overfitting-data", target=self.names.feature(None), **table):
            self.show(self.waffle)
            self.move(0.8)
        with self.beat("hold-out", "overfitting-hold-out", count=len(study.test)):
            self.part_rows()
            self.move(1.2)
        guess = self.names.label(self.curve.trees[0].root.prediction)
        with self.beat("baseline", "overfitting-baseline", label=guess, **self.facts(0)):
            self.waffle.area = ROWS
            self.move(0.9)
            self.show(self.chart)
            self.move(0.5)
            label = self.words("overfitting-baseline-label", **self.facts(0))
            self.baseline = Guide("y", self.curve.test[0], self.theme.muted, label, below=not self.curve.is_error)
            self.chart.put(baseline=self.baseline)
            self.move(0.8)

    def deepen(self) -> None:
        curve, split = self.curve, self.curve.trees[1].root.split
        assert split
        with self.beat("stump", "overfitting-stump", rule=self.names.question(split), **self.facts(1)):
            self.show_only(self.chart, self.tree, self.score)
            self.grow_to(1, 1.2)
            self.chart.put(**self.scores.curves())
        last: Facts = {"first": self.printed(curve.test[1]), "trend": self.study.trend, **self.facts(curve.deepest)}
        if self.options.ask:
            with self.ask("ask-curves", "overfitting-ask-curves", **last):
                pass
        with self.beat("deeper", "overfitting-deeper", **last):
            self.grow_to(curve.deepest, min(0.55 * curve.deepest, 7), drawing=True)
        with self.beat("gap", "overfitting-gap", verdict=self.study.verdict, **last):
            self.fill_gap()

    def fill_gap(self) -> None:
        train, test = self.curve.train[1:], self.curve.test[1:]
        for edge, seconds in ((train, 0.4), (test, 1.1)):
            self.chart.put(gap=Band(self.curve.depths, edge, train, self.theme.accent))
            self.move(seconds)

    def peak(self) -> None:
        study, chart, best = self.study, self.chart, self.curve.test[self.study.peak]
        lead = self.numbers.percent(study.lead, 1) if self.curve.is_error else study.lead
        margin: Facts = {"lead": lead, "size": study.lead_size, "second": study.runner_up, "total": len(study.test)}
        if self.options.ask:
            with self.ask("ask-depth", "overfitting-ask-depth", depth=study.peak):
                pass
        with self.beat("peak", "overfitting-peak", **margin, **self.facts(study.peak)):
            chart.drop("gap")
            self.grow_to(study.peak, 1.4)
            second = Pin(study.runner_up, self.curve.test[study.runner_up], self.theme.text)
            chart.put(second=second, peak=Pin(study.peak, best, self.theme.accent, self.printed(best)))
            self.move(0.7)

    def cross_validate(self) -> None:
        study, chart, depths, colour = self.study, self.chart, self.curve.depths, self.theme.validation
        scores, mean, chosen = study.validation.scores, study.validation.mean, study.chosen
        with self.beat("folds", "overfitting-folds"):
            self.part_rows(testing=False)
            self.show_only(chart, self.waffle)
            self.move(0.9)
        with self.beat("validate", "overfitting-validate"):
            chart.layers = {}
            self.sweep(0.9, chart.zoom(chart.x.span, self.scores.axis(scores).span))
            for fold, fold_scores in enumerate(scores):
                self.part_rows(fold, testing=False)
                label = "" if fold else self.words("overfitting-one-fold")
                chart.put(**{f"fold {fold}": Curve(depths, fold_scores, colour, label, width=2, opacity=0.6)})
                self.move(0.8)
        with self.beat("choice", "overfitting-choice", count=len(study.close), depth=chosen):
            self.part_rows(testing=False)
            chart.put(spread=Band(depths, scores.min(axis=0), scores.max(axis=0), colour, 0.13))
            chart.put(mean=Curve(depths, mean, self.theme.text, self.words("overfitting-mean"), dots=True, width=5))
            self.move(1.2)
            accent, label = self.theme.accent, self.words("overfitting-near")
            chart.put(near=Points(study.close, mean[study.validation.close], accent, label, radius=13))
            best = mean[study.validation.best]
            chart.put(best=Pin(chosen, best, accent, self.printed(best), "below" if self.curve.is_error else "above"))
            self.move(0.6)

    def ending(self) -> None:
        study, chart, deepest = self.study, self.chart, self.facts(self.curve.deepest)
        rival: Facts = {"same": study.chosen == self.curve.deepest, "other": deepest["test"], "most": deepest["count"]}
        with self.beat("test", "overfitting-test", at_peak=study.at_peak(study.chosen), **self.facts(study.chosen)):
            chart.layers = {}
            self.show_only(chart, self.tree)
            self.sweep(0.8, chart.zoom(chart.x.span, self.view))
            chosen = Guide("x", study.chosen, self.theme.validation, self.words("overfitting-chosen"))
            chart.put(baseline=self.baseline, chosen=chosen, **self.scores.curves())
            self.show(self.score)
            self.grow_to(study.chosen, 1.0)
        with self.beat("answer", "overfitting-answer", verdict=study.verdict, **rival, **self.facts(study.chosen)):
            self.fill_gap()
