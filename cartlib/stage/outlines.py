"""Shapes as cubic Bézier control points, four to a curve, as Manim stores them."""

from functools import cache, lru_cache

import numpy as np
from numpy.typing import ArrayLike

from cartlib.stage.geometry import Array

EMPTY = np.zeros((0, 2))
_THIRDS = np.linspace(0, 1, 4)[:, None]
_HANDLE = 0.5523  # of a quarter circle's radius


def segments(starts: ArrayLike, ends: ArrayLike) -> Array:
    start, end = (np.asarray(points, dtype=float).reshape(-1, 1, 2) for points in (starts, ends))
    return np.reshape(start + (end - start) * _THIRDS, (-1, 2))


def polyline(corners: ArrayLike, closed: bool = False) -> Array:
    points = np.asarray(corners, dtype=float)
    return segments(points, np.roll(points, -1, axis=0)) if closed else segments(points[:-1], points[1:])


def dashes(corners: ArrayLike, dash: float = 12, gap: float = 10) -> Array:
    points = np.asarray(corners, dtype=float)
    travelled = np.r_[0, np.cumsum(np.hypot(*np.diff(points, axis=0).T))]
    starts = np.arange(0, travelled[-1], dash + gap)
    ends = [np.column_stack([np.interp(at, travelled, axis) for axis in points.T]) for at in (starts, starts + dash)]
    return segments(*ends)


@lru_cache(maxsize=2048)
def rectangle(width: float, height: float, radius: float = 0) -> Array:
    """Centred on the origin."""
    half = np.array([width, height]) / 2
    signs = np.array([[1, -1], [1, 1], [-1, 1], [-1, -1]])
    if not radius:
        return polyline(signs * half, closed=True)
    radius = min(radius, *half)
    arcs = circle().reshape(4, 4, 2) * radius + (signs * (half - radius))[:, None]
    sides = segments(arcs[:, 3], np.roll(arcs[:, 0], -1, axis=0)).reshape(4, 4, 2)
    return np.concatenate([arcs, sides], axis=1).reshape(-1, 2)


@cache
def circle() -> Array:
    quarter = np.array([[0, -1], [_HANDLE, -1], [1, -_HANDLE], [1, 0]])
    turn = np.array([[0, 1], [-1, 0]])
    return np.concatenate([quarter @ np.linalg.matrix_power(turn, times) for times in range(4)])


def _star(tips: int, outer: float, inner: float | None = None, turn: float = 0) -> Array:
    radii = np.tile([outer, inner] if inner else [outer], tips)
    angles = turn + np.linspace(0, 2 * np.pi, len(radii), endpoint=False)
    return polyline(radii[:, None] * np.column_stack([np.sin(angles), -np.cos(angles)]), closed=True)


# Sized to look equally heavy. Seven shapes against eight colours keep 56 classes apart.
MARKERS = (
    circle(),
    _star(4, 1.25, turn=np.pi / 4),
    _star(3, 1.38),
    _star(4, 1.3),
    _star(3, 1.38, turn=np.pi),
    _star(5, 1.45, 0.68),
    _star(4, 1.45, 0.6, turn=np.pi / 4),
)


def marker(index: int) -> Array:
    return MARKERS[index % len(MARKERS)]


def stamp(shape: Array, centres: ArrayLike, radius: ArrayLike) -> Array:
    """One path holding a copy of the shape at every centre."""
    scaled = shape * np.asarray(radius, dtype=float).reshape(-1, 1, 1)
    return np.reshape(np.asarray(centres, dtype=float).reshape(-1, 1, 2) + scaled, (-1, 2))


def beginning(outline: Array, share: float) -> Array:
    """The first part of a path, for drawing it on."""
    whole, t = divmod(share * len(outline) / 4, 1)
    done = 4 * int(whole)
    if done >= len(outline):
        return outline
    points, partial = outline[done : done + 4], []
    while len(points):
        partial.append(points[0])
        points = points[:-1] + (points[1:] - points[:-1]) * t
    return np.concatenate([outline[:done], partial])
