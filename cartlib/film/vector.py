"""A frozen VMobject, and the Cairo calls with which Manim's camera would draw it."""

from collections.abc import Sequence
from math import ceil, floor
from typing import Any, NamedTuple

import cairo
import numpy as np
from manim import VMobject
from manim.camera.camera import CAP_STYLE_MAP, LINE_JOIN_MAP

from cartlib.film.picture import Box

_RELATIVE_TOLERANCE = 1e-5  # Manim's, for deciding that two points are one
_MITER_LIMIT = 10  # Cairo's: a sharp corner reaches this many half-widths from its point


class Outline:
    """The curves of a shape. They outlive changes of colour, and so does the Cairo path made from them."""

    def __init__(self, mobject: VMobject) -> None:
        self._xy = np.array(mobject.points[:, :2], dtype=float)
        self._tolerance = mobject.tolerance_for_point_equality
        self.drawable = len(self._xy) >= 4 and bool(np.isfinite(mobject.points).all())
        columns = np.ascontiguousarray(self._xy.T)
        self.bounds: list[float] = columns.min(axis=1).tolist() + columns.max(axis=1).tolist()

    def trace(self, context: "cairo.Context[Any]") -> None:
        whole = len(self._xy) // 4 * 4
        curves = self._xy[:whole].reshape(-1, 8).tolist()
        curve_to, meet = context.curve_to, self._meet
        x, y = start = curves[0][:2]
        context.new_path()
        context.move_to(x, y)
        for x0, y0, x1, y1, x2, y2, x3, y3 in curves:
            if (x0 != x or y0 != y) and not meet(x, y, x0, y0):
                if meet(start[0], start[1], x, y):
                    context.close_path()
                context.new_sub_path()
                context.move_to(x0, y0)
                start = x0, y0
            curve_to(x1, y1, x2, y2, x3, y3)
            x, y = x3, y3
        if whole < len(self._xy) and meet(x, y, *self._xy[whole]):
            x, y = self._xy[-1]  # an unfinished curve is not drawn, but it decides whether the path closes
        if meet(start[0], start[1], x, y):
            context.close_path()

    def _meet(self, x0: float, y0: float, x1: float, y1: float) -> bool:
        return (
            abs(x0 - x1) <= self._tolerance + _RELATIVE_TOLERANCE * abs(x1)
            and abs(y0 - y1) <= self._tolerance + _RELATIVE_TOLERANCE * abs(y1)
        )  # fmt: skip


class _Coat(NamedTuple):
    colours: list[list[float]]  # RGBA; several make a gradient
    width: float | None  # None for the fill


class Vector:
    def __init__(self, mobject: VMobject, outline: Outline, line_scale: float) -> None:
        self.outline = outline
        coats = (
            _Coat(mobject.get_stroke_rgbas(True).tolist(), mobject.get_stroke_width(True) * line_scale),
            _Coat(mobject.get_fill_rgbas().tolist(), None),
            _Coat(mobject.get_stroke_rgbas().tolist(), mobject.get_stroke_width() * line_scale),
        )
        self._coats = [coat for coat in coats if coat.width != 0 and any(rgba[3] > 0 for rgba in coat.colours)]
        self._join, self._cap = LINE_JOIN_MAP[mobject.joint_type], CAP_STYLE_MAP[mobject.cap_style]
        self._gradient: Sequence[float] = ()
        if any(len(coat.colours) > 1 for coat in self._coats):
            self._gradient = [
                float(value) for point in mobject.get_gradient_start_and_end_points() for value in point[:2]
            ]
        self.visible = outline.drawable and bool(self._coats)

    def box(self, matrix: cairo.Matrix) -> Box:
        """Pixels outside this box are not touched."""
        half_width = max(coat.width or 0 for coat in self._coats) / 2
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
