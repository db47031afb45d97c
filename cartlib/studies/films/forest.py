"""What drawing features at each node does to a forest's roots, to its trees' correlation and to its score."""

import math
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from cartlib.datasets import Dataset, wine
from cartlib.datasets.synthetic import moons
from cartlib.errors import UsageError
from cartlib.studies.ensembles import FULL, Effort, Forest, Metric, affordable, best_gains, folds, progress, variance
from cartlib.studies.growing import criterion_of
from cartlib.studies.memo import remembered
from cartlib.studies.portions import Portion
from cartlib.tree import Tree
from cartlib.tree.arrays import Floats, Indices

SHOWN_TREES, SHOWN_DEPTH = 9, 4
USEFUL, USELESS = 2, 18
MOON_NOISE = 0.2
_TREES_A_SET = 20
_FEWEST_ROWS = 100  # to share between the training sets that measure ρ


class Openings(NamedTuple):
    trees: list[Tree]  # the tops of the first few
    roots: Indices  # for each feature, how many of all the trees open on it


class Correlation(NamedTuple):
    rho: float
    variance: float  # σ², of one tree's prediction
    example: Floats  # by training set and tree: the predictions for the held-out row on which the sets differ most

    @property
    def floor(self) -> float:
        return self.rho * self.variance

    def of_average(self, trees: Floats) -> Floats:
        return self.floor + (1 - self.rho) * self.variance / trees


class Contest(NamedTuple):
    """Scores in each fold or repeat, by `max_features`: all of them, the usual square root, and one."""

    metric: Metric
    scores: dict[int, Floats]

    @property
    def features(self) -> int:
        return max(self.scores)

    @property
    def drawn(self) -> int:
        return math.isqrt(self.features)

    def record(self) -> dict[str, Any]:
        scores = [
            {"max_features": drawn, "mean": own.mean(), "folds": own.tolist()} for drawn, own in self.scores.items()
        ]
        return {"metric": self.metric.name, "scores": scores}


@dataclass(frozen=True, eq=False)
class RandomForest:
    portion: Portion
    trees: int
    gains: Floats  # of each feature's best cut at the root
    draws: list[Indices]  # examples of what a node may be offered, best first
    bagged: Openings
    forest: Openings
    sets: int
    correlations: dict[int, Correlation]
    own: Contest
    noisy: Contest
    misses: float  # the chance that a node of the noisy table is offered no useful feature

    def record(self) -> dict[str, Any]:
        names = [feature.name for feature in self.portion.data.features]
        return {
            "sample": self.portion.record(),
            "roots": {
                kind: {name: int(count) for name, count in zip(names, openings.roots, strict=True) if count}
                for kind, openings in (("bagging", self.bagged), ("forest", self.forest))
            },
            "correlations": [
                {"max_features": drawn, "rho": each.rho, "variance": each.variance, "floor": each.floor}
                for drawn, each in self.correlations.items()
            ],
            "table": self.own.record(),
            "noisy": self.noisy.record() | {"misses_useful": self.misses},
        }


@remembered
def random_forest(table: Dataset | None, seed: int, effort: Effort = FULL) -> RandomForest:
    table = table or wine()
    if len(table.features) < 2:
        raise UsageError(
            "A random forest draws among features, so this film needs two or more. Add some to --features."
        )
    portion = affordable(table, seed, effort, _FEWEST_ROWS)
    data, rng = portion.data, np.random.default_rng(seed)
    features, all_noisy = len(data.features), USEFUL + USELESS
    noisy = [
        (moons(rng, 300, MOON_NOISE, USELESS), moons(rng, 2000, MOON_NOISE, USELESS)) for _ in range(effort.repeats)
    ]
    contests = Contest(Metric.of(data), {}), Contest(Metric("accuracy"), {})
    runs = [
        (contest, training, held, drawn)
        for contest, parts in zip(contests, (folds(data, effort.folds, seed), noisy), strict=True)
        for training, held in parts
        for drawn in _settings(len(training.features))
    ]
    for contest, training, held, drawn in progress(runs):
        score = contest.metric(held.y, Forest(training, effort.trees, seed, max_features=drawn).average(held.X))
        contest.scores[drawn] = np.append(contest.scores.get(drawn, []), score)
    gains = best_gains(data, criterion_of(data))
    offers = (rng.choice(features, math.isqrt(features), replace=False) for _ in range(4))
    return RandomForest(
        portion,
        effort.trees,
        gains,
        [offer[np.argsort(-gains[offer], kind="stable")] for offer in offers],
        _openings(data, features, seed, effort),
        _openings(data, math.isqrt(features), seed, effort),
        effort.repeats,
        {drawn: _correlation(data, drawn, seed, effort) for drawn in progress(_settings(features))},
        *contests,
        math.comb(USELESS, math.isqrt(all_noisy)) / math.comb(all_noisy, math.isqrt(all_noisy)),
    )


def _settings(features: int) -> list[int]:
    return list(dict.fromkeys((features, math.isqrt(features), 1)))


def _openings(data: Dataset, drawn: int, seed: int, effort: Effort) -> Openings:
    forest = Forest(data, effort.trees, seed, max_features=drawn, max_depth=SHOWN_DEPTH)
    roots = np.array([tree.tree_.feature[0] for tree in forest.model.estimators_])
    shown = [forest.tree(index) for index in range(min(SHOWN_TREES, effort.trees))]
    return Openings(shown, np.bincount(roots[roots >= 0], minlength=len(data.features)))


def _correlation(data: Dataset, drawn: int, seed: int, effort: Effort) -> Correlation:
    """Trees of one forest are independent given its rows, so ρ shows only across disjoint training sets."""
    rng = np.random.default_rng(seed)
    held, rest = np.split(rng.permutation(len(data)), [len(data) // 5])
    trees, votes = min(_TREES_A_SET, effort.trees), []
    for rows in np.array_split(rest, effort.repeats):
        forest = Forest(data.rows(rows), trees, int(rng.integers(2**32)), max_features=drawn)
        votes.append(list(forest.votes(data.X[held])))
    return correlation(np.array(votes))


def correlation(votes: Floats) -> Correlation:
    """From votes by training set, tree, row and class: the share of their variance that lies between the sets."""
    within = float(np.mean([variance(trees) for trees in votes]))
    # A set's mean still holds some of its own trees' scatter, which is not shared.
    between = max(variance(votes.mean(axis=1)) - within / votes.shape[1], 0.0)
    row = votes[:, :, votes.mean(axis=1).var(axis=0).sum(axis=1).argmax()]
    example = row[..., 0] if row.shape[-1] == 1 else row.argmax(axis=-1)
    return Correlation(between / (between + within or 1), between + within, example)
