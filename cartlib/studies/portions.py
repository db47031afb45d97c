"""The part of a table that a slow study works on, and the plane that it is drawn in."""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

import numpy as np

from cartlib.datasets import Dataset
from cartlib.errors import UsageError
from cartlib.tree import Limits, Tree, grow
from cartlib.tree.arrays import Floats, Indices, Mask

MARGIN = 0.07
FEWEST_IN_A_PLANE = 6
_ROWS_TO_RANK_FEATURES = 1000


@dataclass(frozen=True, eq=False)
class Portion:
    data: Dataset
    rows: Indices  # where its rows are in the whole table
    whole_rows: int
    whole_features: int

    @classmethod
    def whole(cls, table: Dataset) -> Self:
        return cls(table, np.arange(len(table)), len(table), len(table.features))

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


def in_a_plane(table: Dataset, most: int, seed: int, including: int | None = None) -> Portion:
    """The two numeric features that a small tree gains most from, on rows that have both."""
    numeric = [index for index, feature in enumerate(table.features) if feature.levels is None]
    if len(numeric) < 2:
        raise UsageError(
            f"This film draws a plane, so it needs two numeric features, and the table has {len(numeric)}. "
            "Name two with --features."
        )
    trial = table.rows(sample(table, np.arange(len(table)), _ROWS_TO_RANK_FEATURES, seed))
    X = trial.X[:, numeric]
    gained = grow(X, trial.y, criterion=criterion_for(table), limits=Limits(max_depth=4)).tree.importances(len(numeric))
    pair = sorted(numeric[index] for index in np.lexsort((-gained, ~varying(X)))[:2])
    plane = replace(table, X=table.X[:, pair], features=tuple(table.features[index] for index in pair))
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
    return Portion(data, rows, len(table), len(table.features))


def varying(X: Floats) -> Mask:
    """Which columns have two values or more, gaps apart."""
    return np.asarray(np.fmax.reduce(X) > np.fmin.reduce(X))


def criterion_for(data: Dataset) -> str:
    return "squared_error" if data.classes is None else "gini"


def grown(data: Dataset, limits: Limits = Limits()) -> Tree:  # noqa: B008
    """The engine's tree on a table of numbers."""
    classes = None if data.classes is None else len(data.classes)
    return grow(data.X, data.y, criterion=criterion_for(data), limits=limits, n_classes=classes).tree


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
