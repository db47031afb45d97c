"""An axis on its way to being logarithmic, and a tree's boxes turning with their rows."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike

from cartlib.datasets import Dataset
from cartlib.stage import outlines
from cartlib.stage.axes import Axis, View
from cartlib.stage.geometry import Array, Rect
from cartlib.stage.legend import Key, colour_of, draw_legend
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


@dataclass(eq=False)
class Tilted:
    """A tree's boxes within `view`, carried onto the plane by `carry`. Draw it as a `Sketch`."""

    plane: Plane
    tree: Tree
    view: View
    carry: Callable[[Array], Array]
    ghost: bool = False  # only the cuts, dashed, and running on past the view

    def _corners(self, id: str) -> Array:
        across, up = ((low - self.ghost * (high - low), high + self.ghost * (high - low)) for low, high in self.view)
        (left, right), (bottom, top) = self.tree.region(id, (across, up))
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
        if self.ghost:
            area, key = self.plane.area, Key(pen.words("scale-old-cuts"), pen.theme.muted, "dashes")
            draw_legend(pen, [key], (area.left, area.bottom + 68), area.width / 2 - 30)


def draw_shadows(plane: Plane, pen: Pen) -> None:
    """Each row's shadow on the lower axis, which shows their order."""
    data, spots = plane.data, plane.spots(plane.data.X)
    feet = np.column_stack([spots[:, 0], np.full(len(spots), plane.area.bottom)])
    if len(spots) <= 30:
        pen.path("drops", outlines.segments(spots, feet), pen.theme.muted, 1.5, opacity=0.4, z=8)
    for label in np.unique(data.y).tolist():
        own = feet[data.y == label]
        strokes = outlines.segments(own, own - np.array([0, 20]))
        pen.path(("feet", label), strokes, pen.theme.of_class(label), 0.4 * plane.radius, z=21)


def pane_like(plane: Plane, area: Rect, data: Dataset, tree: Tree) -> Plane:
    """Another version of the rows in this plane's style, ready to fade in."""
    x, y = (Axis.around("", values) for values in data.X.T)
    return replace(plane, area=area, x=x, y=y, data=data, tree=tree, opacity=0)
