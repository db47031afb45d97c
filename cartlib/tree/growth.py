"""A tree's growth as frozen steps. Steps share one record, and build their tree only when asked."""

import heapq
from bisect import bisect_left
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from cartlib.tree.split import Split
from cartlib.tree.tree import Tree

_REPLAY_NOISE = 1e-11  # a foreign tree's gains are differences of rounded impurities


@dataclass(frozen=True, slots=True)
class Offer:
    """A waiting leaf's best split."""

    node: str
    split: Split
    gain: float
    weighted_gain: float


class Move(NamedTuple):
    taken: Offer
    ties: tuple[Split, ...] = ()
    imposed: bool = False
    greedy: Offer | None = None


class Queue:
    """Offers by falling weighted gain, and among equals by age."""

    def __init__(self) -> None:
        self.offers: dict[str, Offer] = {}  # every offer ever made, oldest first
        self._heap: list[tuple[float, int, str]] = []
        self._withdrawn: set[str] = set()
        self._gains = [0.0]

    def add(self, offer: Offer, noise: float) -> None:
        # A gain within rounding noise of an earlier one becomes that one, so that age decides between them.
        place = bisect_left(self._gains, offer.weighted_gain - noise)
        if place < len(self._gains) and self._gains[place] <= offer.weighted_gain + noise:
            offer = Offer(offer.node, offer.split, offer.gain, self._gains[place])
        else:
            self._gains.insert(place, offer.weighted_gain)
        self.offers[offer.node] = offer
        heapq.heappush(self._heap, (-offer.weighted_gain, len(self.offers), offer.node))

    def withdraw(self, id: str) -> None:
        self._withdrawn.add(id)

    def best(self) -> Offer | None:
        while self._heap and self._heap[0][2] in self._withdrawn:
            heapq.heappop(self._heap)
        return self.offers[self._heap[0][2]] if self._heap else None


@dataclass(frozen=True, eq=False)
class _Record:
    tree: Tree
    splits: tuple[str, ...]  # node ids, in the order of their splitting
    offers: Mapping[str, Offer]
    node_scores: Mapping[str, float]

    @cached_property
    def scores(self) -> list[float]:
        """After each step. Summed exactly, so that a perfect fit ends at 0 however large the first error was."""
        totals = [Fraction(self.node_scores.get("", 0))]
        for id in self.splits:
            parent, left, right = (Fraction(self.node_scores.get(id + side, 0)) for side in ("", "L", "R"))
            totals.append(totals[-1] - parent + left + right)
        return [float(total) for total in totals]


@dataclass(frozen=True, eq=False)
class Step:
    index: int  # splits so far
    _record: _Record = field(repr=False)
    taken: Offer | None = None
    ties: tuple[Split, ...] = ()  # other features' splits of that leaf, with the same gain
    imposed: bool = False
    greedy: Offer | None = None  # on an imposed step, what the search would have taken

    @property
    def node(self) -> str | None:
        return self.taken.node if self.taken else None

    @cached_property
    def _leaves(self) -> list[str]:
        """Oldest first."""
        done = self._record.splits[: self.index]
        born, closed = ["", *(id + side for id in done for side in "LR")], set(done)
        return [id for id in born if id not in closed]

    @cached_property
    def tree(self) -> Tree:
        whole = self._record.tree
        return whole if self.index == len(self._record.splits) else whole.collapsed(self._leaves)

    @cached_property
    def waiting(self) -> tuple[Offer, ...]:
        """The leaves that could be split next, best first."""
        offers = (self._record.offers[id] for id in self._leaves if id in self._record.offers)
        return tuple(sorted(offers, key=lambda offer: -offer.weighted_gain))

    @property
    def correct(self) -> int:
        """Training rows that this step's tree classifies rightly; 0 for regression."""
        return round(self._record.scores[self.index]) if self._record.tree.root.counts else 0

    @property
    def sse(self) -> float:
        """The training rows' summed squared error; 0 for classification."""
        return 0.0 if self._record.tree.root.counts else self._record.scores[self.index]


@dataclass(frozen=True, eq=False)
class Growth:
    steps: tuple[Step, ...] = field(repr=False)  # step 0 is the lone root
    tree: Tree  # after pruning; the last step's tree is before it
    stops: Mapping[str, str] = field(repr=False)  # why each leaf of the last step stayed a leaf


def steps_of(
    tree: Tree, moves: Sequence[Move], queue: Queue, rows: tuple[ArrayLike, ArrayLike] | None
) -> tuple[Step, ...]:
    """Scores are measured on `rows` (X and y), or else read from the tree's own counts."""
    scores = _counted_scores(tree) if rows is None else _measured_scores(tree, *rows)
    record = _Record(tree, tuple(move.taken.node for move in moves), queue.offers, scores)
    return Step(0, record), *(Step(index, record, *move) for index, move in enumerate(moves, start=1))


def _counted_scores(tree: Tree) -> dict[str, float]:
    if tree.root.counts:
        return {id: node.counts[int(node.prediction)] for id, node in tree.nodes.items()}
    return {id: node.impurity * node.weight for id, node in tree.nodes.items()}


def _measured_scores(tree: Tree, X: ArrayLike, y: ArrayLike) -> dict[str, float]:
    truth = np.asarray(y)
    if tree.root.counts:
        return {node.id: int((truth[rows] == node.prediction).sum()) for node, rows in tree.flow(X)}
    return {node.id: float(((truth[rows] - node.prediction) ** 2).sum()) for node, rows in tree.flow(X)}


def replay(tree: Tree, rows: tuple[ArrayLike, ArrayLike] | None = None) -> Growth:
    """Any tree's own splits, best first. Given `rows` (X and y), the steps are scored on those."""
    queue = Queue()
    moves: list[Move] = []

    def offer(id: str) -> None:
        node = tree[id]
        if node.split is not None:
            noise = _REPLAY_NOISE * node.impurity * node.weight / tree.root.weight
            queue.add(Offer(id, node.split, node.gain, tree.weighted_gain(id)), noise)

    offer("")
    while best := queue.best():
        moves.append(Move(best))
        queue.withdraw(best.node)
        offer(best.node + "L")
        offer(best.node + "R")
    stops = {leaf.id: "model" if leaf.impurity else "pure" for leaf in tree.leaves}
    return Growth(steps_of(tree, moves, queue, rows), tree, stops)
