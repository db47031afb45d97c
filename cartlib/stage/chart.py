"""Curves, points, bands and guide lines on a pair of axes."""

import math
from dataclasses import dataclass, field
from typing import Any, Literal, Self

import numpy as np
from numpy.typing import ArrayLike

from cartlib.stage.axes import Plot, Span
from cartlib.stage.geometry import XY, Array, Rect
from cartlib.stage.legend import Key, draw_legend
from cartlib.stage.pen import Pen
from cartlib.theme import mix
from cartlib.tree import Tree

Side = Literal["above", "below", "left", "right"]


@dataclass(frozen=True, eq=False)
class Curve:
    """A line through points with rising x. As `steps`, y[i] holds from x[i] to x[i + 1], so x has one more."""

    x: ArrayLike
    y: ArrayLike
    colour: str
    label: str = ""
    steps: bool = False
    dashed: bool = False
    dots: bool = False
    width: float = 4
    opacity: float = 1
    whole: bool = False  # drawn in full whatever the chart's reach

    @classmethod
    def of_tree(cls, tree: Tree, span: Span, colour: str, **style: Any) -> Self:
        """What a regression tree on one feature predicts."""
        cuts = sorted(
            node.split.threshold for node in tree.nodes.values() if node.split and node.split.threshold is not None
        )
        edges = np.clip([span[0], *cuts, span[1]], *span)
        return cls(edges, [leaf.prediction for leaf in tree.leaves], colour, steps=True, **style)


@dataclass(frozen=True, eq=False)
class Points:
    x: ArrayLike
    y: ArrayLike
    colour: str
    label: str = ""
    marker: int = 0
    radius: float = 7
    opacity: float = 1
    in_front: bool = False  # of the curves


@dataclass(frozen=True, eq=False)
class Band:
    x: ArrayLike
    low: ArrayLike
    high: ArrayLike
    colour: str
    opacity: float = 0.2
    label: str = ""
    whole: bool = False  # drawn in full whatever the chart's reach


@dataclass(frozen=True)
class Guide:
    """A dashed line across the chart, at one value of one axis."""

    axis: Literal["x", "y"]
    value: float
    colour: str
    label: str = ""
    below: bool = False  # where a level line's label goes


@dataclass(frozen=True)
class Pin:
    """One point singled out."""

    x: float
    y: float
    colour: str
    label: str = ""
    side: Side = "above"


Layer = Curve | Points | Band | Guide | Pin


