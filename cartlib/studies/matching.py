"""Two trees grown on the same rows, split by split: which splits are forced, and which are ties."""

from typing import Literal, NamedTuple

import numpy as np

from cartlib.datasets import Dataset
from cartlib.studies.thresholds import one_cut
from cartlib.tree import Growth, Node, Split, Tree, candidates
from cartlib.tree.arrays import Indices, Mask

EQUAL = 1e-10  # gains closer than this share of their node's impurity

# "below": under a node where the trees part ways, so that the other tree has no node with these rows.
Verdict = Literal["forced", "tie", "different", "below"]


class Match(NamedTuple):
    verdict: Verdict
    twin: str | None = None  # scikit-learn's node with the same rows
    agreed: bool = False  # on the feature and on how the rows part
    rival: Split | None = None  # in a tie, another split that gains as much


def _left(split: Split, rows: Dataset) -> Mask:
    return split.goes_left(rows.X[:, split.feature])


def same_groups(one: Split, other: Split, rows: Dataset) -> bool:
    """Whichever of them is on the left."""
    return len(np.unique(_left(one, rows) == _left(other, rows))) == 1


def alike(one: Split, other: Split | None, rows: Dataset) -> bool:
    return other is not None and one.feature == other.feature and same_groups(one, other, rows)


def _gain(split: Split, rows: Dataset, criterion: str) -> float:
    return one_cut(rows, split, criterion).tree.root.gain


def _rival_in_column(split: Split, rows: Dataset, criterion: str, enough: float) -> Split | None:
    """Another threshold, the gaps on the other side, or the gaps alone, if that gains enough."""
    feature, gaps = split.feature, np.isnan(rows.X[:, split.feature]).any()
    found = candidates(rows.X, rows.y, feature, criterion)
    sides = (False, True) if gaps else (None,)
    others = [
        Split(feature, at, None, side) for at in found.thresholds[found.gains >= enough].tolist() for side in sides
    ]
    if gaps:
        others.append(Split(feature, None, None, True))
    return next((cut for cut in others if not alike(split, cut, rows) and _gain(cut, rows, criterion) >= enough), None)


def by_rows(tree: Tree, train: Dataset) -> dict[bytes, Node]:
    """Nodes of two trees are twins when the same training rows reach them, wherever they hang."""
    return {rows.tobytes(): node for node, rows in tree.flow(train.X)}


def match_splits(growth: Growth, theirs: Tree, train: Dataset, reached: dict[str, Indices]) -> dict[str, Match]:
    ours, twins = growth.tree, by_rows(theirs, train)
    matches = {}
    for step in growth.steps:
        if step.taken is None:
            continue
        id, split = step.taken.node, step.taken.split
        twin, rows = twins.get(reached[id].tobytes()), train.rows(reached[id])
        enough = ours[id].gain - EQUAL * ours[id].impurity
        if twin is None or (twin.split is None and twin.depth > len(id)):
            matches[id] = Match("below")
        elif alike(split, twin.split, rows):
            rival = next(iter(step.ties), None) or _rival_in_column(split, rows, ours.criterion, enough)
            matches[id] = Match("tie" if rival else "forced", twin.id, True, rival)
        elif twin.split and _gain(twin.split, rows, ours.criterion) >= enough:
            matches[id] = Match("tie", twin.id, False, twin.split)
        else:
            matches[id] = Match("different", twin.id)
    return dict(sorted(matches.items()))
