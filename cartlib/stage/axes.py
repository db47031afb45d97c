"""Named axes with round ticks, and the zoom that planes and charts share."""

import math
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, Self

import numpy as np
from numpy.typing import ArrayLike

from cartlib.stage.figure import Figure, Pose
from cartlib.stage.geometry import Array, Rect, ease, lerp, phase
from cartlib.stage.names import date
from cartlib.stage.pen import Pen

Span = tuple[float, float]
Ticks = list[tuple[float, str]]
View = tuple[Span, Span]  # across, up


@dataclass(frozen=True)
class Axis:
    label: str
    low: float
    high: float
    ticks: Sequence[float] | None = None  # None: round ones, as many as fit
    style: Literal["plain", "integer", "percent", "date"] = "plain"
    log: bool = False
    spell: Callable[[float], str] | None = None
    _labelled: dict[Hashable, Ticks] = field(default_factory=dict, init=False, repr=False, compare=False)

    @classmethod
    def around(cls, label: str, values: ArrayLike, margin: float = 0.07, is_date: bool = False) -> Self:
        low, high = float(np.nanmin(values)), float(np.nanmax(values))
        pad = (high - low) * margin or max(abs(low) * 0.1, 0.5 * (low == 0))
        whole = not (np.mod(values, 1) > 0).any()  # years and counts take no ticks in between
        return cls(label, low - pad, high + pad, style="date" if is_date else "integer" if whole else "plain")

    @classmethod
    def of_depths(cls, label: str, deepest: int) -> Self:
        return cls(label, 0.5, deepest + 0.5, range(1, deepest + 1) if deepest <= 15 else None, "integer")

    @classmethod
    def of_scores(cls, label: str, scores: ArrayLike, percent: bool) -> Self:
        """With room for a label above and below. Ticks keep to what a share, or an error, can be."""
        axis = cls.around(label, scores, margin=0.12)
        high = min(axis.high, 1 + 0.05 * (1 - axis.low)) if percent else axis.high
        return cls(label, max(axis.low, -0.05 * high), high, style="percent" if percent else "plain")

    @property
    def span(self) -> Span:
        return self.low, self.high

    def share(self, values: ArrayLike) -> Array:
        """How far along the axis, from 0 to 1."""
        scale = np.log if self.log else np.asarray
        low, high = scale(self.span)
        return np.asarray((scale(values) - low) / (high - low), dtype=float)

    def round_ticks(self, most: int) -> list[float]:
        if self.log:
            powers = range(math.floor(math.log10(self.low)), math.ceil(math.log10(self.high)) + 1)
            return [lead * 10.0**power for power in powers for lead in ((1, 2, 5) if len(powers) <= 4 else (1,))]
        least = max((self.high - self.low) / most, self.style in ("integer", "date"))
        power = math.floor(math.log10(least))
        lead = next(lead for lead in (1, 2, 5, 10) if lead * 10.0**power >= least * (1 - 1e-9))
        first, last = (edge / (lead * 10.0**power) for edge in self.span)
        return [
            float(f"{index * lead}e{power}") for index in range(math.ceil(first - 1e-9), math.floor(last + 1e-9) + 1)
        ]

    def labelled_ticks(self, pen: Pen, length: float, across: bool) -> Ticks:
        """As many as fit without their labels touching. A moving plot asks in every frame, so they are kept."""
        key = length, across, pen.numbers, pen.theme.fonts
        if key not in self._labelled:
            self._labelled[key] = self._fitting_ticks(pen, length, across)
        return self._labelled[key]

    def _fitting_ticks(self, pen: Pen, length: float, across: bool) -> Ticks:
        enough = next((most for most in range(2, 8) if len(self.round_ticks(most)) >= 2), 2)
        for most in range(max(enough, min(int(length / 68), 10)), enough - 1, -1):
            ticks = list(self.round_ticks(most) if self.ticks is None else self.ticks)
            labels = self._spelt(pen, ticks)
            if self.ticks is not None or not across or sum(pen.measure(label) + 34 for label in labels) <= length:
                break
        labelled = list(zip(ticks, labels, strict=True))
        return self._apart(pen, labelled, length) if across else labelled

    def _apart(self, pen: Pen, ticks: Ticks, length: float) -> Ticks:
        """Less those whose label would touch the one before."""
        kept, clear_from = [], -math.inf
        for tick, label in ticks:
            x, half = float(self.share(tick)) * length, pen.measure(label) / 2 + 6
            if x - half > clear_from:
                kept.append((tick, label))
                clear_from = x + half if tick >= self.low else clear_from  # one off the axis hides nothing
        return kept

    def _spelt(self, pen: Pen, ticks: list[float]) -> list[str]:
        if self.spell or self.style == "date":
            return list(map(self.spell or date, ticks))
        scale = 100 if self.style == "percent" else 1
        exact = [pen.numbers.exact(float(f"{tick * scale:.15g}")) for tick in ticks]
        if self.log or any("e" in label for label in exact):
            return exact
        powers = list(map(pen.numbers.scientific, ticks))
        if max(map(abs, ticks), default=0) >= 1e7 and max(map(len, powers)) < max(map(len, exact)):
            return powers
        decimals = max((len(label.partition(pen.numbers.decimal_mark)[2]) for label in exact), default=0)
        suffix = pen.numbers.percent_sign if self.style == "percent" else ""
        return [pen.numbers.fixed(tick * scale, decimals) + suffix for tick in ticks]


