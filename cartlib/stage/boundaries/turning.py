"""A plane's rows turning, and their tree's boxes with them."""

from dataclasses import replace

import numpy as np

from cartlib.datasets import Dataset
from cartlib.stage import outlines
from cartlib.stage.axes import Axis, View
from cartlib.stage.figure import Sketch
from cartlib.stage.geometry import Array, Rect, ease
from cartlib.stage.legend import colour_of
from cartlib.stage.pen import Pen
from cartlib.stage.plane import CUT_Z, REGION_Z, Plane
from cartlib.studies.films.scale import DEGREES, Reshaping


def even_view(points: Array, area: Rect, margin: float = 0.07) -> View:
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


class Turning:
    def __init__(self, plane: Plane, study: Reshaping, turned: Dataset) -> None:
        """`turned` gives the new axes their names."""
        self.plane, self.study, self.turned, self.tree = plane, study, turned, study.original.tree
        self.view, self.degrees, self.boxes = (plane.x.span, plane.y.span), 0.0, Sketch(self._draw)
        self.ghost = False  # only the cuts, dashed, and running on past the view

    def begin(self) -> None:
        """The boxes take the place of the plane's own, on axes in the units of the turn."""
        plane, names = self.plane, (feature.name for feature in self.turned.features)
        plane.x, plane.y = map(Axis, names, *self.study.turn(np.transpose(self.view), 0).tolist())
        plane.tree = None
        self.pose(0)

    def room(self) -> View:
        """A view that holds the boxes all through the turn."""
        corners = np.array([(x, y) for x in self.view[0] for y in self.view[1]])
        swept = np.vstack([self.study.turn(corners, degrees) for degrees in range(DEGREES + 1)])
        return even_view(swept, self.plane.area, 0.005)

    def pose(self, progress: float) -> None:
        self.degrees = DEGREES * ease(progress)
        self.plane.data = replace(self.turned, X=self.study.turn(self.study.original.data.X, self.degrees))

    def _corners(self, id: str) -> Array:
        across, up = ((low - self.ghost * (high - low), high + self.ghost * (high - low)) for low, high in self.view)
        (left, right), (bottom, top) = self.tree.region(id, (across, up))
        corners = np.array([(left, bottom), (right, bottom), (right, top), (left, top)])
        return self.plane.spots(self.study.turn(corners, self.degrees))

    def _draw(self, pen: Pen) -> None:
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
