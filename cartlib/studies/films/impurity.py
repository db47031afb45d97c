"""How mixed a node of two classes is, and how much a split unmixes it, by each measure of impurity."""

import math
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np

from cartlib.tree import Node, Tree, impurity
from cartlib.tree.arrays import Floats

MEASURES = ("error", "gini", "entropy")
SIZE = 100  # rows in the node
SHARES = np.linspace(0, 1, 2 * SIZE + 1)


@dataclass(frozen=True)
class Mix:
    counts: tuple[int, int]

    @classmethod
    def near(cls, share: float) -> "Mix":
        second = round(share * SIZE)
        return cls((SIZE - second, second))

    @property
    def size(self) -> int:
        return sum(self.counts)

    @property
    def share(self) -> float:
        """Of the second class."""
        return self.counts[1] / self.size

    @property
    def majority(self) -> int:
        return int(self.counts[1] > self.counts[0])

    def impurity(self, measure: str) -> float:
        return impurity(self.counts, measure)


@dataclass(frozen=True)
class Parting:
    children: tuple[Mix, Mix]

    @classmethod
    def of(cls, left: tuple[int, int], right: tuple[int, int]) -> "Parting":
        return cls((Mix(left), Mix(right)))

    @property
    def parent(self) -> Mix:
        (a, b), (c, d) = (child.counts for child in self.children)
        return Mix((a + c, b + d))

    def after(self, measure: str) -> float:
        return sum(child.size * child.impurity(measure) for child in self.children) / self.parent.size

    def gain(self, measure: str) -> float:
        before, after = self.parent.impurity(measure), self.after(measure)
        return 0.0 if math.isclose(before, after) else before - after

    def fall(self, measure: str) -> dict[str, Any]:
        return {"before": self.parent.impurity(measure), "after": self.after(measure), "gain": self.gain(measure)}

    def stump(self, measure: str) -> Tree:
        """The three nodes, with no question: the split is given by its counts alone."""
        mixes = zip(("", "L", "R"), (self.parent, *self.children), (self.gain(measure), 0, 0), strict=True)
        nodes = {
            id: Node(id, mix.size, mix.size, mix.counts, mix.majority, mix.impurity(measure), gain=gain)
            for id, mix, gain in mixes
        }
        return Tree(nodes, measure)

    def towards(self, other: "Parting", amount: float) -> "Parting":
        """Part of the way to another split, in whole rows and with as many in all."""
        start, end = (np.cumsum([child.counts for child in parting.children]) for parting in (self, other))
        a, b, c, d = np.diff(np.rint(start + (end - start) * amount), prepend=0).astype(int).tolist()
        return Parting.of((a, b), (c, d))

    def record(self) -> dict[str, Any]:
        left, right = (list(child.counts) for child in self.children)
        scores = {measure: self.fall(measure) for measure in MEASURES}
        return {"parent": list(self.parent.counts), "left": left, "right": right, **scores}


SAME_MAJORITY = Parting.of((40, 0), (40, 20))
NEW_MAJORITY = Parting.of((35, 15), (15, 35))


@cache
def curve(measure: str) -> Floats:
    """The impurity at each of `SHARES`."""
    return np.array([impurity((1 - share, share), measure) for share in SHARES.tolist()])
