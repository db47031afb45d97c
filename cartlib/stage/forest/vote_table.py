"""Trees down the side and a table's rows across the top: who drew whom, and who may vote on whom."""

from dataclasses import dataclass

import numpy as np

from cartlib.datasets import Dataset
from cartlib.stage import outlines
from cartlib.stage.figure import Figure
from cartlib.stage.geometry import Array, Rect
from cartlib.stage.legend import Key, draw_legend, target_keys
from cartlib.stage.markers import draw_targets
from cartlib.stage.marks import Mark
from cartlib.stage.pen import Pen
from cartlib.studies.films.oob import Ballot
from cartlib.tree.arrays import Indices, Mask

PIP_RING = 8.5  # how far from a cell's centre the pips of repeated draws stand


@dataclass(eq=False)
class BallotSheet(Figure):
    data: Dataset
    ballot: Ballot
    area: Rect
    trees: float = 0  # how many trees' draws are filled in; a fraction fills part of a line
    voting: bool = False  # whether the line of predictions is there
    only: int | None = None  # the column singled out
    voted: float = 0  # how many columns show their votes
    counted: float = 0  # how many show their prediction; a fraction has its votes on the way down

    def _cells(self) -> Array:
        """Centres by line and column. The first line is the truth and the last is the prediction."""
        trees, rows = self.ballot.draws.shape
        x = self.area.left + self.area.width * (np.arange(rows) + 0.5) / rows
        y = np.r_[self.area.top, np.linspace(self.area.top + 72, self.area.bottom - 72, trees), self.area.bottom]
        return np.stack(np.meshgrid(x, y), axis=-1)

    def draw(self, pen: Pen) -> None:
        theme, area, ballot, cells = pen.theme, self.area, self.ballot, self._cells()
        truth, body = self.data.y[ballot.rows], cells[1:-1]
        trees, rows = ballot.draws.shape
        draw_targets(pen, "truth", self.data, truth, cells[0], 13, z=5)
        self._name(pen, "truth", pen.words("oob-label-truth"), area.top, theme.text)
        for tree, y in enumerate(body[:, 0, 1]):
            pen.box(("line", tree), Rect(area.left, y - 23, area.right, y + 23), theme.panel, radius=8)
            self._name(pen, tree, pen.words("oob-label-tree", number=tree + 1), y, theme.muted)
        filled = np.arange(trees * rows).reshape(trees, rows) < self.trees * rows
        unseen = filled & (ballot.draws == 0)
        chosen = np.full(rows, True) if self.only is None else np.arange(rows) == self.only
        tint = theme.washed(theme.test, 1.8)
        for name, columns, opacity in (("chosen", chosen, 1), ("others", ~chosen, 0.3)):
            tiles = outlines.stamp(outlines.rectangle(54, 40, 7), body[unseen & columns], 1)
            pen.put((name, "out"), Mark(tiles, fill=tint, opacity=opacity, z=3))
            pips = _pips(body[filled & columns], ballot.draws[filled & columns])
            pen.specks((name, "drawn"), pips, theme.muted, 5, opacity=0.85 * opacity, z=4)
        if self.only is not None:
            x = cells[0, self.only, 0]
            pen.box("only", Rect(x - 32, area.top - 28, x + 32, area.bottom + 28), None, theme.accent, 3, 14, z=8)
        self._draw_votes(pen, unseen & chosen, np.cumsum(chosen) - 1)
        keys = [Key(pen.words("oob-label-drawn"), theme.muted), Key(pen.words("oob-label-out"), tint, "band")]
        keys *= self.trees > 0
        if self.voting and self.only is None and self.data.classes:
            keys.append(Key(pen.words("label-wrong"), theme.text, "ring"))
        draw_legend(pen, target_keys(pen, self.data), (area.left, area.top - 58), area.width, keys)

    def _draw_votes(self, pen: Pen, voting: Mask, place: Indices) -> None:
        """`place` is each column's turn among those that vote."""
        ballot, cells = self.ballot, self._cells()
        body, foot = cells[1:-1], cells[-1]
        shown, fallen = np.clip(self.voted - place, 0, 1), np.clip(self.counted - place, 0, 1)
        for column in np.flatnonzero(voting.any(axis=0) & (shown > 0)).tolist():  # so that only one is redrawn
            cast = voting[:, column], column
            draw_targets(pen, ("votes", column), self.data, ballot.votes[cast], body[cast], 10 * shown[column], z=6)
        falling = voting & (fallen > 0) & (fallen < 1)
        on_the_way = body + (foot - body) * fallen[:, None]
        draw_targets(pen, "falling", self.data, ballot.votes[falling], on_the_way[falling], 10, z=7)
        done = voting.any(axis=0) & (fallen == 1)
        draw_targets(pen, "predicted", self.data, ballot.predictions[done], foot[done], 13, z=6)
        if self.data.classes:
            wrong = done & (ballot.predictions != self.data.y[ballot.rows])
            pen.rings("wrong", foot[wrong], pen.theme.text, 23, 2.5, z=6)
        if self.voting:
            self._name(pen, "foot", pen.words("oob-label-vote"), self.area.bottom, pen.theme.text)

    def _name(self, pen: Pen, key: object, text: str, y: float, colour: str) -> None:
        pen.text(("name", key), pen.elide(text, self.area.left - 60, 26), (self.area.left - 20, y), 26, colour, "right")


def _pips(centres: Array, counts: Indices) -> Array:
    """One for each draw, as on a die."""
    of_cell = counts.repeat(counts)
    turn = np.arange(len(of_cell)) - (counts.cumsum() - counts).repeat(counts)
    angles = 2 * np.pi * turn / of_cell + np.pi / 2 * (of_cell == 2)
    reach = PIP_RING * (of_cell > 1) * np.maximum(of_cell / 3.5, 1)
    return np.asarray(
        centres.repeat(counts, axis=0) + reach[:, None] * np.column_stack([np.sin(angles), -np.cos(angles)])
    )
