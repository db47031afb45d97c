"""One instant of a scene, frozen: it can be drawn later, at any size, with or without its overlay."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

if TYPE_CHECKING:
    from cartlib.film.bitmap import Bitmap
    from cartlib.film.vector import Vector

Pixels = NDArray[np.uint8]  # rows × columns × RGBA
Box = tuple[int, int, int, int]  # left, top, right, bottom, in pixels; the last two are excluded


class View(NamedTuple):
    """The part of the scene that the camera sees, in Manim's units."""

    x: float
    y: float
    width: float
    height: float


@dataclass(frozen=True, eq=False)
class Picture:
    """A shape that did not change is the same object in the next picture, and so is the background."""

    view: View
    background: Pixels  # a single pixel, if it is of one colour
    shapes: tuple[Vector | Bitmap, ...] = ()  # back to front
    overlay: frozenset[Vector | Bitmap] = frozenset()  # those of the title and the caption

    def same_as(self, other: Picture) -> bool:
        return self.view == other.view and self.background is other.background and self.shapes == other.shapes

    def bytes_since(self, before: Picture | None) -> int:
        """The memory that it does not share with the picture before."""
        background = 0 if before and before.background is self.background else self.background.nbytes
        return background + sum(shape.nbytes for shape in set(self.shapes).difference(before.shapes if before else ()))

    def without_overlay(self) -> Self:
        return replace(self, shapes=tuple(s for s in self.shapes if s not in self.overlay), overlay=frozenset())
