"""Rows on their way down a tree's diagram: one alone, or many that pile up under the leaves."""

from dataclasses import dataclass

import numpy as np

from cartlib.datasets import Dataset
from cartlib.stage.cards import CARD_Z
from cartlib.stage.diagram import Diagram
from cartlib.stage.figure import Figure
from cartlib.stage.geometry import BODY, Array, Rect
from cartlib.stage.growth.falling_rows import WAYPOINTS, Stream, along, landings, seats
from cartlib.stage.growth.piled_rows import Sample
from cartlib.stage.pen import Pen
from cartlib.stage.plane import Plane
from cartlib.stage.pointers import draw_newcomer

MOST_FLOWING = 60


def _under(card: Rect) -> tuple[float, float]:
    return card.centre[0], card.bottom + 24


@dataclass(eq=False)
class Traveller(Figure):
    """It waits under a card, and passes behind cards so as not to hide their words. Show it after its diagram."""

    diagram: Diagram
    origin: Array  # where it comes from, to reach the root
    start: str | None = None
    end: str = ""
    progress: float = 0

    def draw(self, pen: Pen) -> None:
        diagram = self.diagram
        start, end = diagram.card_for(self.start or ""), diagram.card_for(self.end)
        first = self.origin if self.start is None else _under(diagram.rects[start])
        edges = [edge[2 * (index == 0) :] for index, edge in enumerate(diagram.way(start, end))]
        route = np.vstack([first, *edges, _under(diagram.rects[end])])
        draw_newcomer(pen, along(route, np.array([self.progress]))[0], CARD_Z - 2)


def arrivals(diagram: Diagram, data: Dataset, plane: Plane | None) -> Stream:
    """Rows that set off from the plane, or else from the left, and end under their leaves as last drawn."""
    sample, root = Sample.of(data, 0, most=MOST_FLOWING), diagram.rects[""]
    ends, reached = landings(diagram, sample)
    rests, radius = seats(diagram, sample, np.array([_shelf(diagram, end) for end in ends]), reached)
    gate = np.array([(root.left - 70, root.centre[1]), root.centre])
    starts = plane.spots(sample.rows.X) if plane else gate[:1].repeat(len(rests), axis=0) - (260, 0)
    ways = [[gate, *diagram.way("", end), np.subtract(_under(diagram.rects[end]), (0, 36))] for end in ends]
    routes = [
        along(np.vstack([start, *ways[leaf], rest]), np.linspace(0, 1, 3 * WAYPOINTS))
        for start, leaf, rest in zip(starts, reached, rests, strict=True)
    ]
    return Stream(sample, np.array(routes), np.linspace(0, 1, len(routes)), radius)


def _shelf(diagram: Diagram, id: str) -> Rect:
    """The free space under a card."""
    card = diagram.rects[id]
    shelf = Rect(card.left - 6, card.bottom + 8, card.right + 6, min(card.bottom + 130, BODY.bottom - 28))
    below = [rect.top - 40 for rect in diagram.rects.values() if rect.inset(-10).overlaps(shelf)]
    bottom = min([shelf.bottom, *(top for top in below if top > card.top)])
    return shelf._replace(bottom=max(bottom, shelf.top + 32))
