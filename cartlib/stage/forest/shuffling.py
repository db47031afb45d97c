"""Importance by permutation: rows with one column shuffled, and what each shuffle costs."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from cartlib.stage.bars import Bar, Bars
from cartlib.stage.figure import Figure
from cartlib.stage.forest.gains import NAME_WIDTH
from cartlib.stage.geometry import Array, Rect, ease, lerp
from cartlib.stage.markers import draw_targets
from cartlib.stage.names import Names
from cartlib.stage.pen import Pen

SHUFFLED = (2, 4, 0, 6, 1, 7, 3, 5)  # the line that each value goes to; none overtakes another going its way


@dataclass(eq=False)
class Shuffle(Figure):
    """A few rows of a table. One column's values can change places."""

    names: Names  # of the rows shown
    total: int  # rows in the whole table
    columns: Mapping[int, str]  # features, with their headings
    area: Rect
    lit: int | None = None
    progress: float = 0

    def draw(self, pen: Pen) -> None:
        theme, data, area = pen.theme, self.names.data, self.area
        cells = area.grid(len(self.columns) + 1, gap=(12, 0))
        heights = area.top + 70 + (area.height - 70) * (np.arange(len(SHUFFLED)) + 0.5) / len(SHUFFLED)
        excerpt = pen.words("importance-excerpt", shown=len(SHUFFLED), count=self.total)
        pen.text("excerpt", excerpt, (area.centre[0], area.top - 30), 26, theme.muted)
        headings = [*self.columns.items(), (None, self.names.feature(None))]
        for (feature, heading), cell in zip(headings, cells, strict=True):
            x, lit = cell.centre[0], feature is not None and feature == self.lit
            ink = theme.accent if lit else theme.text
            pen.box(("column", feature), cell, theme.panel, theme.accent if lit else theme.panel, 3, 12)
            pen.text(
                ("heading", feature),
                pen.elide(heading, cell.width - 20, 26, "Bold"),
                (x, area.top + 38),
                26,
                ink,
                weight="Bold",
            )
            if feature is None:
                truth, left = data.y, cell.left + 28
                draw_targets(pen, "truth", data, truth, [(left, y) for y in heights], 10, z=5)
                for line, (value, y) in enumerate(zip(truth, heights, strict=True)):
                    label = pen.elide(self.names.label(value), cell.width - 62, 28)
                    pen.text(("truth label", line), label, (left + 24, y), 28, align="left")
                continue
            for line, goal in enumerate(SHUFFLED):
                moved = ease(self.progress) * lit
                # Values on the way down swing right and the others left, so that they pass each other.
                swing = np.sign(goal - line) * abs(np.sin(np.pi * moved)) ** 0.5 * cell.width / 4
                at = (x + swing, lerp(heights[line], heights[goal], moved))
                pen.text(
                    (feature, line, lit), pen.elide(self._spelt(pen, line, feature), cell.width - 20, 28), at, 28, ink
                )

    def _spelt(self, pen: Pen, row: int, feature: int) -> str:
        data = self.names.data
        value, column = float(data.X[row, feature]), data.features[feature]
        if np.isnan(value):
            return "–"
        if column.levels or column.is_date:
            return self.names.value(feature, value)
        spelt = [pen.numbers.short(float(each), 4) for each in data.X[:, feature] if not np.isnan(each)]
        if any("e" in each for each in spelt):
            return pen.numbers.short(value, 4)
        return pen.numbers.fixed(value, max(len(each.partition(pen.numbers.decimal_mark)[2]) for each in spelt))


@dataclass(eq=False)
class DropBars(Figure):
    """Each feature's mean loss of score, with a whisker over its shuffles, largest first. A loss can be negative."""

    labels: Sequence[str]
    drops: Mapping[int, Array]
    area: Rect
    heading: str
    lit: int

    def draw(self, pen: Pen) -> None:
        theme, area, bars = pen.theme, self.area, []
        for feature, drops in sorted(self.drops.items(), key=lambda item: -item[1].mean()):
            ink, printed = theme.accent if feature == self.lit else None, pen.numbers.fixed(drops.mean())
            spread = drops.min(), drops.max()
            bars.append(Bar(self.labels[feature], drops.mean(), ink or theme.test, printed, spread, str(feature), ink))
        every = np.concatenate([[0], *self.drops.values()])
        zero = area.left - area.width * every.min() / (np.ptp(every) or 1)
        Bars(bars, area._replace(left=zero), every.max() or 1, self.heading, NAME_WIDTH).draw(pen)
