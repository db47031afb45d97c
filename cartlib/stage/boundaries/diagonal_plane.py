"""A plane whose true boundary is the diagonal of a square, with the parts that a tree misclassifies."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import product

import numpy as np

from cartlib.datasets import Dataset
from cartlib.datasets.synthetic import turned
from cartlib.stage import outlines
from cartlib.stage.boundaries.scatter import Scatter
from cartlib.stage.figure import Pose
from cartlib.stage.geometry import Array, Rect, ease, lerp
from cartlib.stage.legend import Key, draw_legend, target_keys
from cartlib.stage.pen import Pen
from cartlib.stage.plane import CUT_Z, MARKER_Z, REGION_Z, RING_Z, Plane
from cartlib.theme import mix

CORNERS = np.array([(-1.0, -1), (1, -1), (1, 1), (-1, 1), (-1, -1)])


@dataclass(eq=False, kw_only=True)
class DiagonalPlane(Plane):
    """Its two axes must have the same span."""

    slivers: Mapping[str, Array] = field(default_factory=dict)  # their corners, in the data's units
    missed: Dataset | None = None  # rows from elsewhere, drawn ringed
    angle: float = 0  # how far the square has turned
    slant: float | None = None  # a cut this far above the diagonal and parallel to it, which turns with the square
    radius: float = 6
    spotlight: str | None = None  # a leaf too thin to outline
    scatter: Scatter | None = None
    markers: bool = False  # the scatter draws them
    legend: bool = False  # it has its own
    errors: bool = False  # the slivers mark them

    def turn_to(self, angle: float) -> Pose:
        """On the way, the axes are neither the old features nor the new, so they have no names."""
        start = self.angle

        def pose(progress: float) -> None:
            self.name_axes("", "")
            self.angle = lerp(start, angle, ease(progress))

        return pose

    def name_axes(self, across: str, up: str) -> None:
        self.x, self.y = replace(self.x, label=across), replace(self.y, label=up)

    def _clamped(self, corners: Array) -> Array:
        # Horizontal, vertical and diagonal edges all stay on their lines when both axes are clamped alike.
        return self.spots(corners.clip(*self.x.span))

    def draw(self, pen: Pen) -> None:
        super().draw(pen)
        theme, corners = pen.theme, turned(CORNERS, self.angle)
        wrong = mix(theme.background, theme.accent, 0.55)
        for id, sliver in self.slivers.items():
            pen.area(("sliver", id), self._clamped(sliver), wrong, z=CUT_Z - 1)
        if self.scatter:
            self.scatter.draw(pen, self, self.spots(turned(self.data.X, self.angle)))
        if self.slant is not None:
            self._draw_slant(pen, self.slant, corners)
        self._draw_stairs(pen)
        if self.spotlight is not None:
            self._dim_all_but(pen, self.boxes()[self.spotlight])
        pen.line("truth", self._clamped(corners[[0, 2]]), theme.text, 2.5, dashed=True, z=CUT_Z + 4, entrance="draw")
        if self.x.high > 1:
            pen.line("square", self._clamped(corners), theme.line, 1.5, z=CUT_Z - 1)
        keys = [Key(pen.words("staircase-truth"), theme.text, "dashes")]
        if self.slivers:
            keys.append(Key(pen.words("staircase-wrong"), wrong, "band"))
        if self.missed is not None:
            self._draw_missed(pen, self.missed)
            keys.append(Key(pen.words("staircase-missed"), theme.text, "ring"))
        draw_legend(pen, target_keys(pen, self.data), (self.area.left, self.area.top - 30), 1150, keys)

    def _dim_all_but(self, pen: Pen, box: Rect) -> None:
        (left, top, right, bottom), (x0, y0, x1, y1) = self.area.inset(-self.radius), box.inset(-self.radius - 3)
        x0, y0, x1, y1 = max(x0, left), max(y0, top), min(x1, right), min(y1, bottom)
        outer = [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]
        hole = [(x0, y0), (x0, y1), (x1, y1), (x1, y0), (x0, y0)]
        pen.area("veil", outer + hole, pen.theme.background, opacity=0.6, z=RING_Z)

    def _draw_stairs(self, pen: Pen) -> None:
        """The edges where the tree's answer changes."""
        boxes, leaves = self.boxes(), self.tree.leaves if self.tree and self.slivers else ()
        sides = [[boxes[leaf.id] for leaf in leaves if leaf.prediction == label] for label in (0, 1)]
        shared = []
        for one, other in product(*sides):
            start, end = tuple(map(max, one[:2], other[:2])), tuple(map(min, one[2:], other[2:]))
            if start[0] <= end[0] and start[1] <= end[1] and min(one.width, one.height, other.width, other.height) > 0:
                shared.append((start, end))
        if shared:
            pen.path("stairs", outlines.segments(*zip(*shared, strict=True)), pen.theme.text, 4, z=CUT_Z + 3)

    def _draw_slant(self, pen: Pen, slant: float, corners: Array) -> None:
        theme, rise = pen.theme, slant * np.sqrt(2)
        ends = np.array([(-1, -1 + rise), (1 - rise, 1)] if rise > 0 else [(-1 - rise, -1), (1, 1 + rise)])
        above = np.concatenate([ends, CORNERS[[3]] if rise > 0 else CORNERS[2:]])
        for label, region in enumerate((corners, turned(above, self.angle))):
            pen.area(
                ("side", label), self._clamped(region), theme.washed(theme.of_class(label)), z=REGION_Z + 1 + label
            )
        pen.line("slant", self._clamped(turned(ends, self.angle)), theme.accent, 5, z=CUT_Z + 3, entrance="draw")

    def _draw_missed(self, pen: Pen, missed: Dataset) -> None:
        spots, inner = self.spots(missed.X), self.area.inset(self.radius)
        seen = ((spots >= inner[:2]) & (spots <= inner[2:])).all(axis=1)
        for label in (0, 1):
            centres = spots[seen & (missed.y == label)]
            pen.dots(("missed", label), centres, pen.theme.of_class(label), 0.8 * self.radius, label, z=MARKER_Z + 1)
        pen.rings("missed", spots[seen], pen.theme.text, 1.5 * self.radius, 1.6, z=RING_Z)
