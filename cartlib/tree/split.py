"""The question that a node asks, and how its threshold is written."""

from dataclasses import dataclass
from decimal import ROUND_CEILING, ROUND_FLOOR, ROUND_HALF_EVEN, Context, Decimal

import numpy as np
from numpy.typing import ArrayLike

from cartlib.tree.arrays import Mask

_EXACT = Context(prec=40)
_TYPED_DIGITS = 7  # a midpoint this short comes from values that somebody typed, and is kept whole
_ROUNDINGS = [
    Context(prec=digits, rounding=way)
    for digits in range(4, 18)
    for way in (ROUND_HALF_EVEN, ROUND_FLOOR, ROUND_CEILING)
]


@dataclass(frozen=True, slots=True)
class Split:
    """Asks "x ≤ threshold?", "x in categories?" or, with neither, "is x missing?". Yes goes left."""

    feature: int
    threshold: float | None
    categories: frozenset[int] | None = None
    missing_left: bool | None = None  # None: the node saw no gaps, and the tree sends them to its larger side

    def goes_left(self, column: ArrayLike) -> Mask:
        values = np.asarray(column, dtype=np.float64)
        if self.threshold is not None:
            yes = values <= self.threshold
        elif self.categories is not None:
            yes = np.isin(values, list(self.categories))
        else:
            return np.isnan(values)
        return yes | np.isnan(values) if self.missing_left else yes


def midpoint(low: float, high: float) -> float:
    """The threshold between two neighbouring values, worked in decimal: in floats, (4.6 + 4.8) / 2 < 4.7."""
    low, high = float(low), float(high)
    middle = _EXACT.divide(_EXACT.add(Decimal(repr(low)), Decimal(repr(high))), 2)
    if len(_EXACT.normalize(middle).as_tuple().digits) <= _TYPED_DIGITS and float(middle) < high:
        return float(middle)
    return short_decimal(float(middle), low, high, slack=high / 20 - low / 20)


def short_decimal(target: float, low: float, high: float, slack: float) -> float:
    """The shortest rounding of `target`, to four digits or more, that is within `slack` of it and in [low, high)."""
    exact = Decimal(repr(float(target)))
    for rounding in _ROUNDINGS:
        rounded = float(rounding.plus(exact))
        if low <= rounded < high and abs(rounded - target) <= slack:
            return rounded
    return float(low)
