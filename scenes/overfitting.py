"""Training and test scores as a tree deepens, and how to choose its depth."""

from cartlib.stage import Diagram, Facts, Rect
from cartlib.stage.depth.depth_board import DepthBoard
from cartlib.stage.depth.fold_curves import FoldCurves
from cartlib.stage.depth.held_rows import HeldRows
from cartlib.stage.depth.score_curves import Deepening
from cartlib.stage.table_story import TableStory
from cartlib.studies.films.overfitting import overfitting_study

ALL_ROWS, ROWS, STUMP = Rect(88, 150, 1832, 918), Rect(88, 150, 920, 918), Rect(80, 340, 920, 800)


class OverfittingCurve(TableStory):
    heading = "overfitting-title"

    def construct(self) -> None:
        self.study = study = overfitting_study(self.options)
        self.results.update(study.results())
        self.names, self.curve = self.use(study.train, study.test), study.curve
        self.scores = Deepening(self, self.curve)
        self.board = DepthBoard(self.scores, study.train)
        self.chart, self.printed, self.facts = self.board.chart, self.scores.printed, self.board.facts
        self.folds = FoldCurves(self.scores, self.chart, study.validation)
        self.rows = HeldRows(self, study.train, study.folds, study.test, ALL_ROWS)

        self.opening()
        self.deepen()
        self.peak()
        self.cross_validate()
        self.test_the_picks()
        self.answer()

    def opening(self) -> None:
        study = self.study
        task: Facts = {"target": self.names.feature(None), "pima": self.options.data is None}
        with self.beat("data", "overfitting-data", count=len(study.train) + len(study.test), **task):
            self.show(self.rows.waffle)
            self.move(0.8)
        with self.beat("hold-out", "overfitting-hold-out", count=len(study.test)):
            self.rows.hold_out()
        guess = self.names.label(self.curve.trees[0].root.prediction)
        with self.beat("baseline", "overfitting-baseline", label=guess, **self.facts(0)):
            self.rows.waffle.area = ROWS
            self.move(0.9)
            self.show(self.chart)
            self.move(0.5)
            self.chart.put(baseline=self.board.baseline)
            self.move(0.8)

    def deepen(self) -> None:
        curve = self.curve
        with self.beat("stump", "overfitting-stump", **self.facts(1)):
            self.show_only(self.chart, self.board.key, Diagram(self.study.train, curve.trees[1], STUMP))
            self.move(0.9)
            self.board.score.terms = self.scores.terms(1)
            self.chart.put(**self.scores.curves())
            self.show(self.board.score)
        last: Facts = {"first": self.printed(curve.test[1]), "trend": self.study.trend, **self.facts(curve.deepest)}
        if self.options.ask:
            with self.ask("ask-curves", "overfitting-ask-curves", **last):
                pass
        with self.beat("deeper", "overfitting-deeper", **last):
            self.board.show_at(1)
            self.move(0.5)
            self.board.grow_to(curve.deepest, 0.5 * min(curve.deepest, 12), drawing=True)
        with self.beat("gap", "overfitting-gap", verdict=self.study.verdict, peak=self.study.peak, **last):
            self.board.fill_gap()

    def peak(self) -> None:
        study = self.study
        lead = self.numbers.percent(study.lead, 1) if self.curve.is_error else study.lead
        margin: Facts = {"lead": lead, "size": study.lead_size, "second": study.runner_up, "total": len(study.test)}
        if self.options.ask:
            with self.ask("ask-depth", "overfitting-ask-depth", depth=study.peak):
                pass
        with self.beat("peak", "overfitting-peak", **margin, **self.facts(study.peak)):
            self.chart.drop("gap")
            self.board.grow_to(study.peak, 1.4)
            self.chart.put(**self.scores.pins(self.curve.test[1:], study.peak, study.runner_up))
            self.move(0.7)

    def cross_validate(self) -> None:
        study, chart, validation = self.study, self.chart, self.study.validation
        with self.beat("folds", "overfitting-folds", folds=len(study.folds)):
            chart.keep("train")
            self.rows.deal()
            self.show_only(chart, self.rows.waffle)
            self.move(0.9)
        with self.beat("validate", "overfitting-validate", others=len(study.folds) - 1):
            chart.drop("train")
            self.folds.zoom_in()
            for fold in range(len(study.folds)):
                self.rows.deal(held=fold)
                self.folds.add_fold(fold)
                self.move(0.7)
        low, high = map(self.printed, validation.spread)
        with self.beat("choice", "overfitting-choice", depth=study.chosen, low=low, high=high):
            self.rows.deal()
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
            self.board.show_picks(picks)
            chart.keep("mean")
            chart.put(test=self.scores.curves()["test"])
            self.move(1.2)
            chart.put(**self.scores.pins(self.curve.test[1:], *picks, name="tested"))

    def answer(self) -> None:
        study, chart, deepest = self.study, self.chart, self.curve.deepest
        evidence: Facts = {"verdict": study.verdict, "standing": study.standing, "baseline": self.facts(0)["test"]}
        pick: Facts = {"pick": study.simplest, "picked": study.simplest == deepest}
        pick["other"] = self.facts(study.simplest)["test"]
        with self.beat("answer", "overfitting-answer", **evidence, **pick, **self.facts(deepest)):
            chart.keep("test")
            self.board.show_at(deepest)
            self.folds.zoom_out()
            chart.layers = {"baseline": self.board.baseline, **self.scores.curves()}
            self.move(0.8)
            self.board.fill_gap()
            self.board.pin_clear_of_gap(study.simplest)
