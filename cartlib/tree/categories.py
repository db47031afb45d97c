"""The best way to part a column's levels in two. A gap counts as one more level."""

from functools import cache

import numpy as np

from cartlib.tree.arrays import Floats, Indices, Mask
from cartlib.tree.split import Split
from cartlib.tree.target import Sample

EXHAUSTIVE_LEVELS = 12  # 2,047 partitions


class Levels:
    """A node's rows, totalled by level."""

    def __init__(self, sample: Sample, order: Indices, values: Floats) -> None:
        """`order` holds the rows by rising level, gaps last, and `values` their levels."""
        starts = np.flatnonzero(np.r_[True, (values[1:] != values[:-1]) & ~np.isnan(values[:-1])])
        weights = sample.target.weights
        self.sample = sample
        self.values = values[starts]
        self.rows = np.diff(starts, append=len(order)).astype(np.float64)
        self.weights = self.rows if weights is None else np.add.reduceat(weights[order], starts)
        self.sums = [np.add.reduceat(amount, starts) for amount in sample.amounts(order)]

    def rankings(self) -> Indices:
        """The levels by rising mean, or by rising rate of the second class; with more classes, one ranking a class."""
        sums = self.sums
        if not self.sample.target.is_regression:
            by_class = dict(zip(self.sample.totals, sums, strict=True))
            by_class[int(self.sample.node.prediction)] = self.weights - sum(sums)
            labels = sorted(by_class)
            sums = [by_class[label] for label in (labels if len(labels) > 2 else labels[-1:])]
        rates = np.array(sums) / self.weights
        # Rounded, so that levels with one rate stay in their own order.
        return np.argsort(np.round(rates / (np.abs(rates).max() or 1.0), 12), axis=1, kind="stable")

    def gains_along(self, rankings: Indices) -> Floats:
        before = rankings[..., :-1]
        if not self.sample.node.impurity:
            return np.zeros(before.shape)
        sums = (amount[before].cumsum(axis=-1) for amount in self.sums)
        return self.sample.gains(sums, self.weights[before].cumsum(axis=-1))

    def best(self, feature: int, min_rows: int) -> tuple[float, Split] | None:
        count, node = len(self.values), self.sample.node
        if count < 2:
            return None
        # One ranking holds the best partition, unless there are more classes or small sides are forbidden.
        exhaustive = count <= EXHAUSTIVE_LEVELS and (len(self.sums) > 1 or min_rows > 1)
        if exhaustive:
            sides = _partitions(count)
            gains = self.sample.gains(((sides * sums).sum(axis=1) for sums in self.sums), sides @ self.weights)
            rows = sides @ self.rows
        else:
            rankings = self.rankings()
            gains, rows = self.gains_along(rankings).ravel(), self.rows[rankings[:, :-1]].cumsum(axis=1).ravel()
        gains[np.minimum(rows, node.rows - rows) < min_rows] = -np.inf
        if gains.max() == -np.inf:
            return None
        choice = int(np.argmax(gains >= gains.max() - self.sample.noise))
        if exhaustive:
            return float(gains[choice]), self.question(feature, sides[choice])
        ranking, cut = divmod(choice, count - 1)
        return float(gains[choice]), self.question(feature, np.argsort(rankings[ranking]) <= cut)

    def question(self, feature: int, side: Mask) -> Split:
        """Names the smaller side, so that a level never seen answers no and follows the larger."""
        gap = np.isnan(self.values)
        if np.array_equal(side, gap) or np.array_equal(side, ~gap):
            return Split(feature, None, missing_left=True)
        lead = self.rows[side].sum() - self.rows[~side].sum()
        yes = side if lead < 0 or (lead == 0 and side[0]) else ~side
        levels = frozenset(self.values[yes & ~gap].astype(int).tolist())
        return Split(feature, None, levels, bool(yes[-1]) if gap[-1] else None)


@cache
def _partitions(count: int) -> Mask:
    """One side of each of the 2^(count − 1) − 1 partitions."""
    return (np.arange(1, 2 ** (count - 1))[:, None] >> np.arange(count) & 1).astype(bool)
