"""A table parted into training and held-out rows, and a tree's errors on either."""

from typing import NamedTuple

import numpy as np

from cartlib.datasets import Dataset, hold_out
from cartlib.errors import UsageError
from cartlib.options import Options
from cartlib.studies.portions import sample
from cartlib.tree import Tree

TEST_SIZE = 0.3


class Parts(NamedTuple):
    train: Dataset
    held: Dataset
    total: int  # rows in the table, of which these may be a sample

    @property
    def used(self) -> int:
        return len(self.train) + len(self.held)


def parted(data: Dataset, options: Options, most_rows: int) -> Parts:
    total, seed, share = len(data), options.seed or 0, options.test_size or TEST_SIZE
    data = data.rows(sample(data, np.arange(total), most_rows, seed))
    train, held = hold_out(data, share, seed)
    if len(train) < 2:
        raise UsageError(f"--test-size {share} leaves {len(train)} of {len(data)} rows to learn from. Make it smaller.")
    return Parts(train, held, total)


def errors_by_node(tree: Tree, data: Dataset) -> dict[str, float]:
    """If each node were a leaf: the rows that it would get wrong, or their summed squared error."""
    errors = dict.fromkeys(tree.nodes, 0.0)
    for node, rows in tree.flow(data.X):
        misses = data.y[rows] - node.prediction
        errors[node.id] = float(np.count_nonzero(misses) if data.classes else misses @ misses)
    return errors


def score_of(errors: float, data: Dataset) -> float:
    """Accuracy, or mean squared error."""
    return (len(data) - errors if data.classes else errors) / len(data)


def score_record(part: str, errors: float, data: Dataset) -> dict[str, float]:
    return {f"{part}_{'accuracy' if data.classes else 'mse'}": score_of(errors, data)}
