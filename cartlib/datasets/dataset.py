"""A table as the engine and the stage want it."""

from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray


@dataclass(frozen=True)
class Feature:
    """A column. Categories are stored as indices into `levels`, dates as days since 1970, gaps as NaN."""

    name: str
    levels: tuple[str, ...] | None = None
    is_date: bool = False


@dataclass(frozen=True, eq=False)
class Dataset:
    name: str
    X: NDArray[np.float64]
    y: NDArray[Any]  # indices into `classes`, or the numbers to predict
    features: tuple[Feature, ...]
    target: str
    classes: tuple[str, ...] | None = None  # None for regression
    glossary: str | None = None  # bundled data only: the prefix of its names in the wording files

    def __len__(self) -> int:
        return len(self.y)

    @property
    def categorical(self) -> list[int]:
        return [index for index, feature in enumerate(self.features) if feature.levels is not None]

    def rows(self, which: NDArray[Any] | slice) -> Self:
        return replace(self, X=self.X[which], y=self.y[which])

    def columns(self, *names: str) -> Self:
        order = [[feature.name for feature in self.features].index(name) for name in names]
        return replace(self, X=self.X[:, order], features=tuple(self.features[index] for index in order))
