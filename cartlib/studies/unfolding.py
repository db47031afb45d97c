"""What is worth pointing out while a tree grows."""

from dataclasses import dataclass

import numpy as np

from cartlib.datasets import Dataset
from cartlib.tree import Growth, Node, Split, Step, Tree, candidates, impurity
from cartlib.tree.arrays import Floats

MOST_TRIALS = 120
SMALL_SHARE = 0.03  # of all rows: a cut that sets aside fewer is hard to see from afar


@dataclass(frozen=True, eq=False)
class Trials:
    """The root's candidate cuts on one feature. Of very many, an even selection that includes the one taken."""

    feature: int
    count: int  # before selection
    edges: Floats  # stump i holds for thresholds from edges[i] to edges[i + 1]
    gains: Floats
    stumps: tuple[Tree, ...]

    def at(self, threshold: float) -> int:
        return int(np.clip(np.searchsorted(self.edges, threshold, side="right") - 1, 0, len(self.gains) - 1))


def root_trials(data: Dataset, first: Step, min_samples_leaf: int = 1) -> Trials | None:
    """None if the first split was not found by sliding a threshold along a complete column."""
    tree, split = first.tree, first.tree.root.split
    if split is None or split.threshold is None or split.missing_left is not None or first.imposed:
        return None
    order = np.argsort(data.X[:, split.feature])
    values, y = data.X[order, split.feature], data.y[order]
    found = candidates(values[:, None], y, 0, tree.criterion, len(tree.root.counts) or None)
    sizes = np.searchsorted(values, found.thresholds, side="right")
    allowed = np.flatnonzero(np.minimum(sizes, len(data) - sizes) >= min_samples_leaf)
    cuts = found.thresholds[allowed]
    places = np.searchsorted(cuts, np.linspace(cuts[0], cuts[-1], MOST_TRIALS))
    taken = np.flatnonzero(found.thresholds == split.threshold)
    kept = allowed if len(allowed) <= MOST_TRIALS else np.union1d(allowed[places.clip(max=len(allowed) - 1)], taken)

    def leaf(id: str, rows: slice, counts: Floats) -> Node:
        size = len(y[rows])
        if data.classes is None:
            return Node(id, size, size, (), float(y[rows].mean()), float(y[rows].var()))
        return Node(
            id, size, size, tuple(counts.tolist()), int(counts.argmax()), float(impurity(counts, tree.criterion))
        )

    def stump(index: int) -> Tree:
        root = tree.root.with_split(Split(split.feature, float(found.thresholds[index])), float(found.gains[index]))
        left = leaf("L", slice(sizes[index]), found.left[index])
        return Tree(
            {"": root, "L": left, "R": leaf("R", slice(sizes[index], None), found.right[index])}, tree.criterion
        )

    edges = np.r_[values[sizes[kept] - 1], values[sizes[kept[-1]]]]
    return Trials(split.feature, len(allowed), edges, found.gains[kept], tuple(map(stump, kept.tolist())))


def contests(growth: Growth) -> list[Step]:
    """The early steps after which leaves compete and the winner really goes next."""
    pairs = zip(growth.steps[:4], growth.steps[1:], strict=False)
    return [step for step, following in pairs if len(step.waiting) > 1 and not following.imposed]


def small_action(data: Dataset, step: Step) -> Floats | None:
    """The rows to look at closely, if the step concerns only a few."""
    if step.node is None:
        return None
    tree = step.tree
    smaller = min(tree[step.node + "L"], tree[step.node + "R"], key=lambda node: node.rows)
    if smaller.rows > SMALL_SHARE * tree.root.rows:
        return None
    whole_leaf = tree[step.node].rows <= 2 * SMALL_SHARE * tree.root.rows
    rows = data.X[tree.reaches(step.node if whole_leaf else smaller.id, data.X)]
    if not len(rows) or step.taken is None or step.taken.split.threshold is None:
        return None
    on_the_cut = rows[:1].copy()
    on_the_cut[0, step.taken.split.feature] = step.taken.split.threshold
    return np.concatenate([rows, on_the_cut])


def inseparable(data: Dataset, growth: Growth) -> tuple[Node, Floats] | None:
    """A leaf whose rows differ in class and share one point, with that point."""
    for leaf in growth.tree.leaves if data.classes else ():
        if growth.stops.get(leaf.id) == "identical":
            return leaf, data.X[growth.tree.reaches(leaf.id, data.X)][0]
    return None


def rows_right(tree: Tree, data: Dataset) -> int:
    return int((tree.predict(data.X) == data.y).sum())


def mean_squared_error(tree: Tree, data: Dataset) -> float:
    return float(np.mean((tree.predict(data.X) - data.y) ** 2))
