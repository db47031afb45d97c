"""A closer look at part of a plane: where its edges go, and the sign that says which part it is."""

from dataclasses import dataclass

import numpy as np

from cartlib.stage.axes import Span
from cartlib.stage.figure import Figure
from cartlib.stage.geometry import Array, Rect
from cartlib.stage.markers import drawn_rows
from cartlib.stage.pen import Pen
from cartlib.stage.plane import RING_Z, Plane

Window = tuple[Span, Span]  # across, up
EDGE = 0.03  # of a window's side: a marker closer than this to the edge is cut short
NUDGES = np.linspace(0, 0.08, 17)
MAP = (50, 44)
PADDING = 10


def _shares(plane: Plane, window: Window) -> Array:
    """Where each drawn row lies in the window, from 0 to 1 if it is inside."""
    lows, highs = np.transpose(window)
    values = plane.data.X[drawn_rows(len(plane.data), seed=plane.seed)][:, plane.features]
    return np.asarray((values - lows) / (highs - lows))


def clear_of_markers(plane: Plane, window: Window, whole: Window) -> Window:
    """Moves each edge outwards a little, to where it runs through the fewest markers."""
    shares, spans = _shares(plane, window), []
    nearby = shares[(np.abs(shares - 0.5) < 0.5 + NUDGES[-1]).all(axis=1)]
    for along, (low, high), (lowest, highest) in zip(nearby.T, window, whole, strict=True):
        depths = np.array([along, 1 - along])[:, None] + NUDGES[:, None]
        before, after = (high - low) * NUDGES[((depths > -0.002) & (depths < EDGE)).sum(axis=2).argmin(axis=1)]
        spans.append((max(low - float(before), lowest), min(high + float(after), highest)))
    return spans[0], spans[1]


@dataclass(eq=False)
class ZoomSign(Figure):
    """Its small map is the whole plane, with the part in view filled in."""

    plane: Plane
    whole: Window
    window: Window = ((0, 1), (0, 1))
    corner: tuple[int, int] = (1, 0)  # across, up

    def stand_clear(self, window: Window) -> None:
        """Takes the corner where it hides the fewest markers. Top right is for the note on sampling."""
        shares = _shares(self.plane, window)
        inside = shares[((shares >= 0) & (shares <= 1)).all(axis=1)]
        hidden = {at: (np.abs(inside - at) < (0.45, 0.14)).all(axis=1).sum() for at in ((1, 0), (0, 1), (0, 0))}
        self.window, self.corner = window, min(hidden, key=hidden.__getitem__)

    def draw(self, pen: Pen) -> None:
        area, theme, text, key = self.plane.area.inset(8), pen.theme, pen.words("label-zoom"), self.corner
        width, height = MAP[0] + pen.measure(text) + 3.4 * PADDING, MAP[1] + 2 * PADDING
        left = area.right - width if self.corner[0] else area.left
        top = area.top if self.corner[1] else area.bottom - height
        plate = Rect(left, top, left + width, top + height)
        whole = plate.inset(PADDING)._replace(right=left + PADDING + MAP[0])
        lows, highs = np.transpose(self.whole)
        (x0, y0), (x1, y1) = (np.transpose(self.window) - lows) / (highs - lows) * MAP
        part = Rect(whole.left + x0, whole.bottom - y1, whole.left + x1, whole.bottom - y0)
        pen.box((key, "plate"), plate, theme.background, radius=8, opacity=0.85, z=RING_Z + 1)
        pen.box((key, "whole"), whole, None, theme.muted, 1.5, z=RING_Z + 2)
        pen.box((key, "part"), part, theme.text, z=RING_Z + 3)
        pen.text((key, "label"), text, (whole.right + 1.2 * PADDING, plate.centre[1]), align="left")
