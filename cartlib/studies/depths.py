"""One tree cut off at each depth, scored on the rows that it learnt from and on new ones."""

from dataclasses import dataclass
from typing import Any

from cartlib.datasets import Dataset
from cartlib.options import Options
from cartlib.studies.growing import grow_on
from cartlib.studies.scoring import Scorecard
from cartlib.studies.validation import CrossValidation, cross_validate, first_best
from cartlib.tree import Tree
from cartlib.tree.arrays import Floats


@dataclass(frozen=True, eq=False)
class DepthCurve:
    """Everything is indexed by depth, from the lone root at 0. Scores are accuracies, or MSEs in regression."""

    trees: tuple[Tree, ...]
    train: Floats
    test: Floats

    @classmethod
    def of(cls, tree: Tree, train: Dataset, test: Dataset, deepest: int) -> "DepthCurve":
        trees = tuple(tree.truncated(depth) for depth in range(deepest + 1))
        return cls(trees, Scorecard(tree, train).by_depth(deepest), Scorecard(tree, test).by_depth(deepest))

    @property
    def deepest(self) -> int:
        return len(self.trees) - 1

    @property
    def depths(self) -> list[int]:
        return list(range(1, len(self.trees)))

    @property
    def is_error(self) -> bool:
        return not self.trees[0].root.counts

    def leaves(self, depth: int) -> int:
        return len(self.trees[depth].leaves)

    def best_on_test(self, depths: list[int]) -> int:
        return depths[first_best(self.test[depths], self.is_error)]

    def lead(self, score: float, other: float) -> float:
        """By how much the first score is the better one."""
        return float(other - score if self.is_error else score - other)

    def records(self) -> list[dict[str, Any]]:
        """The manifest's `depths`."""
        unit = "mse" if self.is_error else "accuracy"
        return [
            {"depth": depth, "leaves": self.leaves(depth)}
            | {f"train_{unit}": float(self.train[depth]), f"test_{unit}": float(self.test[depth])}
            for depth in self.depths
        ]


def depth_curve(train: Dataset, test: Dataset, deepest: int, criterion: str | None = None) -> DepthCurve:
    return DepthCurve.of(grow_on(train, Options(criterion=criterion, max_depth=deepest)).tree, train, test, deepest)


def validate_depths(train: Dataset, deepest: int, seed: int, criterion: str | None = None) -> CrossValidation:
    """Its settings are the depths from 1."""
    settings = Options(criterion=criterion, max_depth=deepest)
    return cross_validate(
        train, lambda seen, unseen: Scorecard(grow_on(seen, settings).tree, unseen).by_depth(deepest)[1:], seed=seed
    )
