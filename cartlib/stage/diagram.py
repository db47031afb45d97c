"""A tree as cards and edges. One too large for its area folds subtrees, and never shrinks below readable."""

import math
from bisect import bisect_left
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from cartlib.datasets import Dataset
from cartlib.stage.cards import Card, CardStyle
from cartlib.stage.figure import Figure
from cartlib.stage.geometry import BESIDE, Array, Rect
from cartlib.stage.names import Names
from cartlib.stage.pen import Pen
from cartlib.stage.tree_layout import tidy
from cartlib.tree import Tree

# From the roomiest to the tightest.
FOLDING = CardStyle(1, 210, 170, tallies=2, lines=2)
_TIGHTER = (
    CardStyle(),
    CardStyle(1, 250, tallies=2),
    CardStyle(1, 250, 170, tallies=0),
    CardStyle(1, 170, 170, tallies=0),
    CardStyle(1, 170, 150, tallies=0, lines=2),
    CardStyle(1, 220, 150, tallies=0, lines=2, narrow=True),
    CardStyle(1, 250, 0, tallies=1),
    CardStyle(1, 150, 0, tallies=1, lines=2),
)
SHORT_EDGE = 44
STYLES = (
    CardStyle(1.25),
    CardStyle(1.125),
    *(style._replace(edge=edge) for style in _TIGHTER for edge in (style.edge, SHORT_EDGE)),
)
# A marker alone names its class only if a legend has room for them all.
MOST_IN_A_LEGEND = 4
NAMING_STYLES = [
    style if style.name_width else style._replace(name_width=110, tallies=0, narrow=True) for style in STYLES
]
TAG_HEIGHT = 36
GAPS = (260, 200, 150, 110, 80, 56, 40, 28, 20, 14)
QUESTION_HEIGHT, LONGEST_EDGE = 44, 125
_T = np.linspace(0, 1, 12)[:, None]
_BEZIER = np.hstack([(1 - _T) ** 3, 3 * _T * (1 - _T) ** 2, 3 * _T**2 * (1 - _T), _T**3])


class Layout(NamedTuple):
    cards: dict[str, Card]
    centres: dict[str, float]
    tops: list[float]  # by depth


