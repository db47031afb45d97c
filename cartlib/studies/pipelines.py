"""Follows the user's columns through a fitted pipeline, so that its tree can be told in their units and levels."""

import warnings
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np
import pandas as pd
from sklearn import preprocessing
from sklearn.compose import ColumnTransformer
from sklearn.feature_selection import SelectorMixin
from sklearn.impute import SimpleImputer
from sklearn.pipeline import Pipeline
from sklearn.utils import _safe_indexing  # public, despite its name

from cartlib.datasets import Feature
from cartlib.errors import UsageError, suggestion
from cartlib.tree.arrays import Floats

_RISING_SCALERS = (
    preprocessing.MaxAbsScaler,
    preprocessing.MinMaxScaler,
    preprocessing.PowerTransformer,
    preprocessing.QuantileTransformer,
    preprocessing.RobustScaler,
    preprocessing.StandardScaler,
)
_MOST_CELLS = 125_000_000  # 1 GB once it is dense
_INVERSES: dict[Any, Callable[[float], float]] = {np.log: np.exp, np.log1p: np.expm1, np.sqrt: np.square}


@dataclass(frozen=True)
class _Origin:
    """Which of the user's columns a transformed column comes from, and how."""

    column: int
    undo: tuple[Callable[[float], float], ...] = ()  # latest first
    levels: tuple[Any, ...] | None = None  # an encoder's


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


def label(value: Any) -> str:
    return str(int(value)) if isinstance(value, float) and value.is_integer() else str(value)


def _dense(table: Any) -> Any:
    if not hasattr(table, "toarray"):
        return table
    rows, columns = table.shape
    if rows * columns > _MOST_CELLS:
        raise UsageError(f"A sparse table of {rows:,} × {columns:,} is over {_MOST_CELLS:,} cells. Pass fewer rows.")
    return table.toarray()


def as_frame(X: Any, first_step: Any) -> pd.DataFrame:
    """The rows, with the columns that the model was fitted on, in its order."""
    table = _dense(X)
    if np.ndim(table) != 2 or not len(table):
        raise UsageError(f"X has shape {np.shape(table)}. Pass a table with a row for each example.")
    frame = pd.DataFrame(table)
    named = all(isinstance(name, str) for name in frame.columns)
    expected = list(getattr(first_step, "feature_names_in_", ()))
    if named and expected:
        if absent := [name for name in expected if name not in frame.columns]:
            hint = suggestion(absent[0], set(frame.columns) - set(expected))
            raise UsageError(f"The model was fitted on a column '{absent[0]}', which X lacks.{hint}")
        return frame.loc[:, expected]
    width = getattr(first_step, "n_features_in_", frame.shape[1])
    if frame.shape[1] != width:
        raise UsageError(f"The model takes {width} columns, but X has {frame.shape[1]}. Pass those it was fitted on.")
    return frame.set_axis(expected, axis=1) if expected else frame


def views(steps: list[Any], frame: pd.DataFrame, width: int) -> Iterator[View]:
    """The user's own columns wherever they can be followed; then, as a last resort, the transformed ones."""
    received = _transform(steps, frame)
    if received.shape[1] != width:
        raise UsageError(f"The tree takes {width} columns but receives {received.shape[1]}. Fit the whole pipeline.")
    origins = _follow_all(steps, [_Origin(column) for column in range(frame.shape[1])])
    if origins is not None:
        yield _view(steps, frame, received, origins)
    yield _view(steps, frame, received, [None] * width)


def _numbers(table: Any) -> Floats:
    return pd.DataFrame(_dense(table)).to_numpy(dtype=np.float64, na_value=np.nan)


def _transform(steps: list[Any], frame: pd.DataFrame) -> Floats:
    table: Any = frame.copy()  # a step made with copy=False writes into what it is given
    try:
        with warnings.catch_warnings(action="ignore"):
            for step in steps:
                table = step.transform(table)
            numbers = _numbers(table)
            if np.isinf(numbers.astype(np.float32)).any():
                raise ValueError("a value is infinite, or too large for float32")
    except UsageError:
        raise
    except (ValueError, TypeError, AttributeError) as error:
        reason = str(error).splitlines()[0].rstrip(".")
        raise UsageError(f"The model cannot take X: {reason}. Pass rows like those that it was fitted on.") from error
    return numbers


