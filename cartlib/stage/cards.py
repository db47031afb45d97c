"""A tree's nodes as cards: a question, a leaf with its prediction and mix, or a folded subtree."""

from dataclasses import dataclass
from typing import NamedTuple

from cartlib.stage.fitting import ever_shorter
from cartlib.stage.geometry import Rect
from cartlib.stage.legend import colour_of
from cartlib.stage.names import Names
from cartlib.stage.pen import SMALLEST_TEXT, Pen
from cartlib.tree import Node, Split

CARD_Z = 30
LINE = 30  # from one line of a card to the next, at scale 1
PADDING = 12
THINNEST_SHARE = 7  # of a mix bar, in pixels, so that no mixed leaf looks pure


class CardStyle(NamedTuple):
    scale: float = 1
    question_width: float = 420  # a longer question wraps
    name_width: float = 230  # a longer class name is cut short; at 0, the marker alone names the class
    edge: float = 74  # the least height between two rows of cards
    tallies: int = 3  # a mixed leaf's classes that get a count; its bar shows them all
    lines: int = 3  # of a question
    narrow: bool = False  # a mixed leaf's size goes above its bar, not beside it


@dataclass
class Card:
    """Measures itself first, so that the tree can be laid out, and draws itself where it is put."""

    pen: Pen
    names: Names
    node: Node
    style: CardStyle
    folded: int = 0  # leaves hidden inside
    least_width: float = 0

    def __post_init__(self) -> None:
        pen, node, scale = self.pen, self.node, self.style.scale
        self.size = SMALLEST_TEXT * scale
        self.colour = colour_of(pen.theme, self.names.data, node.prediction)
        self.tallies: list[tuple[int, str]] = []
        self.mixed = False
        if self.folded:
            self.lines = [pen.words("leaves-counted", count=self.folded)]
        elif node.split:
            self.lines = self._wrapped(node.split)
        elif node.counts:
            self._tally()
        else:
            size = pen.words.rows(node.rows) if self.style.tallies else pen.words("label-leaf-size", count=node.rows)
            self.lines = [self.names.label(node.prediction), size]
        widths = [
            pen.measure(line, self.size, "Bold" if self._names_prediction(i) else "Medium")
            for i, line in enumerate(self.lines)
        ]
        bar = pen.measure(self._total(), self.size) + 50 * scale if self.mixed and not self.style.narrow else 0
        self.width = max(*widths, self._tallies_width(), bar, self.least_width - 2 * PADDING) + 2 * PADDING * scale
        self.height = ((len(self.lines) + bool(self.tallies) + self.mixed) * LINE + 14) * scale

    def _wrapped(self, split: Split) -> list[str]:
        question = self.names.question(split)
        pen, room = self.pen, self.style.question_width * self.style.scale
        if pen.measure(question, self.size) <= room:
            return [question]
        feature, sign, threshold = question.rpartition(" ≤ ")
        if not sign:
            room = max(room, 240)
            for question in (names.question(split) for names in ever_shorter(self.names)):
                if len(pen.wrap(question, room, self.size)) <= self.style.lines:
                    break
            return self._lines(question, room, self.style.lines)
        # The threshold is never cut short.
        *first, last = self._lines(feature, room, self.style.lines - 1)
        together = f"{last} ≤ {threshold}"
        return [*first, together] if pen.measure(together, self.size) <= room else [*first, last, f"≤ {threshold}"]

    def _lines(self, text: str, room: float, most: int) -> list[str]:
        """The last line takes what is left, cut short."""
        lines = self.pen.wrap(text, room, self.size)
        return [*lines[: most - 1], self.pen.elide(" ".join(lines[most - 1 :]), room, self.size)][: len(lines)]

    def _tally(self) -> None:
        counts, style = self.node.counts, self.style
        present = [label for label, count in enumerate(counts) if count]
        self.mixed = len(present) > 1
        name = self.names.label(self.node.prediction)
        self.lines = (
            [self.pen.elide(name, style.name_width * style.scale, self.size, "Bold")] if style.name_width else []
        )
        if self.mixed and style.narrow:
            self.lines.append(self._total())
        largest = sorted(present, key=lambda label: -counts[label])[: style.tallies if self.mixed else 1]
        self.tallies = [(label, self.pen.numbers.short(counts[label], 3)) for label in sorted(largest)]

    def _total(self) -> str:
        return self.pen.numbers.short(self.node.weight, 3)

    def _tallies_width(self) -> float:
        return (
            sum(self.pen.measure(count, self.size) + 36 * self.style.scale for _, count in self.tallies)
            - 12 * self.style.scale
        )

    def _names_prediction(self, line: int) -> bool:
        return line == 0 and self.node.is_leaf and not self.folded

    def draw(self, x: float, top: float, lit: bool) -> Rect:
        pen, theme, id, scale = self.pen, self.pen.theme, self.node.id, self.style.scale
        rect = Rect(x - self.width / 2, top, x + self.width / 2, top + self.height)
        is_leaf = self.node.is_leaf and not self.folded
        fill = theme.washed(self.colour, 0.8) if is_leaf else theme.panel
        edge = theme.accent if lit else theme.washed(self.colour, 2.6) if is_leaf else theme.line
        if self.folded:  # a second card peeps out from behind
            behind = Rect(rect.left + 6, rect.top + 7, rect.right + 6, rect.bottom + 7)
            pen.box(("stack", id), behind, fill, theme.line, 1.5, 10, z=CARD_Z - 1)
        pen.box(("card", id), rect, fill, edge, 3.5 if lit else 1.5, 10, z=CARD_Z)
        y = top + (7 + LINE / 2) * scale
        for index, line in enumerate(self.lines):
            weight = self._names_prediction(index)
            colour = theme.muted if self.folded else theme.text
            pen.text(("line", id, index), line, (x, y), self.size, colour, weight="Bold" if weight else "Medium")
            y += LINE * scale
        left = x - self._tallies_width() / 2
        for label, count in self.tallies:
            pen.symbol(("marker", id, label), label, (left + 8 * scale, y), 7.5 * scale)
            left += pen.text(("count", id, label), count, (left + 23 * scale, y), self.size, align="left") + 36 * scale
        if self.mixed:
            self._draw_mix(rect.inset(PADDING * scale), y + LINE * scale * bool(self.tallies))
        return rect

    def _draw_mix(self, inside: Rect, y: float) -> None:
        pen, node = self.pen, self.node
        total = "" if self.style.narrow else self._total()
        taken = pen.text(("total", node.id), total, (inside.right, y), self.size, pen.theme.text, "right", "Regular")
        left, length = inside.left, inside.width - taken - 10 * bool(total)
        shares = {label: count / node.weight for label, count in enumerate(node.counts) if count}
        least = min(THINNEST_SHARE / length, 0.25 / len(shares))
        shares = {label: max(share, least) for label, share in shares.items()}
        for label, share in shares.items():
            part = Rect(left, y - 5, left + length * share / sum(shares.values()), y + 5)
            pen.box(("mix", node.id, label), part, pen.theme.of_class(label), z=CARD_Z + 1)
            left = part.right
