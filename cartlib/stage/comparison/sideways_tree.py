"""A tree lying on its side, root at the left, so that two of four levels each can be read side by side."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from cartlib.datasets import Dataset
from cartlib.stage.figure import Figure
from cartlib.stage.geometry import Rect
from cartlib.stage.legend import colour_of
from cartlib.stage.names import Names
from cartlib.stage.pen import Pen
from cartlib.tree import Node, Split, Tree

LEVELS = 4  # of questions; deeper branches end in an ellipsis
CARD_HEIGHT, NARROWEST_CARD, LONGEST_NAME, PADDING = 68, 120, 360, 14
EDGE, LEAF = 34, 24  # the least room across for an edge, and for a leaf
TICK = np.array([(-6, 0), (-2, 5), (6, -5)])


@dataclass(eq=False)
class Sideways(Figure):
    data: Dataset
    tree: Tree
    area: Rect
    widths: tuple[float, ...]  # of the cards at each level that is drawn
    heading: str = ""
    reach: float = math.inf  # nodes are drawn down to this depth
    badges: Mapping[str, str] = field(default_factory=dict)  # "✓" is drawn as a tick; any other sign is accented

    @property
    def levels(self) -> int:
        return len(self.widths)

    def rect(self, id: str) -> Rect:
        area, edge = self.area, (self.area.width - LEAF - sum(self.widths)) / self.levels
        slot = int("0" + id.replace("L", "0").replace("R", "1"), 2)
        y = area.top + area.height * (slot + 0.5) / 2 ** len(id)
        left = area.left + sum(self.widths[: len(id)]) + edge * len(id)
        if len(id) == self.levels or self.tree[id].is_leaf:
            return Rect(left, y - LEAF / 2, left + LEAF, y + LEAF / 2)
        return Rect(left, y - CARD_HEIGHT / 2, left + self.widths[len(id)], y + CARD_HEIGHT / 2)

    def draw(self, pen: Pen) -> None:
        names, theme = Names(self.data, pen.words), pen.theme
        pen.text("heading", self.heading, (self.area.left, self.area.top + 22), 34, align="left", weight="Bold")
        for id, node in self.tree.nodes.items():
            if len(id) > min(self.reach, self.levels):
                continue
            rect = self.rect(id)
            if id:
                self._draw_edge(pen, node, rect)
            if node.split is None:
                colour = colour_of(theme, self.data, node.prediction)
                pen.dots(("leaf", id), [rect.centre], colour, 11, int(node.prediction) if node.counts else 0, z=2)
            elif len(id) == self.levels:
                pen.text(("more", id), "…", (rect.centre[0] + 4, rect.centre[1] - 8), colour=theme.muted)
            else:
                self._draw_card(pen, id, _lines(names, node.split), rect)

    def _draw_edge(self, pen: Pen, node: Node, rect: Rect) -> None:
        parent, yes = self.rect(node.id[:-1]), node.id[-1] == "L"
        (x0, y0), (x1, y1) = (parent.right, parent.centre[1]), (rect.left, rect.centre[1])
        curve = np.array([(x0, y0), (x1, y0), (x0, y1), (x1, y1)])
        width = 2 + 8 * node.weight / self.tree.root.weight
        pen.path(("edge", node.id), curve, pen.theme.line, width, entrance="draw")
        if node.depth == 1:  # further on they would crowd the cards, and the footnote says which way is yes
            at = (x0 - 14, parent.top - 22 if yes else parent.bottom + 18)
            pen.text(("answer", node.id), pen.words("yes" if yes else "no"), at, 24, pen.theme.muted, "right")

    def _draw_card(self, pen: Pen, id: str, lines: tuple[str, str], rect: Rect) -> None:
        theme, badge, (x, y) = pen.theme, self.badges.get(id), rect.centre
        colour = theme.line if badge is None else theme.text if badge == "✓" else theme.accent
        pen.box(("card", id), rect, theme.panel, colour, 4 if colour == theme.accent else 1.5, 10, z=3)
        for index, line in enumerate(lines):
            pen.text(("line", id, index), pen.elide(line, rect.width - PADDING), (x, y - 15 + 30 * index))
        if badge:
            corner = (rect.left - 3, rect.top - 5)
            pen.box(("badge", id), Rect.around(corner, 26, 26), colour, radius=13, z=4, entrance="grow")
            if badge == "✓":
                pen.line(("tick", id), TICK + corner, theme.background, 3, z=5, entrance="draw")
            else:
                pen.text(("sign", id), badge, (corner[0], corner[1] - 2), 24, theme.background, weight="Bold")


def card_widths(pen: Pen, names: Names, trees: Sequence[Tree], width: float) -> tuple[float, ...]:
    """By level, for as many levels as fit. A name may be cut short, but a threshold never is."""
    cards = [(depth, _lines(names, split)) for tree in trees for depth, split in _splits(tree, LEVELS)]
    text = np.zeros((1 + max(depth for depth, _ in cards), 2))
    for depth, lines in cards:
        text[depth] = np.maximum(text[depth], [pen.measure(line) + 2 * PADDING for line in lines])
    for levels in range(len(text), 0, -1):
        for longest_name in range(LONGEST_NAME, NARROWEST_CARD, -10):
            widths = np.maximum(text[:levels, 0].clip(NARROWEST_CARD, longest_name), text[:levels, 1])
            if widths.sum() + levels * EDGE + LEAF <= width:
                return tuple(widths.tolist())
    return (width - EDGE - LEAF,)


def footnote(pen: Pen, figures: Sequence[Sideways]) -> str:
    levels, depth = figures[0].levels, max(figure.tree.depth for figure in figures)
    notes = [pen.words("scratch-yes-up")]
    if depth > levels:
        notes.append(pen.words("scratch-folded", shown=levels, depth=depth))
    if any(_takes_gaps(split) for figure in figures for _, split in _splits(figure.tree, levels)):
        notes.append(pen.words("rule-or-missing", rule="*"))
    return "  ·  ".join(notes)


def _splits(tree: Tree, levels: int) -> list[tuple[int, Split]]:
    """Each with its depth."""
    return [(node.depth, node.split) for node in tree.nodes.values() if node.split and node.depth < levels]


def _takes_gaps(split: Split) -> bool:
    return split.threshold is not None and bool(split.missing_left)


def _lines(names: Names, split: Split) -> tuple[str, str]:
    """The feature, and what is asked of it."""
    feature, rule = names.short(split.feature), names.rule(replace(split, missing_left=None), short=True)
    before, _, after = rule.partition(feature) if rule.startswith(feature) else rule.rpartition(feature)
    return feature, (before + after).strip() + " *" * _takes_gaps(split)
