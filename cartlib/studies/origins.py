"""Which of the user's columns each column of a fitted pipeline comes from."""

import warnings
from collections.abc import Callable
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

_RISING_SCALERS = (
    preprocessing.MaxAbsScaler,
    preprocessing.MinMaxScaler,
    preprocessing.PowerTransformer,
    preprocessing.QuantileTransformer,
    preprocessing.RobustScaler,
    preprocessing.StandardScaler,
)
_INVERSES: dict[Any, Callable[[float], float]] = {np.log: np.exp, np.log1p: np.expm1, np.sqrt: np.square}


@dataclass(frozen=True)
class Origin:
    """Which of the user's columns a transformed column comes from, and how."""

    column: int
    undo: tuple[Callable[[float], float], ...] = ()  # latest first
    levels: tuple[Any, ...] | None = None  # an encoder's


def follow_all(steps: list[Any], origins: list[Origin | None]) -> list[Origin | None] | None:
    for step in steps:
        followed = _follow(step, origins)
        if followed is None:
            return None
        origins = followed
    return origins


def _follow(step: Any, origins: list[Origin | None]) -> list[Origin | None] | None:
    """The origin of each column that a step puts out. None for a step that mixes columns, or that we do not know."""
    if step in (None, "passthrough"):
        return origins
    if isinstance(step, Pipeline):
        return follow_all([inner for _, inner in step.steps], origins)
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


def _follow_branches(step: Any, origins: list[Origin | None]) -> list[Origin | None]:
    places = pd.DataFrame([range(len(origins))], columns=getattr(step, "feature_names_in_", None))
    followed: list[Origin | None] = []
    for name, branch, chosen in step.transformers_:
        width = step.output_indices_[name].stop - step.output_indices_[name].start
        if width:
            taken = [origins[place] for place in np.ravel(_safe_indexing(places, chosen, axis=1))]
            followed += _follow(branch, taken) or [None] * width
    return followed


def _follow_encoder(step: Any, origins: list[Origin | None]) -> list[Origin | None] | None:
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
    followed: list[Origin | None] = []
    for origin, known, width in zip(origins, step.categories_, widths, strict=True):
        if origin is not None and origin.levels is None:
            levels = tuple(known[~pd.isna(known)].tolist())
            origin = None if origin.undo else replace(origin, levels=levels)  # scaled levels are not the user's
        followed += [origin] * width
    return followed


def _scaled(origin: Origin | None, undo: Callable[[float], float]) -> Origin | None:
    return origin and replace(origin, undo=(undo, *origin.undo))


def _unscale(scaler: Any, place: int, value: float) -> float:
    row = np.zeros((1, scaler.n_features_in_))
    row[0, place] = value
    with warnings.catch_warnings(action="ignore"):
        return float(np.asarray(scaler.inverse_transform(row))[0, place])
