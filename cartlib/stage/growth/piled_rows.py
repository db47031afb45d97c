"""Rows as markers that stack into columns and piles, where a plane has no place for them."""

from collections.abc import Hashable
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from cartlib.datasets import Dataset
from cartlib.stage.geometry import Array
from cartlib.stage.growth.lasso import lasso
from cartlib.stage.legend import Key, target_keys
from cartlib.stage.markers import draw_markers, drawn_rows, shades
from cartlib.stage.pen import Pen
from cartlib.stage.plane import MARKER_Z

Indices = NDArray[np.intp]
MOST_PILED = 800
SAMPLED = 500  # of more rows than that: once some are left out, larger markers are worth more than a few extra
MARKER_SHARE = 0.34  # a marker's radius over the pitch, which leaves room for a ring


class Sample(NamedTuple):
    rows: Dataset  # those drawn
    total: int  # those that they stand for
    shades: Indices  # on the whole table's colour scale

    @classmethod
    def of(cls, data: Dataset, seed: int, among: NDArray[np.bool_] | None = None, most: int | None = None) -> "Sample":
        members = np.arange(len(data)) if among is None else np.flatnonzero(among)
        most = most or (MOST_PILED if len(members) <= MOST_PILED else SAMPLED)
        drawn = members[drawn_rows(len(members), most, seed)]
        return cls(data.rows(drawn), len(members), shades(data, drawn))

    def note(self, pen: Pen) -> str:
        """Says so if these are only some of the rows, or if there are none."""
        if not self.total:
            return pen.words("grow-unreached")
        return pen.words("label-sample", shown=len(self.rows), count=self.total) if len(self.rows) < self.total else ""


def scatter(count: int) -> Array:
    """Offsets from −0.5 to 0.5, each far from the last few: multiples of the golden ratio."""
    return np.asarray((np.arange(count) * 0.6180339887 + 0.5) % 1 - 0.5)


def widest_pitch(counts: ArrayLike, widths: ArrayLike, heights: ArrayLike, most: float) -> float:
    """The largest spacing at which each count of markers fits its box."""
    pitches = np.arange(most, 1, -0.25)[:, None]
    fits = (np.floor_divide(widths, pitches) * np.floor_divide(heights, pitches) >= counts).all(axis=1)
    return float(pitches[fits.argmax() if fits.any() else -1, 0])


def stacked(groups: Indices, order: ArrayLike, across: ArrayLike, pitch: float) -> Array:
    """Each row's offset from the middle of its group's base, in lines of `across`, filled by rising `order`."""
    sizes, ranks = np.bincount(groups), np.empty(len(groups), np.intp)
    ranks[np.lexsort((np.asarray(order), groups))] = np.arange(len(groups)) - np.repeat(sizes.cumsum() - sizes, sizes)
    width = np.clip(across, 1, sizes[groups])
    return np.asarray(np.column_stack([ranks % width - (width - 1) / 2, ranks // width + 0.5]) * pitch)


def staggered(progress: float, delays: Array, lag: float) -> Array:
    """Each row's own progress. `delays` run from 0 to 1, and the last row starts at `lag`."""
    return np.clip((progress - lag * delays) / (1 - lag), 0, 1)


def draw_rows(pen: Pen, key: Hashable, sample: Sample, centres: Array, radii: Array, batches: Indices) -> None:
    """Each batch is drawn apart, so that one which stands still, clear of the action, costs nothing."""
    for batch in np.unique(batches[radii > 0]).tolist():
        own = batches == batch
        markers = Pen(pen.theme, pen.words)
        draw_markers(markers, (key, batch), sample.rows, sample.shades[own], centres[own], radii[own], z=MARKER_Z)
        for name, mark in markers.marks.items():
            # Stacked markers never overlap, and an edge would eat up the small ones.
            pen.put(name, mark._replace(stroke=None, width=0) if sample.rows.classes else mark)


def ring_rows(pen: Pen, key: Hashable, centres: Array, radius: float, batches: Indices) -> None:
    """Stacked neighbours share one ring."""
    curves, owners = lasso(centres, radius / MARKER_SHARE)
    for batch in np.unique(batches).tolist():
        outline = curves[batches[owners] == batch].reshape(-1, 2)
        # The key changes with the rows, so that rings fade instead of sliding to other markers.
        pen.path((key, outline.tobytes()), outline, pen.theme.text, 2 if radius > 5 else 1.6, z=MARKER_Z + 1)


def paired(origins: Array, spots: Array, labels: Indices) -> Array:
    """A class's markers are all alike, so each can take the place that keeps them in order from left to right."""
    starts = np.empty_like(origins)
    starts[np.lexsort((spots[:, 1], spots[:, 0], labels))] = origins[np.lexsort((origins[:, 1], origins[:, 0], labels))]
    return starts


def row_keys(pen: Pen, data: Dataset, ringed: bool) -> tuple[list[Key], list[Key]]:
    """A legend's keys, and those that it must keep."""
    return target_keys(pen, data), [Key(pen.words("label-wrong"), pen.theme.text, "ring")] if ringed else []
