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
from cartlib.stage.growth.piled_rows import MARKER_SHARE, Sample, draw_rows, scatter, stacked, staggered, widest_pitch
from cartlib.stage.pen import Pen

WAYPOINTS = 60
RUNNING_RADIUS = 6.5
TIGHTEST_PITCH, WIDEST_PITCH = 9, 30
_T = np.linspace(0, 1, 12)[:, None]
_BEZIER = np.hstack([(1 - _T) ** 3, 3 * _T * (1 - _T) ** 2, 3 * _T**2 * (1 - _T), _T**3])


@dataclass(eq=False)
class Stream(Figure):
    sample: Sample
    routes: Array  # rows × WAYPOINTS × 2
    resting_radius: float = 0  # at 0, the rows end inside their leaves
    wrong: NDArray[np.bool_] | None = None
    progress: float = 0

    @classmethod
    def down(cls, diagram: Diagram, sample: Sample, start: str = "") -> Self:
        """From a node on screen, by the cards as they were last drawn."""
        ends, reached = _ends(diagram, sample)
        routes = np.array([_route(diagram, start, end) for end in ends])[reached]
        sway = np.sin(np.linspace(0, np.pi, WAYPOINTS)) ** 0.5
        routes += 18 * scatter(len(reached))[:, None, None] * sway[:, None] * (1, 0.6)
        return cls(sample, routes)

    @classmethod
    def into_piles(cls, diagram: Diagram, data: Dataset, floor: float, seed: int) -> Self:
        """As many of the table's rows as there is room for between the leaves and the floor."""
        sample = Sample.of(data, seed)
        while True:
            ends, reached = _ends(diagram, sample)
            boxes = _under([diagram.rects[end] for end in ends], diagram.area, floor)
            widths, heights = boxes[:, 2] - boxes[:, 0], boxes[:, 3] - boxes[:, 1]
            pitch = widest_pitch(np.bincount(reached, minlength=len(ends)), widths, heights, WIDEST_PITCH)
            if pitch >= TIGHTEST_PITCH or len(sample.rows) <= 100:
                break
            sample = Sample.of(data, seed, most=(len(sample.rows) - 1) // 100 * 100)
        stream, y = cls.down(diagram, sample), sample.rows.y
        stream.wrong = None if data.classes is None else diagram.tree.predict(sample.rows.X) != y
        order = y if stream.wrong is None else y + stream.wrong * (y.max() + 1)
        tops = np.column_stack([boxes[:, 0] + widths / 2, boxes[:, 1]])
        rests = tops[reached] + stacked(reached, order, (widths // pitch)[reached], pitch)
        drop = np.linspace(0, 1, WAYPOINTS // 3)[:, None]
        falling = stream.routes[:, -1:] * (1 - drop) + rests[:, None] * drop
        stream.routes = np.concatenate([stream.routes, falling], axis=1)
        stream.resting_radius = MARKER_SHARE * pitch
        return stream

    def flow(self, progress: float) -> None:
        self.progress = progress

    def draw(self, pen: Pen) -> None:
        count, last = self.routes.shape[0], self.routes.shape[1] - 1
        along = staggered(self.progress, np.random.default_rng(0).permutation(count) / max(count, 1), 0.5)
        before = np.minimum(along * last, last - 1).astype(np.intp)
        start, end = self.routes[np.arange(count), before], self.routes[np.arange(count), before + 1]
        centres = start + (end - start) * (along * last - before)[:, None]
        radii = np.interp(along, [0, 0.05, 0.85, 1], [0, RUNNING_RADIUS, RUNNING_RADIUS, self.resting_radius])
        wrong = np.zeros(count, bool) if self.wrong is None else self.wrong & (self.progress == 1)
        draw_rows(pen, "rows", self.sample, centres, radii, wrong, np.zeros(count, np.intp))


def _ends(diagram: Diagram, sample: Sample) -> tuple[list[str], NDArray[np.intp]]:
    """The lowest cards from left to right, and the one at which each row ends."""
    shown = diagram.tree.collapsed(id for id in diagram.rects if id + "L" not in diagram.rects)
    return [leaf.id for leaf in shown.leaves], shown.apply(sample.rows.X)


def _route(diagram: Diagram, start: str, end: str) -> Array:
    """Evenly spaced points from one card's middle to another's."""
    edges = (_BEZIER @ diagram.edge(end[: depth + 1]) for depth in range(len(start), len(end)))
    points = np.vstack([diagram.rects[start].centre, *edges, diagram.rects[end].centre])
    travelled = np.r_[0, np.hypot(*np.diff(points, axis=0).T).cumsum()]
    return np.column_stack([np.interp(np.linspace(0, travelled[-1], WAYPOINTS), travelled, axis) for axis in points.T])


def _under(cards: list[Rect], within: Rect, floor: float) -> Array:
    """The free box under each card. A lone card has all the width."""
    spare = min((right.left - left.right for left, right in pairwise(cards)), default=within.width)
    margin = min(max(spare - 30, 0) / 2, 10 + (cards[0].left - within.left) / 2)
    return np.array([(card.left - margin, card.bottom + 12, card.right + margin, floor) for card in cards])
