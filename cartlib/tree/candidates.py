"""Every cut that the search weighs on one feature, for films that show the search."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from cartlib.tree.arrays import Floats, Indices
from cartlib.tree.categories import Levels
from cartlib.tree.split import Split, midpoint
from cartlib.tree.target import Sample, Target


@dataclass(frozen=True, eq=False)
class Candidates:
    thresholds: Floats
    gains: Floats
    left: Indices  # class counts, a row a threshold; for regression, sizes
    right: Indices
    best: int | None  # the index that the search takes; None if there is no candidate


@dataclass(frozen=True, eq=False)
class CategoryCuts:
    """Cut i parts `levels[: i + 1]` from the rest."""

    levels: tuple[int | None, ...]  # by rising rate; None stands for the gaps
    rates: Floats  # each level's mean, or its share of the last class
    sizes: Indices
    gains: Floats
    splits: tuple[Split, ...]
    best: int | None


def _sorted(
    X: ArrayLike, y: ArrayLike, feature: int, criterion: str, n_classes: int | None
) -> tuple[Sample, Indices, Floats]:
    column = np.asarray(X, dtype=np.float64)[:, feature]
    order = np.argsort(column)
    return Target(y, criterion, n_classes).sample("", order), order, column[order]


def _settled(sample: Sample, gains: Floats) -> tuple[Floats, int | None]:
    """The gains with exact zeros, and the first of the largest."""
    settled = np.array([sample.settled(gain) for gain in gains.tolist()])
    return settled, int(np.argmax(settled >= settled.max() - sample.noise)) if len(settled) else None


def candidates(
    X: ArrayLike, y: ArrayLike, feature: int, criterion: str = "gini", n_classes: int | None = None
) -> Candidates:
    """Each midpoint of a numeric feature among the rows handed in. At each, any gaps go to the better side."""
    sample, order, values = _sorted(X, y, feature, criterion, n_classes)
    places = np.flatnonzero(values[:-1] < values[1:])
    gains, gaps_left = sample.gains_along(order)[places], np.zeros(len(places), dtype=bool)
    if gaps := int(np.isnan(values).sum()):
        others = sample.gains_along(np.roll(order, gaps))[places + gaps]
        gaps_left = others > gains + sample.noise
        gains = np.where(gaps_left, others, gains)

    def on_left(members: Indices) -> Indices:
        """How many of these positions in the order are left of each cut."""
        in_gaps = len(members) - np.searchsorted(members, len(order) - gaps)
        before = np.searchsorted(members, places, side="right")
        return np.where(gaps_left, before + in_gaps, before)

    if sample.target.is_regression:
        left = on_left(np.arange(len(order)))
        right = len(order) - left
    else:
        labels = sample.target.labels[order]
        left = np.column_stack([on_left(np.flatnonzero(labels == label)) for label in range(sample.target.n_classes)])
        right = np.array(sample.node.counts, dtype=np.intp) - left
    thresholds = np.array(list(map(midpoint, values[places].tolist(), values[places + 1].tolist())))
    gains, best = _settled(sample, gains)
    return Candidates(thresholds, gains, left, right, best)


def category_cuts(X: ArrayLike, y: ArrayLike, feature: int, criterion: str = "gini") -> CategoryCuts:
    """A categorical feature's k levels in order, and the k − 1 cuts along them. For two classes or regression."""
    sample, order, values = _sorted(X, y, feature, criterion, None)
    if len(sample.totals) > 1:
        raise ValueError("With more than two classes, no one order of the levels is sure to hold the best cut.")
    levels = Levels(sample, order, values)
    ranking = levels.rankings()[0]
    sizes = levels.rows.astype(np.intp)
    outcomes = np.asarray(y, dtype=np.float64)[order]
    if not sample.target.is_regression:
        outcomes = (outcomes == max(outcomes.max(), 1)).astype(np.float64)
    rates = np.add.reduceat(outcomes, sizes.cumsum() - sizes) / sizes
    splits = tuple(levels.question(feature, np.argsort(ranking) <= cut) for cut in range(len(ranking) - 1))
    names = tuple(None if np.isnan(level) else int(level) for level in levels.values[ranking])
    gains, best = _settled(sample, levels.gains_along(ranking))
    return CategoryCuts(names, rates[ranking], sizes[ranking], gains, splits, best)
