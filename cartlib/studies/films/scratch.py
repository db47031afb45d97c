"""Our tree against scikit-learn's on the same rows, node by node."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import numpy as np
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor

from cartlib.datasets import Dataset, Feature, pima
from cartlib.errors import UsageError
from cartlib.options import Options
from cartlib.studies.fitted import read_tree
from cartlib.studies.growing import criterion_of, grow_on, split_record, split_records
from cartlib.studies.matching import Match, alike, by_rows, match_splits, same_groups
from cartlib.studies.memo import remembered
from cartlib.studies.portions import Parts, parted
from cartlib.studies.scoring import Scorecard, score_record
from cartlib.studies.thresholds import one_cut
from cartlib.tree import Growth, Split, Tree
from cartlib.tree.arrays import Indices, Mask

DEPTH = 4
MOST_ROWS, MOST_CELLS = 10_000, 2_000_000
QUICK_FIT = 200_000  # cells × depth, up to which a hundred refits are affordable


@dataclass(frozen=True, eq=False)
class Tie:
    node: str
    agreed: bool
    rows: Dataset
    splits: tuple[Split, Split]  # ours, and its rival
    stumps: tuple[Tree, Tree]  # what each makes of these rows
    same_groups: bool  # whether the two part the rows alike
    our_way: Mask  # by seed, whether scikit-learn makes our split

    @property
    def set_apart(self) -> Mask:
        """The rows on the smaller side of our split."""
        left = self.stumps[0].reaches("L", self.rows.X)
        return left if left.mean() <= 0.5 else ~left

    @property
    def other_way(self) -> int:
        return int((~self.our_way).sum())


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

    @property
    def depth(self) -> int:
        return max(self.growth.tree.depth, self.theirs.depth)

    @property
    def lead(self) -> float:
        """How much less error our tree makes than the stump, on the test rows."""
        return self.scored["stump"].test_errors - self.scored["ours"].test_errors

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
            "other_way": self.tie.other_way,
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
    matches = match_splits(growth, theirs, train, rows)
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
    """Both trees get the columns that scikit-learn needs: one for each level that the training rows have.

    A column's name starts with its level, so that the level survives when the name is cut short.
    """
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
                plan.append((index, int(level), Feature(f"{feature.levels[int(level)]} ({feature.name})")))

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
    twins = (by_rows(tree, train).get(reached[id].tobytes()) for tree in refits)
    our_way = np.array([twin is not None and alike(split, twin.split, rows) for twin in twins])
    stumps = one_cut(rows, split, ours.criterion).tree, one_cut(rows, rival, ours.criterion).tree
    return Tie(id, matches[id].agreed, rows, (split, rival), stumps, same_groups(split, rival, rows), our_way)
