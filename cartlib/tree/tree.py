"""The one immutable tree type, whoever grew it."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from types import MappingProxyType
from typing import Any, Literal, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from cartlib.tree.arrays import Floats, Indices, Mask
from cartlib.tree.split import Split

Counting = Literal["rows", "weighted", "draws"]


@dataclass(frozen=True, slots=True)
class Node:
    id: str  # the path from the root: "", "L", "R", "RL"…
    rows: int
    weight: float
    counts: tuple[float, ...]  # weighted, by class; empty for regression
    prediction: float  # a class index (an int) or the mean
    impurity: float
    split: Split | None = None
    gain: float = 0.0

    @property
    def depth(self) -> int:
        return len(self.id)

    @property
    def is_leaf(self) -> bool:
        return self.split is None

    def with_split(self, split: Split | None, gain: float = 0.0) -> "Node":
        return Node(self.id, self.rows, self.weight, self.counts, self.prediction, self.impurity, split, gain)


@dataclass(frozen=True, repr=False)
class Tree:
    nodes: Mapping[str, Node]  # parents before children, left before right
    criterion: str
    counting: Counting = "rows"  # what `Node.counts` and `Node.weight` add up

    def __post_init__(self) -> None:
        object.__setattr__(self, "nodes", MappingProxyType({id: self.nodes[id] for id in sorted(self.nodes)}))

    def __reduce__(self) -> tuple[Any, ...]:
        return Tree, (dict(self.nodes), self.criterion, self.counting)

    def __hash__(self) -> int:
        return hash((self.root, len(self.nodes)))

    def __repr__(self) -> str:
        return f"<Tree: {len(self.leaves)} leaves, depth {self.depth}, {self.criterion}>"

    def __getitem__(self, id: str) -> Node:
        return self.nodes[id]

    @property
    def root(self) -> Node:
        return self.nodes[""]

    @cached_property
    def leaves(self) -> tuple[Node, ...]:
        """From left to right."""
        return tuple(node for node in self.nodes.values() if node.split is None)

    @cached_property
    def depth(self) -> int:
        return max(map(len, self.nodes))

    def weighted_gain(self, id: str) -> float:
        """A node's gain times its share of all rows."""
        return self[id].gain * (self[id].weight / self.root.weight)

    def flow(self, X: ArrayLike) -> Iterator[tuple[Node, Indices]]:
        """Every node that some row reaches, parents first, with the indices of those rows."""
        table = np.asarray(X, dtype=np.float64)
        has_gaps = bool(np.isnan(table).any())
        pending = [(self.root, np.arange(len(table)))]
        while pending:
            node, rows = pending.pop()
            if not len(rows):
                continue
            yield node, rows
            if node.split is not None:
                split = self._routing(node.id, node.split) if has_gaps else node.split
                left = split.goes_left(table[:, split.feature][rows])
                pending += (self[node.id + "R"], rows[~left]), (self[node.id + "L"], rows[left])

    def _routing(self, id: str, split: Split) -> Split:
        if split.missing_left is not None:
            return split
        return replace(split, missing_left=self[id + "L"].rows > self[id + "R"].rows)

    def apply(self, X: ArrayLike) -> Indices:
        """Each row's index into `leaves`."""
        table = np.asarray(X, dtype=np.float64)
        position = {leaf.id: index for index, leaf in enumerate(self.leaves)}
        found = np.empty(len(table), dtype=np.intp)
        for node, rows in self.flow(table):
            if node.split is None:
                found[rows] = position[node.id]
        return found

    def predict(self, X: ArrayLike) -> NDArray[Any]:
        return np.array([leaf.prediction for leaf in self.leaves])[self.apply(X)]

    def predict_proba(self, X: ArrayLike) -> Floats:
        if not self.root.counts:
            raise ValueError("A regression tree has no class probabilities.")
        counts = np.array([leaf.counts for leaf in self.leaves])
        shares: Floats = counts / counts.sum(axis=1, keepdims=True)
        return shares[self.apply(X)]

    def path(self, x: ArrayLike) -> tuple[Node, ...]:
        """The nodes that one row passes, from the root to its leaf."""
        return tuple(node for node, _ in self.flow(np.reshape(x, (1, -1))))

    def _answers(self, id: str) -> Iterator[tuple[Split, bool]]:
        """The questions above a node, and whether each is answered yes on the way to it."""
        for depth, side in enumerate(self[id].id):
            if split := self[id[:depth]].split:
                yield self._routing(id[:depth], split), side == "L"

    def reaches(self, id: str, X: ArrayLike) -> Mask:
        table = np.asarray(X, dtype=np.float64)
        inside = np.ones(len(table), dtype=bool)
        for split, yes in self._answers(id):
            inside &= split.goes_left(table[:, split.feature]) == yes
        return inside

    def region(self, id: str, bounds: ArrayLike) -> Floats:
        """A node's box inside `bounds`, a (low, high) row a feature. Only thresholds narrow it, perhaps to nothing."""
        box = np.array(bounds, dtype=np.float64)
        for split, yes in self._answers(id):
            if split.threshold is not None:
                low, high = box[split.feature]
                box[split.feature, int(yes)] = min(max(split.threshold, low), high)
        return box

    def truncated(self, max_depth: int) -> Self:
        return self.collapsed(id for id in self.nodes if len(id) == max_depth)

    def collapsed(self, ids: Iterable[str]) -> Self:
        """The tree in which these nodes are leaves."""
        closed = set(ids)
        kept: dict[str, Node] = {}
        pending = [""]
        while pending:
            node = self[pending.pop()]
            kept[node.id] = node.with_split(None) if node.id in closed else node
            if not kept[node.id].is_leaf:
                pending += node.id + "R", node.id + "L"
        return replace(self, nodes=kept)

    def importances(self, n_features: int) -> Floats:
        """Each feature's share of the impurity that the tree removes."""
        earned = np.zeros(n_features)
        for node in self.nodes.values():
            if node.split is not None:
                earned[node.split.feature] += node.gain * node.weight
        return earned / (float(earned.sum()) or 1.0)
