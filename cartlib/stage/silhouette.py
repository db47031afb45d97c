"""A tree's shape alone, for trees too large to read."""

import math
from dataclasses import dataclass

import numpy as np

from cartlib.datasets import Dataset
from cartlib.stage import outlines
from cartlib.stage.figure import Figure
from cartlib.stage.geometry import XY, Rect
from cartlib.stage.legend import colour_of
from cartlib.stage.pen import Pen
from cartlib.tree import Tree


@dataclass(eq=False)
class Silhouette(Figure):
    data: Dataset
    tree: Tree
    area: Rect
    within: Tree | None = None  # a larger tree whose places it keeps, so that growing or pruning moves nothing
    reach: float = math.inf  # drawn down to this depth; a fraction draws the next edges part of the way
    label: str = ""  # under it

    def places(self) -> dict[str, XY]:
        whole, area = self.within or self.tree, self.area
        across = {
            leaf.id: area.left + area.width * (i + 0.5) / len(whole.leaves) for i, leaf in enumerate(whole.leaves)
        }
        for id in reversed(list(whole.nodes)):
            if id not in across:
                across[id] = (across[id + "L"] + across[id + "R"]) / 2
        return {id: (x, area.top + area.height * len(id) / max(whole.depth, 1)) for id, x in across.items()}

    def draw(self, pen: Pen) -> None:
        places = self.places()
        radius = float(np.clip(0.45 * self.area.width / len((self.within or self.tree).leaves), 4, 9))
        edges: dict[int, list[tuple[XY, XY]]] = {}
        tips: dict[tuple[str, int], list[XY]] = {}
        for id, node in self.tree.nodes.items():
            grown = min(self.reach - len(id) + 1, 1) if id else 1
            if grown <= 0:
                continue
            (x0, y0), (x1, y1) = places[id[:-1]], places[id]
            tip = x0 + (x1 - x0) * grown, y0 + (y1 - y0) * grown
            if id:
                edges.setdefault(len(id), []).append(((x0, y0), tip))
            if node.is_leaf or len(id) >= self.reach:
                marker = int(node.prediction) if node.counts else 0
                tips.setdefault((colour_of(pen.theme, self.data, node.prediction), marker), []).append(tip)
        for depth, ends in edges.items():
            pen.path(
                ("edges", depth), outlines.segments(*zip(*ends, strict=True)), pen.theme.line, max(1.6, 4.5 - depth / 2)
            )
        for (colour, marker), centres in tips.items():
            pen.dots(("leaves", colour, marker), centres, colour, radius, marker, z=2)
        pen.text("label", self.label, (self.area.centre[0], self.area.bottom + 40), 26, pen.theme.muted)
