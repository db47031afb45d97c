"""The data of the XOR, staircase and regression films."""

import numpy as np

from cartlib.datasets.dataset import Dataset, Feature
from cartlib.datasets.synthetic import points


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
