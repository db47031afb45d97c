"""The rows that a fitted pipeline hands to its tree, beside the same rows in the user's units and levels."""

import warnings
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from cartlib.datasets import Feature
from cartlib.datasets.reader.sheet import check_size
from cartlib.datasets.reader.text import tidy
from cartlib.errors import UsageError, suggestion
from cartlib.studies.origins import Origin, follow_all
from cartlib.tree.arrays import Floats

_MOST_CELLS = 125_000_000  # 1 GB once it is dense


@dataclass(frozen=True, eq=False)
class Input:
    """A column that the tree receives."""

    feature: int  # in the view
    received: Floats  # for each row, rounded to float32 as the tree rounds it
    has_gaps: bool
    gap: float  # what a gap in the feature arrives as
    spread: float  # of the feature
    codes: Floats | None  # what each level arrives as
    undo: tuple[Callable[[float], float], ...]

    def in_user_units(self, value: float) -> float:
        for step in self.undo:
            value = float(step(value))
        return value


@dataclass(frozen=True, eq=False)
class View:
    """The rows as a film shows them."""

    X: Floats
    features: tuple[Feature, ...]
    inputs: tuple[Input, ...]


def _dense(table: Any) -> Any:
    if not hasattr(table, "toarray"):
        return table
    rows, columns = table.shape
    if rows * columns > _MOST_CELLS:
        raise UsageError(f"A sparse table of {rows:,} × {columns:,} is over {_MOST_CELLS:,} cells. Pass fewer rows.")
    return table.toarray()


def _is_named(frame: pd.DataFrame) -> bool:
    return all(isinstance(name, str) for name in frame.columns)


def as_frame(X: Any, first_step: Any) -> pd.DataFrame:
    """The rows, with the columns that the model was fitted on, in its order."""
    table = _dense(X)
    if np.ndim(table) != 2 or not len(table):
        raise UsageError(f"X has shape {np.shape(table)}. Pass a table with a row for each example.")
    frame = pd.DataFrame(table)
    check_size(len(frame))
    expected = list(getattr(first_step, "feature_names_in_", ()))
    if _is_named(frame) and expected:
        if absent := [name for name in expected if name not in frame.columns]:
            hint = suggestion(absent[0], set(frame.columns) - set(expected))
            raise UsageError(f"The model was fitted on a column '{absent[0]}', which X lacks.{hint}")
        frame = frame.loc[:, expected]
        for name in frame.columns[frame.columns.duplicated()]:
            raise UsageError(f"X has more than one column called '{name}'. Keep the one that the model was fitted on.")
    width = getattr(first_step, "n_features_in_", frame.shape[1])
    if frame.shape[1] != width:
        raise UsageError(f"The model takes {width} columns, but X has {frame.shape[1]}. Pass those it was fitted on.")
    check_size(columns=width)
    return frame.set_axis(expected, axis=1) if expected else frame


def views(steps: list[Any], frame: pd.DataFrame, width: int) -> Iterator[View]:
    """The user's own columns wherever they can be followed; then, as a last resort, the transformed ones."""
    received = _transform(steps, frame)
    if received.shape[1] != width:
        raise UsageError(f"The tree takes {width} columns but receives {received.shape[1]}. Fit the whole pipeline.")
    origins = follow_all(steps, [Origin(column) for column in range(frame.shape[1])])
    if origins is not None:
        yield _view(steps, frame, received, origins)
    yield _view(steps, frame, received, [None] * width)


def _numbers(table: Any) -> Floats:
    return pd.DataFrame(_dense(table)).to_numpy(dtype=np.float64, na_value=np.nan)


def _transform(steps: list[Any], frame: pd.DataFrame) -> Floats:
    # A step made with copy=False writes into what it is given, and a user's function may index it as an array.
    table: Any = frame.copy() if _is_named(frame) else frame.to_numpy(copy=True)
    try:
        with warnings.catch_warnings(action="ignore"):
            for step in steps:
                table = step.transform(table)
            numbers = _numbers(table)
            if np.isinf(numbers.astype(np.float32)).any():
                raise ValueError("a value is infinite, or too large for float32")
    except UsageError:
        raise
    except (ValueError, TypeError, AttributeError, LookupError) as error:
        reason = str(error).strip().partition("\n")[0].rstrip(".")
        raise UsageError(f"The model cannot take X: {reason}. Pass rows like those that it was fitted on.") from error
    return numbers


def _view(steps: list[Any], frame: pd.DataFrame, received: Floats, origins: list[Origin | None]) -> View:
    names = [name if isinstance(name, str) else f"x{place}" for place, name in enumerate(frame.columns)]
    own = sorted(dict.fromkeys((origin.column, origin.levels) for origin in origins if origin), key=lambda key: key[0])
    columns: list[Floats] = []
    features: list[Feature] = []
    codes: dict[int, Floats] = {}
    gap_codes: dict[int, Floats] = {}
    for place, known in own:
        cells = frame.iloc[:, place]
        if known is None:
            features.append(Feature(names[place]))
            columns.append(_numbers(cells)[:, 0])
            continue
        levels = list(dict.fromkeys([*known, *cells.dropna().unique().tolist()]))
        codes[len(features)] = _probe(steps, frame, place, levels)
        with suppress(UsageError):  # the encoder may refuse gaps
            gap_codes[len(features)] = _probe(steps, frame, place, [levels[0], np.nan])[1]
        features.append(Feature(names[place], tuple(map(tidy, levels))))
        columns.append(np.where(cells.isna(), np.nan, pd.Index(levels).get_indexer(pd.Index(cells))))

    inputs = []
    made_names = _transformed_names(steps, names, len(origins)) if None in origins else []
    for place, origin in enumerate(origins):
        if origin is None:
            features.append(Feature(made_names[place]))
            columns.append(received[:, place])
        feature = own.index((origin.column, origin.levels)) if origin else len(features) - 1
        values, gaps = _as_float32(received[:, place]), np.isnan(columns[feature])
        gap = values[gaps][0] if gaps.any() else gap_codes[feature][place] if feature in gap_codes else np.nan
        spread = 0.0 if gaps.all() else float(np.ptp(columns[feature][~gaps]))
        by_level = codes[feature][:, place] if feature in codes else None
        inputs.append(Input(feature, values, bool(gaps.any()), gap, spread, by_level, origin.undo if origin else ()))
    return View(np.column_stack(columns), tuple(features), tuple(inputs))


def _probe(steps: list[Any], frame: pd.DataFrame, place: int, cells: list[Any]) -> Floats:
    """What the tree receives for the first row, with each of `cells` in turn in one of its columns."""
    rows = frame.iloc[[0] * len(cells)].reset_index(drop=True)
    rows[frame.columns[place]] = pd.Series(cells)
    return _as_float32(_transform(steps, rows))


def _as_float32(values: Floats) -> Floats:
    return values.astype(np.float32).astype(np.float64)


def _transformed_names(steps: list[Any], own_names: list[str], width: int) -> list[str]:
    """Never the bare name of one of the user's columns, which would claim that its units are theirs."""
    names = own_names
    try:
        for step in steps:
            names = list(step.get_feature_names_out(getattr(step, "feature_names_in_", names)))
    except (AttributeError, ValueError):
        return [f"transformed {place}" for place in range(width)]
    return [f"{name} (transformed)" if name.split("__")[-1] in own_names else str(name) for name in names]
