"""The column to predict, and whether it holds classes or numbers."""

import numpy as np

from cartlib.datasets.dataset import Feature
from cartlib.datasets.reader.columns import FEW, Column, Typed
from cartlib.datasets.reader.sheet import check_classes
from cartlib.datasets.reader.text import tidy
from cartlib.errors import UsageError


def read_target(column: Column, task: str | None) -> Typed:
    """Classes come back as a feature's levels. Rows with no target are NaN."""
    typed = _measured(column, task)
    if typed is None:
        check_classes(column.name, len(column.present) // 4)  # before sorting a million names; spellings may merge
        typed = column.categories()
    known = typed.values[~np.isnan(typed.values)]
    distinct = np.unique(known)
    levels = typed.feature.levels
    if len(distinct) < 2:
        held = f"one value, '{levels[0] if levels else tidy(distinct[0])}'" if len(distinct) else "no values"
        raise UsageError(f"The target '{column.name}' has {held}, so there is nothing to learn. Choose another.")
    few = len(distinct) <= FEW and len(known) >= 2 * len(distinct)
    if levels is None and (task == "regression" or (task is None and not few)):
        return typed
    check_classes(column.name, len(distinct))
    if levels is not None:
        return typed
    codes = np.where(np.isnan(typed.values), np.nan, np.searchsorted(distinct, typed.values))
    _, first_rows = np.unique(typed.values, return_index=True)
    shown = column.cells.iloc[first_rows[: len(distinct)]] if typed.remark else distinct.tolist()  # keeps "1º"
    return Typed(Feature(column.name, tuple(map(tidy, shown))), codes)


def _measured(column: Column, task: str | None) -> Typed | None:
    try:
        typed = column.measured()
    except UsageError:
        if task == "classification":  # the user has said that 1, 2 and "3 or more" are classes
            return None
        raise
    if typed and typed.feature.is_date:
        if task != "classification":
            raise UsageError(f"The target '{column.name}' holds dates. Choose a column of classes or of numbers.")
        return None
    if typed is None and task == "regression" and column.present:
        column.way_out = ""
        column.refuse(column.present[0], "is not a number. Leave out --task regression, or choose another target")
    return typed
