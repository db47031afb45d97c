"""Tells the user what was understood of their table, and which two columns would make the best plane."""

from itertools import combinations

import numpy as np

from cartlib.datasets import Dataset
from cartlib.datasets.reader import Reading
from cartlib.errors import notice
from cartlib.options import Options
from cartlib.studies.growing import grow_on
from cartlib.studies.portions import varying

SAMPLE = 2_000  # rows
SHORTLIST = 8  # columns
LEAVES = 8


def explained(reading: Reading) -> Dataset:
    notice("\n".join(reading.account))
    if pair := best_pair(reading.data):
        notice(f"  best pair for a plane: {pair[0]} and {pair[1]} (choose them with --features)")
    return reading.data


def best_pair(data: Dataset) -> tuple[str, str] | None:
    """The two numeric columns on which a small tree gains most, judged on a sample of the rows."""
    names = [
        feature.name
        for feature, varies in zip(data.features, varying(data.X), strict=True)
        if varies and feature.levels is None
    ]
    if len(data.features) <= 2 or len(names) < 2:
        return None
    if len(data) > SAMPLE:
        data = data.rows(np.random.default_rng(0).choice(len(data), SAMPLE, replace=False))
    if len(names) > SHORTLIST:  # every pair of a thousand columns would take half an hour
        gains = _gains(data.columns(*names), 4 * LEAVES)
        shortlist = sorted(names, key=lambda name: -gains[name])[:SHORTLIST]
        names = [name for name in names if name in shortlist]
    return max(combinations(names, 2), key=lambda pair: sum(_gains(data.columns(*pair), LEAVES).values()))


def _gains(data: Dataset, leaves: int) -> dict[str, float]:
    """What each column's splits gain in all."""
    gains = {feature.name: 0.0 for feature in data.features}
    for step in grow_on(data, Options(max_leaf_nodes=leaves)).steps:
        if step.taken:
            gains[data.features[step.taken.split.feature].name] += step.taken.weighted_gain
    return gains
