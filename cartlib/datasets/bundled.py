"""The public tables that ship with cartlib. Their credits are in data/README.md."""

import csv

import numpy as np

from cartlib.datasets.dataset import Dataset, Feature
from cartlib.paths import DATA

GOOD_QUALITY = 7


def _labelled(name: str, file: str) -> Dataset:
    with (DATA / file).open(encoding="utf-8", newline="") as source:
        header, *rows = csv.reader(source)
    classes, y = np.unique([row[-1] for row in rows], return_inverse=True)
    X = np.array([row[:-1] for row in rows], dtype=float)
    return Dataset(name, X, y, tuple(map(Feature, header[:-1])), header[-1], tuple(classes.tolist()), glossary=name)


def iris() -> Dataset:
    return _labelled("iris", "iris.csv")


def pima() -> Dataset:
    return _labelled("pima", "diabetes.csv")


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


def hold_out(data: Dataset, test_size: float, seed: int = 0) -> tuple[Dataset, Dataset]:
    """Training and test rows. On Pima, 0.3 and seed 0 give the chapter's 537 and 231."""
    order = np.random.default_rng(seed).permutation(len(data))
    training = int(len(data) * (1 - test_size) + 1e-9)
    return data.rows(order[:training]), data.rows(order[training:])
