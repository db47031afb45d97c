"""Best-first growth: the stop rules, imposed cuts, and the loop."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from cartlib.tree.arrays import Indices
from cartlib.tree.growth import Growth, Move, Offer, Queue, steps_of
from cartlib.tree.pruning import prune
from cartlib.tree.search import Columns
from cartlib.tree.split import Split
from cartlib.tree.target import Sample, Target
from cartlib.tree.tree import Node, Tree

_LEAST_SHARE = 1e-10  # a lighter row would vanish in the rounding of a running sum
_LEAST = {
    "max_depth": 0,
    "max_leaf_nodes": 1,
    "min_samples_split": 2,
    "min_samples_leaf": 1,
    "min_impurity_decrease": 0,
    "ccp_alpha": 0,
}


@dataclass(frozen=True)
class Limits:
    """scikit-learn's stop rules, with its meanings."""

    max_depth: int | None = None
    max_leaf_nodes: int | None = None
    min_samples_split: int = 2
    min_samples_leaf: int = 1
    min_impurity_decrease: float = 0.0
    ccp_alpha: float = 0.0

    def __post_init__(self) -> None:
        for name, least in _LEAST.items():
            value = getattr(self, name)
            if value is not None and not value >= least:
                raise ValueError(f"{name} must be at least {least}, not {value}.")


class ImposedCutError(ValueError):
    """The imposed cut at `index` divides no leaf, or only leaves that the stop `rule` protects."""

    def __init__(self, index: int, rule: str | None) -> None:
        super().__init__(f"Imposed cut {index + 1} " + (f"is refused by {rule}." if rule else "divides no leaf."))
        self.index, self.rule = index, rule


def grow(
    X: ArrayLike,
    y: ArrayLike,
    *,
    criterion: str = "gini",
    limits: Limits = Limits(),
    n_classes: int | None = None,
    categorical: Iterable[int] = (),
    weights: ArrayLike | None = None,
    imposed: Sequence[Split] = (),
) -> Growth:
    """Makes the `imposed` cuts, one leaf each, and then always splits the leaf with the largest weighted gain."""
    table, truth = np.asarray(X, dtype=np.float64), np.asarray(y)
    if table.ndim != 2 or not table.size or truth.shape != (len(table),) or np.isinf(table).any():
        raise ValueError("X needs a row for each value of y, at least one row and column, and no infinite value.")
    scored_rows = None
    if weights is not None:
        weights = np.asarray(weights, dtype=np.float64)
        if weights.shape != truth.shape or not (np.isfinite(weights).all() and weights.min() >= 0 and weights.any()):
            raise ValueError("Each row needs a finite weight of 0 or more, and some row more than 0.")
        if weights[weights > 0].min() < _LEAST_SHARE * weights.sum():
            raise ValueError(f"A weight needs to be 0, or at least {_LEAST_SHARE} of their sum.")
        if criterion != "squared_error" and n_classes is None:
            n_classes = int(truth.max()) + 1
        scored_rows = table, truth
        table, truth, weights = table[weights > 0], truth[weights > 0], weights[weights > 0]

    grower = _Grower(Columns(table, categorical), Target(truth, criterion, n_classes, weights), limits)
    for index, split in enumerate(imposed):
        grower.impose(index, split)
    while not grower.is_full() and (offer := grower.queue.best()):
        grower.make(Move(offer, grower.leaves[offer.node].ties))

    tree = Tree(grower.nodes, criterion, "rows" if weights is None else "weighted")
    stops = {leaf.id: grower.leaves[leaf.id].stop for leaf in tree.leaves}
    return Growth(steps_of(tree, grower.moves, grower.queue, scored_rows), prune(tree, limits.ccp_alpha), stops)


@dataclass(slots=True)
class _Leaf:
    sample: Sample
    order: Indices
    stop: str  # why it is still a leaf, if growth ends with it so
    ties: tuple[Split, ...] = ()


class _Grower:
    def __init__(self, columns: Columns, target: Target, limits: Limits) -> None:
        self.columns, self.target, self.limits = columns, target, limits
        self.nodes: dict[str, Node] = {}
        self.leaves: dict[str, _Leaf] = {}  # oldest first
        self.moves: list[Move] = []
        self.queue = Queue()
        self._open("", columns.order())

    def is_full(self) -> bool:
        return self.limits.max_leaf_nodes is not None and len(self.leaves) >= self.limits.max_leaf_nodes

    def make(self, move: Move) -> None:
        id, split = move.taken.node, move.taken.split
        self.moves.append(move)
        self.queue.withdraw(id)
        self.nodes[id] = self.nodes[id].with_split(split, move.taken.gain)
        left, right = self.columns.divide(self.leaves.pop(id).order, split)
        self._open(id + "L", left)
        self._open(id + "R", right)

    def impose(self, index: int, split: Split) -> None:
        best, refusal = None, None
        for id, leaf in self.leaves.items():
            node, rows = leaf.sample.node, leaf.order[0]
            trial = self.columns.trial(leaf.sample, rows, split, self.limits.min_samples_leaf)
            rule = "max_leaf_nodes" if self.is_full() else self._rule_against(node)
            if trial and not rule:
                share = self._share(node)
                if best is None or (trial[0] - leaf.sample.noise) * share > best.weighted_gain:
                    best = Offer(id, trial[1], trial[0], trial[0] * share)
            elif trial or self.columns.trial(leaf.sample, rows, split, 1):
                refusal = rule or "min_samples_leaf"
        if best is None:
            raise ImposedCutError(index, refusal)
        self.make(Move(best, imposed=True, greedy=self.queue.best()))

    def _share(self, node: Node) -> float:
        return node.weight / self.nodes[""].weight

    def _rule_against(self, node: Node) -> str | None:
        if self.limits.max_depth is not None and node.depth >= self.limits.max_depth:
            return "max_depth"
        return "min_samples_split" if node.rows < self.limits.min_samples_split else None

    def _open(self, id: str, order: Indices) -> None:
        """Adds a leaf, and queues its best split unless something stops it."""
        sample = self.target.sample(id, order[0])
        node = self.nodes[id] = sample.node
        leaf = self.leaves[id] = _Leaf(sample, order, "pure")
        if not node.impurity:
            return
        rule = self._rule_against(node)
        found = None if rule else self.columns.best(sample, order, self.limits.min_samples_leaf)
        if found is None:
            leaf.stop = "identical" if self.columns.identical(order) else rule or "min_samples_leaf"
            return
        gain, (split, *ties) = found
        share = self._share(node)
        if (gain and gain + sample.noise) * share < self.limits.min_impurity_decrease:
            leaf.stop = "min_impurity_decrease"
            return
        leaf.stop, leaf.ties = "max_leaf_nodes", tuple(ties)
        self.queue.add(Offer(id, split, gain, gain * share), sample.noise * share)
