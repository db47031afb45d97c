"""A user's table for a film that happens on a plane."""

from dataclasses import replace
from typing import NamedTuple, Self

import numpy as np

from cartlib.datasets import Dataset
from cartlib.errors import UsageError
from cartlib.studies.growing import criterion_of
from cartlib.studies.portions import Portion, sample, varying
from cartlib.tree import Limits, grow
from cartlib.tree.arrays import Floats

MARGIN = 0.07
FEWEST_IN_A_PLANE = 6
_ROWS_TO_RANK_FEATURES = 1000


def is_planar(data: Dataset) -> bool:
    return len(data.features) == 2 and all(feature.levels is None for feature in data.features)


def fits_a_plane(data: Dataset) -> bool:
    """Whether every row has a spot."""
    return is_planar(data) and not np.isnan(data.X).any()


def _best_pair(table: Dataset, seed: int) -> Dataset:
    """The two numeric features that a small tree gains most from."""
    numeric = [index for index, feature in enumerate(table.features) if feature.levels is None]
    if len(numeric) < 2:
        raise UsageError(
            f"This film draws a plane, so it needs two numeric features, and the table has {len(numeric)}. "
            "Name two with --features."
        )
    trial = table.rows(sample(table, np.arange(len(table)), _ROWS_TO_RANK_FEATURES, seed))
    X = trial.X[:, numeric]
    gained = grow(X, trial.y, criterion=criterion_of(table), limits=Limits(max_depth=4)).tree.importances(len(numeric))
    pair = sorted(numeric[index] for index in np.lexsort((-gained, ~varying(X)))[:2])
    return replace(table, X=table.X[:, pair], features=tuple(table.features[index] for index in pair))


def planar_rows(data: Dataset, film: str, most: int, keep: int | None = None) -> Dataset:
    """The rows that have both values; of more than `most`, a fixed sample. `keep` is the index of a row that stays."""
    if not is_planar(data):
        data = _best_pair(data, seed=0)
    complete = np.isnan(data.X).sum(axis=1) == 0
    if keep is not None and not complete[keep]:
        raise UsageError(f"Row {keep + 1} has a gap, so {film} cannot draw it. Choose another row.")
    rows = sample(data, np.flatnonzero(complete), most, seed=0)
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


def in_a_plane(table: Dataset, most: int, seed: int, including: int | None = None) -> Portion:
    """The two numeric features that a small tree gains most from, on rows that have both."""
    plane = _best_pair(table, seed)
    names = " and ".join(f"'{feature.name}'" for feature in plane.features)
    complete = np.isfinite(plane.X[:, 0]) & np.isfinite(plane.X[:, 1])
    rows = sample(plane, np.flatnonzero(complete), most, seed)
    if including is not None:
        if not complete[including]:
            raise UsageError(f"Row {including + 1} lacks one of {names}, so it cannot be drawn. Choose another row.")
        rows = np.union1d(rows, [including])
    data = plane.rows(rows)
    if len(data) < FEWEST_IN_A_PLANE or not np.ptp(data.X, axis=0).all() or not np.ptp(data.y):
        raise UsageError(
            f"This film needs {FEWEST_IN_A_PLANE} rows or more in which {names} are known and vary, "
            f"as must '{table.target}'. Name two other numeric features with --features."
        )
    return Portion(data, rows, len(table))


class Window(NamedTuple):
    """The part of the plane that is on screen."""

    across: tuple[float, float]
    up: tuple[float, float]

    @classmethod
    def around(cls, data: Dataset) -> Self:
        pad = MARGIN * np.ptp(data.X, axis=0)
        across, up = zip((data.X.min(axis=0) - pad).tolist(), (data.X.max(axis=0) + pad).tolist(), strict=True)
        return cls(across, up)

    def pixels(self, side: int) -> Floats:
        """The centres of a square picture's pixels, top row first."""
        return centres(np.linspace(*self.across, side + 1), np.linspace(*self.up, side + 1)[::-1])


def centres(x_edges: Floats, y_edges: Floats) -> Floats:
    x, y = np.meshgrid(*((edges[:-1] + edges[1:]) / 2 for edges in (x_edges, y_edges)))
    return np.column_stack([x.ravel(), y.ravel()])
