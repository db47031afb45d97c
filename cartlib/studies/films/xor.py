"""XOR, grown three ways: under a floor on the gain, from an imposed cut, and freely."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from cartlib.datasets import Dataset
from cartlib.datasets.synthetic import xor_clouds
from cartlib.studies.growing import split_records
from cartlib.studies.memo import remembered
from cartlib.studies.scoring import score
from cartlib.studies.thresholds import Scan
from cartlib.tree import Growth, Limits, Split, Step, Tree, grow, prune

FLOOR = 0.01


@dataclass(frozen=True, eq=False)
class Xor:
    data: Dataset
    scans: tuple[Scan, ...]  # of the root, by feature
    floored: Tree
    imposed: Growth
    free: Growth
    pruned: Tree  # the free tree, with the floor as the price of a leaf

    def accuracy(self, tree: Tree) -> float:
        return score(tree, self.data)

    @property
    def total_gain(self) -> float:
        """Of the free tree's first cut and all that grows below it."""
        return sum(map(self.free.tree.weighted_gain, self.free.tree.nodes))

    @property
    def tipping(self) -> Step:
        """The free tree's first split of the large leaf that its first cut leaves."""
        larger = max(self.free.steps[1].tree.leaves, key=lambda leaf: leaf.rows)
        return next(step for step in self.free.steps if step.node == larger.id)

    def results(self) -> dict[str, Any]:
        trees = {"floored": self.floored, "imposed": self.imposed.tree, "free": self.free.tree, "pruned": self.pruned}
        return {
            "splits": split_records(self.imposed, self.data),
            "free_splits": split_records(self.free, self.data),
            "root_gains": {self.data.features[scan.feature].name: scan.found.gains.tolist() for scan in self.scans},
            "floor": FLOOR,
        } | {name: {"leaves": len(tree.leaves), "train_accuracy": self.accuracy(tree)} for name, tree in trees.items()}


@remembered
def xor_study(seed: int) -> Xor:
    data = xor_clouds(np.random.default_rng(seed))
    free = grow(data.X, data.y)
    return Xor(
        data,
        scans=tuple(Scan(data, np.arange(len(data)), feature, free.tree.criterion) for feature in (0, 1)),
        floored=grow(data.X, data.y, limits=Limits(min_impurity_decrease=FLOOR)).tree,
        imposed=grow(data.X, data.y, imposed=[Split(0, 0.0)]),
        free=free,
        pruned=prune(free.tree, FLOOR),
    )
