"""Tables that a film about held-out scores must cope with."""

import numpy as np

from cartlib.datasets import Dataset, Feature


def table(X, y, classes=("no", "yes"), features=None):
    features = features or tuple(Feature(f"a rather long name for column {index}") for index in range(X.shape[1]))
    return Dataset("mine", X, y, features, "outcome", classes)


def mixed():
    """Categories, gaps and dates."""
    rng = np.random.default_rng(1)
    X = np.column_stack([rng.integers(0, 4, 150), rng.normal(size=150), rng.integers(19000, 19400, 150)])
    y = (X[:, 0] % 2 + X[:, 1] + (X[:, 2] > 19200) + rng.normal(0, 0.5, 150) > 1).astype(int)
    X[rng.random(X.shape) < 0.1] = np.nan
    colour = Feature("colour", ("red", "green", "blue", "grey"))
    return table(X, y, features=(colour, Feature("size"), Feature("day", is_date=True)))


def prices():
    rng = np.random.default_rng(2)
    X = rng.uniform(0, 1000, (80, 2))
    return table(X, 300 * X[:, 0] + rng.normal(0, 4e4, 80), None)


def rare_classes():
    """Some of the thirty classes have no training row."""
    rng = np.random.default_rng(3)
    y = np.r_[np.arange(30), rng.integers(25, 30, 60)]
    return table(y[:, None] + rng.normal(size=(90, 3)), y, tuple(f"species number {index}" for index in range(30)))


def large():
    rng = np.random.default_rng(4)
    X = rng.integers(0, 6, (50_000, 3)).astype(float)
    return table(X, (X[:, 0] + rng.normal(size=len(X)) > 3).astype(int))


AWKWARD = mixed, prices, rare_classes
