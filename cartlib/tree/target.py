"""What is being predicted, and the statistics of any set of its rows."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from cartlib.tree.arrays import Floats, Indices
from cartlib.tree.impurity import CRITERIA, entropy_gains, impurity, squared_gains
from cartlib.tree.tree import Node

NOISE = 1e-13  # gains closer than this share of their node's impurity are equal
_NOISE_PER_ROW = 4e-16  # what a running sum of fractions adds to that
_NOTHING = 1e-20  # a gain under this share is a zero's rounding error, squared


class Target:
    def __init__(self, y: ArrayLike, criterion: str, n_classes: int | None, weights: ArrayLike | None = None) -> None:
        if criterion not in CRITERIA:
            raise ValueError(f"The criterion is one of {', '.join(CRITERIA)}, not '{criterion}'.")
        values = np.asarray(y, dtype=np.float64)
        if values.ndim != 1 or not len(values) or not np.isfinite(values).all():
            raise ValueError("y needs one finite number a row, and at least one row.")
        self.criterion = criterion
        self.weights = None if weights is None else np.asarray(weights, dtype=np.float64)
        self.is_regression = criterion == "squared_error"
        if self.is_regression:
            self.values, self.scale = _as_whole_numbers(values)
            self.residuals = np.empty(len(values))  # from the mean of each row's newest node
        else:
            self.n_classes = int(values.max()) + 1 if n_classes is None else n_classes
            if values.min() < 0 or values.max() >= self.n_classes or (values != np.rint(values)).any():
                raise ValueError("Classes are given as indices: 0, 1, 2…, below n_classes.")
            self.labels = values.astype(np.min_scalar_type(self.n_classes))

    def sample(self, id: str, rows: Indices) -> "Sample":
        weights = None if self.weights is None else self.weights[rows]
        return self._numbers(id, rows, weights) if self.is_regression else self._classes(id, rows, weights)

    def _classes(self, id: str, rows: Indices, weights: Floats | None) -> "Sample":
        counts = tuple(map(float, np.bincount(self.labels[rows], weights, self.n_classes).tolist()))
        slack = NOISE if weights is None else NOISE + _NOISE_PER_ROW * len(rows)
        most = max(counts) * (1 - slack)
        majority = next(label for label, count in enumerate(counts) if count >= most)
        node = Node(id, len(rows), math.fsum(counts), counts, majority, impurity(counts, self.criterion))
        minorities = {label: count for label, count in enumerate(counts) if count and label != majority}
        return Sample(self, node, minorities, slack * node.impurity)

    def _numbers(self, id: str, rows: Indices, weights: Floats | None) -> "Sample":
        # Measuring from one of the node's own values removes any offset without rounding.
        origin = float(self.values[rows[0]])
        shifted = self.values[rows] - origin
        weight = float(len(rows) if weights is None else weights.sum())
        mean = float((shifted if weights is None else shifted * weights).sum()) / weight
        errors = (shifted - mean) / self.scale
        residuals = errors if weights is None else errors * weights
        self.residuals[rows] = residuals
        variance = float((residuals * errors).sum()) / weight
        node = Node(id, len(rows), weight, (), (origin + mean) / self.scale, variance)
        return Sample(self, node, {0: float(residuals.sum())}, (NOISE + _NOISE_PER_ROW * len(rows)) * variance)


def _as_whole_numbers(values: Floats) -> tuple[Floats, float]:
    """Typed decimals times a power of ten, so that 1e9 + 0.1 and 1e9 + 0.2 are exactly one step apart."""
    largest = float(np.abs(values).max()) or 1.0
    scale = 10.0 ** min(max(14 - math.floor(math.log10(largest)), 0), 22)
    whole = np.rint(values * scale)
    return (whole, scale) if np.array_equal(whole / scale, values) else (values, 1.0)


@dataclass(frozen=True, slots=True)
class Sample:
    """The rows in one node, ready to score cuts."""

    target: Target
    node: Node
    totals: dict[int, float]  # the sums that decide a gain: of each minority class here, or of the residuals
    noise: float  # gains closer than this are equal

    def amounts(self, rows: Indices) -> Iterator[Floats]:
        """What each row adds to each of the `totals`."""
        if self.target.is_regression:
            yield self.target.residuals.take(rows)
            return
        labels = self.target.labels.take(rows)
        weights = None if self.target.weights is None else self.target.weights.take(rows)
        for label in self.totals:
            yield (labels == label).astype(np.float64) if weights is None else (labels == label) * weights

    def gains(self, sums_on_left: Iterator[Floats], weight_on_left: Floats) -> Floats:
        sums = zip(sums_on_left, self.totals.values(), strict=True)
        if self.target.criterion == "entropy":
            return entropy_gains(sums, weight_on_left, self.node.weight)
        return squared_gains(sums, weight_on_left, self.node.weight, of_classes=not self.target.is_regression)

    def gains_along(self, order: Indices) -> Floats:
        """The gain of cutting after each row but the last, for the node's rows in one order or in several."""
        before = order[..., :-1]
        if not self.node.impurity:
            return np.zeros(before.shape)
        if self.target.weights is None:
            weight = np.arange(1.0, order.shape[-1])
        else:
            weight = self.target.weights.take(before).cumsum(axis=-1)
        return self.gains((amount.cumsum(axis=-1) for amount in self.amounts(before)), weight)

    def settled(self, gain: float) -> float:
        """A gain as it is reported: zero is exactly 0."""
        return float(gain) if gain > _NOTHING * self.node.impurity else 0.0
