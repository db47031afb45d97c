"""Importance by impurity: a tree that pays its splits' gains into bars."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from cartlib.stage import outlines
from cartlib.stage.bars import Bar, Bars
from cartlib.stage.figure import Figure
from cartlib.stage.forest.many_trees import across
from cartlib.stage.geometry import XY, Array, Rect, ease, lerp
from cartlib.stage.marks import Mark
from cartlib.stage.pen import Pen
from cartlib.tree import Tree

NAMED_LEVELS, LEVEL_HEIGHT = 3, 118
CARD_HEIGHT, NAME_WIDTH = 44, 290


@dataclass(eq=False)
class Crown(Figure):
    """A large tree. Its first questions are named, and the rest are dots."""

    tree: Tree
    labels: Sequence[str]  # of the features
    area: Rect
    lit: int | None = None  # the feature whose splits are accented

    @cached_property
    def places(self) -> dict[str, XY]:
        """Of the splits. Each of the subtrees under the named levels has an equal share of the width."""
        area, places = self.area, {}
        splits = [id for id, node in self.tree.nodes.items() if node.split]
        for id in splits:
            if len(id) < NAMED_LEVELS:
                places[id] = self._middle(id), area.top + CARD_HEIGHT / 2 + LEVEL_HEIGHT * len(id)
        top, width = area.top + LEVEL_HEIGHT * NAMED_LEVELS, 0.92 * area.width / 2**NAMED_LEVELS
        pitch = min((area.bottom - top) / max(self.tree.depth - NAMED_LEVELS - 1, 1), 60)
        for branch in (id for id in splits if len(id) == NAMED_LEVELS):
            # Sorted so, a split comes between its left side and its right.
            inside = sorted((id for id in splits if id.startswith(branch)), key=lambda id: id + "M")
            for rank, id in enumerate(inside):
                x = self._middle(branch) + width * ((rank + 0.5) / len(inside) - 0.5)
                places[id] = x, top + pitch * (len(id) - NAMED_LEVELS)
        return places

    def _middle(self, id: str) -> float:
        return self.area.left + self.area.width * across(id)

    def feature(self, id: str) -> int:
        split = self.tree[id].split
        assert split, "only splits have places"
        return split.feature

    def draw(self, pen: Pen) -> None:
        theme, places = pen.theme, self.places
        for name, width, ids in (
            ("limbs", 3, [id for id in places if 0 < len(id) <= NAMED_LEVELS]),
            ("twigs", 1.2, [id for id in places if len(id) > NAMED_LEVELS]),
        ):
            edges = outlines.segments([places[id[:-1]] for id in ids], [places[id] for id in ids])
            pen.path(name, edges, theme.line, width)
        small = [id for id in places if len(id) >= NAMED_LEVELS]
        radius = 3.6 if len(small) > 100 else 6
        pen.specks("splits", [places[id] for id in small], theme.muted, radius - 0.6, z=2)
        pen.dots("lit", [places[id] for id in small if self.feature(id) == self.lit], theme.accent, radius + 3, z=3)
        for id in (id for id in places if len(id) < NAMED_LEVELS):
            label = pen.elide(self.labels[self.feature(id)], self.area.width / 4 - 30)
            card = Rect.around(places[id], pen.measure(label) + 22, CARD_HEIGHT)
            edge = theme.accent if self.feature(id) == self.lit else theme.line
            pen.box(("card", id), card, theme.panel, edge, 2, 10, z=30)
            pen.text(("name", id), label, places[id])


@dataclass(eq=False)
class ShareBars(Figure):
    labels: Sequence[str]
    listed: Sequence[int]  # the features that have a bar, from the top
    shares: Array  # of every feature
    area: Rect
    high: float
    printed: bool = False
    lit: int | None = None

    def piece(self, feature: int, start: float, share: float) -> Rect:
        """A stretch of this feature's bar."""
        bars = Bars([Bar(str(each), 0, "") for each in self.listed], self.area, self.high)
        return bars.rects()[str(feature)]._replace(left=bars.across(start), right=bars.across(start + share))

    def draw(self, pen: Pen) -> None:
        bars = []
        for feature in self.listed:
            ink, share = pen.theme.accent if feature == self.lit else None, self.shares[feature]
            printed = pen.numbers.percent(share, 1) if self.printed else ""
            bars.append(Bar(self.labels[feature], share, ink or pen.theme.train, printed, id=str(feature), ink=ink))
        Bars(bars, self.area, self.high, pen.words("importance-shares"), NAME_WIDTH).draw(pen)


@dataclass(eq=False)
class Payments(Figure):
    """Each split's gain as a piece of bar, on its way from the node to the end of its feature's bar."""

    crown: Crown
    bars: ShareBars
    gains: Mapping[str, float]
    named: bool  # whether the named splits pay, or the others; a named one shows its piece before it sets off
    progress: float = 0

    def __post_init__(self) -> None:
        self._earned, self._ends = self.bars.shares, dict[str, Rect]()
        lengths = self._earned.copy()
        for id in sorted(self.gains, key=len):
            feature = self.crown.feature(id)
            if (len(id) < NAMED_LEVELS) == self.named and feature in self.bars.listed:
                self._ends[id] = self.bars.piece(feature, lengths[feature], self.gains[id])
                lengths[feature] += self.gains[id]
        self._features = np.array([self.crown.feature(id) for id in self._ends], dtype=np.intp)
        self._shares = np.array([self.gains[id] for id in self._ends])

    def pose(self, progress: float) -> None:
        self.progress = progress
        landed = self._shares * (self._flown() == 1)
        self.bars.shares = self._earned + np.bincount(self._features, landed, len(self._earned))

    def _flown(self) -> Array:
        """From 0 to 1 for each piece. They leave in turn, and each takes a third of the time."""
        return np.clip(3 * self.progress - np.linspace(0, 2, len(self._ends)), 0, 1)

    def draw(self, pen: Pen) -> None:
        theme, named, pieces = pen.theme, self.named, []
        for (id, end), flown in zip(self._ends.items(), self._flown().tolist(), strict=True):
            x, y = self.crown.places[id]
            start = x, y + 36 * named  # under its card
            if named:  # a paler copy stays, to show where it came from
                pen.box(id, Rect.around(start, max(end.width, 3), 16), theme.washed(theme.train, 2.5), z=39)
            if flown < 1 and (flown or named):
                at = np.array([lerp(old, new, ease(flown)) for old, new in zip(start, end.centre, strict=True)])
                size = (max(end.width, 3), lerp(16, end.height, flown)) if named else (max(end.width, 6), 6)
                pieces.append(outlines.rectangle(*size) + at)
        if pieces:
            pen.put("pieces", Mark(np.concatenate(pieces), fill=theme.accent, z=40))
