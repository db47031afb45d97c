"""The search for a leaf's best split. Each column is sorted once, and leaves inherit that order."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from cartlib.tree.arrays import Floats, Indices, Mask
from cartlib.tree.categories import Levels
from cartlib.tree.split import Split, midpoint
from cartlib.tree.target import Sample

_BLOCK = 2**15  # cells scored at once: all features of a small leaf, and no more than the cache holds of a large one


class _Cut(NamedTuple):
    """A threshold still to be written out. Between a gap and a value, it asks "is it missing?"."""

    feature: int
    low: float
    high: float
    missing_left: bool | None

    def split(self) -> Split:
        threshold = None if np.isnan(self.low) else midpoint(self.low, self.high)
        return Split(self.feature, threshold, None, self.missing_left)


class Columns:
    """The features. An `order` has a row for each: a leaf's rows by rising value, gaps last."""

    def __init__(self, X: Floats, categorical: Iterable[int]) -> None:
        self.values = np.ascontiguousarray(X.T)
        self.categorical = sorted(set(categorical))
        self.numeric = np.setdiff1d(np.arange(len(self.values)), self.categorical)
        self._features = np.arange(len(self.values))
        self._on_left = np.empty(len(X), dtype=bool)
        self._has_gaps = np.array([np.isnan(column).any() for column in self.values])
        ordered = (np.sort(column) for column in self.values)
        self._all_distinct = np.array([(column[:-1] < column[1:]).all() for column in ordered])

    def order(self) -> Indices:
        return np.argsort(self.values, axis=1)

    def divide(self, order: Indices, split: Split) -> tuple[Indices, Indices]:
        rows = order[split.feature]
        self._on_left[rows] = split.goes_left(self.values[split.feature].take(rows))
        left = self._on_left.take(order).ravel()
        return order.compress(left).reshape(len(order), -1), order.compress(~left).reshape(len(order), -1)

    def identical(self, order: Indices) -> bool:
        """Whether the rows all share one point."""
        first, last = self.values[self._features, order[:, 0]], self.values[self._features, order[:, -1]]
        return not (first < last).any() and bool((np.isnan(first) == np.isnan(last)).all())

    def best(self, sample: Sample, order: Indices, min_rows: int) -> tuple[float, list[Split]] | None:
        """The largest gain, and the split of each feature that reaches it, first feature first."""
        found: list[tuple[float, _Cut | Split]] = []
        width = max(1, _BLOCK // order.shape[1])
        for start in range(0, len(self.numeric), width):
            found += self._best_cuts(sample, self.numeric[start : start + width], order, min_rows)
        for feature in self.categorical:
            rows = order[feature]
            if best := Levels(sample, rows, self.values[feature].take(rows)).best(feature, min_rows):
                found.append(best)
        if not found:
            return None
        enough = max(gain for gain, _ in found) - sample.noise
        tied = sorted((pair for pair in found if pair[0] >= enough), key=lambda pair: pair[1].feature)
        return sample.settled(tied[0][0]), [cut.split() if isinstance(cut, _Cut) else cut for _, cut in tied]

    def _best_cuts(self, sample: Sample, block: Indices, order: Indices, min_rows: int) -> Iterator[tuple[float, _Cut]]:
        lines = order[block]
        cuttable = None
        if not self._all_distinct[block].all():
            values = self.values.take(lines + (block * self.values.shape[1])[:, None])
            cuttable = values[:, :-1] < values[:, 1:]
        gains = _allowed(sample.gains_along(lines), cuttable, min_rows)
        tops = gains.max(axis=1)
        places = (gains >= (tops - sample.noise)[:, None]).argmax(axis=1)
        worth_a_look = (tops > -np.inf) & (tops >= tops.max() - sample.noise) | self._has_gaps[block]
        for line in worth_a_look.nonzero()[0].tolist():
            feature, rows, place = int(block[line]), lines[line], places[line]
            column = self.values[feature]
            has_gaps = bool(np.isnan(column[rows[-1]]))
            cut = _Cut(feature, column[rows[place]], column[rows[place + 1]], False if has_gaps else None)
            options = [(float(gains[line, place]), cut)]
            if has_gaps:
                options += _cuts_with_gaps_left(sample, feature, column, rows, min_rows)
            enough = max(gain for gain, _ in options) - sample.noise
            if enough > -np.inf:
                tied = (option for option in options if option[0] >= enough)
                yield min(tied, key=lambda option: np.inf if np.isnan(option[1].low) else option[1].low)

    def trial(self, sample: Sample, rows: Indices, split: Split, min_rows: int) -> tuple[float, Split] | None:
        """The gain of a given split, with any gaps on their better side. None if a side has too few rows."""
        column = self.values[split.feature].take(rows)
        variants = [split]
        if split.missing_left is None and np.isnan(column).any():
            asks_if_missing = split.threshold is None and split.categories is None
            answers = split.goes_left(column[~np.isnan(column)])
            if asks_if_missing:
                variants = [replace(split, missing_left=True)]
            elif answers.any() and not answers.all():  # parting the gaps alone is not what was asked for
                variants = [replace(split, missing_left=False), replace(split, missing_left=True)]
            else:
                return None
        best = None
        for variant in variants:
            left = variant.goes_left(column)
            size = int(left.sum())
            if min(size, len(rows) - size) >= min_rows:
                gain = sample.settled(sample.gains_along(np.concatenate([rows[left], rows[~left]]))[size - 1])
                if best is None or gain > best[0] + sample.noise:
                    best = gain, variant
        return best


def _allowed(gains: Floats, cuttable: Mask | None, min_rows: int) -> Floats:
    if cuttable is not None:
        gains = np.where(cuttable, gains, -np.inf)
    if min_rows > 1:
        gains[..., : min_rows - 1] = gains[..., 1 - min_rows :] = -np.inf
    return gains


def _cuts_with_gaps_left(
    sample: Sample, feature: int, column: Floats, rows: Indices, min_rows: int
) -> Iterator[tuple[float, _Cut]]:
    """The best threshold with the gaps on the left, and the cut that parts the gaps from everything else."""
    gaps = int(np.isnan(column.take(rows)).sum())
    if gaps == len(rows):
        return
    rows = np.concatenate([rows[-gaps:], rows[:-gaps]])
    values = column.take(rows)
    gains = _allowed(sample.gains_along(rows), None, min_rows)
    yield float(gains[gaps - 1]), _Cut(feature, np.nan, values[gaps], True)
    gains = _allowed(gains, values[:-1] < values[1:], 1)
    place = int(np.argmax(gains >= gains.max() - sample.noise))
    yield float(gains[place]), _Cut(feature, values[place], values[place + 1], True)
