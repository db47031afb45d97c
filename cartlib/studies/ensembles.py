"""scikit-learn's forests on our tables: growing them, reading their votes and scoring those."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal, Self

import numpy as np
from numpy.typing import NDArray
from sklearn import ensemble, metrics
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import MinMaxScaler

from cartlib.datasets import Dataset
from cartlib.errors import UsageError
from cartlib.locales.numbers import Numbers
from cartlib.studies.fitted import read_model
from cartlib.studies.planar import Window
from cartlib.studies.portions import Portion, sample, varying
from cartlib.tree import Tree, candidates
from cartlib.tree.arrays import Floats, Indices

Verdict = Literal["higher", "lower", "same"]
Picture = NDArray[np.float16]  # rows × columns × classes; for regression, one layer of predictions from 0 to 1

_MILESTONES = (1, 2, 3, 4, 5, 6, 8, 10, 13, 16, 20, 25, 32, 40, 50, 65, 80)
_MOST_CELLS = 75_000  # what bagging searches at a root; Wine Quality just fits
_LEAST_SAMPLE = 150
_FEWEST_POSITIVES = 10


@dataclass(frozen=True)
class Effort:
    """How large a study is."""

    trees: int = 100
    rows: int = 6000
    folds: int = 5
    repeats: int = 8
    map_side: int = 320

    @property
    def sizes(self) -> tuple[int, ...]:
        """The numbers of trees at which a growing ensemble is looked at."""
        return (*(size for size in _MILESTONES if size < self.trees), self.trees)


FULL = Effort()


def affordable(table: Dataset, seed: int, effort: Effort, fewest: int = 30) -> Portion:
    """As many rows as hundreds of trees can be grown on while the user waits."""
    if len(table) < fewest:
        raise UsageError(
            f"This film holds rows back for scoring, so it needs {fewest} rows; the table has {len(table)}."
        )
    classes = len(table.classes or ())
    weight = 1 if classes == 2 else 3 + classes // 10  # other targets grow far larger trees
    most = max(min(effort.rows, _MOST_CELLS // len(table.features)) // weight, _LEAST_SAMPLE)
    rows = sample(table, np.arange(len(table)), most, seed, _FEWEST_POSITIVES if classes == 2 else 2)
    data = table.rows(rows)
    if not np.ptp(data.y) or not varying(data.X).any():
        raise UsageError(
            f"A forest needs '{table.target}' and some feature to vary, but these {len(data)} rows do not."
        )
    return Portion(data, rows, len(table))


def _running_means(votes: Iterable[Floats], sizes: Sequence[int]) -> Iterator[Floats]:
    total: Any = 0
    for count, vote in zip(range(1, sizes[-1] + 1), votes, strict=False):
        total += vote
        if count in sizes:
            yield total / count


class Forest:
    """By default, bagged trees. Categories reach the trees as their levels' numbers."""

    def __init__(self, data: Dataset, trees: int, seed: int, extra: bool = False, **settings: Any) -> None:
        # On labels 0 and 1 squared error is half of Gini: the splits are a classifier's, ties apart, and found sooner.
        self._many_classes = len(data.classes or ()) > 2
        family = "ExtraTrees" if extra else "RandomForest"
        kind = getattr(ensemble, family + ("Classifier" if self._many_classes else "Regressor"))
        self.data = data
        self._X = np.where(np.isnan(data.X).all(axis=0), 0.0, data.X)  # a column without a value has no range
        # scikit-learn's trees work in float32 and ignore differences under 1e-7, whatever the unit.
        self._scaler = MinMaxScaler().fit(self._X)
        self.model = kind(trees, random_state=seed, **{"max_features": None} | settings)
        self.model.fit(np.asfortranarray(self._scaler.transform(self._X)), data.y)  # a search reads down a column

    def _scaled(self, X: Floats) -> NDArray[np.float32]:
        return np.ascontiguousarray(self._scaler.transform(X).clip(-1, 2), dtype=np.float32)

    def _vote(self, member: Any, scaled: NDArray[np.float32]) -> Floats:
        values: Floats = member.tree_.value[:, 0]
        if self._many_classes:  # a class may be absent from the training rows
            values = values @ np.eye(len(self.data.classes or ()))[self.model.classes_]
        elif self.data.classes:
            values = np.hstack([1 - values, values])
        return np.asarray(values.take(member.tree_.apply(scaled), axis=0))

    def votes(self, X: Floats) -> Iterator[Floats]:
        """Each tree's answer for each row: a column a class, or one column of numbers."""
        scaled = self._scaled(X)
        return (self._vote(member, scaled) for member in self.model.estimators_)

    def averages(self, X: Floats, sizes: Sequence[int]) -> Iterator[Floats]:
        """The mean vote of the first trees, for each of these rising numbers of trees."""
        return _running_means(self.votes(X), sizes)

    def average(self, X: Floats) -> Floats:
        return next(self.averages(X, [len(self.model.estimators_)]))

    def paintings(self, window: Window, side: int) -> Iterator[Floats]:
        """Each tree's votes on a plane's pixels. Its thresholds rule the plane into cells, and each is asked once."""
        pixels = self._scaled(window.pixels(side)).reshape(side, side, 2)
        for member in self.model.estimators_:
            tree = member.tree_
            across, down = (
                np.flatnonzero(np.diff(np.sort(tree.threshold[tree.feature == feature]).searchsorted(axis), prepend=-1))
                for feature, axis in enumerate((pixels[0, :, 0], pixels[:, 0, 1]))
            )
            cells = self._vote(member, pixels[np.ix_(down, across)].reshape(-1, 2)).reshape(len(down), len(across), -1)
            yield cells.repeat(np.diff(across, append=side), axis=1).repeat(np.diff(down, append=side), axis=0)

    def maps(self, window: Window, side: int, sizes: Sequence[int]) -> list[Picture]:
        return [self.picture(mean) for mean in _running_means(self.paintings(window, side), sizes)]

    def picture(self, answers: Floats) -> Picture:
        if self.data.classes is None:
            answers = (answers - self.data.y.min()) / np.ptp(self.data.y)
        return answers.astype(np.float16)

    def draws(self) -> list[Indices]:
        """The rows that each tree's sample drew, in order and with repeats."""
        return list(self.model.estimators_samples_)

    def tree(self, index: int) -> Tree:
        """One member, with thresholds in the table's own units. Read its splits only: its leaves have other labels."""
        member, y = make_pipeline(self._scaler, self.model.estimators_[index]), self.data.y
        return read_model(member, self._X, np.unique_inverse(y)[1] if self._many_classes else y)[1].tree


