"""Bagged trees scored on the rows that each left out, against cross-validation."""

from dataclasses import dataclass
from itertools import islice
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cartlib.datasets import Dataset, wine
from cartlib.studies.ensembles import FULL, Effort, Forest, Metric, affordable
from cartlib.studies.memo import remembered
from cartlib.studies.portions import Portion
from cartlib.studies.threads import side_by_side
from cartlib.studies.validation import rounds
from cartlib.tree.arrays import Floats, Indices, Mask

SHOWN_TREES, SHOWN_ROWS = 10, 24
FEWEST_TREES = 3  # with fewer, most rows have no vote


@dataclass(frozen=True, eq=False)
class Ballot:
    """The first trees' votes on a few rows. Arrays have a row a tree and a column a table's row."""

    rows: Indices
    draws: Indices
    votes: NDArray[Any]
    predictions: Floats  # from the trees that never drew the row; NaN if there is none
    example: int  # the column that is told


@dataclass(frozen=True, eq=False)
class LeftOut:
    sizes: Floats  # of tables, from two rows up
    expected: Floats
    sampled_sizes: Indices
    sampled: Floats  # the share that one bootstrap sample of that size left out
    measured: float  # the mean over the ensemble's own samples


@dataclass(frozen=True, eq=False)
class OutOfBag:
    portion: Portion
    metric: Metric
    ballot: Ballot
    left_out: LeftOut
    sizes: tuple[int, ...]
    scores: Floats  # by size, on the rows that have a vote
    voters: Floats  # by size: the mean number of trees that never saw a row
    fold_scores: Floats  # a row a fold

    @property
    def meets(self) -> bool:
        """Whether the whole ensemble's score is within the range of the folds'."""
        return bool(self.fold_scores[:, -1].min() <= self.scores[-1] <= self.fold_scores[:, -1].max())

    def record(self) -> dict[str, Any]:
        return {
            "sample": self.portion.record(),
            "metric": self.metric.name,
            "left_out": self.left_out.measured,
            "sizes": [
                {"trees": size, "out_of_bag": float(score), "cross_validation": folds.mean(), "folds": folds.tolist()}
                for size, score, folds in zip(self.sizes, self.scores, self.fold_scores.T, strict=True)
            ],
        }


@remembered
def out_of_bag(table: Dataset | None, seed: int, effort: Effort = FULL) -> OutOfBag:
    portion = affordable(table or wine(), seed, effort)
    data, metric = portion.data, Metric.of(portion.data)
    sizes = tuple(size for size in effort.sizes if size >= FEWEST_TREES)

    def validate(training: Dataset, held: Dataset) -> list[float]:
        return [metric(held.y, mean) for mean in Forest(training, effort.trees, seed).averages(held.X, sizes)]

    def bag() -> tuple[Ballot, Mask, Floats]:
        forest = Forest(data, effort.trees, seed)
        draws = np.array([np.bincount(rows, minlength=len(data)) for rows in forest.draws()])
        return _ballot(forest, draws[:SHOWN_TREES], seed), draws == 0, _scores(forest, draws == 0, metric, sizes)

    with side_by_side() as pool:
        bagged = pool.submit(bag)
        folds = [pool.submit(validate, *parts) for parts in rounds(data, effort.folds, seed)]
    ballot, unseen, scores = bagged.result()
    return OutOfBag(
        portion,
        metric,
        ballot,
        _left_out(len(data), float(unseen.mean()), seed),
        sizes,
        scores,
        unseen.mean(axis=1).cumsum()[np.array(sizes) - 1],
        np.array([fold.result() for fold in folds]),
    )


def _scores(forest: Forest, unseen: Mask, metric: Metric, sizes: tuple[int, ...]) -> Floats:
    data, voters, scores = forest.data, unseen.cumsum(axis=0), []
    total: Any = 0
    for index, vote in enumerate(forest.votes(data.X)):
        total += vote * unseen[index, :, None]
        if index + 1 in sizes:
            voted = voters[index] > 0
            scores.append(metric(data.y[voted], total[voted] / voters[index, voted, None]))
    return np.array(scores)


def _ballot(forest: Forest, draws: Indices, seed: int) -> Ballot:
    data = forest.data
    rows = np.sort(np.random.default_rng(seed).choice(len(data), SHOWN_ROWS, replace=False))
    answers, unseen = np.array(list(islice(forest.votes(data.X[rows]), len(draws)))), draws[:, rows] == 0
    voters = unseen.sum(axis=0)
    means = (answers * unseen[..., None]).sum(axis=0) / np.maximum(voters, 1)[:, None]
    votes, predictions = (both[..., 0] if data.classes is None else both.argmax(axis=-1) for both in (answers, means))
    # The clearest example has several voters who do not all agree, and a majority.
    agreeing = ((votes == predictions) & unseen).sum(axis=0)
    merit = np.lexsort((-abs(voters - 4), agreeing < voters, 2 * agreeing > voters, voters >= 3))
    return Ballot(rows, draws[:, rows], votes, np.where(voters > 0, predictions, np.nan), int(merit[-1]))


def _left_out(rows: int, measured: float, seed: int) -> LeftOut:
    rng = np.random.default_rng(seed)
    sizes = np.geomspace(2, rows, 120)
    sampled = np.geomspace(5, rows, 110).round().astype(np.intp)  # few enough that their dots do not hide each other
    shares = [1 - len(np.unique(rng.integers(size, size=size))) / size for size in sampled]
    return LeftOut(sizes, (1 - 1 / sizes) ** sizes, sampled, np.array(shares), measured)
