"""Many trees at once: their tops side by side, their votes, or the features that their nodes are offered."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from cartlib.stage import outlines
from cartlib.stage.bars import Bar, Bars
from cartlib.stage.figure import Figure
from cartlib.stage.geometry import XY, Rect
from cartlib.stage.legend import Key, draw_legend
from cartlib.stage.markers import draw_targets
from cartlib.stage.names import Names
from cartlib.stage.pen import Pen
from cartlib.studies.films.forest import USEFUL, Poll
from cartlib.tree.arrays import Floats, Indices, Mask

NAMED_LEVELS, MOST_BARS = 2, 12
VALUE_ROOM = 120  # pixels to the right of the longest bar
LEVELS = (0.12, 0.5, 0.78, 0.9, 1)  # how far down its cell each depth of a tree is


def across(id: str) -> float:
    """Where a node is in a complete tree's width, from 0 to 1."""
    return 0.5 + sum((1 if side == "R" else -1) / 2 ** (depth + 2) for depth, side in enumerate(id))


@dataclass(eq=False)
class Grove(Figure):
    """The tops of trees. The first splits name their feature, and the branches below them fade away."""

    names: Names
    tops: Sequence[Mapping[str, int | None]]  # each split's feature, or None while it is not told
    area: Rect
    heading: str = ""
    lit: frozenset[tuple[int, str]] = frozenset()  # trees and nodes

    def draw(self, pen: Pen) -> None:
        theme, area, alone = pen.theme, self.area, len(self.tops) == 1
        pen.text("heading", self.heading, (area.centre[0], area.top - 30), 26, theme.muted)
        cells = [area.inset(30)] if alone else area.grid(2, -(-len(self.tops) // 2), (40, 40))
        size = 36 if alone else 24
        for index, (top, cell) in enumerate(zip(self.tops, cells, strict=False)):
            for depth, opacity in enumerate((1, 1, 0.6, 0.3)):
                ends = [id + side for id in top if len(id) == depth for side in "LR"]
                edges = outlines.segments([_place(cell, id[:-1]) for id in ends], [_place(cell, id) for id in ends])
                pen.path((index, depth), edges, theme.line, size / 8, opacity=opacity)
            for id in (id for id in top if len(id) < NAMED_LEVELS):
                feature, lit = top[id], (index, id) in self.lit
                card = Rect.around(_place(cell, id), min(cell.width / 2 - 8, 10 * size), 2 * size)
                edge = theme.accent if lit else theme.line
                pen.box((index, id, "card"), card, theme.panel, edge, 3 if lit else 1.5, 10, z=30)
                name = "?" if feature is None else pen.elide(self.names.short(feature), card.width - 16, size)
                pen.text((index, id), name, card.centre, size, theme.accent if lit else theme.text)


def _place(cell: Rect, id: str) -> XY:
    return cell.left + cell.width * across(id), cell.top + cell.height * LEVELS[len(id)]


@dataclass(eq=False)
class FeatureBars(Figure):
    """A bar for each feature, always in one order. A wide table shows its leaders and the best of those printed."""

    names: Names
    ranked: Sequence[int]
    area: Rect
    heading: str = ""
    values: Sequence[float] = ()
    printed: Mapping[int, str] = field(default_factory=dict)  # the other features are dimmed
    lit: int | None = None

    def weigh(self, heading: str, gains: Floats, offered: Sequence[int]) -> None:
        """The first on offer is the best."""
        self.heading, self.values, self.lit = heading, gains.tolist(), offered[0]
        numbers = self.names.words.numbers
        # Beside a clear winner, a tiny gain needs no exponent to tell it apart.
        spell = numbers.fixed if 0.002 <= gains[offered[0]] < 1 else numbers.score
        self.printed = {index: spell(gains[index]) for index in offered}

    def count(self, heading: str, counts: Indices, lit: int) -> None:
        self.heading, self.values, self.lit = heading, counts.tolist(), lit
        self.printed = dict(enumerate(map(str, self.values)))

    def draw(self, pen: Pen) -> None:
        theme, printed, bars = pen.theme, self.printed, []
        best = sorted(printed, key=lambda index: -self.values[index])
        listed = list(dict.fromkeys([*best[: MOST_BARS // 2], *self.ranked]))[:MOST_BARS]
        for index in sorted(listed, key=self.ranked.index):
            ink, colour = (theme.text, theme.muted) if index in printed else (theme.muted, theme.washed(theme.muted))
            if index == self.lit:
                ink = colour = theme.accent
            name = self.names.feature(index)
            bars.append(Bar(name, self.values[index], colour, printed.get(index, ""), id=str(index), ink=ink))
        excess = max(0, *(pen.measure(bar.printed, 26, "Bold") - VALUE_ROOM for bar in bars))
        Bars(bars, self.area._replace(right=self.area.right - excess), max(self.values) or 1, self.heading, 280).draw(
            pen
        )


@dataclass(eq=False)
class Jury(Figure):
    """What many trees predict for one row. The trees of a line share their training set."""

    names: Names
    poll: Poll
    area: Rect  # of the votes: the sets' names go to its left and their averages to its right
    heading: str
    numbered: bool = True
    gathered: float = 0  # how far like votes have come together
    averaged: bool = False

    def draw(self, pen: Pen) -> None:
        area, theme, data, (votes, averages, label) = self.area, pen.theme, self.names.data, self.poll
        pen.text("heading", self.heading, (area.centre[0], area.top - 32), 30, weight="Bold")
        lines = area.grid(1, len(votes), (0, 14))
        order = np.argsort(np.where(votes == label, -1, votes) if data.classes else -votes, axis=1, kind="stable")
        seats = np.arange(votes.shape[1]) * (1 - self.gathered) + order.argsort(axis=1) * self.gathered
        x = area.left + 8 + (area.width - 16) * (seats + 0.5) / votes.shape[1]
        y = np.repeat([line.centre[1] for line in lines], votes.shape[1])
        draw_targets(pen, "votes", data, votes.ravel(), np.column_stack([x.ravel(), y]), 11, z=2)
        for index, (line, average) in enumerate(zip(lines, averages.tolist(), strict=True)):
            pen.box(("line", index), line, theme.panel, radius=8)
            name = pen.words("forest-set", number=index + 1) * self.numbered
            pen.text(("name", index), name, (area.left - 16, line.centre[1]), colour=theme.muted, align="right")
            if not self.averaged:
                continue
            printed = pen.numbers.percent(average) if data.classes else self.names.label(average)
            pen.text(("average", index), printed, (area.right + 14, line.centre[1]), 26, align="left", weight="Bold")
            if data.classes:
                share = line._replace(right=line.left + 8 * bool(average) + (line.width - 16) * average)
                pen.box(("share", index), share, theme.washed(theme.of_class(label), 1.6), radius=8, z=1)
        if self.averaged:
            at = (area.right + 14, area.top - 28)
            pen.text("averages", pen.words("forest-average"), at, colour=theme.muted, align="left")


@dataclass(eq=False)
class Lottery(Figure):
    """A line for each node and a column for each feature, of which only the first are useful."""

    offers: Mask
    area: Rect
    shown: int = 0  # how many lines have had their draw

    def draw(self, pen: Pen) -> None:
        theme, area, (nodes, features) = pen.theme, self.area, self.offers.shape
        lines = area.grid(1, nodes, (0, 14))
        cells = np.array([[cell.centre for cell in line.grid(features, gap=(0, 0))] for line in lines])
        edge = area.left + area.width * USEFUL / features
        pen.box("useful", area.inset(-5)._replace(right=edge), None, theme.accent, 3, 12, z=3)
        for key, x, ink in (("useful", (area.left + edge) / 2, theme.accent), ("useless", area.centre[0], theme.muted)):
            pen.text((key, "name"), pen.words(f"forest-{key}"), (x, area.top - 32), 26, ink)
        pen.dots("features", cells.reshape(-1, 2), theme.line, 4, z=1)
        for index, (line, offer) in enumerate(zip(lines, self.offers, strict=True)):
            pen.box(("line", index), line, theme.panel, radius=8)
            if index < self.shown:
                pen.dots(("noise", index), cells[index, USEFUL:][offer[USEFUL:]], theme.muted, 12, z=2)
                pen.dots(("found", index), cells[index, :USEFUL][offer[:USEFUL]], theme.accent, 12, z=2)
                missed = pen.words("forest-missed") * (not offer[:USEFUL].any())
                pen.text(("missed", index), missed, (area.right + 14, line.centre[1]), align="left")
        draw_legend(pen, [Key(pen.words("forest-offered"), theme.muted)], (area.left, area.bottom + 40), area.width)
