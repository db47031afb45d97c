"""Choose the few colours that stand in for many."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Packed = NDArray[np.uint32]  # a pixel's RGBA bytes read as one number

_MOST_COLOURS = 255  # the last index of a GIF frame means "as before"
_MOST_CANDIDATES = 6000
_SMOOTH_STEP = 4  # levels between neighbours on a slope
_FLAT_RUN = 16  # pixels
_AREA_WEIGHT = 256
_WIDEST_MIX = 20  # levels; colours further apart would mix as specks
_BAYER = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) / 16 + 1 / 32


def unpacked(colours: Packed) -> NDArray[np.float32]:
    return colours.view(np.uint8).reshape(-1, 4)[:, :3].astype(np.float32)


def quantised(pixels: Packed, tolerance: float) -> tuple[Packed, NDArray[np.uint8]]:
    """A palette for a row of pixels, and each one's index in it. A larger tolerance gives fewer colours."""
    starts = np.flatnonzero(np.append(True, pixels[1:] != pixels[:-1]))
    runs = np.diff(starts, append=len(pixels))
    run_colours = pixels[starts]
    colours, which = np.unique(run_colours, return_inverse=True)
    # A wrong colour shows far more in a flat or smooth area, where it makes a band, than on the edge of a letter.
    channels = run_colours.view(np.uint8).astype(np.int16)
    steep = np.abs(channels[4:] - channels[:-4]) > _SMOOTH_STEP
    smooth = np.append(steep.view(np.uint32) == 0, False)
    on_a_slope = smooth & np.roll(smooth, 1) & np.roll(smooth, 2)
    weights = runs * np.where(on_a_slope | (runs >= _FLAT_RUN), _AREA_WEIGHT, np.minimum(runs, 8))
    palette = _choose(colours, np.bincount(which, weights), tolerance)
    return palette, nearest(unpacked(colours), palette)[which].repeat(runs)


def _choose(colours: Packed, counts: NDArray[Any], tolerance: float) -> Packed:
    """Each colour chosen is the one that those before serve worst: its count times its squared error is largest.

    They are true colours and not averages, so a large flat area keeps its own exactly.
    """
    if len(colours) <= _MOST_COLOURS and not tolerance:
        return colours
    if len(colours) > _MOST_CANDIDATES:  # the commonest, and an even sample of the rest
        order, half = np.argsort(counts)[::-1], _MOST_CANDIDATES // 2
        stride = len(order) // half
        common, sample = order[:half], order[half::stride]
        colours, counts = colours[np.append(common, sample)], np.append(counts[common], counts[sample] * stride)
    rgb, weights = unpacked(colours), counts.astype(np.float32)
    squares = (rgb * rgb).sum(axis=1, keepdims=True)
    # |a − b|² as one dot product, exact because every term is a whole number below 2²⁴.
    left = np.ascontiguousarray(np.hstack([-2 * rgb, squares, np.ones_like(squares)]).T)
    right = np.hstack([rgb, np.ones_like(squares), squares])
    errors = np.full(len(colours), np.inf, np.float32)
    chosen = [int(weights.argmax())]
    while len(chosen) < _MOST_COLOURS:
        np.minimum(errors, np.dot(right[chosen[-1]], left) * weights, out=errors)
        worst = int(errors.argmax())
        if errors[worst] <= tolerance:
            break
        chosen.append(worst)
    return colours[chosen]


def nearest(rgb: NDArray[np.float32], palette: Packed) -> NDArray[np.uint8]:
    """For each colour, the index of the closest in the palette."""
    entries = unpacked(palette)
    offsets, indices = (entries * entries).sum(axis=1) / 2, np.empty(len(rgb), np.uint8)
    for start in range(0, len(rgb), 256):  # in pieces that fit the cache, and that BLAS keeps to one thread
        indices[start : start + 256] = (rgb[start : start + 256] @ entries.T - offsets).argmax(axis=1)
    return indices


def dithered(colours: Packed, rows: NDArray[np.intp], columns: NDArray[np.intp], palette: Packed) -> NDArray[np.uint8]:
    """Indices that mix each colour from the two entries on either side of it, in a fixed pattern."""
    rgb, entries = unpacked(colours), unpacked(palette)
    first = nearest(rgb, palette)
    error = rgb - entries[first]
    second = nearest(rgb + 2 * error, palette)
    step = entries[second] - entries[first]
    gap = (step * step).sum(axis=1)
    share = (error * step).sum(axis=1) / np.maximum(gap, 1)
    return np.where((share > _BAYER[rows % 4, columns % 4]) & (gap < _WIDEST_MIX**2), second, first)
