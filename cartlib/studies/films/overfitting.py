"""What depth does to a tree's scores, and which depth cross-validation picks."""

import math
from dataclasses import dataclass
from typing import Any, Literal

from cartlib.datasets import Dataset, pima
from cartlib.errors import UsageError
from cartlib.options import Options
from cartlib.studies.depths import DepthCurve, validate_depths
from cartlib.studies.growing import grow_on
from cartlib.studies.memo import remembered
from cartlib.studies.portions import parted
from cartlib.studies.validation import FOLDS, CrossValidation, folds

DEEPEST = 12
MOST_ROWS, MOST_CELLS = 100_000, 800_000  # six deep trees are grown, so a larger table is sampled
FEWEST_TRAINING_ROWS = 2 * FOLDS


@dataclass(frozen=True, eq=False)
class Overfitting:
    table_rows: int  # before sampling
    train: Dataset
    test: Dataset
    folds: tuple[Dataset, ...]
    curve: DepthCurve
    validation: CrossValidation  # its settings are the depths from 1

    @property
    def peak(self) -> int:
        return self.curve.best_on_test(self.curve.depths)

    @property
    def runner_up(self) -> int:
        return self.curve.best_on_test([depth for depth in self.curve.depths if depth != self.peak])

    @property
    def lead(self) -> float:
        """Of the peak over the runner-up: in test rows, or in regression as a share of the runner-up's MSE."""
        best, second = self.curve.test[[self.peak, self.runner_up]].tolist()
        if self.curve.is_error:
            return 0 if math.isclose(best, second) else float(1 - best / second)
        return round(float(best - second) * len(self.test))

    @property
    def lead_size(self) -> Literal["none", "slim", "clear"]:
        """A slim lead is within one standard error of the test score itself."""
        if not self.lead:
            return "none"
        lead = self.curve.lead(self.curve.test[self.peak], self.curve.test[self.runner_up])
        return "slim" if lead <= self.test_noise(self.peak) else "clear"

    def test_noise(self, depth: int) -> float:
        """The standard error of one test score."""
        predicted = self.curve.trees[depth].predict(self.test.X)
        each = (predicted - self.test.y) ** 2 if self.curve.is_error else predicted == self.test.y
        return float(each.std() / math.sqrt(len(each)))

    @property
    def standing(self) -> Literal["better", "near", "worse"]:
        """The deepest tree against the baseline, on the test rows. Near is within one standard error."""
        lead = self.curve.lead(self.curve.test[-1], self.curve.test[0])
        return "near" if abs(lead) <= self.test_noise(self.curve.deepest) else "better" if lead > 0 else "worse"

    @property
    def trend(self) -> Literal["better", "same", "worse"]:
        """The deepest tree against the stump, on the test rows."""
        deep, stump = self.curve.test[[-1, 1]]
        return "same" if math.isclose(deep, stump) else "better" if self.curve.lead(deep, stump) > 0 else "worse"

    @property
    def verdict(self) -> Literal["overfit", "harmless", "none"]:
        """On the deepest tree: whether it flatters itself, and whether a shallower one does better on new rows."""
        curve = self.curve
        if curve.lead(curve.train[-1], curve.test[-1]) <= 0:
            return "none"
        return "harmless" if self.at_peak(curve.deepest) else "overfit"

    def at_peak(self, depth: int) -> bool:
        return math.isclose(self.curve.test[self.peak], self.curve.test[depth])

    @property
    def chosen(self) -> int:
        return self.validation.best + 1

    @property
    def close(self) -> list[int]:
        return [setting + 1 for setting in self.validation.close]

    @property
    def simplest(self) -> int:
        """The one-standard-error rule's pick."""
        return self.close[0]

    def results(self) -> dict[str, Any]:
        unit, validation = "mse" if self.curve.is_error else "accuracy", self.validation
        lead = "lead_share" if self.curve.is_error else "lead_rows"
        return {
            "rows": {"table": self.table_rows, "train": len(self.train), "test": len(self.test)},
            "depths": self.curve.records(),
            f"baseline_{unit}": float(self.curve.test[0]),
            "test_peak": {"depth": self.peak, "runner_up": self.runner_up, lead: self.lead},
            "cross_validation": {
                "depth": self.chosen,
                f"mean_{unit}": validation.mean.tolist(),
                f"fold_{unit}": validation.scores.tolist(),
                "standard_error": validation.standard_error,
                "close_depths": self.close,
                "simplest_depth": self.simplest,
            },
        }


@remembered
def overfitting_study(options: Options) -> Overfitting:
    if options.max_depth in (0, 1):
        raise UsageError("OverfittingCurve compares depths, so --max-depth must be 2 or more.")
    table, seed = pima() if options.data is None else options.data, options.seed or 0
    train, test, _ = parted(table, options, min(MOST_ROWS, MOST_CELLS // len(table.features)), FEWEST_TRAINING_ROWS)
    tree = grow_on(train, options, max_depth=DEEPEST).tree
    if not tree.depth:
        raise UsageError(
            f"No cut divides the training rows: they all have the same '{table.target}' or the same features. "
            "OverfittingCurve needs rows that differ."
        )
    deepest = max(tree.depth, 2)
    validation = validate_depths(train, deepest, seed, options.criterion)
    parts = tuple(map(train.rows, folds(train, seed=seed)))
    return Overfitting(len(table), train, test, parts, DepthCurve.of(tree, train, test, deepest), validation)
