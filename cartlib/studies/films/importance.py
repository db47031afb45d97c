"""Two measures of a feature's importance, tried on a table with a column of noise added."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from cartlib.datasets import Dataset, Feature, hold_out, wine
from cartlib.errors import UsageError
from cartlib.studies.ensembles import FULL, Effort, Forest, Metric, affordable, progress
from cartlib.studies.memo import remembered
from cartlib.studies.portions import TEST_SIZE, Portion
from cartlib.tree import Tree
from cartlib.tree.arrays import Floats

MOST_SHOWN = 13
FEWEST_ROWS = 8  # on either side


@dataclass(frozen=True, eq=False)
class Importance:
    portion: Portion
    test: Dataset  # its last column is the noise
    metric: Metric
    trees: int
    tree: Tree  # the forest's first
    shares: dict[str, float]  # by node, of all that this tree gains
    impurity: Floats  # the forest's, for every feature
    shown: list[int]  # the noise and the most important others, in falling order
    score: float
    drops: dict[int, Floats]  # for the features shown: what each shuffle takes off the score

    @property
    def noise(self) -> int:
        return len(self.test.features) - 1

    @property
    def noise_is_exposed(self) -> bool:
        """Whether shuffling it costs under a hundredth of score, or a tenth of what the best feature's does."""
        largest = max(drops.mean() for drops in self.drops.values())
        return bool(self.drops[self.noise].mean() <= max(0.01, largest / 10))

    def record(self) -> dict[str, Any]:
        features = [
            {
                "feature": self.test.features[feature].name,
                "added": feature == self.noise,
                "impurity": float(self.impurity[feature]),
                "permutation": drops.mean(),
                "shuffles": drops.tolist(),
            }
            for feature, drops in self.drops.items()
        ]
        return {
            "sample": self.portion.record(),
            "metric": self.metric.name,
            "test_score": self.score,
            "features": features,
        }


@remembered
def importance(table: Dataset | None, seed: int, test_size: float | None = None, effort: Effort = FULL) -> Importance:
    portion = affordable(table or wine(), seed, effort)
    data, rng = portion.data, np.random.default_rng([seed, 1])  # not the stream that deals out the rows
    noisy = replace(data, X=np.column_stack([data.X, rng.normal(size=len(data)).round(3)]))
    training, test = hold_out(replace(noisy, features=(*data.features, Feature("noise"))), test_size or TEST_SIZE, seed)
    if any(len(part) < FEWEST_ROWS or not np.ptp(part.y) for part in (training, test)):
        raise UsageError(
            f"{len(training)} training and {len(test)} test rows will not do: each side needs {FEWEST_ROWS} or more, "
            f"in which '{data.target}' varies. Change --test-size or --seed."
        )
    forest, metric = Forest(training, effort.trees, seed, max_features="sqrt"), Metric.of(data)
    impurity, noise = forest.model.feature_importances_, len(data.features)
    leaders = np.argsort(-impurity[:noise], kind="stable")[: MOST_SHOWN - 1].tolist()
    shown = sorted([*leaders, noise], key=lambda feature: -impurity[feature])
    score = metric(test.y, forest.average(test.X))

    def drop(feature: int) -> float:
        X = test.X.copy()
        X[:, feature] = rng.permutation(X[:, feature])
        return score - metric(test.y, forest.average(X))

    drops = {feature: np.array([drop(feature) for _ in range(effort.repeats)]) for feature in progress(shown)}
    tree = forest.tree(0)
    gains = {id: tree.weighted_gain(id) for id, node in tree.nodes.items() if node.split}
    total = sum(gains.values()) or 1
    shares = {id: gain / total for id, gain in gains.items()}
    return Importance(portion, test, metric, effort.trees, tree, shares, impurity, shown, score, drops)
