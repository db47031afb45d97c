"""What drawing features at each node does to a forest's roots, to its trees' correlation and to its score."""

import math
from concurrent.futures import Future
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from cartlib.datasets import Dataset, wine
from cartlib.datasets.synthetic import moons
from cartlib.errors import UsageError
from cartlib.studies.ensembles import FULL, Effort, Forest, Metric, affordable, best_gains, variance, verdict
from cartlib.studies.growing import criterion_of
from cartlib.studies.memo import remembered
from cartlib.studies.portions import Portion
from cartlib.studies.threads import side_by_side
from cartlib.studies.validation import rounds
from cartlib.tree import Split, Tree, candidates
from cartlib.tree.arrays import Floats, Indices, Mask

SHOWN_TREES, SHOWN_DEPTH = 6, 4
USEFUL, USELESS = 2, 18
MOON_NOISE = 0.2
_TREES_A_SET = 20
_NOISY_OFFERS = 8
_FEWEST_ROWS = 100  # to share between the training sets that measure ρ
_ACCURACY = Metric("accuracy")

Round = dict[int, Future[float]]  # the scores in one fold or simulation, by `max_features`
Top = dict[str, int]  # the feature of each split near a tree's root, by node


class Offer(NamedTuple):
    node: str
    gains: Floats  # of each feature's best threshold in that node
    features: list[int]  # those drawn, best first


class Openings(NamedTuple):
    tops: list[Top]  # of the first few trees
    roots: Indices  # for each feature, how many of all the trees open on it

    @property
    def kinds(self) -> int:
        return int(np.count_nonzero(self.roots))


class Correlation(NamedTuple):
    rho: float
    variance: float  # σ², of one tree's prediction

    @property
    def floor(self) -> float:
        return self.rho * self.variance

    def of_average(self, trees: Floats) -> Floats:
        return self.floor + (1 - self.rho) * self.variance / trees

    def trees_for(self, variance: float) -> float:
        """How many bring the average's variance down to this, which is above the floor."""
        return max((self.variance - self.floor) / (variance - self.floor), 1)


class Poll(NamedTuple):
    """What every tree says of one test row. Arrays have a line for each training set."""

    votes: Floats
    averages: Floats  # the probability of `label`, or the number predicted
    label: int


class Contest(NamedTuple):
    """Scores in each fold or repeat, by `max_features`: all of them, the usual square root, and one."""

    metric: Metric
    scores: dict[int, Floats]

    @classmethod
    def of(cls, metric: Metric, played: list[Round]) -> "Contest":
        return cls(metric, {drawn: np.array([each[drawn].result() for each in played]) for drawn in played[0]})

    @property
    def features(self) -> int:
        return max(self.scores)

    @property
    def drawn(self) -> int:
        return math.isqrt(self.features)

    def outcome(self) -> dict[str, Any]:
        """The usual forest against bagging, for a caption."""
        bagged, forest, single = (self.scores[drawn] for drawn in (self.features, self.drawn, 1))
        means = {"before": float(bagged.mean()), "after": float(forest.mean()), "one": float(single.mean())}
        folds = {"wins": int((forest > bagged).sum()), "losses": int((forest < bagged).sum()), "folds": len(forest)}
        return {"verdict": verdict(means["after"], means["before"]), **means, **folds}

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
    offers: list[Offer]  # an example, at a root and its children
    bagged: Openings
    forest: Openings
    polls: list[Poll]  # of bagging and of the forest
    correlations: dict[int, Correlation]
    own: Contest
    noisy: Contest
    noisy_offers: Mask  # examples, a line a node; the useful features come first
    misses: float  # the chance that a node of the noisy table is offered no useful feature

    @property
    def ranked(self) -> list[int]:
        """The features, by their gain at the root."""
        return [int(feature) for feature in np.argsort(-self.gains, kind="stable")]

    @property
    def favourite(self) -> int:
        """The feature that most bagged trees open on."""
        return int(self.bagged.roots.argmax())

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
    metric = Metric.of(data)
    noisy = [(moons(rng, 300, MOON_NOISE, USELESS), moons(rng, 2000, MOON_NOISE, USELESS)) for _ in range(effort.folds)]

    def contend(metric: Metric, training: Dataset, held: Dataset) -> Round:
        def score(drawn: int) -> float:
            return metric(held.y, Forest(training, effort.trees, seed, max_features=drawn).average(held.X))

        return {drawn: pool.submit(score, drawn) for drawn in _settings(len(training.features))}

    with side_by_side() as pool:
        # Small trees are mostly Python, so they take turns with large ones, which leave its lock free.
        pairs = zip(rounds(data, effort.folds, seed), noisy, strict=True)
        scores = [(contend(metric, *own), contend(_ACCURACY, *simulated)) for own, simulated in pairs]
        polled = {drawn: pool.submit(_votes, data, drawn, seed, effort) for drawn in _settings(features)}
        bagged, forest = (
            pool.submit(_openings, data, drawn, seed, effort) for drawn in (features, math.isqrt(features))
        )
    votes = {drawn: job.result() for drawn, job in polled.items()}
    return RandomForest(
        portion,
        effort.trees,
        best_gains(data, criterion_of(data)),
        _offers(data, rng),
        bagged.result(),
        forest.result(),
        _polls(votes[features], votes[math.isqrt(features)], metric),
        {drawn: correlation(own) for drawn, own in votes.items()},
        Contest.of(metric, [own for own, _ in scores]),
        Contest.of(_ACCURACY, [simulated for _, simulated in scores]),
        np.array([rng.permutation(all_noisy) < math.isqrt(all_noisy) for _ in range(_NOISY_OFFERS)]),
        math.comb(USELESS, math.isqrt(all_noisy)) / math.comb(all_noisy, math.isqrt(all_noisy)),
    )


