"""Regression trees on one feature: the chapter's flats, then a noisy sine."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from cartlib.datasets import Dataset
from cartlib.datasets.synthetic import flats, noisy_sine
from cartlib.options import Options
from cartlib.studies.depths import DepthCurve, depth_curve, validate_depths
from cartlib.studies.growing import grow_on, split_records
from cartlib.studies.memo import remembered
from cartlib.studies.scoring import sse
from cartlib.studies.thresholds import stumps
from cartlib.studies.validation import first_best
from cartlib.tree import Growth, Step, Tree
from cartlib.tree.arrays import Floats

HELD_OUT, DEEPEST = 1000, 12
FAR = 3.5 * np.pi  # how far past the data the film looks
PROBE = 8  # beyond the data, near the sine's next crest


@dataclass(frozen=True, eq=False)
class Regression:
    flats: Dataset
    cuts: dict[float, Step]
    growth: Growth
    sine: Dataset
    test: Dataset
    curve: DepthCurve
    middle: int  # the depth between the two extremes that cross-validation prefers

    @property
    def root_residuals(self) -> Floats:
        return np.asarray(self.flats.y - self.growth.tree.root.prediction)

    @property
    def levels(self) -> dict[int, tuple[Tree, float]]:
        """The flats' tree and its SSE, at each depth past the first."""
        trees = map(self.growth.tree.truncated, range(2, self.growth.tree.depth + 1))
        return {tree.depth: (tree, sse(tree)) for tree in trees}

    @property
    def beyond(self) -> float:
        return float(self.curve.trees[self.middle].predict([[PROBE]])[0])

    @staticmethod
    def truth(x: Floats | float) -> Floats:
        return np.asarray(np.sin(x))

    def results(self) -> dict[str, Any]:
        root = self.growth.steps[0]
        return {
            "mean": root.tree.root.prediction,
            "root_sse": root.sse,
            "cuts": [{"threshold": threshold, "train_sse": step.sse} for threshold, step in self.cuts.items()],
            "splits": split_records(self.growth, self.flats),
            "depths": self.curve.records(),
            "beyond": {"depth": self.middle, "x": PROBE, "prediction": self.beyond, "truth": float(self.truth(PROBE))},
        }


@remembered
def regression_study(seed: int) -> Regression:
    rng, homes = np.random.default_rng(seed), flats()
    train, test = noisy_sine(rng), noisy_sine(rng, HELD_OUT)
    middle = 2 + first_best(validate_depths(train, DEEPEST - 1, seed).mean[1:], lower_is_better=True)
    curve = depth_curve(train, test, DEEPEST)
    return Regression(homes, stumps(homes, 0), grow_on(homes, Options()), train, test, curve, middle)
