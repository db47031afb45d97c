"""A tree's shape alone, for trees too large to read."""

import math
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cartlib.datasets import Dataset
from cartlib.stage import outlines
from cartlib.stage.axes import Axis
from cartlib.stage.figure import Figure
from cartlib.stage.geometry import XY, Array, Rect
from cartlib.stage.markers import draw_markers, shade_of
from cartlib.stage.pen import Pen
from cartlib.tree import Tree

GRAIN = 3  # pixels: of nodes closer than this, one stands for all


class Level(NamedTuple):
    starts: Array  # each node's parent's place
    ends: Array
    labels: NDArray[np.intp]  # a class, or a shade
    is_leaf: NDArray[np.bool_]

    def thinned(self) -> "Level":
        _, kept = np.unique(self.ends[:, 0] // GRAIN, return_index=True)
        return Level(self.starts[kept], self.ends[kept], self.labels[kept], self.is_leaf[kept])


@dataclass(eq=False)
class Silhouette(Figure):
    data: Dataset
    tree: Tree
    area: Rect
    within: Tree | None = None  # a larger tree whose places it keeps, so that growing or pruning moves nothing
    reach: float = math.inf  # drawn down to this depth; a fraction draws the next edges part of the way
    label: str = ""  # under it
    ruler: bool = False  # numbers the depths, to the left of the area
    _cached: tuple[Tree, Tree | None, Rect, list[Level]] | None = field(default=None, init=False)

    def places(self) -> dict[str, XY]:
        whole, area = self.within or self.tree, self.area
        across = {
            leaf.id: area.left + area.width * (i + 0.5) / len(whole.leaves) for i, leaf in enumerate(whole.leaves)
        }
        for id in reversed(list(whole.nodes)):
            if id not in across:
                across[id] = (across[id + "L"] + across[id + "R"]) / 2
        return {id: (x, self.height_of(len(id))) for id, x in across.items()}

    def deepest(self) -> float:
        """The depth at the bottom of the area."""
        return max((self.within or self.tree).depth, 1)

    def leaf_count(self) -> float:
        """How many leaves share the area's width."""
        return len((self.within or self.tree).leaves)

    def height_of(self, depth: float) -> float:
        return self.area.top + self.area.height * depth / self.deepest()

    def levels(self) -> list[Level]:
        old = self._cached
        if not (old and old[0] is self.tree and old[1] is self.within and old[2] == self.area):
            old = self._cached = self.tree, self.within, self.area, self.lay_out()
        return old[3]

    def lay_out(self) -> list[Level]:
        return [level.thinned() for level in self.every_node()]

    def every_node(self) -> list[Level]:
        places, levels = self.places(), []
        for depth in range(self.tree.depth + 1):
            nodes = [node for id, node in self.tree.nodes.items() if len(id) == depth]
            starts, ends = np.array([(places[node.id[:-1]], places[node.id]) for node in nodes]).transpose(1, 0, 2)
            shades = shade_of(self.data, np.array([node.prediction for node in nodes]))
            is_leaf = np.array([node.is_leaf for node in nodes])
            levels.append(Level(starts, ends, shades, is_leaf))
        return levels

    def draw(self, pen: Pen) -> None:
        theme, tips, labels = pen.theme, [np.zeros((0, 2))], [np.zeros(0, np.intp)]
        for depth, level in enumerate(self.levels()):
            grown, width = min(self.reach - depth + 1, 1) if depth else 1, max(1.6, 4.5 - depth / 2)
            if grown > 0:
                ends = level.starts + (level.ends - level.starts) * grown
                if depth:
                    pen.path(("edges", depth), outlines.segments(level.starts, ends), theme.line, width)
                tipped = level.is_leaf | (depth >= self.reach)
                tips.append(ends[tipped])
                labels.append(level.labels[tipped])
        self._draw_tips(pen, np.concatenate(tips), np.concatenate(labels))
        if self.ruler:
            self._draw_ruler(pen)
        pen.text("label", self.label, (self.area.centre[0], self.area.bottom + 40), 26, theme.muted)

    def _draw_tips(self, pen: Pen, centres: Array, labels: NDArray[np.intp]) -> None:
        radius = float(np.clip(0.6 * self.area.width / self.leaf_count(), 4, 9))
        draw_markers(pen, "leaves", self.data, labels, centres, radius, z=2)

    def _draw_ruler(self, pen: Pen) -> None:
        area, muted = self.area, pen.theme.muted
        axis = Axis("", 0, self.deepest(), style="integer")
        for depth in axis.round_ticks(max(2, int(area.height / 36))):
            at = (area.left - 22, self.height_of(depth))
            pen.text(("depth", depth), pen.numbers.fixed(depth, 0), at, colour=muted, align="right")
        pen.text("depth", pen.words("label-depth"), (area.left - 78, area.centre[1]), 26, muted, upright=True)
