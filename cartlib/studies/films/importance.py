"""Two measures of a feature's importance, tried on a table with a column of noise added."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from cartlib.datasets import Dataset, Feature, wine
from cartlib.errors import UsageError
from cartlib.options import Options
from cartlib.studies.ensembles import FULL, Effort, Forest, Metric, affordable
from cartlib.studies.memo import remembered
from cartlib.studies.portions import Portion, parted
from cartlib.studies.threads import side_by_side
from cartlib.tree import Tree
from cartlib.tree.arrays import Floats

MOST_SHOWN = 13
EXCERPT_ROWS = 8
FEWEST_ROWS = EXCERPT_ROWS  # on either side


@dataclass(frozen=True, eq=False)
class Importance:
    portion: Portion
    test: Dataset  # its last column is the noise
    excerpt: Dataset  # the test rows that the forest rates highest and lowest, where a link is plain to see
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
    def leaders(self) -> list[int]:
        return [feature for feature in self.shown if feature != self.noise]

    @property
    def one_tree(self) -> Floats:
        return self.tree.importances(len(self.test.features))

    @property
    def beaten(self) -> int:
        """How many real features the noise outranks by impurity."""
        return int((self.impurity < self.impurity[self.noise]).sum())

    @property
    def lucky(self) -> int:
        """How many of the first tree's splits use the noise."""
        return sum(node.split.feature == self.noise for node in self.tree.nodes.values() if node.split)

    @property
    def repeats(self) -> int:
        return len(self.drops[self.noise])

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
    X = np.column_stack([data.X, rng.normal(size=len(data)).round(3)])
    noisy, noise = replace(data, X=X, features=(*data.features, Feature("noise"))), len(data.features)
    training, test, _ = parted(
        noisy, Options(seed=seed, test_size=test_size), fewest=FEWEST_ROWS, fewest_held=FEWEST_ROWS
    )
    if not (np.ptp(training.y) and np.ptp(test.y)):
        raise UsageError(f"'{data.target}' must vary among both training and test rows. Change --test-size or --seed.")

    def shuffled(feature: int) -> Floats:
        """The test rows once for each repeat, with this column in a new order each time."""
        X = np.tile(test.X, (effort.repeats, 1))
        X[:, feature] = np.concatenate([rng.permutation(test.X[:, feature]) for _ in range(effort.repeats)])
        return X

    def scores(X: Floats) -> Floats:
        return np.array([metric(test.y, answers) for answers in np.split(forest.average(X), effort.repeats)])

    with side_by_side() as pool:
        forest, metric = Forest(training, effort.trees, seed, max_features="sqrt", n_jobs=-1), Metric.of(data)
        impurity = forest.model.feature_importances_
        leaders = np.argsort(-impurity[:noise], kind="stable")[: MOST_SHOWN - 1].tolist()
        shown = sorted([*leaders, noise], key=lambda feature: -impurity[feature])
        jobs = {feature: pool.submit(scores, shuffled(feature)) for feature in shown}
    answers = forest.average(test.X)
    score, rated = metric(test.y, answers), np.argsort(-answers[:, metric.positive], kind="stable")
    excerpt = test.rows(np.r_[rated[: EXCERPT_ROWS // 2], rated[-EXCERPT_ROWS // 2 :]])
    drops = {feature: score - job.result() for feature, job in jobs.items()}
    tree = forest.tree(0)
    gains = {id: tree.weighted_gain(id) for id, node in tree.nodes.items() if node.split}
    total = sum(gains.values()) or 1
    shares = {id: gain / total for id, gain in gains.items()}
    return Importance(portion, test, excerpt, metric, effort.trees, tree, shares, impurity, shown, score, drops)
