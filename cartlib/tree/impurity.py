"""How mixed a node is, and how much a cut unmixes it."""

import math
from collections.abc import Iterable, Iterator

import numpy as np

from cartlib.tree.arrays import Floats

CRITERIA = ("gini", "entropy", "squared_error")
_ABOVE_MINUS_ONE = math.nextafter(-1.0, 0.0)  # keeps 0 × log 0 at 0


def impurity(counts: Iterable[float], criterion: str = "gini") -> float:
    """The "gini", "entropy" (in bits) or classification "error" of class counts or shares."""
    present = [float(count) for count in counts if count > 0]
    total = math.fsum(present)
    if criterion not in ("gini", "entropy", "error"):
        raise ValueError(f"Class counts have no impurity called '{criterion}'.")
    if len(present) < 2:
        return 0.0
    if criterion == "gini":
        return math.fsum(count * (total - count) for count in present) / total**2
    if criterion == "entropy":
        return math.fsum(count / total * math.log2(total / count) for count in present)
    return (total - max(present)) / total


# Each gain below is written in terms of how far the left side is from its fair share of the node. With plain counts
# that is a whole number, so nothing cancels, and a cut that changes no proportion gains exactly 0.
# `sums` pairs a quantity's sum on the left of each cut with its sum in the node. The majority class is left out,
# because the others imply it.


def squared_gains(sums: Iterator[tuple[Floats, float]], left: Floats, weight: float, of_classes: bool) -> Floats:
    """The fall in variance. Gini is the summed variance of the classes' indicators, so this serves both."""
    excesses = (on_left * weight - total * left for on_left, total in sums)
    implied = next(excesses)
    squares = implied * implied
    for excess in excesses:
        implied += excess
        squares += excess * excess
    if of_classes:
        squares += implied * implied
    squares /= left * (weight - left) * weight**2
    return squares


def entropy_gains(sums: Iterator[tuple[Floats, float]], left: Floats, weight: float) -> Floats:
    def information(on_left: Floats, total: float) -> Floats:
        excess = on_left * weight - total * left
        nats: Floats = on_left * np.log1p(np.maximum(excess / (total * left), _ABOVE_MINUS_ONE))
        nats += (total - on_left) * np.log1p(np.maximum(excess / (total * (left - weight)), _ABOVE_MINUS_ONE))
        return nats

    rest_on_left, rest_total, parts = left, weight, np.zeros(())
    for on_left, total in sums:
        parts = parts + information(on_left, total)
        rest_on_left, rest_total = rest_on_left - on_left, rest_total - total
    return (parts + information(rest_on_left, rest_total)) / (weight * math.log(2))
