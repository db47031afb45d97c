"""What the stop rules would refuse, and a full tree cut back link by link while validation rows score it."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import Any, Literal, NamedTuple

import numpy as np

from cartlib.datasets import Dataset
from cartlib.datasets.synthetic import noisy_corner
from cartlib.errors import UsageError
from cartlib.options import Options
from cartlib.studies.growing import grow_on, split_records
from cartlib.studies.memo import remembered
from cartlib.studies.planar import fits_a_plane
from cartlib.studies.portions import Parts, parted
from cartlib.studies.scoring import Scorecard, score_record
from cartlib.tree import Growth, Node, Offer, PruningStage, Tree, prune, pruning_path

TRAINING_POINTS, VALIDATION_POINTS = 100, 500
MOST_ROWS = 2000  # a full tree on more has too many leaves to draw
RIVALS = 3


class Refusal(NamedTuple):
    rule: str
    limit: float  # a setting of the rule that refuses the split
    found: float  # what the rule would measure, were the split made


class Link(NamedTuple):
    """A split of the full tree with everything under it, and what making it a leaf would do."""

    id: str
    rows: int
    rise: float  # in the impurity of those rows
    saved: int  # leaves
    worth: float  # the rise, weighted by the rows' share, per leaf saved


def cost_of(stage: PruningStage, alpha: float) -> float:
    return stage.impurity + alpha * stage.n_leaves


class Subtree(NamedTuple):
    stage: PruningStage
    alpha: float  # a short value that prunes to this subtree
    train_errors: float  # rows wrong, or their summed squared error
    validation_errors: float


@dataclass(frozen=True, eq=False)
class Pruned:
    parts: Parts
    growth: Growth
    path: tuple[Subtree, ...]

    @property
    def best(self) -> Subtree:
        """Among equals, the smallest."""
        return min(reversed(self.path), key=lambda subtree: subtree.validation_errors)

    @property
    def flat(self) -> Dataset | None:
        """Training and validation rows together, if a plane can show them."""
        train, held, _ = self.parts
        both = replace(train, X=np.concatenate([train.X, held.X]), y=np.concatenate([train.y, held.y]))
        return both if fits_a_plane(both) else None

    def at(self, alpha: float) -> Subtree:
        leaves = len(prune(self.growth.tree, alpha).leaves)
        return next(subtree for subtree in self.path if subtree.stage.n_leaves == leaves)

    @cached_property
    def doubtful(self) -> tuple[Tree, Offer]:
        """An early tree, and a split that would deepen it, so that the depth limit which refuses it fits that tree."""
        return next(
            (step.tree, offer)
            for step in self.growth.steps[2:0:-1]
            for offer in step.waiting
            if len(offer.node) == step.tree.depth
        )

    @property
    def with_doubtful(self) -> Tree:
        before, offer = self.doubtful
        ends = [leaf.id for leaf in before.leaves if leaf.id != offer.node] + [offer.node + side for side in "LR"]
        return self.growth.tree.collapsed(ends)

    def refusals(self) -> tuple[Refusal, ...]:
        before, offer = self.doubtful
        node, gain = before[offer.node], offer.weighted_gain
        smaller = min(self.growth.tree[node.id + side].rows for side in "LR")
        return (
            Refusal("max_depth", node.depth, node.depth + 1),
            Refusal("max_leaf_nodes", len(before.leaves), len(before.leaves) + 1),
            Refusal("min_samples_split", round(_round_above(node.rows)), node.rows),
            Refusal("min_samples_leaf", round(_round_above(smaller)), smaller),
            # With a margin, so that the gain still looks smaller once it is rounded for print.
            Refusal("min_impurity_decrease", _round_above(1.1 * gain or 0.005), gain),
        )

    @property
    def smallest_leaves(self) -> list[Node]:
        fewest = min(leaf.rows for leaf in self.growth.tree.leaves)
        return [leaf for leaf in self.growth.tree.leaves if leaf.rows == fewest]

    @property
    def poor_then_good(self) -> tuple[str, ...]:
        """Of the splits that validation keeps, the one that most outdoes its parent, after that parent.

        Empty if none gains twice what its parent does.
        """
        kept, gain = self.best.stage.tree, self.growth.tree.weighted_gain
        better = [id for id, node in kept.nodes.items() if id and node.split and gain(id) > 2 * gain(id[:-1])]
        good = max(better, key=lambda id: gain(id) - gain(id[:-1]), default=None)
        return (good[:-1], good) if good else ()

    @cached_property
    def weak_links(self) -> list[Link]:
        """The weakest, then the weakest of those in other branches."""
        tree, gains, links = self.growth.tree, dict[str, list[float]](), []
        for id, node in reversed(list(tree.nodes.items())):
            if node.split:
                under = gains[id] = [tree.weighted_gain(id), *gains.pop(id + "L", []), *gains.pop(id + "R", [])]
                total = math.fsum(under)
                links.append(Link(id, node.rows, total * tree.root.rows / node.rows, len(under), total / len(under)))
        first, apart = self.path[1].stage.collapsed[0], list[Link]()
        for link in sorted(links, key=lambda link: (link.id != first, link.worth)):
            if len(apart) <= RIVALS and not any(link.id.startswith(o.id) or o.id.startswith(link.id) for o in apart):
                apart.append(link)
        return apart

    @property
    def low_alpha(self) -> float:
        """A round price at which nothing is worth pruning yet."""
        return float(f"{0.6 * self.path[1].stage.alpha:.1g}")

    @property
    def leaders(self) -> list[Subtree]:
        """The best, and any that tie with it."""
        fewest = self.best.validation_errors
        return [subtree for subtree in self.path if subtree.validation_errors == fewest]

    def place_of(self, subtree: Subtree) -> Literal["first", "between", "last"]:
        return "first" if subtree is self.path[0] else "last" if subtree is self.path[-1] else "between"

    def later(self, most: int) -> tuple[Subtree, ...]:
        """Evenly chosen subtrees after the first collapse, ending on the lone root."""
        rest = self.path[2:]
        return rest[:: -(1 + len(rest) // most)][::-1]

    def alphas_of(self, subtree: Subtree) -> tuple[float, float]:
        """Where it begins and ends. The lone root has no end, and gives its beginning twice."""
        after = self.path[min(self.path.index(subtree) + 1, len(self.path) - 1)]
        return subtree.stage.alpha, after.stage.alpha

    def record(self, subtree: Subtree) -> dict[str, Any]:
        stage = subtree.stage
        return (
            {"alpha": stage.alpha, "ccp_alpha": subtree.alpha, "leaves": stage.n_leaves, "impurity": stage.impurity}
            | score_record("train", subtree.train_errors, self.parts.train)
            | score_record("validation", subtree.validation_errors, self.parts.held)
        )

    def results(self) -> dict[str, Any]:
        return {
            "train_rows": len(self.parts.train),
            "validation_rows": len(self.parts.held),
            "splits": split_records(self.growth, self.parts.train),
            "refusals": [refusal._asdict() for refusal in self.refusals()],
            "path": [self.record(subtree) for subtree in self.path],
            "chosen": self.record(self.best),
        }


@remembered
def study_pruning(options: Options) -> Pruned:
    parts = _points(options) if options.data is None else parted(options.data, options, MOST_ROWS)
    growth = grow_on(parts.train, Options())
    stages = pruning_path(growth.tree)
    if len(growth.tree.leaves) < 3 or not stages[-1].alpha:
        raise UsageError(
            "Pruning needs a tree of 3 leaves or more that lowers the impurity, and the full tree on these rows has "
            f"{len(growth.tree.leaves)}. Use more rows, or features that do not settle '{parts.train.target}' at once."
        )
    on_train, on_held = (_errors_along(stages, rows) for rows in (parts.train, parts.held))
    ends = [stage.alpha for stage in stages[1:]] + [2 * stages[-1].alpha]
    path = tuple(
        Subtree(
            stage,
            _short_between(stage.alpha, end) if index else 0.0,
            on_train[index],
            on_held[index],
        )
        for index, (stage, end) in enumerate(zip(stages, ends, strict=True))
    )
    return Pruned(parts, growth, path)


def _errors_along(stages: tuple[PruningStage, ...], rows: Dataset) -> list[float]:
    """Of each subtree, without building it. Summed exactly, so that equal subtrees tie."""
    whole = stages[0].tree
    errors = {id: Fraction(error) for id, error in Scorecard(whole, rows).by_node.items()}
    leaves = {leaf.id for leaf in whole.leaves}
    totals = [sum(errors[id] for id in leaves)]
    for stage in stages[1:]:
        total = totals[-1]
        for id in sorted(stage.collapsed, key=len, reverse=True):
            total += errors[id] - sum(errors[gone] for gone in _take_under(id, leaves))
            leaves.add(id)
        totals.append(total)
    return list(map(float, totals))


def _take_under(id: str, leaves: set[str]) -> Iterator[str]:
    pending = [id]
    while pending:
        if (node := pending.pop()) in leaves:
            leaves.remove(node)
            yield node
        else:
            pending += node + "L", node + "R"


def _points(options: Options) -> Parts:
    """The training points stay the same whatever share is held out."""
    rng, share = np.random.default_rng(options.seed or 0), options.test_size
    held = VALIDATION_POINTS if share is None else round(TRAINING_POINTS * share / (1 - share))
    return Parts(noisy_corner(rng, TRAINING_POINTS), noisy_corner(rng, held), TRAINING_POINTS + held)


def _round_above(value: float) -> float:
    power = math.floor(math.log10(value))
    return next(above for lead in (1, 2, 5, 10, 20) if (above := float(f"{lead}e{power}")) > value)


def _short_between(low: float, high: float) -> float:
    """Strictly inside, so that it prunes alike here and in scikit-learn."""
    middle = math.sqrt(low * high) or high / 2
    return next((short for digits in range(1, 17) if low < (short := float(f"{middle:.{digits}g}")) < high), middle)
