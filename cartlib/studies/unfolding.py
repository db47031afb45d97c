"""A tree's growth as a film tells it: its scores, why it stopped, and what is worth pointing out on the way."""

import math
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from typing import Any

import numpy as np

from cartlib.catalogue import STOP_RULES
from cartlib.datasets import Dataset, hold_out
from cartlib.errors import UsageError
from cartlib.options import Options
from cartlib.studies.growing import grow_on, split_records
from cartlib.tree import Growth, Node, Step, Tree
from cartlib.tree.arrays import Floats

SMALL_SHARE = 0.03  # of all rows: a cut that sets aside fewer is hard to see from afar


class Scorecard:
    """Scores a tree, and any tree that it grew from or is pruned to, after one pass over the rows."""

    def __init__(self, whole: Tree, data: Dataset) -> None:
        self.data, self.rows, self._totals = data, {}, {}
        for node, rows in whole.flow(data.X):
            misses = data.y[rows] - node.prediction
            self.rows[node.id] = len(rows)
            self._totals[node.id] = float((misses**2).sum() if data.classes is None else (misses == 0).sum())

    def total(self, tree: Tree) -> float:
        """The rows that it gets right; in regression, their summed squared error."""
        return math.fsum(self._totals.get(leaf.id, 0) for leaf in tree.leaves)

    def mean(self, tree: Tree) -> float:
        """Accuracy, or mean squared error."""
        return self.total(tree) / len(self.data)

    def means(self, growth: Growth) -> list[float]:
        """After each split."""
        ids, total = (step.taken.node for step in growth.steps if step.taken), self._totals.get
        changes = (total(id + "L", 0) + total(id + "R", 0) - total(id, 0) for id in ids)
        return [max(running, 0) / len(self.data) for running in accumulate(changes, initial=total("", 0))][1:]


@dataclass(frozen=True, eq=False)
class Unfolding:
    table: Dataset  # with the held-out rows
    growth: Growth
    train: Scorecard  # of a replayed model: the rows handed in with it, which it may never have seen
    test: Scorecard | None
    replayed: bool
    capped_by_default: bool

    @property
    def data(self) -> Dataset:
        return self.train.data

    @property
    def grown(self) -> Tree:
        """Before pruning."""
        return self.growth.steps[-1].tree

    @cached_property
    def counts_these_rows(self) -> bool:
        """Whether the leaves' sizes are those of the rows at hand. A fitted model's need not be."""
        return all(leaf.rows == self.train.rows.get(leaf.id, 0) for leaf in self.grown.leaves)

    @property
    def stop(self) -> str:
        """Why growth ended, in a way that holds for the whole tree."""
        if self.replayed:
            return "model"
        reasons = set(self.growth.stops.values()) - {"pure"}
        if "max_leaf_nodes" in reasons:
            return "default" if self.capped_by_default else "max_leaf_nodes"
        rules = reasons - {"identical"} or reasons or {"pure"}
        return rules.pop() if len(rules) == 1 else "several"

    @cached_property
    def contests(self) -> list[Step]:
        """The early steps after which leaves compete and the winner really goes next."""
        pairs = zip(self.growth.steps[:4], self.growth.steps[1:], strict=False)
        return [step for step, following in pairs if len(step.waiting) > 1 and not following.imposed]

    def inseparable(self) -> tuple[Node, Floats] | None:
        """A leaf whose rows differ in class and share one point, with that point."""
        for leaf in self.growth.tree.leaves if self.data.classes else ():
            if self.growth.stops.get(leaf.id) == "identical":
                return leaf, self.data.X[self.growth.tree.reaches(leaf.id, self.data.X)][0]
        return None

    def results(self) -> dict[str, Any]:
        score, tree = "mse" if self.data.classes is None else "accuracy", self.growth.tree
        splits = split_records(self.growth, self.data)
        final = {"leaves": len(tree.leaves), "stop": self.stop, "counting": tree.counting}
        final |= {"train_rows": len(self.data), f"train_{score}": self.train.mean(tree)}
        if self.test:
            final |= {"test_rows": len(self.test.data), f"test_{score}": self.test.mean(tree)}
            for record, mean in zip(splits, self.test.means(self.growth), strict=True):
                record[f"test_{score}"] = mean
        return {"splits": splits, "tree": final}


def unfold(table: Dataset, options: Options, default_leaves: int | None = None) -> Unfolding:
    """`default_leaves` caps the tree unless the options size it in some way of their own."""
    data, held_out = hold_out(table, options.test_size, options.seed or 0) if options.test_size else (table, None)
    if not len(data):
        raise UsageError(f"--test-size {options.test_size} leaves none of the {len(table)} rows to train on. Lower it.")
    sized = options.model is not None or any(getattr(options, rule) is not None for rule in (*STOP_RULES, "ccp_alpha"))
    cap = None if sized or default_leaves is None else max(default_leaves, len(options.split) + 2)
    growth = grow_on(data, options, max_leaf_nodes=cap)
    grown = growth.steps[-1].tree
    test = None if held_out is None else Scorecard(grown, held_out)
    return Unfolding(table, growth, Scorecard(grown, data), test, options.model is not None, cap is not None)


def small_action(data: Dataset, step: Step) -> Floats | None:
    """The rows to look at closely, if the step concerns only a few."""
    if step.node is None:
        return None
    tree = step.tree
    smaller = min(tree[step.node + "L"], tree[step.node + "R"], key=lambda node: node.rows)
    if smaller.rows > SMALL_SHARE * tree.root.rows:
        return None
    whole_leaf = tree[step.node].rows <= 2 * SMALL_SHARE * tree.root.rows
    rows = data.X[tree.reaches(step.node if whole_leaf else smaller.id, data.X)]
    if not len(rows) or step.taken is None or step.taken.split.threshold is None:
        return None
    on_the_cut = rows[:1].copy()
    on_the_cut[0, step.taken.split.feature] = step.taken.split.threshold
    return np.concatenate([rows, on_the_cut])


def rows_right(tree: Tree, data: Dataset) -> int:
    return round(Scorecard(tree, data).total(tree))


def mean_squared_error(tree: Tree, data: Dataset) -> float:
    return Scorecard(tree, data).mean(tree)