@dataclass(eq=False)
class Diagram(Figure):
    data: Dataset
    tree: Tree
    area: Rect = BESIDE
    newest: str | None = None  # the node just split: it and its edges are accented
    focus: str | None = None  # a node lit up
    lit: Collection[str] = ()  # more nodes to light, with the edges into them
    unasked: str | None = None  # one of `lit` whose edge alone is lit, as yet
    tags: Mapping[str, str] = field(default_factory=dict)  # under a leaf, beside a question
    key: str = ""  # says what the tags are
    room_for: Tree | None = None  # the tree that it is about to become, whose places it takes
    leaf_width: float = 0  # at least this, to keep still while counts change
    largest_scale: float = 1.25
    columns: bool = False  # nothing stands under a leaf, so that rows can gather there
    rects: dict[str, Rect] = field(default_factory=dict, init=False)  # where the cards were last drawn

    def edge(self, id: str) -> Array:
        """The Bézier curve into a node that is on screen."""
        (x0, _), y0 = self.rects[id[:-1]].centre, self.rects[id[:-1]].bottom
        (x1, _), y1 = self.rects[id].centre, self.rects[id].top
        return np.array([(x0, y0), (x0, y0 + 0.55 * (y1 - y0)), (x1, y0 + 0.3 * (y1 - y0)), (x1, y1)])

    def card_for(self, id: str) -> str:
        """The node itself, or the folded card that hides it."""
        return next(id[:depth] for depth in range(len(id), -1, -1) if id[:depth] in self.rects)

    def way(self, start: str, end: str) -> list[Array]:
        """Points along each edge from one card down to another."""
        return [_BEZIER @ self.edge(end[: depth + 1]) for depth in range(len(start), len(end))]

    def fits(self, pen: Pen, named: bool = True, tallied: bool = False) -> bool:
        """Whether the tree would show whole: if `named`, with its classes' names, and if `tallied`, their counts."""
        cards = self._lay_out(pen, Names(self.data, pen.words), self.tree).cards
        style = cards[""].style
        return len(cards) == len(self.tree.nodes) and style.name_width >= named and style.tallies >= 2 * tallied

    def draw(self, pen: Pen) -> None:
        names = Names(self.data, pen.words)
        layout = self._lay_out(pen, names, self.room_for or self.tree)
        cards = layout.cards
        if self.room_for:
            cards = {
                id: Card(pen, names, self.tree[id], card.style, 0, self.leaf_width) if self.tree[id].is_leaf else card
                for id, card in cards.items()
                if id in self.tree.nodes
            }
        self.rects = {}
        marked = {self.newest, self.focus, *(id for id in self.lit if id != self.unasked)}
        for id, card in cards.items():
            lit = any(other == id or (card.folded and other.startswith(id)) for other in marked if other is not None)
            self.rects[id] = card.draw(layout.centres[id], layout.tops[len(id)], lit)
            if id:
                self._draw_edge(pen, id, card)
            if id in self.tags and not card.folded:
                self._draw_tag(pen, id, card)
        notes = [self.key]
        if self.tree.counting != "rows":
            notes.append(pen.words(f"counts-{self.tree.counting}"))
        if any(card.folded for card in cards.values()):
            notes.append(pen.words("collapsed-key"))
        note = pen.elide("  ·  ".join(filter(None, notes)), self.area.width)
        right, root = self.area.right - 10, self.rects[""]
        beside_root = "" not in self.tags and root.right + 60 < right - pen.measure(note)
        at = (right, self.area.top + (20 if beside_root else -30))
        pen.text("key", note, at, colour=pen.theme.muted, align="right")

    def _draw_edge(self, pen: Pen, id: str, card: Card) -> None:
        theme, curve = pen.theme, self.edge(id)
        hot = id[:-1] == self.newest or id in self.lit
        width = 2 + 13 * card.node.weight / self.tree.root.weight
        pen.path(("edge", id), curve, theme.accent if hot else theme.line, width, z=5 + hot, entrance="draw")
        (x, y), yes = curve[-1], id[-1] == "L"
        at = (x + (width / 2 + 8) * (-1 if yes else 1), y - 20)
        pen.text(("answer", id), pen.words("yes" if yes else "no"), at, 24, theme.muted, "right" if yes else "left")

    def _draw_tag(self, pen: Pen, id: str, card: Card) -> None:
        rect, colour = self.rects[id], pen.theme.accent if id == self.focus else pen.theme.muted
        if card.node.is_leaf:
            at = (rect.centre[0], rect.bottom + 23 * card.style.scale)
            pen.text(("tag", id), self.tags[id], at, card.size, colour, weight="Bold" if id == self.focus else "Medium")
        else:
            pen.text(("tag", id), self.tags[id], (rect.right + 16, rect.centre[1]), card.size, colour, "left")

    def _lay_out(self, pen: Pen, names: Names, tree: Tree) -> Layout:
        leaves = [leaf.id for leaf in tree.leaves]
        for style in STYLES if len(self.data.classes or ()) <= MOST_IN_A_LEGEND else NAMING_STYLES:
            worth_trying = style.scale <= self.largest_scale and tree.depth <= self._deepest(style) and len(leaves) < 64
            if worth_trying and (layout := self._try(self._cards(pen, names, leaves, tree, style))):
                return layout
        shown = tree.truncated(self._deepest(FOLDING))
        while True:
            cards = self._cards(pen, names, leaves, shown, FOLDING)
            if layout := self._try(cards, regardless=shown.depth <= 1):
                return layout
            too_tall = self._spare_height(cards) < 0
            shown = shown.truncated(shown.depth - 1) if too_tall else shown.collapsed([self._least_missed(tree, shown)])

    def _deepest(self, style: CardStyle) -> int:
        return max(1, int(self.area.height // (QUESTION_HEIGHT + style.edge)))

    def _least_missed(self, tree: Tree, shown: Tree) -> str:
        """The question to fold next: one with nothing open below it, away from the action, that gains little."""
        watched = [id for id in (self.newest, self.focus, *self.lit) if id is not None]
        twigs = [
            id for id, node in shown.nodes.items() if node.split and shown[id + "L"].is_leaf and shown[id + "R"].is_leaf
        ]
        return min(twigs, key=lambda id: (any(other.startswith(id) for other in watched), tree.weighted_gain(id)))

    def _cards(self, pen: Pen, names: Names, leaves: list[str], shown: Tree, style: CardStyle) -> dict[str, Card]:
        cards = {}
        for id, node in shown.nodes.items():
            under = bisect_left(leaves, id + "Z") - bisect_left(leaves, id)
            folded = under if node.is_leaf and under > 1 else 0
            cards[id] = Card(pen, names, node, style, folded, self.leaf_width * node.is_leaf)
        return cards

    def _heights(self, cards: dict[str, Card]) -> list[float]:
        """Of the questions at each depth, then of the last row's leaves."""
        depth = max(map(len, cards))
        questions = [
            [card.height for id, card in cards.items() if len(id) == level and card.node.split]
            for level in range(depth)
        ]
        heights, style = list(map(max, questions)), cards[""].style
        # A tall leaf on an earlier row may reach lower than those of the last.
        last = (
            card.height
            + TAG_HEIGHT
            * style.scale
            * (id in self.tags or (card.mixed and style.edge > SHORT_EDGE and not self.columns))
            - sum(height + style.edge * style.scale for height in heights[len(id) :])
            for id, card in cards.items()
            if card.node.is_leaf
        )
        return [*heights, max(last)]

    def _spare_height(self, cards: dict[str, Card]) -> float:
        heights = self._heights(cards)
        return self.area.height - sum(heights) - (len(heights) - 1) * cards[""].style.edge * cards[""].style.scale

    def _try(self, cards: dict[str, Card], regardless: bool = False) -> Layout | None:
        if self._spare_height(cards) < 0 and not regardless:
            return None
        widths = {
            id: max(card.width, card.pen.measure(self.tags.get(id, ""), card.size, "Bold") * card.node.is_leaf)
            for id, card in cards.items()
        }
        heights = self._heights(cards)
        edge = min(LONGEST_EDGE, (self.area.height - sum(heights)) / max(len(heights) - 1, 1))
        starts = list(accumulate((part for height in heights for part in (height, edge)), initial=self.area.top))
        hangs = {id: self._hang(card, starts[2 * len(id) :]) for id, card in cards.items() if card.node.is_leaf}
        # A leaf that is about to split keeps its tag underneath, so that one needs no room at the side.
        tagged = [id for id in self.tags if id in cards and not (self.room_for and self.tree[id].is_leaf)]
        beside = [(id, cards[id]) for id in tagged if cards[id].node.split]
        for gap in GAPS:
            centres, left, right = tidy(widths, gap, hangs)
            for id, card in beside:
                end = centres[id] + card.width / 2 + 16 + card.pen.measure(self.tags[id], card.size)
                right = max(right, end)
                row = (centres[other] - widths[other] / 2 for other in cards if len(other) == len(id) and other > id)
                if card.style.scale > 1 and min(row, default=math.inf) < end + 16:
                    return None  # smaller cards leave the tag more room
            if right - left <= self.area.width - gap / 2 or (regardless and gap == GAPS[-1]):
                shift = self.area.centre[0] - (left + right) / 2
                return Layout(cards, {id: x + shift for id, x in centres.items()}, starts[::2])
        return None

    def _hang(self, leaf: Card, starts: list[float]) -> int:
        """How many rows, of cards and of edges by turns, a leaf reaches into. `starts` begins with its own."""
        bottom = starts[0] + leaf.height + TAG_HEIGHT * leaf.style.scale * (leaf.node.id in self.tags)
        return len(starts) if self.columns else max(2, bisect_left(starts, bottom + 4))
