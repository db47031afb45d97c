"""Numbers and words that stand beside a picture: the live score, a worked sum, a note."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from cartlib.locales import Words
from cartlib.stage.figure import Figure
from cartlib.stage.geometry import BODY, XY
from cartlib.stage.pen import SMALLEST_TEXT, Align, Pen
from cartlib.stage.typeface import Weight


class Term(NamedTuple):
    value: str
    label: str = ""
    colour: str | None = None

    @classmethod
    def leaves(cls, words: Words, count: int) -> "Term":
        return cls(words.numbers.fixed(count, 0), words("label-leaves", count=count))


@dataclass(eq=False)
class Score(Figure):
    """Up to three named numbers, top right. There is room for about 740 px of them."""

    terms: Sequence[Term] = ()

    def draw(self, pen: Pen) -> None:
        right = BODY.right
        for place, term in enumerate(reversed(self.terms)):
            value = pen.text(
                (place, "value"), term.value, (right, 70), 46, term.colour, "right", "Bold", entrance="swap"
            )
            label = pen.text((place, "label"), term.label, (right, 116), 24, pen.theme.muted, "right", entrance="swap")
            # Rounded up, so that a neighbour does not jiggle while digits change.
            right -= max(label, 40 * (value // 40 + 1), 80) + 40


@dataclass(eq=False)
class Working(Figure):
    """A sum in one line, each number named underneath. An operator is a term too."""

    terms: Sequence[Term]
    at: XY
    room: float = 920
    size: float = 40

    def draw(self, pen: Pen) -> None:
        for size in range(int(self.size), SMALLEST_TEXT - 1, -2):
            widths = [
                max(pen.measure(term.value, size, "Bold"), pen.measure(term.label)) + size / 2 for term in self.terms
            ]
            if sum(widths) <= self.room:
                break
        x, y = self.at[0] - sum(widths) / 2, self.at[1]
        for index, (term, width) in enumerate(zip(self.terms, widths, strict=True)):
            is_number = any(map(str.isalnum, term.value))
            colour = term.colour or (pen.theme.text if is_number else pen.theme.muted)
            pen.text(
                (index, "value"),
                term.value,
                (x + width / 2, y),
                size,
                colour,
                weight="Bold" if is_number else "Regular",
            )
            pen.text((index, "label"), term.label, (x + width / 2, y + 46), colour=term.colour or pen.theme.muted)
            x += width


@dataclass(eq=False)
class Note(Figure):
    """Text that wraps to a width. `at` is on its first line."""

    text: str
    at: XY
    size: float = 28
    colour: str | None = None
    align: Align = "centre"
    weight: Weight = "Medium"
    width: float = field(default=BODY.width, kw_only=True)

    def draw(self, pen: Pen) -> None:
        for index, line in enumerate(pen.wrap(self.text, self.width, self.size, self.weight)):
            at = (self.at[0], self.at[1] + 1.35 * self.size * index)
            pen.text(index, line, at, self.size, self.colour, self.align, self.weight)


@dataclass(eq=False)
class Ledger(Figure):
    """Lines of a bold value and the words that go with it, in two columns. `at` is the first line's left end."""

    terms: Sequence[Term]
    at: XY
    indent: float  # from the values to their labels
    pitch: float = 52
    size: float = 26

    def draw(self, pen: Pen) -> None:
        for index, term in enumerate(self.terms):
            x, y = self.at[0], self.at[1] + self.pitch * index
            taken = pen.text((index, "value"), term.value, (x, y), self.size, term.colour, "left", "Bold")
            x += max(self.indent, taken + self.size)
            label = pen.elide(term.label, BODY.right + 40 - x, self.size)
            pen.text((index, "label"), label, (x, y), self.size, term.colour or pen.theme.muted, "left")
