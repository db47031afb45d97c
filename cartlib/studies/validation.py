"""Cross-validation, and the setting that it picks."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from cartlib.datasets import Dataset
from cartlib.errors import UsageError
from cartlib.tree.arrays import Floats

FOLDS = 5
Judge = Callable[[Dataset, Dataset], ArrayLike]  # learns from the first table and scores each setting on the second


def first_best(scores: ArrayLike, lower_is_better: bool = False) -> int:
    """Rounding noise never decides: of equal scores the first, which is the simplest setting, wins."""
    values = np.asarray(scores, dtype=np.float64)
    return int(np.isclose(values, values.min() if lower_is_better else values.max(), rtol=1e-12, atol=0).argmax())


def folds(data: Dataset, count: int = FOLDS, seed: int = 0) -> list[np.ndarray]:
    """Each fold's row indices, shuffled. Classes are dealt round, so that every fold has nearly the same mix."""
    if len(data) < count:
        raise UsageError(f"Cross-validation needs at least {count} training rows, and there are {len(data)}.")
    order = np.random.default_rng(seed).permutation(len(data))
    if data.classes is not None:
        order = order[np.argsort(data.y[order], kind="stable")]
    return [np.sort(order[fold::count]) for fold in range(count)]


def rounds(data: Dataset, count: int = FOLDS, seed: int = 0) -> list[tuple[Dataset, Dataset]]:
    """For each fold, the rows to train on and the fold itself."""
    everything = np.arange(len(data))
    return [(data.rows(np.delete(everything, held)), data.rows(held)) for held in folds(data, count, seed)]


@dataclass(frozen=True, eq=False)
class CrossValidation:
    scores: Floats  # a row a fold, a column a setting, simplest first
    lower_is_better: bool

    @property
    def mean(self) -> Floats:
        return np.asarray(self.scores.mean(axis=0))

    @property
    def best(self) -> int:
        return first_best(self.mean, self.lower_is_better)

    @property
    def standard_error(self) -> float:
        """Of the best setting's mean."""
        return float(self.scores[:, self.best].std(ddof=1) / np.sqrt(len(self.scores)))

    @property
    def spread(self) -> tuple[float, float]:
        """The lowest and highest of the folds' scores at the best setting."""
        return float(self.scores[:, self.best].min()), float(self.scores[:, self.best].max())

    @property
    def close(self) -> list[int]:
        """The settings within one standard error of the best, itself included."""
        behind = np.abs(self.mean - self.mean[self.best])
        return np.flatnonzero(behind <= self.standard_error + 1e-12 * abs(self.mean[self.best])).tolist()


def cross_validate(data: Dataset, judge: Judge, count: int = FOLDS, seed: int = 0) -> CrossValidation:
    """The judge gives accuracies, or errors if the target is numeric."""
    scores = [judge(training, held) for training, held in rounds(data, count, seed)]
    return CrossValidation(np.array(scores, dtype=np.float64), lower_is_better=data.classes is None)
