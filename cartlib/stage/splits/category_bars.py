"""A column's categories as upright bars, each divided between two classes, with its rows inside."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np

from cartlib.datasets import Dataset
from cartlib.stage import outlines
from cartlib.stage.figure import Figure
from cartlib.stage.geometry import Array, Rect
from cartlib.stage.names import Names
from cartlib.stage.pen import Pen

PARTING = 44  # the gap at a cut
ROOMY = 60  # bars this far apart have room for their rates, and for names on one line


@dataclass(eq=False, kw_only=True)
class Stacks(Figure):
    data: Dataset
    feature: int
    labels: Sequence[str]  # by level
    rates: Array  # each level's share of class 1, which stands at the foot of its bar
    order: Sequence[int]
    area: Rect
    heading: str = ""
    cut: int | None = None  # how many bars stand left of a cut
    pooled: Array | None = None  # the share of class 1 on each side of the cut
    answers: Sequence[int] = ()  # the class that each side predicts
    lit: Collection[int] = ()
    markers: bool = True
    named: bool = True
    dealt_from: "Stacks | None" = None  # the same rows in other bars, from which the markers fly in

    @property
    def pitch(self) -> float:
        return (self.area.width - PARTING) / len(self.order)

    def middles(self) -> Array:
        """By level."""
        places = np.argsort(self.order)
        shifts = PARTING / 2 if self.cut is None else PARTING * (places >= self.cut)
        return np.asarray(self.area.left + self.pitch * (places + 0.5) + shifts)

    def spots(self) -> Array:
        """By row. Each takes an equal slice of its bar's height, so it lies in its own class's part."""
        levels, middles = self.data.X[:, self.feature], self.middles()
        spots = np.empty((len(levels), 2))
        for level in self.order:
            rows = np.flatnonzero(levels == level)
            rows, slots = rows[np.argsort(-self.data.y[rows], kind="stable")], np.arange(len(rows))
            spots[rows, 0] = middles[level] + (self.pitch >= ROOMY) * (slots % 3 - 1) * 0.24 * self.pitch
            spots[rows, 1] = self.area.bottom - self.area.height * (slots + 0.5) / len(rows)
        return spots

    def draw(self, pen: Pen) -> None:
        area, theme, middles = self.area, pen.theme, self.middles()
        roomy, half = self.pitch >= ROOMY, 0.41 * self.pitch
        pen.text("heading", self.heading, (area.centre[0], area.top - 66), 30, weight="Bold")
        for place, level in enumerate(self.order):
            x, rate = float(middles[level]), float(self.rates[level])
            bar = Rect(x - half, area.top, x + half, area.bottom)
            # A bar that passes in front of another hides it whole.
            z = level / len(self.order)
            pen.box(("rest", level), bar, theme.washed(theme.of_class(0), 0.7), z=z)
            foot = bar._replace(top=area.bottom - rate * area.height)
            pen.box(("share", level), foot, theme.washed(theme.of_class(1), 1.7 if self.markers else 2.3), z=z + 1e-3)
            if level in self.lit:
                pen.box(("lit", level), bar.inset(-4), None, theme.accent, 4, 6, z=3)
            size = 28 if self.pitch > 2 * ROOMY else 24
            below = 28 if roomy else 24 + 30 * (place % 2)
            colour = theme.accent if level in self.lit else theme.text if roomy else theme.muted
            if self.named:
                pen.text(("name", level), self.labels[level], (x, area.bottom + below), size, colour)
            if self.named and roomy and self.pooled is None:
                pen.text(("rate", level), pen.numbers.percent(rate), (x, area.top - 24), size, theme.of_class(1))
        if self.cut is not None:
            x = area.left + self.pitch * self.cut + PARTING / 2
            pen.line("cut", [(x, area.bottom + 10), (x, area.top - 10)], theme.accent, 5, z=4, entrance="draw")
            if self.pooled is not None:
                self._draw_pooled(pen, 0, float(self.pooled[0]), area.left, x - PARTING / 2)
                self._draw_pooled(pen, 1, float(self.pooled[1]), x + PARTING / 2, area.right)
        if self.answers:  # what stands under this rule is about both sides
            pen.line("rule", [(area.left, area.bottom + 86), (area.right, area.bottom + 86)], theme.line, 1.5)
        if self.markers:
            self._draw_rows(pen)

    def _draw_pooled(self, pen: Pen, side: int, rate: float, left: float, right: float) -> None:
        y, label = (
            self.area.bottom - rate * self.area.height,
            pen.words("categorical-share", share=pen.numbers.percent(rate)),
        )
        pen.line(("pooled", side), [(left, y), (right, y)], pen.theme.text, 4, z=4, entrance="draw")
        pen.text(("pooled rate", side), label, ((left + right) / 2, self.area.top - 24), 26)
        if self.answers:
            answer = self.answers[side]
            text = pen.words("categorical-predicts", label=Names(self.data, pen.words).label(answer))
            at = ((left + right) / 2, self.area.bottom + (60 if self.named else 30))
            pen.text(("answer", side), text, at, colour=pen.theme.muted)

    def _draw_rows(self, pen: Pen) -> None:
        for label in (0, 1):
            rows, key = self.data.y == label, ("rows", label)
            pen.dots(key, self.spots()[rows], pen.theme.of_class(label), 8, label, z=5)
            if self.dealt_from and (mark := pen.marks.get(key)):
                start = outlines.stamp(outlines.marker(label), self.dealt_from.spots()[rows], 8)
                pen.put(key, mark._replace(source=mark._replace(outline=start)))
