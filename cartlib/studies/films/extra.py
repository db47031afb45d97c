"""Drawn thresholds against searched ones: in a node, in the average, and among other models."""

import math
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from sklearn.compose import make_column_transformer
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression, Ridge
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler

from cartlib.datasets import Dataset, wine
from cartlib.errors import UsageError
from cartlib.studies.ensembles import FULL, Effort, Forest, Metric, Picture, Verdict, affordable
from cartlib.studies.films.bagging import MOST_ROWS, two_moons
from cartlib.studies.growing import criterion_of
from cartlib.studies.memo import remembered
from cartlib.studies.planar import Window, in_a_plane
from cartlib.studies.portions import Portion
from cartlib.studies.threads import side_by_side
from cartlib.studies.thresholds import candidate_at
from cartlib.studies.validation import rounds
from cartlib.tree import candidates
from cartlib.tree.arrays import Floats

PRUNED_DEPTH = 5
DRAWS = 4
SINGLES, ENSEMBLES = ("tree", "pruned", "linear"), ("bagging", "forest", "extra")


class Cut(NamedTuple):
    feature: int
    threshold: float
    gain: float


class GainCurve(NamedTuple):
    """`gains[i]` holds for any threshold from `edges[i]` up to `edges[i + 1]`."""

    feature: int
    edges: Floats
    gains: Floats
    best: Cut

    def at(self, threshold: float) -> Cut:
        return Cut(self.feature, threshold, float(self.gains[candidate_at(self.edges, threshold)]))


@dataclass(frozen=True, eq=False)
class ExtraTrees:
    plane: Portion
    made_up: bool  # whether the plane shows other rows than the ladder
    window: Window
    curves: list[GainCurve]
    draws: list[list[Cut]]  # each has a threshold for either feature
    sizes: tuple[int, ...]
    searched: list[Picture]
    drawn: list[Picture]
    roughness: tuple[float, float]  # of the two finished maps
    portion: Portion
    metric: Metric
    max_features: int  # of the ladder's forest and its Extra-Trees
    ladder: dict[str, Floats]  # each model's score in each fold

    @property
    def searched_gain(self) -> float:
        return max(curve.best.gain for curve in self.curves)

    @property
    def drawn_gains(self) -> list[float]:
        return [max(cut.gain for cut in cuts) for cuts in self.draws]

    @property
    def smoother(self) -> bool:
        """Whether drawn thresholds give the smoother map."""
        return self.roughness[1] < self.roughness[0]

    @property
    def folds(self) -> int:
        return len(self.ladder["extra"])

    @property
    def standing(self) -> Verdict:
        """Of Extra-Trees against the forest: the same, if the forest's mean is within the range of their folds."""
        folds, forest = self.ladder["extra"], self.ladder["forest"].mean()
        return "higher" if forest < folds.min() else "lower" if forest > folds.max() else "same"

    @property
    def wins(self) -> int:
        """The folds in which Extra-Trees beat the forest."""
        return int((self.ladder["extra"] > self.ladder["forest"]).sum())

    def record(self) -> dict[str, Any]:
        return {
            "sample": self.portion.record(),
            "metric": self.metric.name,
            "searched_gain": self.searched_gain,
            "drawn_gains": self.drawn_gains,
            "roughness": dict(zip(("searched", "drawn"), self.roughness, strict=True)),
            "ladder": [{"model": name, "mean": own.mean(), "folds": own.tolist()} for name, own in self.ladder.items()],
        }


@remembered
def extra_trees(table: Dataset | None, seed: int, effort: Effort = FULL) -> ExtraTrees:
    portion = affordable(table or wine(), seed, effort)
    plane = made_up = two_moons(seed)
    if table is not None:
        with suppress(UsageError):  # the ladder needs no plane
            plane = in_a_plane(table, MOST_ROWS, seed)
    window, rng = Window.around(plane.data), np.random.default_rng(seed)
    curves = [_gain_curve(plane.data, feature) for feature in (0, 1)]
    metric, max_features = Metric.of(portion.data), math.isqrt(len(portion.data.features))
    forests: dict[str, dict[str, Any]] = {  # the slowest first
        "bagging": {"trees": effort.trees},
        "forest": {"trees": effort.trees, "max_features": max_features},
        "extra": {"trees": effort.trees, "max_features": max_features, "extra": True},
        "tree": {"trees": 1, "bootstrap": False},
        "pruned": {"trees": 1, "bootstrap": False, "max_depth": PRUNED_DEPTH},
    }

    def score(model: str, training: Dataset, held: Dataset) -> float:
        if model == "linear":
            return metric(held.y, _linear(training, held.X))
        return metric(held.y, Forest(training, seed=seed, **forests[model]).average(held.X))

    def paint(extra: bool) -> list[Picture]:
        return Forest(plane.data, effort.trees, seed, extra).maps(window, effort.map_side, effort.sizes)

    with side_by_side() as pool:
        folds = [
            {model: pool.submit(score, model, *parts) for model in (*forests, "linear")}
            for parts in rounds(portion.data, effort.folds, seed)
        ]
        maps = [pool.submit(paint, extra) for extra in (False, True)]
    searched, drawn = (job.result() for job in maps)
    return ExtraTrees(
        plane,
        plane is made_up,
        window,
        curves,
        _draws(curves, rng),
        effort.sizes,
        searched,
        drawn,
        (_roughness(searched[-1]), _roughness(drawn[-1])),
        portion,
        metric,
        max_features,
        {model: np.array([fold[model].result() for fold in folds]) for model in (*SINGLES, *ENSEMBLES)},
    )


def _gain_curve(data: Dataset, feature: int) -> GainCurve:
    cuts = candidates(data.X, data.y, feature, criterion_of(data))
    best = Cut(feature, float(cuts.thresholds[cuts.best]), float(cuts.gains[cuts.best]))
    return GainCurve(feature, np.unique(data.X[:, feature]), cuts.gains, best)


def _draws(curves: list[GainCurve], rng: np.random.Generator) -> list[list[Cut]]:
    """The last stays on screen, so it is the one nearest their mean gain."""
    draws = [[curve.at(rng.uniform(curve.edges[0], curve.edges[-1])) for curve in curves] for _ in range(DRAWS)]
    gains = np.array([max(cut.gain for cut in cuts) for cuts in draws])
    return [draws[index] for index in np.argsort(-abs(gains - gains.mean()), kind="stable")]


def _roughness(picture: Picture) -> float:
    """The mean squared jump between neighbouring pixels."""
    return float(np.mean([np.mean(np.diff(picture.astype(float), axis=axis) ** 2) for axis in (0, 1)]))


def _linear(training: Dataset, X: Floats) -> Floats:
    has_levels = np.array([feature.levels is not None for feature in training.features])
    columns = make_column_transformer(
        (OneHotEncoder(handle_unknown="ignore", max_categories=30), has_levels),
        (make_pipeline(SimpleImputer(keep_empty_features=True), StandardScaler()), ~has_levels),
    )
    if training.classes is None:
        return np.asarray(make_pipeline(columns, Ridge()).fit(training.X, training.y).predict(X)[:, None])
    present = np.eye(len(training.classes))[np.unique(training.y)]
    if len(present) == 1:  # a class of one row is all in one fold
        return np.tile(present, (len(X), 1))
    model = make_pipeline(columns, LogisticRegression(max_iter=1000)).fit(training.X, training.y)
    return np.asarray(model.predict_proba(X) @ present)
