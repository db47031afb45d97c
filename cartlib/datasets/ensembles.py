"""The tables of the films about ensembles."""

import csv

import numpy as np

from cartlib.datasets.dataset import Dataset, Feature
from cartlib.datasets.synthetic import points
from cartlib.paths import DATA

GOOD_QUALITY = 7


def wine() -> Dataset:
    """Red and white together, without duplicates. `colour` is 1 for red, and a wine is good from quality 7."""
    wines: list[tuple[float, ...]] = []
    for colour in ("red", "white"):
        with (DATA / f"winequality-{colour}.csv").open(encoding="utf-8", newline="") as source:
            header, *rows = csv.reader(source, delimiter=";")
        wines += [(*map(float, row[:-1]), colour == "red", float(row[-1])) for row in rows]
    table = np.array(list(dict.fromkeys(wines)))
    features = tuple(map(Feature, (*header[:-1], "colour")))
    good = (table[:, -1] >= GOOD_QUALITY).astype(np.intp)
    return Dataset("wine", table[:, :-1], good, features, "quality", ("ordinary", "good"), glossary="wine")


def moons(rng: np.random.Generator, count: int, noise: float, useless: int = 0) -> Dataset:
    """Two interlocking half circles, and after their two features some columns of pure noise."""
    y = np.arange(count) % 2
    angles = rng.uniform(0, np.pi, count)
    upper = np.column_stack([np.cos(angles), np.sin(angles)])
    X = np.where(y[:, None], np.array([1, 0.5]) - upper, upper) + rng.normal(0, noise, (count, 2))
    return points(np.hstack([X, rng.normal(size=(count, useless))]), y, "moons")
