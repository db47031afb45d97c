"""Turn a run of pictures into pixels, redrawing only where they differ."""

from collections.abc import Iterable
from typing import NamedTuple
from weakref import WeakKeyDictionary

import cairo
import numpy as np
from numpy.typing import NDArray
from PIL import Image

from cartlib.film.bitmap import Bitmap
from cartlib.film.picture import Box, Picture, Pixels, View
from cartlib.film.sizes import Size
from cartlib.film.vector import Outline, Vector

_GRID = 16  # boxes snap to it, so that neighbours merge and no patch splits a video's colour sample


class Patch(NamedTuple):
    """New pixels for a part of the frame."""

    left: int
    top: int
    pixels: Pixels

    @property
    def area(self) -> tuple[slice, slice]:
        height, width = self.pixels.shape[:2]
        return slice(self.top, self.top + height), slice(self.left, self.left + width)


def view_matrix(view: View, width: int, height: int) -> cairo.Matrix:
    """From Manim's units to pixels."""
    across, down = width / view.width, height / view.height
    return cairo.Matrix(across, 0, 0, -down, width / 2 - view.x * across, height / 2 + view.y * down)


def drawn(picture: Picture, size: Size) -> Pixels:
    (frame,) = Canvas(size.width, size.height).borrow(picture)
    return frame.pixels


class Canvas:
    def __init__(self, width: int, height: int) -> None:
        self._width, self._height = width, height
        # Shapes are drawn whole, because a Cairo clip shifts edge pixels. So only the stale boxes come out right.
        self._scratch = np.zeros((height, width, 4), np.uint8)
        surface = cairo.ImageSurface.create_for_data(self._scratch.data, cairo.FORMAT_ARGB32, width, height)
        self._context = cairo.Context(surface)
        self._background = self._packed = self._scratch.view(np.uint32)
        self._shown: Picture | None = None
        self._boxes: dict[Vector | Bitmap, Box] = {}
        self._paths: WeakKeyDictionary[Outline, cairo.Path] = WeakKeyDictionary()
        self._images: WeakKeyDictionary[Bitmap, Image.Image | None] = WeakKeyDictionary()

    def draw(self, picture: Picture) -> list[Patch]:
        """The patches that turn the last picture drawn into this one. The first covers the frame."""
        return [patch._replace(pixels=patch.pixels.copy()) for patch in self.borrow(picture)]

    def borrow(self, picture: Picture) -> list[Patch]:
        """The same patches in the canvas's own memory, which the next picture overwrites."""
        shown, self._shown = self._shown, picture
        new_view = shown is None or shown.view != picture.view
        new_background = shown is None or shown.background is not picture.background
        if new_view:
            self._aim(picture)
        if new_background:
            self._background = self._fitted(picture.background)
        before, matrix = self._boxes, self._context.get_matrix()
        self._boxes = {shape: before.get(shape) or self._box(shape, picture, matrix) for shape in picture.shapes}
        if new_view or new_background:
            return self._redraw(picture, [(0, 0, self._width, self._height)])
        return self._redraw(picture, _merged(self._snapped(_differences(before, self._boxes))))

    def _aim(self, picture: Picture) -> None:
        self._context.set_matrix(view_matrix(picture.view, self._width, self._height))
        self._boxes.clear()
        self._paths.clear()
        self._images.clear()

    def _fitted(self, background: Pixels) -> NDArray[np.uint32]:
        if background.shape not in (self._scratch.shape, (1, 1, 4)):
            size = self._width, self._height
            background = np.asarray(Image.fromarray(background).resize(size, Image.Resampling.HAMMING))
        return np.broadcast_to(background.view(np.uint32), self._packed.shape)

    def _box(self, shape: Vector | Bitmap, picture: Picture, matrix: cairo.Matrix) -> Box:
        return shape.box(matrix) if isinstance(shape, Vector) else shape.box(picture.view, self._width, self._height)

    def _snapped(self, boxes: Iterable[Box]) -> set[Box]:
        """None is thinner than the grid, even at the frame's edge: FFmpeg converts a sliver's colours wrongly."""
        snapped = (
            (
                max(min(left // _GRID * _GRID, self._width - _GRID), 0),
                max(min(top // _GRID * _GRID, self._height - _GRID), 0),
                min(right + -right % _GRID, self._width),
                min(bottom + -bottom % _GRID, self._height),
            )
            for left, top, right, bottom in boxes
            if left < self._width and top < self._height
        )
        return {box for box in snapped if box[0] < box[2] and box[1] < box[3]}

    def _redraw(self, picture: Picture, stale: list[Box]) -> list[Patch]:
        for left, top, right, bottom in stale:
            self._packed[top:bottom, left:right] = self._background[top:bottom, left:right]
        for shape, (x0, y0, x1, y1) in self._boxes.items():
            for left, top, right, bottom in stale:
                if x0 < right and left < x1 and y0 < bottom and top < y1:
                    if isinstance(shape, Vector):
                        self._paint(shape)
                        break
                    self._blend(shape, picture, (max(left, x0), max(top, y0), min(right, x1), min(bottom, y1)))
        return [Patch(left, top, self._scratch[top:bottom, left:right]) for left, top, right, bottom in stale]

    def _paint(self, shape: Vector) -> None:
        context, path = self._context, self._paths.get(shape.outline)
        if path is None:
            shape.outline.trace(context)
            self._paths[shape.outline] = context.copy_path()
        else:
            context.new_path()
            context.append_path(path)
        shape.paint(context, swap_red_and_blue=True)

    def _blend(self, shape: Bitmap, picture: Picture, box: Box) -> None:
        if shape not in self._images:
            self._images[shape] = shape.resampled(picture.view, self._width, self._height)
        if (image := self._images[shape]) is None:
            return
        (left, top, right, bottom), (x, y, _, _) = box, self._boxes[shape]
        under = self._scratch[top:bottom, left:right]
        over = image.crop((left - x, top - y, right - x, bottom - y))
        under[:] = np.asarray(Image.alpha_composite(Image.fromarray(under), over))


def _differences(before: dict[Vector | Bitmap, Box], after: dict[Vector | Bitmap, Box]) -> list[Box]:
    """The boxes of the shapes that went, came or changed places."""
    boxes = [before[shape] for shape in before.keys() - after.keys()]
    boxes += [after[shape] for shape in after.keys() - before.keys()]
    old_order, new_order = [s for s in before if s in after], [s for s in after if s in before]
    if old_order != new_order:
        boxes += [after[new] for old, new in zip(old_order, new_order, strict=True) if old is not new]
    return boxes


def _merged(boxes: Iterable[Box]) -> list[Box]:
    """Boxes that cover the given ones and do not overlap."""
    apart: list[Box] = []
    for left, top, right, bottom in sorted(boxes):
        index = 0
        while index < len(apart):
            x0, y0, x1, y1 = apart[index]
            if x0 <= right and left <= x1 and y0 < bottom and top < y1:
                left, top, right, bottom = min(left, x0), min(top, y0), max(right, x1), max(bottom, y1)
                del apart[index]
                index = 0
            else:
                index += 1
        apart.append((left, top, right, bottom))
    return apart