def _view(steps: list[Any], frame: pd.DataFrame, received: Floats, origins: list[_Origin | None]) -> View:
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
        features.append(Feature(names[place], tuple(map(label, levels))))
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


def _follow_all(steps: list[Any], origins: list[_Origin | None]) -> list[_Origin | None] | None:
    for step in steps:
        followed = _follow(step, origins)
        if followed is None:
            return None
        origins = followed
    return origins


def _follow(step: Any, origins: list[_Origin | None]) -> list[_Origin | None] | None:
    """The origin of each column that a step puts out. None for a step that mixes columns, or that we do not know."""
    if step in (None, "passthrough"):
        return origins
    if isinstance(step, Pipeline):
        return _follow_all([inner for _, inner in step.steps], origins)
    if isinstance(step, ColumnTransformer) and not step.transformer_weights:
        return _follow_branches(step, origins)
    if isinstance(step, SelectorMixin):
        return [origins[place] for place in step.get_support(indices=True)]
    if isinstance(step, SimpleImputer) and pd.isna(step.missing_values):
        dropped = pd.isna(step.statistics_) & (not step.keep_empty_features)
        indicators = [None] * (len(step.indicator_.features_) if step.add_indicator else 0)
        return [*(origin for origin, gone in zip(origins, dropped, strict=True) if not gone), *indicators]
    if isinstance(step, _RISING_SCALERS):
        return [_scaled(origin, partial(_unscale, step, place)) for place, origin in enumerate(origins)]
    if isinstance(step, preprocessing.FunctionTransformer) and step.func is None:
        return origins
    if isinstance(step, preprocessing.FunctionTransformer) and step.func in _INVERSES:
        return [_scaled(origin, _INVERSES[step.func]) for origin in origins]
    if isinstance(step, preprocessing.OrdinalEncoder | preprocessing.TargetEncoder | preprocessing.OneHotEncoder):
        return _follow_encoder(step, origins)
    return None


def _follow_branches(step: Any, origins: list[_Origin | None]) -> list[_Origin | None]:
    places = pd.DataFrame([range(len(origins))], columns=getattr(step, "feature_names_in_", None))
    followed: list[_Origin | None] = []
    for name, branch, chosen in step.transformers_:
        width = step.output_indices_[name].stop - step.output_indices_[name].start
        if width:
            taken = [origins[place] for place in np.ravel(_safe_indexing(places, chosen, axis=1))]
            followed += _follow(branch, taken) or [None] * width
    return followed


def _follow_encoder(step: Any, origins: list[_Origin | None]) -> list[_Origin | None] | None:
    widths = [1] * len(origins)
    if isinstance(step, preprocessing.OneHotEncoder):
        rare = getattr(step, "infrequent_categories_", [None] * len(origins))
        dropped = [None] * len(origins) if step.drop_idx_ is None else step.drop_idx_
        widths = [
            len(known) - (0 if merged is None else len(merged) - 1) - (drop is not None)
            for known, merged, drop in zip(step.categories_, rare, dropped, strict=True)
        ]
    if sum(widths) != len(step.get_feature_names_out()):
        return None
    followed: list[_Origin | None] = []
    for origin, known, width in zip(origins, step.categories_, widths, strict=True):
        if origin is not None and origin.levels is None:
            levels = tuple(known[~pd.isna(known)].tolist())
            origin = None if origin.undo else replace(origin, levels=levels)  # scaled levels are not the user's
        followed += [origin] * width
    return followed


def _scaled(origin: _Origin | None, undo: Callable[[float], float]) -> _Origin | None:
    return origin and replace(origin, undo=(undo, *origin.undo))


def _unscale(scaler: Any, place: int, value: float) -> float:
    row = np.zeros((1, scaler.n_features_in_))
    row[0, place] = value
    with warnings.catch_warnings(action="ignore"):
        return float(np.asarray(scaler.inverse_transform(row))[0, place])
