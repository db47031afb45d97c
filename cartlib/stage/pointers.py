"""Marks that point at part of a plane."""

from dataclasses import dataclass

from cartlib.stage.figure import Figure
from cartlib.stage.geometry import Array, Rect
from cartlib.stage.pen import Pen
from cartlib.stage.plane import REGION_Z, RING_Z, Plane
from cartlib.tree import Split


@dataclass(eq=False)
class Veil(Figure):
    """Dims the plane outside one box, which closes in as it changes."""

    plane: Plane
    box: Rect
    cut: Split | None = None  # across the box
    fill: str | None = None

    def draw(self, pen: Pen) -> None:
        (left, top, right, bottom), (x0, y0, x1, y1) = self.plane.area, self.box
        outer = [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]
        hole = [(x0, y0), (x0, y1), (x1, y1), (x1, y0), (x0, y0)]
        pen.area("veil", outer + hole, pen.theme.background, opacity=0.68, z=RING_Z + 0.5)
        pen.box("box", self.box, None, pen.theme.accent, 3.5, z=RING_Z + 2)
        if self.fill:
            pen.box("fill", self.box, self.fill, z=REGION_Z)
        if self.cut:
            ends, _ = self.plane.cut_across(self.cut, self.box)
            pen.line(("cut", self.cut), ends, pen.theme.accent, 4.5, z=RING_Z + 2, entrance="draw")


@dataclass(eq=False)
class Pointer(Figure):
    """Singles out one row's spot: a new row with a marker of its own, a known one with a ring."""

    plane: Plane
    row: Array
    label: int | None = None  # its class, if that is known

    def draw(self, pen: Pen) -> None:
        at = self.plane.spots(self.row[None])
        if self.label is None:
            draw_newcomer(pen, at[0])
        else:
            pen.dots("row", at, pen.theme.of_class(self.label), self.plane.radius, self.label, z=RING_Z + 3)
            pen.rings("ring", at, pen.theme.accent, 2.6 * self.plane.radius, 3.5, z=RING_Z + 3)


def draw_newcomer(pen: Pen, at: Array, z: float = RING_Z + 3) -> None:
    """A star in no class's colour, since its class is what we want to know."""
    pen.dots("halo", [at], pen.theme.background, 19, marker=5, z=z)
    pen.dots("star", [at], pen.theme.accent, 14, marker=5, z=z + 0.1)
