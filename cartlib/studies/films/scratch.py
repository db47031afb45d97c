"""Our tree against scikit-learn's on the same rows, node by node."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple

import numpy as np
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor

from cartlib.datasets import Dataset, Feature, pima
from cartlib.errors import UsageError
from cartlib.options import Options
from cartlib.studies.fitted import read_tree
from cartlib.studies.growing import criterion_of, grow_on, split_record, split_records
from cartlib.studies.memo import remembered
from cartlib.studies.portions import Parts, parted
from cartlib.studies.scoring import Scorecard, score_record
from cartlib.studies.thresholds import one_cut
from cartlib.tree import Growth, Node, Split, Tree, candidates
from cartlib.tree.arrays import Indices, Mask

DEPTH = 4
MOST_ROWS, MOST_CELLS = 10_000, 2_000_000
QUICK_FIT = 200_000  # cells × depth, up to which a hundred refits are affordable
EQUAL = 1e-10  # gains closer than this share of their node's impurity

# "below": under a node where the trees part ways, so that the other tree has no node with these rows.
Verdict = Literal["forced", "tie", "different", "below"]


class Match(NamedTuple):
    verdict: Verdict
    twin: str | None = None  # scikit-learn's node with the same rows
    agreed: bool = False  # on the feature and on how the rows part
    rival: Split | None = None  # in a tie, another split that gains as much


@dataclass(frozen=True, eq=False)
class Tie:
    node: str
    agreed: bool
    rows: Dataset
    stumps: tuple[Tree, Tree]  # our split of these rows, and its rival
    same_groups: bool  # whether the two part the rows alike
    our_way: Mask  # by seed, whether scikit-learn makes our split


class Scored(NamedTuple):
    tree: Tree
    train_errors: float
    test_errors: float


@dataclass(frozen=True, eq=False)
class Comparison:
    parts: Parts
    encoded: bool  # whether categories became one-hot columns
    growth: Growth
    theirs: Tree
    matches: dict[str, Match]  # by our question
    tie: Tie | None  # the one nearest the root
    scored: dict[str, Scored]
    same_predictions: int  # of the test rows

    def tally(self, depth: float = np.inf) -> Counter[str]:
        return Counter(match.verdict for id, match in self.matches.items() if len(id) <= depth)

    def results(self) -> dict[str, Any]:
        train, test = self.parts.train, self.parts.held
        splits = split_records(self.growth, train)
        for record in splits:
            match = self.matches[record["node"]]
            theirs = None if match.twin is None else self.theirs[match.twin].split
            record |= {"match": match.verdict, "sklearn": theirs and split_record(theirs, train)}
        scores = {
            name: {"leaves": len(tree.leaves)} | score_record("train", seen, train) | score_record("test", new, test)
            for name, (tree, seen, new) in self.scored.items()
        }
        tie = self.tie and {
            "node": self.tie.node,
            "seeds": len(self.tie.our_way),
            "other_way": int((~self.tie.our_way).sum()),
        }
        sizes = {"train_rows": len(train), "test_rows": len(test), "same_predictions": self.same_predictions}
        return sizes | {"splits": splits, "scores": scores, "tie": tie}


@remembered
def compare(options: Options) -> Comparison:
    if options.max_depth == 0:
        raise UsageError("ScratchVsSklearn compares splits, so --max-depth must be 1 or more.")
    data = pima() if options.data is None else options.data
    width = sum(len(feature.levels or [0]) for feature in data.features)
    parts = parted(data, options, min(MOST_ROWS, max(MOST_CELLS // width, 1000)))
    parts = _one_hot(parts)
    train, test = parts.train, parts.held
    if max(np.nanmax(np.abs(rows.X), initial=0) for rows in (train, test)) > np.finfo(np.float32).max:
        raise UsageError("scikit-learn's trees cannot hold values beyond 3.4e38. Rescale that column, or --exclude it.")
    growth = grow_on(train, options, max_depth=DEPTH)
    ours = growth.tree
    if ours.root.is_leaf:
        raise UsageError("No split divides these training rows, so there are no trees to compare. Use more rows.")
    theirs = _theirs(train, options)
    rows = {node.id: reached for node, reached in ours.flow(train.X)}
    matches = _matches(growth, theirs, train, rows)
    trees = {"ours": ours, "sklearn": theirs, "stump": ours.truncated(1), "constant": ours.truncated(0)}
    scored = {
        name: Scored(tree, *(Scorecard(tree, part).errors(tree) for part in (train, test)))
        for name, tree in trees.items()
    }
    same = np.isclose(ours.predict(test.X), theirs.predict(test.X), rtol=0, atol=1e-9 * np.ptp(train.y))
    encoded = train.features != data.features
    return Comparison(
        parts, encoded, growth, theirs, matches, _tie(ours, matches, train, rows, options), scored, int(same.sum())
    )


def _one_hot(parts: Parts) -> Parts:
    """Both trees get the columns that scikit-learn needs: one for each level that the training rows have."""
    train = parts.train
    plan: list[tuple[int, int | None, Feature]] = []
    for index, feature in enumerate(train.features):
        if feature.levels is None or np.isnan(train.X[:, index]).all():
            plan.append((index, None, replace(feature, levels=None)))
            continue
        seen = np.unique(train.X[:, index])
        # Of two levels, either column says it all; keeping both would make every use of it a tie.
        for level in seen[:1] if len(seen) == 2 else seen:
            if not np.isnan(level):
                plan.append((index, int(level), Feature(f"{feature.name}: {feature.levels[int(level)]}")))

    def encode(data: Dataset) -> Dataset:
        columns = [data.X[:, index] if level is None else data.X[:, index] == level for index, level, _ in plan]
        return replace(data, X=np.array(columns, dtype=np.float64).T, features=tuple(entry[2] for entry in plan))

    return Parts(encode(train), encode(parts.held), parts.total)


def _fit(train: Dataset, options: Options, seed: int) -> Any:
    kind = DecisionTreeClassifier if train.classes else DecisionTreeRegressor
    model = kind(criterion=criterion_of(train, options), max_depth=options.max_depth or DEPTH, random_state=seed)
    return model.fit(train.X, train.y)


def _theirs(train: Dataset, options: Options) -> Tree:
    """scikit-learn numbers only the classes that it saw; this tree numbers them as the table does."""
    tree = read_tree(_fit(train, options, options.seed or 0), train.X)
    if train.classes is None:
        return tree
    seen = np.unique(train.y)
    nodes = {
        id: replace(
            node,
            counts=tuple(np.bincount(seen, node.counts, len(train.classes)).tolist()),
            prediction=int(seen[int(node.prediction)]),
        )
        for id, node in tree.nodes.items()
    }
    return replace(tree, nodes=nodes)


def _left(split: Split, rows: Dataset) -> Mask:
    return split.goes_left(rows.X[:, split.feature])


def _same_groups(one: Split, other: Split, rows: Dataset) -> bool:
    """Whichever of them is on the left."""
    return len(np.unique(_left(one, rows) == _left(other, rows))) == 1


def _alike(one: Split, other: Split | None, rows: Dataset) -> bool:
    return other is not None and one.feature == other.feature and _same_groups(one, other, rows)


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
    return next((cut for cut in others if not _alike(split, cut, rows) and _gain(cut, rows, criterion) >= enough), None)


def _by_rows(tree: Tree, train: Dataset) -> dict[bytes, Node]:
    """Nodes of two trees are twins when the same training rows reach them, wherever they hang."""
    return {rows.tobytes(): node for node, rows in tree.flow(train.X)}


def _matches(growth: Growth, theirs: Tree, train: Dataset, reached: dict[str, Indices]) -> dict[str, Match]:
    ours, twins = growth.tree, _by_rows(theirs, train)
    matches = {}
    for step in growth.steps:
        if step.taken is None:
            continue
        id, split = step.taken.node, step.taken.split
        twin, rows = twins.get(reached[id].tobytes()), train.rows(reached[id])
        enough = ours[id].gain - EQUAL * ours[id].impurity
        if twin is None or (twin.split is None and twin.depth > len(id)):
            matches[id] = Match("below")
        elif _alike(split, twin.split, rows):
            rival = next(iter(step.ties), None) or _rival_in_column(split, rows, ours.criterion, enough)
            matches[id] = Match("tie" if rival else "forced", twin.id, True, rival)
        elif twin.split and _gain(twin.split, rows, ours.criterion) >= enough:
            matches[id] = Match("tie", twin.id, False, twin.split)
        else:
            matches[id] = Match("different", twin.id)
    return dict(sorted(matches.items()))


def _tie(
    ours: Tree, matches: dict[str, Match], train: Dataset, reached: dict[str, Indices], options: Options
) -> Tie | None:
    tied = (id for id, match in matches.items() if match.verdict == "tie")
    id = min(tied, key=lambda id: (len(id), matches[id].agreed), default=None)
    if id is None:
        return None
    split, rival, rows = ours[id].split, matches[id].rival, train.rows(reached[id])
    assert split and rival
    seeds = 100 if train.X.size * ours.depth <= QUICK_FIT else 10
    refits = (read_tree(_fit(train, options, seed)) for seed in range(seeds))
    twins = (_by_rows(tree, train).get(reached[id].tobytes()) for tree in refits)
    our_way = np.array([twin is not None and _alike(split, twin.split, rows) for twin in twins])
    stumps = one_cut(rows, split, ours.criterion).tree, one_cut(rows, rival, ours.criterion).tree
    return Tie(id, matches[id].agreed, rows, stumps, _same_groups(split, rival, rows), our_way)