@dataclass(eq=False, kw_only=True)
class Chart(Plot):
    layers: dict[str, Layer] = field(default_factory=dict)  # in mid-sweep, change them with `put`
    reach: float = math.inf  # curves and bands are drawn as far as this x

    def put(self, **layers: Layer) -> None:
        self.layers = self.layers | layers

    def drop(self, *names: str) -> None:
        self.layers = {name: layer for name, layer in self.layers.items() if name not in names}

    def keep(self, *names: str) -> None:
        """Drops every other layer."""
        self.layers = {name: self.layers[name] for name in names}

    def draw(self, pen: Pen) -> None:
        area = self.area
        for index, y in enumerate(self.draw_axes(pen)):
            opacity = 0.25 * self._tick_opacity
            pen.line(("grid", index), [(area.left, y), (area.right, y)], pen.theme.line, 1.5, opacity=opacity)
        pen.line("frame", [area[:2], (area.left, area.bottom), area[2:]], pen.theme.line, 2, z=1)
        keys = []
        # Guides come last, so that their labels can keep clear of the others.
        for name, layer in sorted(self.layers.items(), key=lambda item: isinstance(item[1], Guide)):
            match layer:
                case Curve():
                    self._draw_curve(pen, name, layer)
                    keys.append(Key(layer.label, layer.colour, "dashes" if layer.dashed else "line"))
                case Points():
                    centres = self._inside(self.place(layer.x, layer.y))
                    z = 12 if layer.in_front else 8
                    pen.dots(name, centres, layer.colour, layer.radius, layer.marker, opacity=layer.opacity, z=z)
                    keys.append(Key(layer.label, layer.colour, marker=layer.marker))
                case Band():
                    reach = math.inf if layer.whole else self.reach
                    edges = self._trace(layer.x, layer.low, reach), self._trace(layer.x, layer.high, reach)
                    pen.area(name, np.concatenate([edges[0], edges[1][::-1]]), layer.colour, opacity=layer.opacity, z=2)
                    keys.append(Key(layer.label, mix(pen.theme.background, layer.colour, 0.45), "band"))
                case Guide():
                    self._draw_guide(pen, name, layer)
                case Pin():
                    self._draw_pin(pen, name, layer)
        draw_legend(pen, [key for key in keys if key.label], (area.left, area.top - 30), area.width + 20)

    def _inside(self, centres: Array) -> Array:
        area = self.area.inset(-0.5)
        return np.asarray(centres[((centres >= area[:2]) & (centres <= area[2:])).all(axis=1)])

    def _trace(self, x: ArrayLike, y: ArrayLike, reach: float) -> Array:
        """Pixels of the line, cut off at the reach and at the chart's sides."""
        across, up = self.place(x, y).T
        start = max(across[0], self.area.left)
        end = min(across[-1], float(self.across(min(max(reach, self.x.low), self.x.high))))
        if end <= start:
            return np.zeros((0, 2))
        kept = (across > start) & (across < end)
        heights = np.r_[np.interp(start, across, up), up[kept], np.interp(end - 1e-9, across, up)]
        return np.column_stack([np.r_[start, across[kept], end], heights.clip(self.area.top, self.area.bottom)])

    def _curve_trace(self, curve: Curve, reach: float) -> Array:
        x, y = np.asarray(curve.x, dtype=float), np.asarray(curve.y, dtype=float)
        return self._trace(np.repeat(x, 2)[1:-1], np.repeat(y, 2), reach) if curve.steps else self._trace(x, y, reach)

    def _draw_curve(self, pen: Pen, name: str, curve: Curve) -> None:
        x, y = np.asarray(curve.x, dtype=float), np.asarray(curve.y, dtype=float)
        reach = math.inf if curve.whole else self.reach
        trace = self._curve_trace(curve, reach)
        if len(trace):
            pen.line(name, trace, curve.colour, curve.width, curve.dashed, opacity=curve.opacity, z=10, entrance="draw")
        if curve.dots:
            centres = self._inside(self.place(x, y)[x <= reach + 1e-9])
            pen.dots((name, "dots"), centres, curve.colour, curve.width + 3, opacity=curve.opacity, z=11)

    def _draw_guide(self, pen: Pen, name: str, guide: Guide) -> None:
        area = self.area
        if guide.axis == "y":
            y = float(self.up(guide.value))
            pen.line(name, [(area.left, y), (area.right, y)], guide.colour, 2, dashed=True, z=5, entrance="draw")
            width, down = pen.measure(guide.label), 24 if guide.below else -24
            sides = area.right - 8 - width / 2, area.left + 12 + width / 2
            at = self._clearest(pen, [(x, y + shift) for x in sides for shift in (down, -down)], width)
        else:
            x = float(self.across(guide.value))
            pen.line(name, [(x, area.bottom), (x, area.top)], guide.colour, 2, dashed=True, z=5, entrance="draw")
            width = pen.measure(guide.label)
            sides = x + 12 + width / 2, x - 12 - width / 2
            at = self._clearest(pen, [(x, y) for y in (area.top + 18, area.bottom - 22) for x in sides], width)
        pen.text((name, "label"), guide.label, at, colour=guide.colour)

    def _clearest(self, pen: Pen, places: list[XY], width: float) -> XY:
        """The first place for a label that is inside the chart and off its lines, counting parts not drawn yet."""
        if not width:
            return places[0]
        area, layers = self.area, self.layers.values()
        traces = [self._curve_trace(layer, math.inf) for layer in layers if isinstance(layer, Curve)]
        labels = [mark.bounds for key, mark in pen.marks.items() if isinstance(key, tuple) and key[-1] == "label"]
        guides = [
            Rect.around((float(self.across(guide.value)), area.centre[1]), 2, area.height)
            if guide.axis == "x"
            else Rect.around((area.centre[0], float(self.up(guide.value))), area.width, 2)
            for guide in layers
            if isinstance(guide, Guide)
        ]

        def clashes(at: XY) -> tuple[bool, int, bool, int]:
            box = Rect.around(at, width + 12, 34)
            along, crossed = np.linspace(box.left, box.right, 40), 20 * sum(map(box.overlaps, guides))
            for trace in filter(len, traces):
                y = np.interp(along, trace[:, 0], trace[:, 1], left=np.nan, right=np.nan)
                crossed += ((np.minimum(y[1:], y[:-1]) < box.bottom) & (np.maximum(y[1:], y[:-1]) > box.top)).sum()
            outside = box.left < area.left or box.right > area.right
            return outside, sum(map(box.overlaps, labels)), box.bottom > area.bottom, crossed

        return min(places, key=clashes)

    def _draw_pin(self, pen: Pen, name: str, pin: Pin) -> None:
        x, y = self.at(pin.x, pin.y)
        pen.dots(name, [(x, y)], pin.colour, 9, z=20)
        if not pin.label:
            return
        width = pen.measure(pin.label, 26, "Bold")
        shifts = {"above": (0, -34), "below": (0, 34), "left": (-width / 2 - 22, 0), "right": (width / 2 + 22, 0)}
        across, down = shifts[pin.side]
        at = (min(max(x + across, self.area.left + width / 2 + 10), self.area.right - width / 2), y + down)
        pen.box((name, "plate"), Rect.around(at, width + 14, 34), pen.theme.background, radius=8, opacity=0.8, z=19)
        pen.text((name, "label"), pin.label, at, 26, pin.colour, weight="Bold")
