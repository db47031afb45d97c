"""A plane that can wear an ensemble's average, and show how often a sample drew each row."""

from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from cartlib.datasets import Dataset
from cartlib.stage import outlines
from cartlib.stage.figure import Figure
from cartlib.stage.geometry import LEFT, XY, Rect
from cartlib.stage.legend import Key, draw_legend, target_keys
from cartlib.stage.markers import draw_targets
from cartlib.stage.names import Names
from cartlib.stage.pen import Pen
from cartlib.stage.plane import MARKER_Z, REGION_Z, Plane
from cartlib.studies.planar import Window
from cartlib.theme import Theme, mix, rgb

Pixels = NDArray[np.uint8]
CERTAIN = 0.4  # how much of its colour a certain answer gets: more than a region, so that lesser shades show
PICTURE_Z = REGION_Z + 2
COUNT_ROOM = 38  # pixels


def painted(theme: Theme, data: Dataset, answers: NDArray[Any]) -> Pixels:
    """Class probabilities fade to the bare panel as they even out. One layer is a number from 0 to 1."""
    values = answers.astype(np.float32)
    if data.classes is None:
        ground, ends = np.array(rgb(mix(theme.background, theme.low, CERTAIN))), [theme.high]
    else:
        even = 1 / len(data.classes)
        ground, ends = np.array(rgb(theme.panel)), list(map(theme.of_class, range(len(data.classes))))
        values = np.maximum(values - even, 0) / (1 - even)
    tints = np.array([rgb(mix(theme.background, colour, CERTAIN)) for colour in ends]) - ground
    return np.asarray(np.rint(255 * (ground + values @ tints)).clip(0, 255), dtype=np.uint8)


def marked(theme: Theme, where: NDArray[np.bool_]) -> Pixels:
    colours = np.rint(255 * np.array([rgb(theme.panel), rgb(theme.washed(theme.accent, 2.1))])).astype(np.uint8)
    return np.asarray(colours[where.astype(np.intp)])


@dataclass(eq=False)
class ClassLegend(Figure):
    """One legend for several panels."""

    data: Dataset
    at: XY
    room: float
    undrawn: bool = False  # whether it explains hollow markers

    def draw(self, pen: Pen) -> None:
        hollow = [Key(pen.words("ensemble-never-drawn"), pen.theme.text, "ring")] if self.undrawn else []
        draw_legend(pen, target_keys(pen, self.data), self.at, self.room, hollow)


@dataclass(eq=False, kw_only=True)
class Map(Plane):
    pixels: Pixels | None = None
    draws: NDArray[Any] | None = None  # a marker's area follows its row's draws, and a row never drawn is hollow
    undrawn: bool = True  # whether those show
    counted: bool = False  # whether a row drawn again says how often, where it has room
    label: str = ""  # above it, in place of the legend
    scale: bool = False  # a key to the shades, with two classes
    ground: bool = True  # False makes it a loose sheet, to lay over another map

    @classmethod
    def over(cls, names: Names, window: Window, area: Rect = LEFT, **state: Any) -> Self:
        plane = cls.of(names, area, **state)
        plane.x, plane.y = (
            replace(axis, low=low, high=high) for axis, (low, high) in zip((plane.x, plane.y), window, strict=True)
        )
        return plane

    def bare(self, area: Rect, **state: Any) -> Self:
        """The same window elsewhere, with nothing on it or around it but what `state` asks for."""
        settings: dict[str, Any] = {"data": self.data, "radius": self.radius, "markers": False, **state}
        return type(self)(area=area, x=self.x, y=self.y, axes=False, legend=False, errors=False, **settings)

    def draw(self, pen: Pen) -> None:
        area = self.area
        if self.ground:
            super().draw(pen)
        if self.pixels is not None:
            pen.picture("map", area, self.pixels, z=PICTURE_Z + (not self.ground))
        if self.draws is not None:
            self._draw_sample(pen, self.draws)
        pen.text("label", pen.elide(self.label, area.width + 30, 26), (area.centre[0], area.top - 30), 26)
        if self.scale and len(self.data.classes or ()) == 2:
            self._draw_scale(pen)

    def _draw_sample(self, pen: Pen, draws: NDArray[Any]) -> None:
        spots, radii = self.spots(self.data.X), self.radius * np.sqrt(draws)
        draw_targets(pen, "drawn", self.data, self.data.y, spots, radii, z=MARKER_Z)
        if self.undrawn:
            shapes = self.data.y if self.data.classes else np.zeros(len(draws), np.intp)
            for shape in np.unique(shapes).tolist():
                hollow = outlines.stamp(
                    outlines.marker(shape), spots[(draws == 0) & (shapes == shape)], 0.8 * self.radius
                )
                pen.path(("undrawn", shape), hollow, pen.theme.text, 1.6, opacity=0.8, z=MARKER_Z)
        for row in np.flatnonzero(draws > 1).tolist() if self.counted else ():
            if (abs(spots[draws > 0] - spots[row]).max(axis=1) < COUNT_ROOM).sum() == 1:
                pen.text(("times", row), f"×{draws[row]}", tuple(spots[row]), 24, pen.theme.background, weight="Bold")

    def _draw_scale(self, pen: Pen) -> None:
        """Upright, to the right of the plane."""
        area, muted = self.area, pen.theme.muted
        bar = Rect(area.right + 16, area.top, area.right + 36, area.bottom)
        shares = np.linspace(1, 0, 101)[:, None, None].repeat(2, axis=1)
        pen.picture("scale", bar, painted(pen.theme, self.data, np.concatenate([1 - shares, shares], axis=2)))
        for share, y in ((1, bar.top + 10), (0, bar.bottom - 10)):
            pen.text(("scale end", share), str(share), (bar.right + 20, y), colour=muted)
        name = pen.words("ensemble-probability", label=Names(self.data, pen.words).label(1))
        pen.text(
            "scale name", pen.elide(name, bar.height - 90), (bar.right + 20, bar.centre[1]), 24, muted, upright=True
        )
