"""A node as the crowd of rows inside it, alone or parted between two children."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from cartlib.stage import outlines
from cartlib.stage.figure import Figure
from cartlib.stage.geometry import XY, Array, Rect
from cartlib.stage.legend import Key, draw_legend
from cartlib.stage.markers import in_lines
from cartlib.stage.names import Names
from cartlib.stage.pen import Pen
from cartlib.studies.films.impurity import Mix

ALONE, PARENT = Rect(210, 170, 750, 750), Rect(200, 165, 760, 375)
CHILDREN = (Rect(90, 470, 440, 750), Rect(520, 470, 870, 750))
HEADER = 58


def _seats(count: int, card: Rect, columns: int) -> tuple[Array, float]:
    """Row by row under the card's header, and the markers' radius."""
    pitch = (card.width - 30) / columns
    corner = np.array([card.left + 15, card.top + HEADER])
    return corner + (in_lines(count, columns) + 0.5) * pitch, 0.28 * pitch


def _tens(mix: Mix) -> Iterator[tuple[int, int, slice]]:
    """Each class's seats, ten to a path, so that one row changing class redraws little."""
    for label, (start, end) in enumerate(((0, mix.counts[0]), (mix.counts[0], mix.size))):
        for ten in range(start // 10, -(-end // 10) if end > start else 0):
            yield label, ten, slice(max(start, 10 * ten), min(end, 10 * ten + 10))


@dataclass(eq=False)
class Crowd(Figure):
    names: Names
    mix: Mix
    children: tuple[Mix, ...] = ()
    small: bool = False  # it has made room for children
    errors: bool = False  # the minority is ringed

    def draw(self, pen: Pen) -> None:
        card, columns = (PARENT, 20) if self.small else (ALONE, 10)
        seats, radius = _seats(self.mix.size, card, columns)
        self._draw_node(pen, "", self.mix, card, seats, radius)
        if self.errors:
            wrong = Key(pen.words("label-wrong"), pen.theme.text, "ring")
            at = (card.centre[0] - pen.measure(wrong.label) / 2 - 14, ALONE.bottom + 28)
            draw_legend(pen, [], at, card.width, [wrong])
        first, second = np.split(seats, [self.mix.counts[0]])
        for side, child, box in zip("LR", self.children, CHILDREN, strict=False):
            (x0, y0), (x1, y1) = (card.centre[0], card.bottom), (box.centre[0], box.top)
            edge = np.array([(x0, y0), (x0, y0 + 55), (x1, y0 + 30), (x1, y1)])
            pen.path(("edge", side), edge, pen.theme.line, 2 + 13 * child.size / self.mix.size, z=-1, entrance="draw")
            self._draw_node(pen, side, child, box, *_seats(child.size, box, 10))
            # The rows come down from their seats above.
            above = np.vstack([first[: child.counts[0]], second[: child.counts[1]]])
            first, second = first[child.counts[0] :], second[child.counts[1] :]
            for label, ten, rows in _tens(child):
                mark = pen.marks[key := ("rows", side, label, ten)]
                start = mark._replace(outline=outlines.stamp(outlines.marker(label), above[rows], radius))
                pen.put(key, mark._replace(source=start))

    def _draw_node(self, pen: Pen, id: str, mix: Mix, card: Rect, seats: Array, radius: float) -> None:
        theme = pen.theme
        pen.box(("card", id), card, theme.panel, theme.line, 1.5, 14)
        for label, ten, rows in _tens(mix):
            pen.dots(("rows", id, label, ten), seats[rows], theme.of_class(label), radius, label, z=5)
            if self.errors and label != mix.majority:
                pen.rings(("errors", id, ten), seats[rows], theme.text, 1.6 * radius, 1.6, z=6)
        for label, count in enumerate(mix.counts):
            self._draw_tally(pen, id, label, count, (card.centre[0], card.top + 34))

    def _draw_tally(self, pen: Pen, id: str, label: int, count: int, middle: XY) -> None:
        x, y = middle[0] + ((-110, 30) if id else (-225, 25))[label], middle[1]
        pen.symbol(("symbol", id, label), label, (x + 10, y), 10)
        name = "" if id else f"{self.names.label(label)}:"
        x += 32 + pen.text(("name", id, label), name, (x + 32, y), 28, pen.theme.muted, "left") + 14 * bool(name)
        pen.text(("count", id, label), pen.numbers.fixed(count, 0), (x, y), 30, align="left", weight="Bold")
