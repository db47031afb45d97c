"""Rows in single file, parted by a split; and strokes that gather into two heaps."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from cartlib.datasets import Dataset
from cartlib.stage import outlines
from cartlib.stage.figure import Figure
from cartlib.stage.geometry import XY, Rect
from cartlib.stage.legend import colour_of
from cartlib.stage.markers import drawn_rows, in_lines
from cartlib.stage.names import Names
from cartlib.stage.pen import Pen
from cartlib.tree import Split
from cartlib.tree.arrays import Mask

MOST_IN_LINE = 36
GAP = 36  # at the cut
HALF_RULE = np.array([6, 0])
HEAP_WIDTH, HEAP_PITCH = 25, 30


@dataclass(eq=False)
class Lineup(Figure):
    data: Dataset
    split: Split
    area: Rect
    underlined: Mask  # by row

    def draw(self, pen: Pen) -> None:
        # Of many rows, a sample in which some are sure to be underlined.
        shown = np.union1d(drawn_rows(len(self.data), MOST_IN_LINE - 2), np.flatnonzero(self.underlined)[:2])
        rows, area = self.data.rows(shown), self.area
        values = rows.X[:, self.split.feature]
        right = ~self.split.goes_left(values)
        pitch, y = min((area.width - GAP) / len(rows), 44), area.centre[1]
        start = area.centre[0] - (pitch * len(rows) + GAP) / 2
        across = start + pitch * (np.argsort(np.lexsort((values, right))) + 0.5) + GAP * right
        for value in np.unique(rows.y).tolist():
            centres = [(x, y) for x in across[rows.y == value]]
            pen.dots(("rows", value), centres, colour_of(pen.theme, rows, value), 9, value if rows.classes else 0)
        feet = np.array([(x, y + 20) for x in across[self.underlined[shown]]])
        pen.path("underlines", outlines.segments(feet - HALF_RULE, feet + HALF_RULE), pen.theme.text, 4)
        cut = start + pitch * int((~right).sum()) + GAP / 2
        pen.line("cut", [(cut, area.top), (cut, area.bottom)], pen.theme.accent, 5, entrance="draw")
        feature = Names(rows, pen.words).feature(self.split.feature)
        label = pen.words(
            "scratch-lineup", feature=feature, shown=len(rows), count=len(self.data), all=len(rows) == len(self.data)
        )
        pen.text("label", pen.elide(label, area.width), (area.centre[0], area.bottom + 26), colour=pen.theme.muted)


@dataclass(eq=False)
class Heaps(Figure):
    """A stroke for each trial, in the heap of its outcome."""

    heap_of: NDArray[np.intp]  # an index into `tops`
    tops: tuple[XY, ...]  # the middle of each heap's first row

    def draw(self, pen: Pen) -> None:
        centres = np.empty((len(self.heap_of), 2))
        for heap, top in enumerate(self.tops):
            count = int((self.heap_of == heap).sum())
            offsets = in_lines(count, HEAP_WIDTH) - np.array([(min(count, HEAP_WIDTH) - 1) / 2, 0])
            centres[self.heap_of == heap] = top + HEAP_PITCH * offsets
        half = np.array([0, 10])
        pen.path("trials", outlines.segments(centres - half, centres + half), pen.theme.muted, 5)
