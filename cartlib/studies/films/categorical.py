"""The ways to part a column's categories in two, and how the best of them does on new rows."""

from dataclasses import dataclass
from itertools import combinations
from typing import Any, NamedTuple

import numpy as np

from cartlib.datasets import Dataset
from cartlib.datasets.synthetic import customers
from cartlib.options import Options
from cartlib.studies.growing import grow_on, split_record
from cartlib.studies.memo import remembered
from cartlib.studies.scoring import score
from cartlib.studies.thresholds import one_cut
from cartlib.tree import Split, category_cuts
from cartlib.tree.arrays import Floats

TRAINING_ROWS, TEST_ROWS = 120, 1200
ROUNDING = 1e-9  # gains closer than this are equal


class Grouping(NamedTuple):
    side: tuple[int, ...]  # the smaller one's levels
    gain: float


class Rates(NamedTuple):
    """Shares of class 1."""

    by_level: Floats
    by_side: Floats  # left and right of the best cut


@dataclass(frozen=True, eq=False)
class Column:
    feature: int
    rates: Rates
    test_rates: Rates
    order: tuple[int, ...]  # the levels by rising rate
    cuts: tuple[Grouping, ...]  # cut i parts order[: i + 1] from the rest
    best: int
    train_accuracy: float
    test_accuracy: float

    @property
    def partitions(self) -> int:
        return (1 << len(self.order) - 1) - 1

    @property
    def answers(self) -> list[int]:
        """The class that each side of the best cut predicts."""
        return [int(share > 0.5) for share in self.rates.by_side]

    @property
    def winner(self) -> Grouping:
        return self.cuts[self.best]

    @property
    def gain(self) -> float:
        return self.winner.gain


@dataclass(frozen=True, eq=False)
class Groupings:
    train: Dataset
    test: Dataset
    real: Column
    noise: Column
    every: tuple[Grouping, ...]  # of the real column, by brute force

    @property
    def alone(self) -> list[Grouping]:
        """Those that set one level apart, as a 0/1 column does."""
        return [grouping for grouping in self.every if len(grouping.side) == 1]

    @property
    def best_alone(self) -> Grouping:
        return max(self.alone, key=lambda grouping: grouping.gain)

    @property
    def grouping_pays(self) -> bool:
        return self.best_alone.gain < self.real.gain - ROUNDING

    @property
    def close_call(self) -> bool:
        """Whether the winner and a rival may differ only past the third decimal."""
        return any(ROUNDING < abs(self.real.gain - rival.gain) < 1e-3 for rival in (self.noise.winner, *self.every))

    @property
    def noise_wins(self) -> bool:
        """Whether a tree that is offered both columns asks about the noise."""
        split = grow_on(self.train, Options(max_depth=1)).tree.root.split
        return split is not None and split.feature == self.noise.feature

    def results(self) -> dict[str, Any]:
        return {
            "train_rows": len(self.train),
            "test_rows": len(self.test),
            "groupings": [self._record(self.real, grouping) for grouping in self.every],
            "columns": [
                self._record(column, column.winner)
                | {
                    "levels": len(column.order),
                    "partitions": column.partitions,
                    "cuts": [self._record(column, cut) for cut in column.cuts],
                    "train_accuracy": column.train_accuracy,
                    "test_accuracy": column.test_accuracy,
                }
                for column in (self.real, self.noise)
            ],
        }

    def _record(self, column: Column, grouping: Grouping) -> dict[str, Any]:
        return split_record(_question(column.feature, grouping.side), self.train) | {"gain": grouping.gain}


@remembered
def study_groupings(seed: int) -> Groupings:
    rng = np.random.default_rng(seed)
    train, test = customers(rng, TRAINING_ROWS), customers(rng, TEST_ROWS)
    real, noise = _column(train, test, 0), _column(train, test, 1)
    levels = range(len(real.order))
    sides = dict.fromkeys(_smaller(side, len(levels)) for size in levels[1:] for side in combinations(levels, size))
    every = tuple(Grouping(side, one_cut(train, _question(real.feature, side)).tree.root.gain) for side in sides)
    return Groupings(train, test, real, noise, every)


def _smaller(side: tuple[int, ...], levels: int) -> tuple[int, ...]:
    """A partition has two sides and one name."""
    rest = tuple(level for level in range(levels) if level not in side)
    return min(tuple(sorted(side)), rest, key=lambda named: (len(named), named))


def _question(feature: int, side: tuple[int, ...]) -> Split:
    return Split(feature, None, frozenset(side))


def _rates(data: Dataset, feature: int, right: tuple[int, ...]) -> Rates:
    levels = data.X[:, feature].astype(np.intp)
    return Rates(*(np.bincount(group, data.y) / np.bincount(group) for group in (levels, np.isin(levels, right))))


def _column(train: Dataset, test: Dataset, feature: int) -> Column:
    found = category_cuts(train.X, train.y, feature)
    assert found.best is not None, "every column has several levels"
    order = tuple(level for level in found.levels if level is not None)
    cuts = tuple(Grouping(_smaller(order[: i + 1], len(order)), gain) for i, gain in enumerate(found.gains.tolist()))
    tree = one_cut(train, found.splits[found.best]).tree
    on_train, on_test = (score(tree, rows) for rows in (train, test))
    rates, test_rates = (_rates(rows, feature, order[found.best + 1 :]) for rows in (train, test))
    return Column(feature, rates, test_rates, order, cuts, found.best, on_train, on_test)
