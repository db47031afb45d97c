"""A plane's rows turning, and their tree's boxes with them."""

from dataclasses import replace

import numpy as np

from cartlib.datasets import Dataset
from cartlib.stage import outlines
from cartlib.stage.axes import Axis, View
from cartlib.stage.figure import Sketch
from cartlib.stage.geometry import XY, Array, Rect, ease
from cartlib.stage.legend import colour_of
from cartlib.stage.pen import Pen
from cartlib.stage.plane import CUT_Z, Plane, draw_patchwork
from cartlib.studies.films.scale import DEGREES, Reshaping


def even_view(points: Array, area: Rect, margin: float = 0.07) -> View:
    """A view of the points on one scale both ways, so that right angles stay right."""
    shape, middle = np.array([area.width, area.height]), (points.min(axis=0) + points.max(axis=0)) / 2
    half = (0.5 + margin) * (np.ptp(points, axis=0) / shape).max() * shape
    (left, bottom), (right, top) = (middle - half).tolist(), (middle + half).tolist()
    return (left, right), (bottom, top)


def _clipped(segments: Array, area: Rect) -> Array:
    """The parts of these segments that lie in the area."""
    start, step = segments[:, :1], np.diff(segments, axis=1)
    crossings = (np.reshape(area, (2, 2)) - start) / np.where(step, step, 1e-12)
    enters, leaves = crossings.min(axis=1).max(axis=1, initial=0), crossings.max(axis=1).min(axis=1, initial=1)
    return np.asarray((start + np.column_stack([enters, leaves])[..., None] * step)[enters < leaves])


class Turning:
    def __init__(self, plane: Plane, study: Reshaping, turned: Dataset) -> None:
        """`turned` gives the new axes their names."""
        self.plane, self.study, self.turned, self.tree = plane, study, turned, study.original.tree
        self.view, self.degrees, self.boxes = (plane.x.span, plane.y.span), 0.0, Sketch(self._draw)
        self.ghost = False  # only the cuts, dashed, and running on past the view
        self._unturned = self._shapes(0), self._shapes(1)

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

    def _shapes(self, beyond: float) -> tuple[Array, Array]:
        """Each leaf's corners and each cut's ends before the turn, reaching this many views beyond the view."""
        across, up = ((low - beyond * (high - low), high + beyond * (high - low)) for low, high in self.view)

        def corners(id: str) -> list[XY]:
            (left, right), (bottom, top) = self.tree.region(id, (across, up))
            return [(left, bottom), (right, bottom), (right, top), (left, top)]

        splits = {id: node.split.feature for id, node in self.tree.nodes.items() if node.split}
        # A cut is the left child's right or top side.
        cuts = [corners(id + "L")[1 + feature : 3 + feature] for id, feature in splits.items()]
        return np.array([corners(leaf.id) for leaf in self.tree.leaves]), np.reshape(cuts, (-1, 2, 2))

    def _placed(self, points: Array) -> Array:
        return self.plane.spots(self.study.turn(points.reshape(-1, 2), self.degrees)).reshape(points.shape)

    def _draw(self, pen: Pen) -> None:
        boxes, cuts = map(self._placed, self._unturned[self.ghost])
        cuts = _clipped(cuts, self.plane.area)
        if self.ghost:
            outline = np.concatenate([outlines.EMPTY, *map(outlines.dashes, cuts)])
        else:
            outline = outlines.segments(cuts[:, 0], cuts[:, 1])
            fills = [
                pen.theme.washed(colour_of(pen.theme, self.plane.data, leaf.prediction)) for leaf in self.tree.leaves
            ]
            draw_patchwork(pen, "regions", boxes, fills)
        pen.path(("cuts", self.ghost), outline, pen.theme.muted, 2, opacity=0.6 if self.ghost else 1, z=CUT_Z - 1)
