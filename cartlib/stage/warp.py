"""An axis on its way to being logarithmic, and a tree's boxes turning with their rows."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from cartlib.stage import outlines
from cartlib.stage.axes import Axis, View
from cartlib.stage.geometry import Array, Rect
from cartlib.stage.legend import colour_of
from cartlib.stage.pen import Pen
from cartlib.stage.plane import CUT_Z, REGION_Z, Plane
from cartlib.tree import Tree


def even_view(points: Array, area: Rect, margin: float) -> View:
    """A view of the points on one scale both ways, so that right angles stay right."""
    shape, middle = np.array([area.width, area.height]), (points.min(axis=0) + points.max(axis=0)) / 2
    half = (0.5 + margin) * (np.ptp(points, axis=0) / shape).max() * shape
    (left, bottom), (right, top) = (middle - half).tolist(), (middle + half).tolist()
    return (left, right), (bottom, top)


def _clipped(ends: Array, area: Rect) -> Array | None:
    """The part of a segment that lies in the area."""
    step = ends[1] - ends[0]
    crossings = (np.reshape(area, (2, 2)) - ends[0]) / np.where(step, step, 1e-12)
    enters, leaves = max(0, *crossings.min(axis=0)), min(1, *crossings.max(axis=0))
    return np.asarray(ends[0] + np.outer([enters, leaves], step)) if enters < leaves else None


@dataclass(frozen=True, kw_only=True)
class Stretched(Axis):
    """At `amount` 1, a value lies where `target` puts the logarithm of value + `shift`."""

    target: Axis
    shift: float
    amount: float

    def share(self, values: ArrayLike) -> Array:
        logs = np.log(np.maximum(np.asarray(values, dtype=float) + self.shift, 1e-300))
        return (1 - self.amount) * super().share(values) + self.amount * self.target.share(logs)

    def labelled_ticks(self, pen: Pen, length: float, across: bool) -> list[tuple[float, str]]:
        """The plain axis's ticks, less those that the stretch has crowded out."""
        kept, clear_from = [], -np.inf
        for tick, label in super().labelled_ticks(pen, length, across):
            x, half = float(self.share(tick)) * length, pen.measure(label) / 2 + 6
            if x - half > clear_from:
                kept.append((tick, label))
                clear_from = x + half
        return kept


@dataclass(eq=False)
class Tilted:
    """A tree's boxes within `view`, carried onto the plane by `carry`. Draw it as a `Sketch`."""

    plane: Plane
    tree: Tree
    view: View
    carry: Callable[[Array], Array]
    ghost: bool = False  # only the cuts, dashed

    def _corners(self, id: str) -> Array:
        (left, right), (bottom, top) = self.tree.region(id, self.view)
        return self.plane.spots(self.carry(np.array([(left, bottom), (right, bottom), (right, top), (left, top)])))

    def draw(self, pen: Pen) -> None:
        cuts = []
        for id, node in self.tree.nodes.items():
            if node.split:  # the left child's right or top side
                side = self._corners(id + "L")[1 + node.split.feature : 3 + node.split.feature]
                if (visible := _clipped(side, self.plane.area)) is not None:
                    cuts.append(visible)
            elif not self.ghost:
                fill = pen.theme.washed(colour_of(pen.theme, self.plane.data, node.prediction))
                pen.area(("region", id), self._corners(id), fill, z=REGION_Z)
        trace = outlines.dashes if self.ghost else outlines.polyline
        outline = np.concatenate([outlines.EMPTY, *map(trace, cuts)])
        pen.path(("cuts", self.ghost), outline, pen.theme.muted, 2, opacity=0.6 if self.ghost else 1, z=CUT_Z - 1)
