"""A tree's growth as a film tells it: its scores, why it stopped, and what is worth pointing out on the way."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Any

import numpy as np

from cartlib.catalogue import STOP_RULES
from cartlib.datasets import Dataset
from cartlib.errors import notice
from cartlib.options import Options
from cartlib.studies.growing import grow_on, split_records
from cartlib.studies.memo import remembered
from cartlib.studies.portions import parted
from cartlib.studies.scoring import Scorecard
from cartlib.studies.trials import Trials, root_trials
from cartlib.tree import Growth, Node, Step, Tree
from cartlib.tree.arrays import Floats

SMALL_SHARE = 0.03  # of all rows: a cut that sets aside fewer is hard to see from afar


@dataclass(frozen=True, eq=False)
class Unfolding:
    table: Dataset  # with the held-out rows
    growth: Growth
    train: Scorecard  # of a replayed model: the rows handed in with it, which it may never have seen
    test: Scorecard | None
    replayed: bool
    capped_by_default: bool
    smallest_leaf: int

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
    def contest(self) -> Step | None:
        """The early step after which most leaves compete, and the winner really goes next."""
        pairs = pairwise(self.growth.steps[:5])
        contests = [step for step, following in pairs if len(step.waiting) > 1 and not following.imposed]
        return max(contests, key=lambda step: len(step.waiting), default=None)

    @cached_property
    def trials(self) -> Trials | None:
        """The search for the first split. A fitted model's is not on record, and it need not have been ours."""
        return None if self.replayed else root_trials(self.data, self.growth.steps[1], self.smallest_leaf)

    def inseparable(self) -> tuple[Node, Floats] | None:
        """A leaf whose rows differ in class and share one point, with that point."""
        for leaf in self.grown.leaves if self.data.classes else ():
            if self.growth.stops.get(leaf.id) == "identical":
                return leaf, self.data.X[self.grown.reaches(leaf.id, self.data.X)][0]
        return None

    def most_missed(self) -> tuple[int, int, int]:
        """The class with the largest share of its rows misclassified: its index, those rows, and all its rows."""
        y = self.data.y
        sizes, missed = np.bincount(y), np.bincount(y, self.grown.predict(self.data.X) != y)
        label = int((missed / np.maximum(sizes, 1)).argmax())
        return label, int(missed[label]), int(sizes[label])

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


@remembered
def unfold(table: Dataset, options: Options, default_leaves: int | None = None) -> Unfolding:
    """`default_leaves` caps the tree unless the options size it in some way of their own."""
    data, held_out = parted(table, options, fewest=1)[:2] if options.test_size else (table, None)
    sized = options.model is not None or any(getattr(options, rule) is not None for rule in (*STOP_RULES, "ccp_alpha"))
    cap = None if sized or default_leaves is None else max(default_leaves, len(options.split) + 2)
    growth = grow_on(data, options, max_leaf_nodes=cap)
    grown = growth.steps[-1].tree
    test = None if held_out is None else Scorecard(grown, held_out)
    replayed, smallest_leaf = options.model is not None, options.min_samples_leaf or 1
    return Unfolding(table, growth, Scorecard(grown, data), test, replayed, cap is not None, smallest_leaf)


@remembered
def report_idle_seed(unfolding: Unfolding) -> None:
    """Once, though the film may be played twice."""
    notice(
        f"--seed changes nothing in GrowTree here: all {len(unfolding.data)} rows are drawn and none is held out. "
        "With --test-size it chooses the test rows."
    )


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
