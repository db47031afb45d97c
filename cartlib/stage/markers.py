"""Which rows a plot draws, and how rows that share a spot stay visible."""

from collections.abc import Hashable
from functools import lru_cache
from typing import Any, NamedTuple, Unpack

import numpy as np
from numpy.typing import ArrayLike, NDArray

from cartlib.datasets import Dataset
from cartlib.stage.geometry import Array
from cartlib.stage.legend import target_span
from cartlib.stage.pen import Pen, Style

MOST_DRAWN = 600
LARGEST_FAN = 7
LAYERS = 3
NEAR = 0.03  # of a plot's side: markers closer than this may overlap
SHADES = 12  # of a numeric target's colour scale; each is one path


@lru_cache(maxsize=8)
def drawn_rows(count: int, most: int = MOST_DRAWN, seed: int = 0) -> NDArray[np.intp]:
    """Every row of a small table; of a large one, the same random sample each time."""
    if count <= most:
        return np.arange(count)
    return np.sort(np.random.default_rng(seed).choice(count, most, replace=False))


def shade_of(data: Dataset, targets: Any) -> NDArray[np.intp]:
    """Classes as they are, and numbers as steps on the target's colour scale."""
    if data.classes is not None:
        return np.asarray(targets, dtype=np.intp)
    low, high = target_span(data)
    return np.asarray(np.rint((targets - low) / (high - low or 1) * (SHADES - 1)), dtype=np.intp)


def shades(data: Dataset, rows: NDArray[np.intp]) -> NDArray[np.intp]:
    return shade_of(data, data.y[rows])


def in_lines(count: int, columns: int, first: int = 0) -> NDArray[np.intp]:
    """The column and line of each seat in a grid that is filled like a page, from seat `first` on."""
    return np.column_stack(np.divmod(np.arange(first, first + count), columns)[::-1])


def draw_markers(
    pen: Pen,
    key: Hashable,
    data: Dataset,
    labels: NDArray[np.intp],
    centres: Array,
    radius: ArrayLike,
    **style: Unpack[Style],
) -> None:
    """One path for each of the `labels`, which come from `shades`."""
    radii = np.broadcast_to(np.asarray(radius, dtype=float), len(labels))
    for label in np.unique(labels).tolist():
        chosen = (labels == label) & (radii > 0)
        colour = pen.theme.of_class(label) if data.classes else pen.theme.of_value(label / (SHADES - 1))
        pen.dots((key, label), centres[chosen], colour, radii[chosen], label if data.classes else 0, **style)


def draw_targets(
    pen: Pen, key: Hashable, data: Dataset, values: Any, centres: ArrayLike, radius: ArrayLike, **style: Unpack[Style]
) -> None:
    """Classes or numbers as markers in their colours, wherever they are wanted."""
    draw_markers(pen, key, data, shade_of(data, values), np.asarray(centres), radius, **style)


def layers(points: Array, labels: NDArray[np.intp]) -> NDArray[np.intp]:
    """Puts close markers of one colour on different layers: within one path, their edges would show through."""
    rows = np.column_stack([points / np.where((size := np.ptp(points, axis=0)) > 0, size, 1), labels])
    spots, spot_of = np.unique(rows, axis=0, return_inverse=True)
    layer = np.zeros(len(spots), np.intp)
    for index, first in enumerate(np.searchsorted(spots[:, 0], spots[:, 0] - NEAR)):
        overlap = np.maximum(NEAR - np.abs(spots[first:index] - spots[index]).max(axis=1), 0)
        layer[index] = np.bincount(layer[first:index], overlap, LAYERS).argmin()
    return layer[spot_of.ravel()]


class Fans(NamedTuple):
    directions: Array  # from the spot to each row's marker; zero where there is one class
    mixed: NDArray[np.bool_]  # whether the row's spot holds another class too


def fans(points: Array, labels: NDArray[np.intp]) -> Fans:
    directions, mixed = np.zeros_like(points), np.zeros(len(points), bool)
    _, spot_of, sizes = np.unique(points[:, 0] + 1j * points[:, 1], return_inverse=True, return_counts=True)
    for spot in np.flatnonzero(sizes > 1):
        rows = np.flatnonzero(spot_of == spot)
        classes, slots = np.unique(labels[rows], return_inverse=True)
        if len(classes) == 1:
            continue
        if len(rows) <= LARGEST_FAN:  # a place for each row; in a larger crowd, for each class
            slots = np.argsort(np.argsort(slots, kind="stable"))
        angles = 2 * np.pi * slots / (slots.max() + 1) + (np.pi / 2 if slots.max() == 1 else 0)
        directions[rows], mixed[rows] = np.column_stack([np.sin(angles), -np.cos(angles)]), True
    return Fans(directions, mixed)
