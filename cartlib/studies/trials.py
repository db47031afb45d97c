"""The cuts that the search tried on the way to a tree's first threshold."""

from dataclasses import dataclass

import numpy as np

from cartlib.datasets import Dataset
from cartlib.studies.memo import remembered
from cartlib.studies.thresholds import candidate_at
from cartlib.tree import Node, Split, Step, Tree, candidates, impurity, midpoint
from cartlib.tree.arrays import Floats

MOST_TRIALS = 120


@dataclass(frozen=True, eq=False)
class Trials:
    """The root's candidate cuts on one feature. Of very many, an even selection that includes the one taken."""

    feature: int
    best: float  # the threshold taken
    count: int  # before selection
    edges: Floats  # stump i holds for thresholds from edges[i] to edges[i + 1]
    gains: Floats
    stumps: tuple[Tree, ...]

    def at(self, threshold: float) -> int:
        return candidate_at(self.edges, threshold)


@remembered
def root_trials(data: Dataset, first: Step, min_samples_leaf: int = 1) -> Trials | None:
    """None if the first split was not found by sliding a threshold along a complete column."""
    tree, split = first.tree, first.tree.root.split
    if split is None or split.threshold is None or split.missing_left is not None or first.imposed:
        return None
    order = np.argsort(data.X[:, split.feature])
    values, y = data.X[order, split.feature], data.y[order]
    sizes = np.flatnonzero(values[:-1] < values[1:]) + 1  # of each cut's left side
    sizes = sizes[np.minimum(sizes, len(data) - sizes) >= min_samples_leaf]
    count = len(sizes)
    if count > MOST_TRIALS:
        lows = values[sizes - 1]
        even = np.searchsorted(lows, np.linspace(lows[0], lows[-1], MOST_TRIALS)).clip(max=count - 1)
        sizes = np.union1d(sizes[even], [tree["L"].rows])
    # Rows between two kept cuts count as one value, so that a million rows cost no more cuts than a hundred.
    stretches = np.searchsorted(sizes, np.arange(len(data)), side="right")
    found = candidates(stretches[:, None], y, 0, tree.criterion, len(tree.root.counts) or None)

    def leaf(id: str, rows: slice, counts: Floats) -> Node:
        size = len(y[rows])
        if data.classes is None:
            return Node(id, size, size, (), float(y[rows].mean()), float((y[rows] - y[rows][0]).var()))
        return Node(
            id, size, size, tuple(counts.tolist()), int(counts.argmax()), float(impurity(counts, tree.criterion))
        )

    def stump(index: int, size: int) -> Tree:
        root = tree.root.with_split(Split(split.feature, midpoint(*values[size - 1 : size + 1])), found.gains[index])
        left, right = leaf("L", slice(size), found.left[index]), leaf("R", slice(size, None), found.right[index])
        return Tree({"": root, "L": left, "R": right}, tree.criterion)

    edges = np.r_[values[sizes - 1], values[sizes[-1]]]
    stumps = tuple(stump(index, size) for index, size in enumerate(sizes.tolist()))
    return Trials(split.feature, split.threshold, count, edges, found.gains, stumps)
