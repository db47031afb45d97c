"""A diagonal boundary, as the axes find it and after a turn."""

from dataclasses import dataclass, replace
from itertools import product
from typing import Any

import numpy as np

from cartlib.datasets import Dataset, Feature
from cartlib.datasets.synthetic import diagonal, turned
from cartlib.studies.depths import DepthCurve, depth_curve
from cartlib.studies.memo import remembered
from cartlib.tree import Node, Tree
from cartlib.tree.arrays import Floats, Mask

TRAINING, HELD_OUT, DEEPEST = 400, 1000, 8
TURN = -45  # degrees: clockwise, which levels the diagonal
SQUARE = ((-1, 1), (-1, 1))
THIN, FEW = 15, 3  # a strip is so many times longer than wide, and holds so many rows at most


def slivers(tree: Tree) -> dict[str, Floats]:
    """By leaf, the corners of the part of its box that lies on the other class's side of the diagonal."""
    found = {}
    for leaf in tree.leaves:
        (left, right), (bottom, top) = tree.region(leaf.id, SQUARE)
        box = np.array([(left, bottom), (right, bottom), (right, top), (left, top)])
        overshoot = (box[:, 1] - box[:, 0]) * (-1 if leaf.prediction else 1)
        corners = []
        for start, end, here, there in zip(box, np.roll(box, -1, 0), overshoot, np.roll(overshoot, -1), strict=True):
            if here >= 0:
                corners.append(start)
            if here * there < 0:
                corners.append(start + (end - start) * here / (here - there))
        if len(corners) > 2:
            found[leaf.id] = np.array(corners)
    return found


def area(corners: Floats) -> float:
    x, y = corners.T
    return float(abs(x @ np.roll(y, 1) - y @ np.roll(x, 1)) / 2)


def on_turned_axes(data: Dataset) -> Dataset:
    return replace(data, X=turned(data.X, TURN), features=(Feature("u"), Feature("v")))


@dataclass(frozen=True, eq=False)
class Stairs:
    train: Dataset
    test: Dataset
    curve: DepthCurve
    slivers: tuple[dict[str, Floats], ...]  # by depth
    missed: Dataset  # the test rows that the deepest tree gets wrong
    turned: Dataset
    turned_curve: DepthCurve  # to depth 1

    def wrong_share(self, depth: int) -> float:
        return sum(map(area, self.slivers[depth].values())) / 4

    @property
    def strip(self) -> Node | None:
        """The deepest tree's thinnest leaf, if it is thin enough to need explaining."""
        tree = self.curve.trees[-1]
        sides = {leaf.id: np.ptp(tree.region(leaf.id, SQUARE), axis=1) for leaf in tree.leaves if leaf.rows <= FEW}
        stretch = {id: box.max() / box.min() for id, box in sides.items()}
        thinnest = max(stretch, key=lambda id: stretch[id], default=None)
        return tree[thinnest] if thinnest and stretch[thinnest] >= THIN else None

    def on_the_stairs(self, reach: float) -> Mask:
        """The training rows within about `reach` of an edge where the deepest tree's answer changes."""
        tree, X = self.curve.trees[-1], self.train.X
        nearby = product(np.linspace(-reach, reach, 5), repeat=2)
        return np.asarray(np.ptp([tree.predict(X + shift) for shift in nearby], axis=0) > 0)

    def around(self, leaf: Node, half_width: float) -> tuple[float, float]:
        """A span, for both axes, with the leaf's rows near its middle."""
        rows = self.train.X[self.curve.trees[-1].reaches(leaf.id, self.train.X)]
        middle = float(np.clip(rows.mean(), half_width - 1, 1 - half_width))
        return middle - half_width, middle + half_width

    def results(self) -> dict[str, Any]:
        depths = [record | {"wrong_area": self.wrong_share(record["depth"])} for record in self.curve.records()]
        return {"depths": depths, "turned": self.turned_curve.records()[0], "test_rows": len(self.test)}


@remembered
def staircase_study(seed: int) -> Stairs:
    rng = np.random.default_rng(seed)
    train, test = diagonal(rng, TRAINING), diagonal(rng, HELD_OUT)
    curve, level = depth_curve(train, test, DEEPEST), on_turned_axes(train)
    missed = test.rows(curve.trees[-1].predict(test.X) != test.y)
    wrong = tuple(map(slivers, curve.trees))
    return Stairs(train, test, curve, wrong, missed, level, depth_curve(level, on_turned_axes(test), 1))