@dataclass(frozen=True)
class Metric:
    """Higher is better. Accuracy would hide a rare class, so two classes are scored by how the rarer is ranked."""

    name: Literal["average_precision", "accuracy", "r2"]
    positive: int = 0

    @classmethod
    def of(cls, data: Dataset) -> Self:
        if data.classes is None:
            return cls("r2")
        counts = np.bincount(data.y, minlength=len(data.classes))
        if len(counts) == 2 and counts.min() >= _FEWEST_POSITIVES:
            return cls("average_precision", int(counts[1] <= counts[0]))
        return cls("accuracy")

    def __call__(self, y: NDArray[Any], answers: Floats) -> float:
        if self.name == "average_precision":
            return float(metrics.average_precision_score(y == self.positive, answers[:, self.positive]))
        return float(metrics.r2_score(y, answers[:, 0]) if self.name == "r2" else np.mean(answers.argmax(axis=1) == y))


def variance(answers: Floats) -> float:
    """Between the first axis's entries, averaged over rows. With two classes it is that of either probability."""
    by_class = answers.var(axis=0, ddof=1).mean(axis=0)
    return float(by_class.sum() / min(len(by_class), 2))


def best_gains(data: Dataset, criterion: str) -> Floats:
    """What each feature's best threshold gains on all the rows."""
    search = (candidates(data.X, data.y, feature, criterion) for feature in range(len(data.features)))
    return np.array([cuts.gains.max(initial=0) for cuts in search])


def verdict(value: float, other: float) -> Verdict:
    """Numbers that print alike are the same."""
    if Numbers().score(value) == Numbers().score(other):
        return "same"
    return "higher" if value > other else "lower"
