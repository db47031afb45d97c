"""The part of a table that a study works on: a sample of a large one, and training and held-out rows."""

from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np

from cartlib.datasets import Dataset, hold_out
from cartlib.errors import UsageError
from cartlib.options import Options
from cartlib.tree.arrays import Floats, Indices, Mask

TEST_SIZE = 0.3


@dataclass(frozen=True, eq=False)
class Portion:
    data: Dataset
    rows: Indices  # where its rows are in the whole table
    whole_rows: int

    @classmethod
    def whole(cls, table: Dataset) -> Self:
        return cls(table, np.arange(len(table)), len(table))

    def record(self) -> dict[str, object]:
        features = [feature.name for feature in self.data.features]
        return {"rows": len(self.data), "table_rows": self.whole_rows, "features": features}


def sample(table: Dataset, among: Indices, most: int, seed: int, of_each_class: int = 2) -> Indices:
    """Random rows in the table's order. A rare class is topped up, so that it does not vanish."""
    if len(among) <= most:
        return among
    order = np.random.default_rng(seed).permutation(among)
    sure, labels = np.zeros(len(order), bool), table.y[order]
    for label in range(len(table.classes or ())):
        sure[np.flatnonzero(labels == label)[:of_each_class]] = True
    return np.sort(np.r_[order[sure], order[~sure][:most]][:most])


def varying(X: Floats) -> Mask:
    """Which columns have two values or more, gaps apart."""
    return np.asarray(np.fmax.reduce(X) > np.fmin.reduce(X))


class Parts(NamedTuple):
    train: Dataset
    held: Dataset
    total: int  # rows in the table, of which these may be a sample


def parted(
    table: Dataset, options: Options, most_rows: int | None = None, fewest: int = 2, fewest_held: int = 0
) -> Parts:
    """By --test-size and --seed. A table of more than `most_rows` is sampled first."""
    data, seed, share = table, options.seed or 0, options.test_size or TEST_SIZE
    if most_rows is not None:
        data = table.rows(sample(table, np.arange(len(table)), most_rows, seed))
    train, held = hold_out(data, share, seed)
    for part, least, use, fix in ((train, fewest, "train", "Lower"), (held, fewest_held, "test", "Raise")):
        if len(part) < least:
            raise UsageError(
                f"--test-size {share} leaves {len(part) or 'none'} of the {len(data)} rows to {use} on, and this film "
                f"needs {least} or more. {fix} --test-size, or give more rows."
            )
    return Parts(train, held, len(table))
