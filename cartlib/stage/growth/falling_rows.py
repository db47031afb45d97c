"""Rows that run down a diagram's edges, each to its own leaf, and may gather under it."""

from dataclasses import dataclass
from itertools import pairwise
from typing import Self

import numpy as np
from numpy.typing import NDArray

from cartlib.datasets import Dataset
from cartlib.stage.diagram import Diagram
from cartlib.stage.figure import Figure
from cartlib.stage.geometry import Array, Rect
from cartlib.stage.growth.piled_rows import (
    MARKER_SHARE,
    Indices,
    Sample,
    draw_rows,
    ring_rows,
    scatter,
    stacked,
    staggered,
    widest_pitch,
)
from cartlib.stage.pen import Pen
from cartlib.tree import Tree

WAYPOINTS = 60
RUNNING_RADIUS = 7
MOST_RUNNING = 80  # more would hide the edges; the others are seen only as they land
TIGHTEST_PITCH, WIDEST_PITCH = 9, 27


@dataclass(eq=False)
class Stream(Figure):
    sample: Sample
    routes: Array  # rows × waypoints × 2
    delays: Array  # when each sets off, from 0 to 1
    resting_radius: float = 0  # at 0, the rows end inside their leaves
    wrong: NDArray[np.bool_] | None = None  # the rows to ring
    progress: float = 0

    @classmethod
    def down(cls, diagram: Diagram, sample: Sample, start: str = "") -> Self:
        """From a node on screen, by the cards as they were last drawn."""
        ends, reached = landings(diagram, sample)
        rects, shares = diagram.rects, np.linspace(0, 1, WAYPOINTS)
        ways = [np.vstack([rects[start].centre, *diagram.way(start, end), rects[end].centre]) for end in ends]
        routes = np.array([along(way, shares) for way in ways])[reached]
        sway = np.sin(np.pi * shares) ** 0.5
        routes += 18 * scatter(len(reached))[:, None, None] * sway[:, None] * (1, 0.6)
        return cls(sample, routes, np.random.default_rng(0).permutation(len(routes)) / len(routes))

    @classmethod
    def into_piles(cls, diagram: Diagram, data: Dataset, floor: float, seed: int) -> Self:
        """As many of the table's rows as there is room for between the leaves and the floor."""
        sample = Sample.of(data, seed)
        while True:
            ends, reached = landings(diagram, sample)
            boxes = _under([diagram.rects[end] for end in ends], diagram.area, floor)
            if pitch_for(boxes, reached) >= TIGHTEST_PITCH or len(sample.rows) <= 100:
                break
            sample = Sample.of(data, seed, most=(len(sample.rows) - 1) // 100 * 100)
        stream = cls.down(diagram, sample)
        rests, stream.resting_radius = seats(diagram, sample, boxes, reached)
        drop = np.linspace(0, 1, WAYPOINTS // 3)[:, None]
        falling = stream.routes[:, -1:] * (1 - drop) + rests[:, None] * drop
        stream.routes = np.concatenate([stream.routes, falling], axis=1)
        if len(rests) > MOST_RUNNING:  # each pile then fills a line at a time
            places = stacked(reached, np.lexsort(rests.T).argsort(), 1, 1)[:, 1]
            stream.delays = places / np.bincount(reached)[reached]
        return stream

    def flow(self, progress: float) -> None:
        self.progress = progress

    def ring_errors(self, tree: Tree) -> None:
        self.wrong = _misclassified(tree, self.sample)

    def draw(self, pen: Pen) -> None:
        rows, last = np.arange(len(self.routes)), self.routes.shape[1] - 1
        done = staggered(self.progress, self.delays, 0.5)
        running = rows % -(-len(rows) // MOST_RUNNING) == 0
        place = np.where(running, done, 1) * last
        before = np.minimum(place, last - 1).astype(np.intp)
        start, end = self.routes[rows, before], self.routes[rows, before + 1]
        centres = start + (end - start) * (place - before)[:, None]
        radii = np.interp(done, [0, 0.05, 0.85, 1], [0, RUNNING_RADIUS, RUNNING_RADIUS, self.resting_radius])
        radii = np.where(running, radii, np.interp(done, [0.92, 1], [0, self.resting_radius]))
        draw_rows(pen, "rows", self.sample, centres, radii, (done == 1).astype(np.intp))
        if self.wrong is not None and self.wrong.any():
            ring_rows(pen, "wrong", centres[self.wrong], self.resting_radius, np.zeros(self.wrong.sum(), np.intp))


def along(way: Array, shares: Array) -> Array:
    """The points at these shares of a way's length."""
    travelled = np.r_[0, np.hypot(*np.diff(way, axis=0).T).cumsum()]
    return np.column_stack([np.interp(shares * travelled[-1], travelled, axis) for axis in way.T])


def landings(diagram: Diagram, sample: Sample) -> tuple[list[str], Indices]:
    """The lowest cards from left to right, and the one at which each row ends."""
    shown = diagram.tree.collapsed(id for id in diagram.rects if id + "L" not in diagram.rects)
    return [leaf.id for leaf in shown.leaves], shown.apply(sample.rows.X)


def pitch_for(boxes: Array, reached: Indices) -> float:
    widths, heights = (boxes[:, 2:] - boxes[:, :2]).T
    return widest_pitch(np.bincount(reached, minlength=len(boxes)), widths, heights, WIDEST_PITCH)


def seats(diagram: Diagram, sample: Sample, boxes: Array, reached: Indices) -> tuple[Array, float]:
    """Where each row rests in its leaf's box, by class and with the misclassified last; and the markers' radius."""
    y, pitch, widths = sample.rows.y, pitch_for(boxes, reached), boxes[:, 2] - boxes[:, 0]
    order = y + _misclassified(diagram.tree, sample) * (y.max() + 1)
    tops = np.column_stack([boxes[:, 0] + widths / 2, boxes[:, 1]])
    return tops[reached] + stacked(reached, order, (widths // pitch)[reached], pitch), MARKER_SHARE * pitch


def _misclassified(tree: Tree, sample: Sample) -> NDArray[np.bool_]:
    rows = sample.rows
    return np.zeros(len(rows), bool) if rows.classes is None else np.asarray(tree.predict(rows.X) != rows.y)


def _under(cards: list[Rect], within: Rect, floor: float) -> Array:
    """The free box under each card. A lone card has all the width."""
    spare = min((right.left - left.right for left, right in pairwise(cards)), default=within.width)
    margin = min(max(spare - 30, 0) / 2, 10 + (cards[0].left - within.left) / 2)
    return np.array([(card.left - margin, card.bottom + 12, card.right + margin, floor) for card in cards])
