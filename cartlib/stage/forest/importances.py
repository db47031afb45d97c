"""The figures of feature importance: a tree that pays its gains into bars, and rows with one column shuffled."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from cartlib.stage import outlines
from cartlib.stage.figure import Figure
from cartlib.stage.forest.many_trees import across
from cartlib.stage.geometry import XY, Array, Rect, ease, lerp
from cartlib.stage.markers import draw_targets
from cartlib.stage.marks import Mark
from cartlib.stage.names import Names
from cartlib.stage.pen import Pen
from cartlib.tree import Tree

NAMED_LEVELS, LEVEL_HEIGHT = 3, 118
CARD_HEIGHT = 44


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
        pen.dots("splits", [places[id] for id in small], theme.muted, radius, z=2)
        pen.dots("lit", [places[id] for id in small if self.feature(id) == self.lit], theme.accent, radius + 3, z=3)
        for id in (id for id in places if len(id) < NAMED_LEVELS):
            label = pen.elide(self.labels[self.feature(id)], self.area.width / 4 - 30)
            card = Rect.around(places[id], pen.measure(label) + 22, CARD_HEIGHT)
            edge = theme.accent if self.feature(id) == self.lit else theme.line
            pen.box(("card", id), card, theme.panel, edge, 2, 10, z=30)
            pen.text(("name", id), label, places[id])


@dataclass(eq=False)
class Payments(Figure):
    """Each split's gain as a piece of bar, on its way from the node to its place in its feature's bar."""

    starts: Mapping[str, XY]
    ends: Mapping[str, Rect]
    colour: str
    progress: float = 0
    waiting: bool = True  # whether a piece shows before it sets off

    def flown(self) -> Array:
        """From 0 to 1 for each piece. They leave in turn, and each takes a third of the time."""
        return np.clip(3 * self.progress - np.linspace(0, 2, len(self.ends)), 0, 1)

    def draw(self, pen: Pen) -> None:
        pieces = []
        for (id, end), flown in zip(self.ends.items(), self.flown().tolist(), strict=True):
            if self.waiting:  # its outline stays, to show where it came from
                pen.box(
                    id, Rect.around(self.starts[id], max(end.width, 3), 16), pen.theme.background, self.colour, z=39
                )
            if flown < 1 and (flown or self.waiting):
                x, y = (lerp(start, stop, ease(flown)) for start, stop in zip(self.starts[id], end.centre, strict=True))
                height = lerp(16, end.height, flown) if self.waiting else 6
                pieces.append(outlines.rectangle(max(end.width, 3 if self.waiting else 6), height) + np.array([x, y]))
        if pieces:
            pen.put("pieces", Mark(np.concatenate(pieces), fill=self.colour, z=40))


@dataclass(eq=False)
class Shuffle(Figure):
    """A few rows of a table. One column's values can change places."""

    names: Names
    columns: Mapping[int, str]  # features, with their headings
    area: Rect
    order: Sequence[int]  # the line that each value goes to
    lit: int | None = None
    progress: float = 0

    def draw(self, pen: Pen) -> None:
        theme, data, area = pen.theme, self.names.data, self.area
        cells = area.grid(len(self.columns) + 1, gap=(12, 0))
        heights = area.top + 70 + (area.height - 70) * (np.arange(len(self.order)) + 0.5) / len(self.order)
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
                truth, left = data.y[: len(heights)], cell.left + 28
                draw_targets(pen, "truth", data, truth, [(left, y) for y in heights], 10, z=5)
                for line, (value, y) in enumerate(zip(truth, heights, strict=True)):
                    label = pen.elide(self.names.label(value), cell.width - 62, 28)
                    pen.text(("truth label", line), label, (left + 24, y), 28, align="left")
                continue
            for line, goal in enumerate(self.order):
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
        spelt = [pen.numbers.short(float(each), 4) for each in data.X[: len(self.order), feature] if not np.isnan(each)]
        if any("e" in each for each in spelt):
            return pen.numbers.short(value, 4)
        return pen.numbers.fixed(value, max(len(each.partition(pen.numbers.decimal_mark)[2]) for each in spelt))
