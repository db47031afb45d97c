"""A frozen VMobject, and the Cairo calls with which Manim's camera would draw it."""

from collections.abc import Sequence
from math import ceil, floor, isfinite
from typing import TYPE_CHECKING, Any

import cairo
import numpy as np

from cartlib.film.picture import Box

if TYPE_CHECKING:
    from manim import VMobject

_RELATIVE_TOLERANCE = 1e-5  # Manim's, for deciding that two points are one
_MITER_LIMIT = 10  # Cairo's: a sharp corner reaches this many half-widths from its point


class Outline:
    """The curves of a shape. They outlive changes of colour, and so does the Cairo path made from them."""

    def __init__(self, mobject: "VMobject") -> None:
        columns = np.array(mobject.points.T, dtype=float, order="C")
        lows, highs = columns.min(axis=1).tolist(), columns.max(axis=1).tolist()
        self._xy = columns[:2].tobytes()  # all the xs, then all the ys; bytes are quick to send to another process
        self._tolerance = mobject.tolerance_for_point_equality
        self.nbytes = len(self._xy)
        self.drawable = columns.shape[1] >= 4 and all(map(isfinite, lows + highs))
        self.bounds: list[float] = lows[:2] + highs[:2]

    def trace(self, context: "cairo.Context[Any]") -> None:
        xs, ys = np.frombuffer(self._xy).reshape(2, -1).tolist()
        whole, across, up = len(xs) // 4 * 4, iter(xs), iter(ys)
        curve_to, meet = context.curve_to, self._meet
        x, y = start = xs[0], ys[0]
        context.new_path()
        context.move_to(x, y)
        for x0, y0, x1, y1, x2, y2, x3, y3 in zip(*(across, up) * 4, strict=False):
            if (x0 != x or y0 != y) and not meet(x, y, x0, y0):
                if meet(start[0], start[1], x, y):
                    context.close_path()
                context.new_sub_path()
                context.move_to(x0, y0)
                start = x0, y0
            curve_to(x1, y1, x2, y2, x3, y3)
            x, y = x3, y3
        if whole < len(xs) and meet(x, y, xs[whole], ys[whole]):
            x, y = xs[-1], ys[-1]  # an unfinished curve is not drawn, but it decides whether the path closes
        if meet(start[0], start[1], x, y):
            context.close_path()

    def _meet(self, x0: float, y0: float, x1: float, y1: float) -> bool:
        return (
            abs(x0 - x1) <= self._tolerance + _RELATIVE_TOLERANCE * abs(x1)
            and abs(y0 - y1) <= self._tolerance + _RELATIVE_TOLERANCE * abs(y1)
        )  # fmt: skip


Corners = tuple[cairo.LineJoin, cairo.LineCap]
_Coat = tuple[list[list[float]], float | None]  # RGBA colours, of which several make a gradient; a width, unless a fill


class Vector:
    def __init__(self, mobject: "VMobject", outline: Outline, line_scale: float, corners: Corners) -> None:
        self.outline, self.nbytes = outline, outline.nbytes
        coats: list[_Coat] = [
            (mobject.get_stroke_rgbas(True).tolist(), float(mobject.get_stroke_width(True) * line_scale)),
            (mobject.get_fill_rgbas().tolist(), None),
            (mobject.get_stroke_rgbas().tolist(), float(mobject.get_stroke_width() * line_scale)),
        ]
        self._coats = [(colours, width) for colours, width in coats if width != 0 and any(c[3] > 0 for c in colours)]
        self._join, self._cap = corners
        self._gradient: Sequence[float] = ()
        if any(len(colours) > 1 for colours, _ in self._coats):
            self._gradient = [
                float(value) for point in mobject.get_gradient_start_and_end_points() for value in point[:2]
            ]
        self.visible = outline.drawable and bool(self._coats)

    def box(self, matrix: cairo.Matrix) -> Box:
        """Pixels outside this box are not touched."""
        half_width = max(width or 0 for _, width in self._coats) / 2
        reach = half_width * (_MITER_LIMIT if self._join == cairo.LineJoin.MITER else 1.5)
        x0, y0, x1, y1 = self.outline.bounds
        left, top = matrix.transform_point(x0 - reach, y1 + reach)
        right, bottom = matrix.transform_point(x1 + reach, y0 - reach)
        return floor(left) - 1, floor(top) - 1, ceil(right) + 1, ceil(bottom) + 1

    def paint(self, context: "cairo.Context[Any]", *, swap_red_and_blue: bool) -> None:
        """Fill and stroke the context's current path. Cairo's BGRA memory reads as RGBA if the colours are swapped."""
        red, blue = (2, 0) if swap_red_and_blue else (0, 2)
        for colours, width in self._coats:
            if len(colours) == 1:
                rgba = colours[0]
                context.set_source_rgba(rgba[red], rgba[1], rgba[blue], rgba[3])
            else:
                gradient = cairo.LinearGradient(*self._gradient)
                for offset, rgba in zip(np.linspace(0, 1, len(colours)), colours, strict=True):
                    gradient.add_color_stop_rgba(offset, rgba[red], rgba[1], rgba[blue], rgba[3])
                context.set_source(gradient)
            if width is None:
                context.fill_preserve()
            else:
                context.set_line_width(width)
                context.set_line_join(self._join)
                context.set_line_cap(self._cap)
                context.stroke_preserve()
