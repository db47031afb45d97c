"""A pattern that three leaves capture, under noise that tempts a tree to grow many more."""

import numpy as np

from cartlib.datasets.dataset import Dataset
from cartlib.datasets.synthetic import points

EDGE, FLIPPED = 0.35, 0.1


def noisy_corner(rng: np.random.Generator, count: int) -> Dataset:
    """Class 1 is where both features pass the edge, except that a tenth of the labels are flipped."""
    X = rng.uniform(size=(count, 2))
    flipped = rng.permutation(count) < round(FLIPPED * count)
    return points(X, (X > EDGE).all(axis=1) ^ flipped, "corner")
