"""A row's values as a card, and a path as a rule in words."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from cartlib.stage.figure import Figure
from cartlib.stage.geometry import XY, Array, Rect, lerp, phase
from cartlib.stage.names import Names
from cartlib.stage.pen import Pen

SIZE, LINE, PADDING = 26, 52, 12
LINK_ROOM = 190  # what a line keeps for "if" or "then"


def spelt(names: Names, feature: int, row: Array) -> str:
    return names.words("walk-gap") if np.isnan(row[feature]) else names.value(feature, row[feature])


class Clause(NamedTuple):
    link: str  # "if", "and", "then"
    text: str
    colour: str
    source: XY | None = None  # where it slides in from


@dataclass(eq=False)
class Sentence(Figure):
    """Clauses run on like words, or stand one to a line. Conditions that do not fit are counted."""

    clauses: Sequence[Clause]
    area: Rect
    stacked: bool = False
    arrived: float = 1  # the clauses come from their sources one by one
    gone: Collection[str] = ()  # the texts of clauses whose places stand empty

    def arrive(self, progress: float) -> None:
        self.arrived = progress

    def _width(self, pen: Pen, clause: Clause) -> float:
        return pen.measure(clause.link, SIZE) + pen.measure(clause.text, SIZE) + 2 * PADDING + 28

    def _lines(self, pen: Pen, clauses: Sequence[Clause]) -> list[list[Clause]]:
        lines: list[list[Clause]] = []
        for whole in clauses:
            clause = whole._replace(text=pen.elide(whole.text, self.area.width - LINK_ROOM, SIZE))
            if self.stacked or not lines or sum(self._width(pen, c) for c in (*lines[-1], clause)) > self.area.width:
                lines.append([])
            lines[-1].append(clause)
        return lines

    def draw(self, pen: Pen) -> None:
        *conditions, verdict = self.clauses
        lines, pitch = self._lines(pen, self.clauses), LINE + 14 * self.stacked
        for kept in range(len(conditions) - 1, 0, -1):
            if len(lines) * pitch > self.area.height:
                rest = pen.words("walk-more-conditions", count=len(conditions) - kept)
                lines = self._lines(pen, [*conditions[:kept], conditions[kept]._replace(text=rest), verdict])
        count, placed = sum(map(len, lines)), 0
        for index, line in enumerate(lines):
            y = self.area.centre[1] + (index - (len(lines) - 1) / 2) * pitch
            x = self.area.centre[0] - sum(self._width(pen, clause) for clause in line) / 2
            for clause in line:
                if self.stacked:
                    x = self.area.left + 130 - pen.measure(clause.link, SIZE)
                if clause.text not in self.gone:
                    self._draw_clause(pen, clause, x, y, phase(self.arrived * count, placed, placed + 1))
                placed += 1
                x += self._width(pen, clause)

    def _draw_clause(self, pen: Pen, clause: Clause, x: float, y: float, arrived: float) -> None:
        theme, key, width = pen.theme, clause.text, pen.measure(clause.text, SIZE) + 2 * PADDING
        x += pen.text((key, clause.link), clause.link, (x, y), SIZE, theme.muted, "left", opacity=arrived) + 14
        x0, y0 = clause.source or (x + width / 2, y)
        centre, opacity = (lerp(x0, x + width / 2, arrived), lerp(y0, y, arrived)), min(20 * arrived, 1)
        pen.box((key, 0), Rect.around(centre, width, 42), theme.panel, clause.colour, 2, 10, z=60, opacity=opacity)
        pen.text((key, 1), clause.text, centre, SIZE, z=61, opacity=opacity)


@dataclass(eq=False)
class RowCard(Figure):
    """For a row that no plane can show."""

    names: Names
    row: Array
    features: Sequence[int]  # by priority: those that do not fit are counted
    area: Rect
    asked: int | None = None

    def draw(self, pen: Pen) -> None:
        theme, shown = pen.theme, sorted(self.features[: int(self.area.height // 56) - 1])
        hidden = len(self.features) - len(shown)
        card = Rect.around(self.area.centre, self.area.width, 56 * (len(shown) + bool(hidden)) + 28)
        pen.box("card", card, theme.panel, theme.line, 1.5, 14)
        for index, feature in enumerate(shown):
            y, colour = card.top + 42 + 56 * index, theme.accent if feature == self.asked else None
            value = pen.elide(spelt(self.names, feature, self.row), card.width / 2 - 30, 28, "Bold")
            taken = pen.text((feature, "value"), value, (card.right - 28, y), 28, colour, "right", "Bold")
            name = pen.elide(self.names.axis(feature), card.width - taken - 86, 28)
            pen.text((feature, "name"), name, (card.left + 28, y), 28, colour or theme.muted, "left")
        if hidden:
            more = pen.words("label-more-classes", count=hidden)
            pen.text("more", more, (card.left + 28, card.bottom - 42), 28, theme.muted, "left")