def _settings(features: int) -> list[int]:
    return list(dict.fromkeys((features, math.isqrt(features), 1)))


def _openings(data: Dataset, drawn: int, seed: int, effort: Effort) -> Openings:
    """One seed gives the same roots however many trees are grown and however deep, so only those shown go further."""
    stumps = Forest(data, effort.trees, seed, max_features=drawn, max_depth=1)
    roots = np.array([tree.tree_.feature[0] for tree in stumps.model.estimators_])
    first = Forest(data, count := min(SHOWN_TREES, effort.trees), seed, max_features=drawn, max_depth=SHOWN_DEPTH)
    shown = [_top(first.tree(index)) for index in range(count)]
    return Openings(shown, np.bincount(roots[roots >= 0], minlength=len(data.features)))


def _top(tree: Tree) -> Top:
    return {id: node.split.feature for id, node in tree.nodes.items() if node.split}


def _offers(data: Dataset, rng: np.random.Generator) -> list[Offer]:
    """scikit-learn does not record what it offered a node, so the example makes draws of its own."""
    features, criterion = len(data.features), criterion_of(data)

    def offer(node: str, rows: Dataset) -> list[Offer]:
        gains = best_gains(rows, criterion)
        # As in scikit-learn, a draw that cannot split the node is not the last.
        # At the root it is a draw without the favourite, which would show nothing new.
        dull = gains.argmax() if not node and np.count_nonzero(gains) > 1 else None
        while gains.any():
            drawn = sorted(rng.permutation(features)[: math.isqrt(features)].tolist(), key=lambda j: -gains[j])
            if gains[drawn[0]] and drawn[0] != dull:
                return [Offer(node, gains, drawn)]
        return []

    offers = offer("", data)
    if offers:
        feature = offers[0].features[0]
        cuts = candidates(data.X, data.y, feature, criterion)
        left = Split(feature, float(cuts.thresholds[cuts.best])).goes_left(data.X[:, feature])
        offers += offer("L", data.rows(np.flatnonzero(left))) + offer("R", data.rows(np.flatnonzero(~left)))
    return offers


def _votes(data: Dataset, drawn: int, seed: int, effort: Effort) -> Floats:
    """Trees of one forest are independent given its rows, so ρ shows only across disjoint training sets."""
    rng = np.random.default_rng(seed)
    held, rest = np.split(rng.permutation(len(data)), [len(data) // 5])
    trees, votes = min(_TREES_A_SET, effort.trees), []
    for rows in np.array_split(rest, effort.repeats):
        forest = Forest(data.rows(rows), trees, int(rng.integers(2**32)), max_features=drawn)
        votes.append(list(forest.votes(data.X[held])))
    return np.array(votes)


def correlation(votes: Floats) -> Correlation:
    """From votes by training set, tree, row and class: the share of their variance that lies between the sets."""
    within = float(np.mean([variance(trees) for trees in votes]))
    # A set's mean still holds some of its own trees' scatter, which is not shared.
    between = max(variance(votes.mean(axis=1)) - within / votes.shape[1], 0.0)
    return Correlation(between / (between + within or 1), between + within)


def _polls(bagged: Floats, forest: Floats, metric: Metric) -> list[Poll]:
    """Of the rows that divide the sets most, the one where the forest's effect is nearest its effect on the floor."""
    first, second = ((np.ptp(votes.mean(axis=1), axis=0) ** 2).sum(axis=1) for votes in (bagged, forest))
    divisive = np.argsort(-first, kind="stable")[: 1 + len(first) // 50]
    row = divisive[abs(second * correlation(bagged).floor - first * correlation(forest).floor)[divisive].argmin()]
    label = metric.positive if metric.name == "average_precision" else int(bagged[:, :, row].sum(axis=(0, 1)).argmax())
    order = np.argsort(-bagged[:, :, row, label].mean(axis=1), kind="stable")
    return [
        Poll(said[..., 0] if said.shape[-1] == 1 else said.argmax(axis=-1), said[..., label].mean(axis=1), label)
        for said in (bagged[order, :, row], forest[order, :, row])
    ]
