"""scikit-learn's forests on our tables: growing them, reading their votes and scoring those."""

import sys
import warnings
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal, Self, TypeVar

import numpy as np
from numpy.typing import NDArray
from sklearn import ensemble, metrics
from sklearn.model_selection import KFold, StratifiedKFold
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import MinMaxScaler
from tqdm import tqdm

from cartlib.datasets import Dataset
from cartlib.errors import UsageError
from cartlib.locales.numbers import Numbers
from cartlib.studies.fitted import read_model
from cartlib.studies.planar import Window
from cartlib.studies.portions import Portion, sample, varying
from cartlib.tree import Tree, candidates
from cartlib.tree.arrays import Floats, Indices

Item = TypeVar("Item")
Verdict = Literal["higher", "lower", "same"]
Picture = NDArray[np.float16]  # rows × columns × classes; for regression, one layer of predictions from 0 to 1

_MILESTONES = (1, 2, 3, 4, 5, 6, 8, 10, 13, 16, 20, 25, 32, 40, 50, 65, 80)
_MOST_CELLS = 75_000  # what bagging searches at a root; Wine Quality just fits
_LEAST_SAMPLE = 150
_CELLS_WORTH_THREADS = 4000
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


def progress(steps: Sequence[Item]) -> Iterable[Item]:
    layout = "growing forests: {percentage:.0f}% {bar:20} {remaining} left"
    return tqdm(steps, bar_format=layout, file=sys.stderr, disable=None, leave=False)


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
    return Portion(data, rows, len(table), len(table.features))


def fit(model: Any, X: Floats, y: NDArray[Any]) -> Any:
    with warnings.catch_warnings():
        # A small part of a table may have few rows to a class, which makes them no less classes.
        warnings.filterwarnings("ignore", "The number of unique classes")
        return model.fit(X, y)


class Forest:
    """By default, bagged trees. Categories reach the trees as their levels' numbers."""

    def __init__(self, data: Dataset, trees: int, seed: int, extra: bool = False, **settings: Any) -> None:
        family = "ExtraTrees" if extra else "RandomForest"
        kind = getattr(ensemble, family + ("Regressor" if data.classes is None else "Classifier"))
        jobs = -1 if data.X.size > _CELLS_WORTH_THREADS else None
        self.data = data
        self._X = np.where(np.isnan(data.X).all(axis=0), 0.0, data.X)  # a column without a value has no range
        # scikit-learn's trees work in float32 and ignore differences under 1e-7, whatever the unit.
        self._scaler = MinMaxScaler().fit(self._X)
        self.model = kind(trees, random_state=seed, n_jobs=jobs, **{"max_features": None} | settings)
        fit(self.model, self._scaler.transform(self._X), data.y)

    def votes(self, X: Floats) -> Iterator[Floats]:
        """Each tree's answer for each row: a column a class, or one column of numbers."""
        scaled = np.ascontiguousarray(self._scaler.transform(X).clip(-1, 2), dtype=np.float32)
        for tree in self.model.estimators_:
            values = tree.tree_.value[:, 0]
            if self.data.classes is not None:  # a class may be absent from the training rows
                values = values @ np.eye(len(self.data.classes))[self.model.classes_]
            yield values.take(tree.apply(scaled, check_input=False), axis=0)

    def averages(self, X: Floats, sizes: Sequence[int]) -> Iterator[Floats]:
        """The mean vote of the first trees, for each of these rising numbers of trees."""
        total: Any = 0
        for count, vote in zip(range(1, sizes[-1] + 1), self.votes(X), strict=False):
            total += vote
            if count in sizes:
                yield total / count

    def average(self, X: Floats) -> Floats:
        return next(self.averages(X, [len(self.model.estimators_)]))

    def maps(self, window: Window, side: int, sizes: Sequence[int]) -> list[Picture]:
        return [self.picture(mean, side) for mean in self.averages(window.pixels(side), sizes)]

    def picture(self, answers: Floats, side: int) -> Picture:
        if self.data.classes is None:
            answers = (answers - self.data.y.min()) / np.ptp(self.data.y)
        return answers.reshape(side, side, -1).astype(np.float16)

    def draws(self) -> list[Indices]:
        """The rows that each tree's sample drew, in order and with repeats."""
        return list(self.model.estimators_samples_)

    def tree(self, index: int) -> Tree:
        """One member, with thresholds in the table's own units. It numbers only the classes that it has met."""
        member, y = make_pipeline(self._scaler, self.model.estimators_[index]), self.data.y
        return read_model(member, self._X, y if self.data.classes is None else np.unique_inverse(y)[1])[1].tree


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


def folds(data: Dataset, count: int, seed: int) -> list[tuple[Dataset, Dataset]]:
    """Training and validation rows, shuffled, and stratified if every class can be in every fold."""
    even = data.classes is not None and np.unique_counts(data.y).counts.min() >= count
    parts = (StratifiedKFold if even else KFold)(count, shuffle=True, random_state=seed).split(data.X, data.y)
    return [(data.rows(training), data.rows(held)) for training, held in parts]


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
