"""One new row's path through a tree, the rule that the path spells, and how the held-out rows fare."""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import numpy as np

from cartlib.datasets import Dataset, iris
from cartlib.errors import UsageError
from cartlib.options import Options
from cartlib.studies.growing import grow_on, limits_of, split_record
from cartlib.studies.memo import remembered
from cartlib.studies.planar import fits_a_plane
from cartlib.studies.portions import parted
from cartlib.studies.rules import parse_point
from cartlib.studies.scoring import score
from cartlib.tree import Growth, Limits, Node, Split, Tree
from cartlib.tree.arrays import Floats

DEPTH = 3  # unless the user limits or prunes the tree in some other way


class Answer(NamedTuple):
    node: str
    split: Split
    yes: bool

    @property
    def child(self) -> str:
        return self.node + "RL"[self.yes]

    @property
    def admits_gaps(self) -> bool:
        return self.split.missing_left == self.yes


@dataclass(frozen=True, eq=False)
class Walk:
    train: Dataset
    test: Dataset
    growth: Growth
    query: Floats
    plane: tuple[int, int] | None  # the features across and up, if the rows can be drawn

    @property
    def tree(self) -> Tree:
        return self.growth.tree

    @property
    def leaf(self) -> Node:
        return self.tree.path(self.query)[-1]

    @property
    def answers(self) -> list[Answer]:
        found, path = [], self.leaf.id
        for depth, side in enumerate(path):
            if split := self.tree[path[:depth]].split:
                if np.isnan(self.query[split.feature]):  # the rule must hold for this row, gap and all
                    split = replace(split, missing_left=side == "L")
                found.append(Answer(path[:depth], split, side == "L"))
        return found

    def conditions(self) -> list[list[Answer]]:
        """The path without the answers that later ones imply. A lower and an upper bound come as a pair."""
        answers, groups = self.answers, dict[object, list[Answer]]()
        for index, answer in enumerate(answers):
            if not any(_implies(later, answer) for later in answers[index + 1 :]):
                plain = answer.split.threshold is not None and not answer.admits_gaps
                groups.setdefault(answer.split.feature if plain else answer.node, []).append(answer)
        return [sorted(group, key=lambda answer: answer.yes) for group in groups.values()]

    def score(self, rows: Dataset) -> float:
        """Accuracy, or mean squared error."""
        return score(self.tree, rows)

    def records(self) -> dict[str, Any]:
        data, prediction = self.train, self.leaf.prediction
        query = {
            feature.name: None if np.isnan(value) else feature.levels[int(value)] if feature.levels else value
            for feature, value in zip(data.features, self.query.tolist(), strict=True)
        }
        unit = "accuracy" if data.classes else "mse"
        return {
            "point": query,
            "path": [split_record(step.split, data) | {"node": step.node, "answer": step.yes} for step in self.answers],
            "prediction": data.classes[int(prediction)] if data.classes else prediction,
            "train_rows": len(data),
            "test_rows": len(self.test),
            f"train_{unit}": self.score(data),
            f"test_{unit}": self.score(self.test),
        }


def _implies(later: Answer, earlier: Answer) -> bool:
    bounds = later.split.threshold is not None and earlier.split.threshold is not None
    alike = (later.split.feature, later.yes) == (earlier.split.feature, earlier.yes)
    return bounds and alike and (earlier.admits_gaps or not later.admits_gaps)


def _typical_row(tree: Tree, test: Dataset) -> Floats:
    """The most central held-out row of the busiest of the deepest leaves: a long path, with no close calls."""
    reached = ((node, rows) for node, rows in tree.flow(test.X) if node.is_leaf)
    _, rows = max(reached, key=lambda pair: (pair[0].depth, len(pair[1])))
    X = test.X[rows[:1000]]
    known = np.nan_to_num(X)
    offsets = np.abs(known - np.median(known, axis=0)) / np.where(np.ptp(known, axis=0), np.ptp(known, axis=0), 1)
    return np.asarray(X[np.argmin((offsets + np.isnan(X)).sum(axis=1))])


@remembered
def walk(options: Options) -> Walk:
    # As in GrowIris, width is searched first but drawn upwards, and a point is typed as it is drawn.
    data = iris().columns("petal_width", "petal_length") if options.data is None else options.data
    order = [1, 0] if options.data is None else list(range(len(data.features)))
    typed = None
    if options.point is not None:
        typed = parse_point(options.point, data.rows(slice(1)).columns(*(data.features[j].name for j in order)))[order]
    train, test, _ = parted(data, options)
    unlimited = limits_of(options) == Limits() and options.ccp_alpha is None
    growth = grow_on(train, options, **({"max_depth": DEPTH} if unlimited else {}))
    if growth.tree.root.is_leaf:
        raise UsageError(
            "The tree is a single leaf, so there is no path to walk. Loosen its limits, or train it on more rows."
        )
    query = _typical_row(growth.tree, test) if typed is None else typed
    drawable = fits_a_plane(data) and not np.isnan(query).any()
    return Walk(train, test, growth, query, (order[0], order[1]) if drawable else None)
