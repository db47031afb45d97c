"""One line round each patch of stacked markers, where a ring each would run into its neighbours."""

from itertools import product

import numpy as np
from numpy.typing import NDArray

from cartlib.stage import outlines
from cartlib.stage.geometry import Array

NEIGHBOURLY = 1.7  # pitches; a histogram's columns stand a little apart, and a missing marker makes it 2


def lasso(centres: Array, pitch: float) -> tuple[Array, NDArray[np.intp]]:
    """The outline's curves, and the marker that each belongs to. A marker alone gets a plain ring."""
    radius, quarter = pitch / 2, outlines.circle()[:4] * (1, -1)
    curves, owners = [], []
    for signs in product((-1, 1), repeat=2):
        across, up = (_to_neighbour(centres, pitch, axis, sign) for axis, sign in enumerate(signs))
        corner = np.isinf(across) & np.isinf(up)
        curves.append(centres[corner, None] + quarter * signs * radius)
        owners.append(np.flatnonzero(corner))
        for axis, (joined, free) in enumerate(((across, up), (up, across))):
            side, along = np.isfinite(joined) & np.isinf(free), np.eye(2)[axis]
            starts = centres[side] + (1 - along) * signs * radius
            ends = starts + along * signs * (joined[side, None] - radius)
            curves.append(outlines.segments(starts, ends).reshape(-1, 4, 2))
            owners.append(np.flatnonzero(side))
    return np.concatenate(curves), np.concatenate(owners)


def _to_neighbour(centres: Array, pitch: float, axis: int, sign: int) -> Array:
    """How far each marker is from the next in line with it, that way. Infinite if none is near."""
    along, line = sign * centres[:, axis], centres[:, 1 - axis].round(1)
    order, distances = np.lexsort((along, line)), np.full(len(centres), np.inf)
    gaps = np.diff(along[order])
    distances[order[:-1]] = np.where((np.diff(line[order]) == 0) & (gaps < NEIGHBOURLY * pitch), gaps, np.inf)
    return distances