@dataclass(eq=False, kw_only=True)
class Plot(Figure):
    area: Rect
    x: Axis
    y: Axis
    axes: bool = True  # False leaves out ticks and names, for small multiples
    # While zooming, ticks are those of the view being left or reached, so that they do not flicker.
    _ticks_of: tuple[Axis, Axis] | None = field(default=None, init=False)
    _tick_opacity: float = field(default=1.0, init=False)

    def across(self, x: ArrayLike) -> Array:
        return self.area.left + self.x.share(x) * self.area.width

    def up(self, y: ArrayLike) -> Array:
        return self.area.bottom - self.y.share(y) * self.area.height

    def place(self, x: ArrayLike, y: ArrayLike) -> Array:
        """Data to pixels, a row a point."""
        return np.stack(np.broadcast_arrays(self.across(x), self.up(y)), axis=-1)

    def at(self, x: float, y: float) -> tuple[float, float]:
        return float(self.across(x)), float(self.up(y))

    def zoom(self, x: Span, y: Span) -> Pose:
        starts = self.x, self.y
        ends = replace(self.x, low=x[0], high=x[1]), replace(self.y, low=y[0], high=y[1])

        def pose(progress: float) -> None:
            self.x, self.y = (_zoomed(start, end, ease(progress)) for start, end in zip(starts, ends, strict=True))
            self._ticks_of = None if progress == 1 else starts if progress < 0.5 else ends
            self._tick_opacity = 1 - phase(progress, 0.2, 0.5) + phase(progress, 0.5, 0.8)

        return pose

    def draw_axes(self, pen: Pen) -> list[float]:
        """Returns the heights of the ticks, for grid lines."""
        if not self.axes:
            return []
        area, muted = self.area, pen.theme.muted
        x_axis, y_axis = self._ticks_of or (self.x, self.y)
        fade = 1 if x_axis.span == self.x.span else self._tick_opacity  # an axis that stands still keeps its ticks
        for tick, label in x_axis.labelled_ticks(pen, area.width, across=True):
            if area.left - 0.5 <= (x := float(self.across(tick))) <= area.right + 0.5:
                pen.line(("x notch", tick), [(x, area.bottom), (x, area.bottom + 7)], pen.theme.line, 2, opacity=fade)
                pen.text(("x tick", tick), label, (x, area.bottom + 28), colour=muted, opacity=fade)
        pen.text("x name", pen.elide(self.x.label, area.width, 26), (area.centre[0], area.bottom + 68), 26, muted)
        heights, ticks = [], y_axis.labelled_ticks(pen, area.height, across=False)
        fade = 1 if y_axis.span == self.y.span else self._tick_opacity
        widest = max((pen.measure(label) for _, label in ticks), default=0)
        # Labels too wide for the margin stand upright, and only those that have room show.
        upright = widest > area.left - 76
        reach = upright * widest / 2  # a label may rise beside the legend, but no higher
        clear_from = area.bottom + 14  # where the other axis has its ticks
        for tick, label in ticks:
            y = float(self.up(tick))
            if area.top - 0.5 <= y <= area.bottom + 0.5 and area.top - 44 + reach < y < clear_from - reach:
                pen.line(("y notch", tick), [(area.left - 7, y), (area.left, y)], pen.theme.line, 2, opacity=fade)
                at = (area.left - (26 if upright else 14), y)
                pen.text(
                    ("y tick", tick),
                    label,
                    at,
                    24,
                    muted,
                    "centre" if upright else "right",
                    upright=upright,
                    opacity=fade,
                )
                heights.append(y)
                clear_from = y - upright * (widest / 2 + 24)
        at = (area.left - max(78, 0 if upright else widest + 40), area.centre[1])
        pen.text("y name", pen.elide(self.y.label, area.height + 40, 26), at, 26, muted, upright=True)
        return heights


def _zoomed(start: Axis, end: Axis, amount: float) -> Axis:
    """The magnification changes at a steady rate, which is what the eye reads as a steady zoom."""
    ratio = (end.high - end.low) / (start.high - start.low)
    if 0 < amount < 1 and abs(ratio - 1) > 1e-6:
        amount = (ratio**amount - 1) / (ratio - 1)
    return replace(end, low=lerp(start.low, end.low, amount), high=lerp(start.high, end.high, amount))
