"""How well a tree does on some rows: accuracy, or mean squared error if the target is a number."""

import math
from itertools import accumulate

import numpy as np

from cartlib.datasets import Dataset
from cartlib.tree import Growth, Tree
from cartlib.tree.arrays import Floats


class Scorecard:
    """Scores a tree, and any tree that it grew from or is pruned to, after one pass over the rows."""

    def __init__(self, whole: Tree, data: Dataset) -> None:
        self.whole, self.data = whole, data
        self.rows: dict[str, int] = {}
        # If each node were a leaf: the rows that it would get wrong, or their summed squared error.
        self.by_node = dict.fromkeys(whole.nodes, 0.0)
        for node, rows in whole.flow(data.X):
            misses = data.y[rows] - node.prediction
            self.rows[node.id] = len(rows)
            self.by_node[node.id] = float((misses**2).sum() if data.classes is None else np.count_nonzero(misses))

    def errors(self, tree: Tree) -> float:
        return math.fsum(self.by_node[leaf.id] for leaf in tree.leaves)

    def total(self, tree: Tree) -> float:
        """The rows that it gets right; in regression, their summed squared error."""
        return self.errors(tree) if self.data.classes is None else len(self.data) - self.errors(tree)

    def mean(self, tree: Tree) -> float:
        return score_of(self.errors(tree), self.data)

    def means(self, growth: Growth) -> list[float]:
        """After each split."""
        ids, errors = (step.taken.node for step in growth.steps if step.taken), self.by_node
        changes = (errors[id + "L"] + errors[id + "R"] - errors[id] for id in ids)
        return [score_of(max(running, 0), self.data) for running in accumulate(changes, initial=errors[""])][1:]

    def by_depth(self, deepest: int) -> Floats:
        """Of the tree cut off at each depth from 0."""
        errors = np.zeros(deepest + 1)
        for id, node in self.whole.nodes.items():
            errors[node.depth : None if node.is_leaf else node.depth + 1] += self.by_node[id]
        return np.array([score_of(total, self.data) for total in errors.tolist()])


def score(tree: Tree, data: Dataset) -> float:
    return Scorecard(tree, data).mean(tree)


def rows_right(tree: Tree, data: Dataset) -> int:
    return round(Scorecard(tree, data).total(tree))


def sse(tree: Tree) -> float:
    return sum(leaf.impurity * leaf.weight for leaf in tree.leaves)


def score_of(errors: float, data: Dataset) -> float:
    """Accuracy, or mean squared error."""
    return (len(data) - errors if data.classes else errors) / len(data)


def score_record(part: str, errors: float, data: Dataset) -> dict[str, float]:
    return {f"{part}_{'accuracy' if data.classes else 'mse'}": score_of(errors, data)}
