"""Small made-up tables, each built so that one lesson holds on it."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from cartlib.datasets.dataset import Dataset, Feature


def points(X: ArrayLike, y: ArrayLike, name: str = "points") -> Dataset:
    """Two classes of points, with features x1, x2 and so on."""
    table = np.asarray(X, dtype=np.float64)
    features = tuple(Feature(f"x{index + 1}") for index in range(table.shape[1]))
    return Dataset(name, table, np.asarray(y, dtype=np.intp), features, "class", ("0", "1"), glossary="points")


def ten_points() -> Dataset:
    """The chapter's worked example, in order of x1."""
    return points(np.column_stack([range(1, 11), [4, 1, 9, 8, 10, 5, 2, 3, 6, 7]]), [0, 0, 0, 1, 1, 0, 1, 0, 1, 1])


def turned(X: NDArray[np.float64], degrees: float, about: ArrayLike = (0, 0)) -> NDArray[np.float64]:
    """Anticlockwise."""
    cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    return np.asarray((X - np.asarray(about)) @ np.array([[cos, sin], [-sin, cos]]) + np.asarray(about))


def noisy_sine(rng: np.random.Generator, count: int = 80, noise: float = 0.3) -> Dataset:
    x = rng.uniform(0, 2 * np.pi, count)
    return Dataset("sine", x[:, None], np.sin(x) + rng.normal(0, noise, count), (Feature("x"),), "y", glossary="points")
