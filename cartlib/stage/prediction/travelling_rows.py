"""Rows on their way down a tree's diagram: one alone, or many that pile up under the leaves."""

from dataclasses import dataclass, field

import numpy as np

from cartlib.datasets import Dataset
from cartlib.stage.cards import CARD_Z
from cartlib.stage.diagram import Diagram
from cartlib.stage.figure import Figure
from cartlib.stage.geometry import BODY, Array, Rect
from cartlib.stage.markers import draw_markers, drawn_rows, shades
from cartlib.stage.pen import Pen
from cartlib.stage.plane import Plane
from cartlib.stage.pointers import draw_newcomer

MOST_FLOWING = 60
_T = np.linspace(0, 1, 12)[:, None]
_BEZIER = np.hstack([(1 - _T) ** 3, 3 * _T * (1 - _T) ** 2, 3 * _T**2 * (1 - _T), _T**3])


def _on_screen(diagram: Diagram, id: str) -> str:
    """The node itself, or the folded card that hides it."""
    return next(id[:depth] for depth in range(len(id), -1, -1) if id[:depth] in diagram.rects)


def _under(card: Rect) -> tuple[float, float]:
    return card.centre[0], card.bottom + 24


def _edges(diagram: Diagram, start: str, end: str) -> list[Array]:
    return [_BEZIER @ diagram.edge(end[:depth]) for depth in range(len(start) + 1, len(end) + 1)]


def _along(route: Array, share: float) -> Array:
    travelled = np.r_[0, np.cumsum(np.hypot(*np.diff(route, axis=0).T))]
    return np.array([np.interp(share * travelled[-1], travelled, axis) for axis in route.T])


@dataclass(eq=False)
class Traveller(Figure):
    """It waits under a card, and passes behind cards so as not to hide their words. Show it after its diagram."""

    diagram: Diagram
    origin: Array  # where it comes from, to reach the root
    start: str | None = None
    end: str = ""
    progress: float = 0

    def draw(self, pen: Pen) -> None:
        diagram, end = self.diagram, _on_screen(self.diagram, self.end)
        start = _on_screen(diagram, self.start or "")
        first = self.origin if self.start is None else _under(diagram.rects[start])
        edges = [edge[2 * (index == 0) :] for index, edge in enumerate(_edges(diagram, start, end))]
        route = np.vstack([first, *edges, _under(diagram.rects[end])])
        draw_newcomer(pen, _along(route, self.progress), CARD_Z - 2)


@dataclass(eq=False)
class Flow(Figure):
    """Show it after its diagram, which must then keep still."""

    diagram: Diagram
    data: Dataset
    plane: Plane | None = None  # where the rows set off from
    progress: float = 0
    errors: bool = False
    _routes: list[Array] = field(default_factory=list, init=False)
    _radius: float = field(default=8, init=False)

    def __post_init__(self) -> None:
        self.rows = drawn_rows(len(self.data), MOST_FLOWING)

    def _shelf(self, id: str) -> Rect:
        """The free space under a card."""
        card = self.diagram.rects[id]
        shelf = Rect(card.left - 6, card.bottom + 8, card.right + 6, min(card.bottom + 130, BODY.bottom - 28))
        below = [rect.top - 40 for rect in self.diagram.rects.values() if rect.inset(-10).overlaps(shelf)]
        return shelf._replace(bottom=min([shelf.bottom, *(top for top in below if top > card.top)]))

    def _plan(self) -> None:
        diagram, X = self.diagram, self.data.X[self.rows]
        ends = [_on_screen(diagram, diagram.tree.leaves[leaf].id) for leaf in diagram.tree.apply(X)]
        shelves = {id: self._shelf(id) for id in set(ends)}
        fitting = (
            pitch
            for pitch in range(26, 8, -1)
            if all((room.width // pitch) * (room.height // pitch) >= ends.count(id) for id, room in shelves.items())
        )
        pitch, root = next(fitting, 8), diagram.rects[""]
        gate = np.array([(root.left - 70, root.centre[1]), root.centre])
        starts = self.plane.spots(X) if self.plane else gate[:1].repeat(len(X), axis=0) - (260, 0)
        self._radius = 0.31 * pitch
        for index, id in enumerate(ends):
            columns = min(int(shelves[id].width // pitch), ends.count(id))
            row, column = divmod(ends[:index].count(id), columns)
            seat = (shelves[id].centre[0] + (column - (columns - 1) / 2) * pitch, shelves[id].top + (row + 0.5) * pitch)
            below = (diagram.rects[id].centre[0], diagram.rects[id].bottom - 12)
            self._routes.append(np.vstack([starts[index], gate, *_edges(diagram, "", id), below, seat]))

    def draw(self, pen: Pen) -> None:
        if not self._routes:
            self._plan()
        count, labels = len(self.rows), shades(self.data, self.rows)
        shares = np.clip(2.2 * self.progress - 1.2 * np.arange(count) / max(count - 1, 1), 0, 1)
        shares[:] = 1 if self.progress == 1 else shares
        centres = np.array(list(map(_along, self._routes, shares)))
        radii = np.where(shares < 1, 8, self._radius) * np.minimum(shares * 20, 1)
        draw_markers(pen, "rows", self.data, labels, centres, radii, z=CARD_Z - 2)
        if self.errors and self.data.classes:
            wrong = self.diagram.tree.predict(self.data.X[self.rows]) != labels
            pen.rings("errors", centres[wrong], pen.theme.text, 1.7 * self._radius, 2, z=CARD_Z - 1)
