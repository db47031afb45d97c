"""CART by brute force, in exact fractions. It shares no code with the engine."""

import math
from collections import Counter
from fractions import Fraction
from itertools import combinations, pairwise

import numpy as np


def exact(number):
    return Fraction(repr(float(number)))


class Oracle:
    def __init__(self, X, y, criterion, weights=None, categorical=(), min_rows=1):
        self.X, self.criterion, self.categorical, self.min_rows = X, criterion, categorical, min_rows
        self.y = [exact(value) for value in y]
        self.weights = [1] * len(y) if weights is None else [int(weight) for weight in weights]

    def cost(self, rows):
        """Weight × impurity. For entropy, 2 to the power of that, which is a fraction."""
        counts = Counter()
        for row in rows:
            counts[self.y[row]] += self.weights[row]
        total = counts.total()
        if self.criterion == "entropy":
            return Fraction(total**total, math.prod(count**count for count in counts.values()))
        if self.criterion == "gini":
            return total - Fraction(sum(count**2 for count in counts.values()), total)
        mean = sum(value * count for value, count in counts.items()) / total
        return sum(count * (value - mean) ** 2 for value, count in counts.items())

    def merit(self, rows, left):
        """Rises with the weighted gain."""
        whole, yes, no = self.cost(rows), self.cost(left), self.cost(rows - left)
        return whole / yes / no if self.criterion == "entropy" else whole - yes - no

    def gain(self, rows, left):
        merit = self.merit(rows, left)
        return (math.log2(merit) if self.criterion == "entropy" else float(merit)) / sum(self.weights[r] for r in rows)

    def cuts(self, rows, feature):
        """(threshold, rows on the left), in the order in which ties are settled."""
        column = self.X[:, feature]
        gaps = frozenset(row for row in rows if np.isnan(column[row]))
        values = sorted({column[row] for row in rows - gaps})
        if feature in self.categorical:
            groups = (group for size in range(1, len(values)) for group in combinations(values, size))
            sides = [(None, frozenset(row for row in rows if column[row] in group)) for group in groups]
        else:
            sides = [
                (float((exact(low) + exact(high)) / 2), frozenset(row for row in rows if column[row] <= low))
                for low, high in pairwise(values)
            ]
        cuts = [(threshold, side | extra) for threshold, side in sides for extra in (frozenset(), gaps)]
        return [cut for cut in [*cuts, (None, gaps)] if min(len(cut[1]), len(rows - cut[1])) >= self.min_rows]

    def best(self, rows):
        """(merit, feature, threshold, left), or None."""
        if len({self.y[row] for row in rows}) == 1:
            return None
        options = [
            (self.merit(rows, left), feature, threshold, left)
            for feature in range(self.X.shape[1])
            for threshold, left in self.cuts(rows, feature)
        ]
        return max(options, key=lambda option: option[0], default=None)

    def grow(self):
        """(node, feature, threshold, rows on the left, gain) for each split, best first."""
        everything = frozenset(range(len(self.y)))
        leaves = {"": (everything, self.best(everything))}
        while waiting := [id for id, (_, best) in leaves.items() if best]:
            id = max(waiting, key=lambda id: leaves[id][1][0])
            rows, (_, feature, threshold, left) = leaves.pop(id)
            yield id, feature, threshold, left, self.gain(rows, left)
            for side, part in (("L", left), ("R", rows - left)):
                leaves[id + side] = part, self.best(part)
