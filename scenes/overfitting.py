"""Training and test scores as a tree deepens, and how to choose its depth."""

import math

from cartlib.stage import Band, Diagram, Facts, Guide, Note, Rect, Score, Silhouette, Sketch, Story, ease, lerp
from cartlib.stage.depth.fold_curves import FoldCurves
from cartlib.stage.depth.row_grid import Block, Waffle
from cartlib.stage.depth.score_curves import Deepening
from cartlib.stage.depth.spreading_tree import SpreadingTree
from cartlib.stage.legend import draw_legend, target_keys
from cartlib.studies.films.overfitting import overfitting_study

ALL_ROWS, ROWS = Rect(88, 150, 1832, 918), Rect(88, 150, 920, 918)
STUMP, TREE, PICKS = Rect(80, 340, 920, 800), Rect(170, 220, 920, 890), Rect(80, 250, 920, 900)


class OverfittingCurve(Story):
    heading = "overfitting-title"

    def construct(self) -> None:
        self.study = study = overfitting_study(self.options)
        self.results.update(study.results())
        self.names, self.curve, self.score = self.about(study.train), study.curve, Score()
        self.scores = Deepening(self, self.curve)
        self.chart, self.printed = self.scores.chart(baseline=True), self.scores.printed
        self.folds = FoldCurves(self.scores, self.chart, study.validation)
        self.waffle = Waffle(study.train, [*study.folds, study.test], [Block(range(len(study.folds) + 1))], ALL_ROWS)
        self.tree = SpreadingTree(study.train, self.curve.trees[-1], TREE, reach=1, ruler=True)
        self.key = Sketch(lambda pen: draw_legend(pen, target_keys(pen, study.train), (ROWS.left, 170), ROWS.width))

        self.opening()
        self.deepen()
        self.peak()
        self.cross_validate()
        self.test_the_picks()
        self.answer()

    def facts(self, depth: int) -> Facts:
        scores = {"train": self.printed(self.curve.train[depth]), "test": self.printed(self.curve.test[depth])}
        return {"measure": self.scores.measure, "depth": depth, "count": self.curve.leaves(depth), **scores}

    def grow_to(self, depth: int, seconds: float, drawing: bool = False) -> None:
        """The tree, the score and perhaps the curves, all at one pace."""
        start = self.tree.reach

        def pose(progress: float) -> None:
            self.tree.reach = reach = lerp(start, depth, progress if drawing else ease(progress))
            if drawing:
                self.chart.reach = reach
            self.score.terms = self.scores.terms(math.floor(reach) if depth > start else math.ceil(reach))

        self.sweep(seconds, pose)

    def part_rows(self, in_folds: bool = False, held: int | None = None) -> None:
        study, theme, words, folds = self.study, self.theme, self.words, range(len(self.study.folds))
        training = words("overfitting-training-rows", count=len(study.train))
        blocks = [Block(folds, training, theme.train)]
        if in_folds:
            blocks = [
                Block([i], "" if i else training, theme.train, tag=words("overfitting-fold", n=i + 1)) for i in folds
            ]
        if held is not None:
            blocks[held] = blocks[held]._replace(colour=theme.validation, tag=words("label-validation"), lit=True)
        label = words("overfitting-test-rows", count=len(study.test), hidden=in_folds)
        self.waffle.blocks = [*blocks, Block([len(folds)], label, theme.test, 0.15 if in_folds else 1)]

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
        curve = self.curve
        with self.beat("stump", "overfitting-stump", **self.facts(1)):
            self.show_only(self.chart, Diagram(self.study.train, curve.trees[1], STUMP))
            self.move(0.9)
            self.score.terms = self.scores.terms(1)
            self.chart.put(**self.scores.curves())
            self.show(self.score)
        last: Facts = {"first": self.printed(curve.test[1]), "trend": self.study.trend, **self.facts(curve.deepest)}
        if self.options.ask:
            with self.ask("ask-curves", "overfitting-ask-curves", **last):
                pass
        with self.beat("deeper", "overfitting-deeper", **last):
            self.show_only(self.chart, self.tree, self.score, self.key)
            self.move(0.5)
            self.grow_to(curve.deepest, 0.5 * min(curve.deepest, 12), drawing=True)
        with self.beat("gap", "overfitting-gap", verdict=self.study.verdict, **last):
            self.fill_gap()

    def fill_gap(self) -> None:
        train, test, label = self.curve.train[1:], self.curve.test[1:], self.words("overfitting-gap-label")
        for edge, seconds in ((train, 0.4), (test, 1.1)):
            self.chart.put(gap=Band(self.curve.depths, edge, train, self.theme.accent, label=label))
            self.move(seconds)

    def peak(self) -> None:
        study = self.study
        lead = self.numbers.percent(study.lead, 1) if self.curve.is_error else study.lead
        margin: Facts = {"lead": lead, "size": study.lead_size, "second": study.runner_up, "total": len(study.test)}
        if self.options.ask:
            with self.ask("ask-depth", "overfitting-ask-depth", depth=study.peak):
                pass
        with self.beat("peak", "overfitting-peak", **margin, **self.facts(study.peak)):
            self.chart.drop("gap")
            self.grow_to(study.peak, 1.4)
            self.chart.put(**self.scores.pins(self.curve.test[1:], study.peak, study.runner_up))
            self.move(0.7)

    def cross_validate(self) -> None:
        study, chart, validation = self.study, self.chart, self.study.validation
        with self.beat("folds", "overfitting-folds", folds=len(study.folds)):
            chart.layers = {"train": chart.layers["train"]}
            self.part_rows(in_folds=True)
            self.show_only(chart, self.waffle)
            self.move(0.9)
        with self.beat("validate", "overfitting-validate", others=len(study.folds) - 1):
            chart.layers = {}
            self.folds.zoom_in()
            for fold in range(len(study.folds)):
                self.part_rows(in_folds=True, held=fold)
                self.folds.add_fold(fold)
                self.move(0.7)
        low, high = map(self.printed, validation.spread)
        with self.beat("choice", "overfitting-choice", depth=study.chosen, low=low, high=high):
            self.part_rows(in_folds=True)
            self.folds.add_mean()
            self.move(1.2)
            chart.put(**self.scores.pins(validation.mean, study.chosen))
        with self.beat("simplest", "overfitting-simplest", count=len(study.close), depth=study.simplest):
            self.folds.add_margin()
            self.move(0.9)
            chart.put(**self.scores.pins(validation.mean, study.chosen, study.simplest))

    def test_the_picks(self) -> None:
        study, chart = self.study, self.chart
        picks = {study.simplest: "overfitting-pick-simplest"} | {study.chosen: "overfitting-pick-best"}
        other: Facts = {"same": len(picks) == 1, "simplest": study.simplest}
        other["other"] = self.printed(self.curve.test[study.simplest])
        with self.beat("test", "overfitting-test", **other, **self.facts(study.chosen)):
            self.show_only(chart, self.key)
            for (depth, key), cell in zip(reversed(picks.items()), PICKS.grid(1, len(picks), (0, 70)), strict=True):
                area = cell._replace(top=cell.top + 50, bottom=min(cell.bottom, cell.top + 110 + 90 * depth))
                self.show(Note(self.words(key, **self.facts(depth)), (cell.centre[0], cell.top), weight="Bold"))
                self.show(Silhouette(study.train, self.curve.trees[depth], area))
            chart.layers = {"mean": chart.layers["mean"], "test": self.scores.curves()["test"]}
            self.move(1.2)
            chart.put(**self.scores.pins(self.curve.test[1:], *picks, name="tested"))

    def answer(self) -> None:
        study, chart, deepest = self.study, self.chart, self.curve.deepest
        evidence: Facts = {"verdict": study.verdict, "standing": study.standing, "baseline": self.facts(0)["test"]}
        with self.beat("answer", "overfitting-answer", **evidence, **self.facts(deepest)):
            chart.layers = {"test": chart.layers["test"]}
            self.tree.reach, self.score.terms = deepest, self.scores.terms(deepest)
            self.show_only(chart, self.tree, self.score, self.key)
            self.folds.zoom_out()
            chart.layers = {"baseline": self.baseline, **self.scores.curves()}
            self.move(0.8)
            self.fill_gap()
