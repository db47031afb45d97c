"""Small made-up tables, each built so that one lesson holds on it."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from cartlib.datasets.dataset import Dataset, Feature

CORNER_EDGE, CORNER_FLIPPED = 0.35, 0.1
BUYING_RATES = {"north": 0.7, "south": 0.3, "east": 0.65, "west": 0.4, "centre": 0.6}
RAFFLE_NUMBERS = 40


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


def xor_clouds(rng: np.random.Generator, per_cloud: int = 20) -> Dataset:
    """One cloud mirrored into four quadrants, so that every root cut gains exactly 0."""
    cloud = np.abs(rng.normal(1, 0.3, (per_cloud, 2)))
    # The tie rule cuts off the outermost pair first. Put next to the axis, it makes x2 ≤ 0 the best second cut.
    swapped = [cloud[:, 0].argmax(), cloud[:, 1].argmin()]
    cloud[swapped, 1] = cloud[swapped[::-1], 1]
    X = np.concatenate([cloud * signs for signs in ((1, 1), (-1, 1), (-1, -1), (1, -1))])
    return points(X, (X[:, 0] > 0) != (X[:, 1] > 0), "xor")


def diagonal(rng: np.random.Generator, count: int) -> Dataset:
    """Uniform on the square from −1 to 1, with class 1 above the diagonal."""
    X = rng.uniform(-1, 1, (count, 2))
    return points(X, X[:, 1] > X[:, 0], "diagonal")


def flats() -> Dataset:
    """The chapter's worked example of regression."""
    rent = np.array([2.0, 3, 4, 5, 10, 11, 12, 13])
    return Dataset("flats", np.arange(1.0, 9)[:, None], rent, (Feature("area"),), "rent", glossary="flats")


def noisy_corner(rng: np.random.Generator, count: int) -> Dataset:
    """Class 1 is where both features pass the edge, except that a tenth of the labels are flipped."""
    X = rng.uniform(size=(count, 2))
    flipped = rng.permutation(count) < round(CORNER_FLIPPED * count)
    return points(X, (X > CORNER_EDGE).all(axis=1) ^ flipped, "corner")


def moons(rng: np.random.Generator, count: int, noise: float, useless: int = 0) -> Dataset:
    """Two interlocking half circles, and after their two features some columns of pure noise."""
    y = np.arange(count) % 2
    angles = rng.uniform(0, np.pi, count)
    upper = np.column_stack([np.cos(angles), np.sin(angles)])
    X = np.where(y[:, None], np.array([1, 0.5]) - upper, upper) + rng.normal(0, noise, (count, 2))
    return points(np.hstack([X, rng.normal(size=(count, useless))]), y, "moons")


def customers(rng: np.random.Generator, count: int) -> Dataset:
    """Each column's levels are dealt out evenly. Buying depends on the region alone."""
    region, raffle = (rng.permutation(count) % levels for levels in (len(BUYING_RATES), RAFFLE_NUMBERS))
    buys = rng.random(count) < np.array(list(BUYING_RATES.values()))[region]
    numbers = tuple(str(number + 1) for number in range(RAFFLE_NUMBERS))
    features = Feature("region", tuple(BUYING_RATES)), Feature("raffle", numbers)
    X = np.column_stack([region, raffle]).astype(np.float64)
    return Dataset("customers", X, buys.astype(np.intp), features, "purchase", ("0", "1"), glossary="categorical")
