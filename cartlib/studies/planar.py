"""A user's table for a film that happens on a plane."""

import numpy as np

from cartlib.datasets import Dataset
from cartlib.errors import UsageError


def is_planar(data: Dataset) -> bool:
    return len(data.features) == 2 and all(feature.levels is None for feature in data.features)


def planar_rows(data: Dataset, film: str, most: int, keep: int | None = None) -> Dataset:
    """The rows that have both values; of more than `most`, a fixed sample. `keep` is the index of a row that stays."""
    if not is_planar(data):
        numeric = [feature.name for feature in data.features if feature.levels is None]
        example = f", such as --features '{numeric[0]},{numeric[1]}'" if len(numeric) > 1 else ""
        raise UsageError(f"{film} needs exactly two numeric features. Choose them with --features{example}.")
    complete = np.isnan(data.X).sum(axis=1) == 0
    if keep is not None and not complete[keep]:
        raise UsageError(f"Row {keep + 1} has a gap, so {film} cannot draw it. Choose another row.")
    rows = np.flatnonzero(complete)
    if len(rows) > most:
        rows = np.random.default_rng(0).choice(rows, most, replace=False)
        if keep is not None and keep not in rows:
            rows[0] = keep
    chosen = data.rows(np.sort(rows))
    for name, values in zip((*(f.name for f in data.features), data.target), (*chosen.X.T, chosen.y), strict=True):
        if len(np.unique(values)) < 2:
            raise UsageError(
                f"'{name}' does not vary among the {len(chosen)} rows that {film} can draw, so there is nothing to "
                "cut. Choose other columns or rows."
            )
    return chosen
