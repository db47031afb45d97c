"""Models' scores side by side on one axis: each fold a small dot, and their mean an upright tick."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from cartlib.locales import Words
from cartlib.locales.numbers import THIN_SPACE, Numbers
from cartlib.stage import outlines
from cartlib.stage.axes import Axis
from cartlib.stage.figure import Figure
from cartlib.stage.geometry import Array, Rect
from cartlib.stage.pen import Pen
from cartlib.studies.films.forest import Contest


class Rung(NamedTuple):
    name: str
    scores: Array
    colour: str
    detail: str = ""  # under the name


def _as_printed(score: float) -> float:
    """So that a printed difference is that of the printed scores, whose halves round up."""
    return math.copysign(float(Numbers().fixed(abs(score)).replace(THIN_SPACE, "")), score)


def contest_rungs(contest: Contest, words: Words, colour: str) -> list[Rung]:
    rungs = []
    for drawn, scores in contest.scores.items():
        name = words("ensemble-bagging" if drawn == contest.features else "forest-short")
        rungs.append(Rung(name, scores, colour, words("forest-setting", drawn=drawn, features=contest.features)))
    return rungs


@dataclass(eq=False)
class Ladder(Figure):
    rungs: Sequence[Rung]
    area: Rect  # names go to its left and means to its right
    label: str  # of the axis
    heading: str = ""
    shown: int = 0  # how many rungs have their scores yet
    lit: int | None = None
    gaps: bool = False  # whether each mean says how far it is from the first
    linked: int | None = None  # the rung from which a line follows each fold

    def conclude(self) -> None:
        """Singles out the best, and sets every mean against the first."""
        self.lit, self.gaps = int(np.argmax([rung.scores.mean() for rung in self.rungs])), True

    def draw(self, pen: Pen) -> None:
        area, theme = self.area, pen.theme
        axis = Axis.around(self.label, [rung.scores for rung in self.rungs], 0.1)
        across = area.left + axis.share([rung.scores for rung in self.rungs]) * area.width
        heights = area.top + area.height * (np.arange(len(self.rungs)) + 0.5) / len(self.rungs)
        self._draw_axis(pen, axis)
        pen.text(
            "heading",
            pen.elide(self.heading, area.width + 240, 28, "Bold"),
            (area.centre[0], area.top - 34),
            28,
            weight="Bold",
        )
        for index, (rung, xs, y) in enumerate(zip(self.rungs, across, heights, strict=True)):
            waiting = index >= self.shown
            ink = theme.accent if index == self.lit else theme.muted if waiting else theme.text
            pen.text(("name", index), rung.name, (area.left - 20, y - 16 * bool(rung.detail)), 28, ink, "right")
            pen.text(("detail", index), rung.detail, (area.left - 20, y + 18), 24, theme.muted, "right", "Regular")
            if waiting:
                continue
            colour = theme.accent if index == self.lit else rung.colour
            pen.line(
                ("range", index), [(xs.min(), y), (xs.max(), y)], theme.washed(colour, 1.6), 10, z=3, entrance="draw"
            )
            pen.dots(("folds", index), [(x, y) for x in xs], colour, 7, z=5)
            pen.box(("mean", index), Rect.around((xs.mean(), y), 8, 48), colour, radius=4, z=6)
            pen.comes_from(("mean", index), at=(across[max(index - 1, 0)].mean(), heights[max(index - 1, 0)]))
            printed = pen.numbers.score(float(rung.scores.mean()))
            pen.text(("value", index), printed, (area.right + 18, y), 32, ink, "left", "Bold")
            if self.gaps and index:
                gap = _as_printed(rung.scores.mean()) - _as_printed(self.rungs[0].scores.mean())
                signed = "+" * (gap > 0) + pen.numbers.fixed(gap)
                pen.text(("gap", index), signed, (area.right + 18, y + 40), 28, ink, "left")
            if self.linked is not None and index > self.linked:
                ends = (np.column_stack(np.broadcast_arrays(across[end], heights[end])) for end in (index - 1, index))
                pen.path(("links", index), outlines.segments(*ends), theme.line, 2, z=2)

    def _draw_axis(self, pen: Pen, axis: Axis) -> None:
        area, theme = self.area, pen.theme
        pen.box("ground", area, theme.panel)
        for tick, label in axis.labelled_ticks(pen, area.width, across=True):
            x = area.left + float(axis.share(tick)) * area.width
            pen.line(("grid", tick), [(x, area.top), (x, area.bottom)], theme.line, 1.5, opacity=0.3, z=1)
            pen.text(("tick", tick), label, (x, area.bottom + 28), colour=theme.muted)
        pen.text(
            "axis", pen.elide(self.label, area.width + 300, 26), (area.centre[0], area.bottom + 68), 26, theme.muted
        )
