"""Cost-complexity pruning: for each α, the smallest subtree that minimises R(T) + α × leaves."""

import heapq
import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from cartlib.tree.tree import Tree

_NOISE = 1e-11  # alphas this close, relative to their size, are equal


@dataclass(frozen=True, eq=False)
class PruningStage:
    """The best subtree from `alpha` up to the next stage's. Unpacks as (alpha, tree, collapsed, impurity)."""

    alpha: float
    collapsed: tuple[str, ...]  # the nodes that have just become leaves
    impurity: float  # R(T): the leaves' impurities, weighted by their shares of the rows
    n_leaves: int
    _whole: Tree = field(repr=False)
    _closes_at: dict[str, int] = field(repr=False)  # the stage of each collapse
    _index: int = field(repr=False)

    @cached_property
    def tree(self) -> Tree:
        return self._whole.collapsed(id for id, index in self._closes_at.items() if index <= self._index)

    def __iter__(self) -> Iterator[Any]:
        return iter((self.alpha, self.tree, self.collapsed, self.impurity))


class _Link(NamedTuple):
    """A node, and the splits under it that fall when it does. Sorts strongest first."""

    minus_alpha: float
    id: str
    gain: float
    splits: int


def _links(tree: Tree) -> list[_Link]:
    """Every collapse, weakest first, found in one pass from the leaves up."""
    below: dict[str, list[_Link]] = {}
    for id, node in reversed(list(tree.nodes.items())):
        if node.is_leaf:
            continue
        smaller, links = sorted((below.pop(id + "L", []), below.pop(id + "R", [])), key=len)
        for link in smaller:
            heapq.heappush(links, link)
        gain, splits = tree.weighted_gain(id), 1
        # A link under this node that is no weaker still stands when the node falls, and so goes with it.
        while links and -links[0].minus_alpha >= gain / splits * (1 - _NOISE):
            link = heapq.heappop(links)
            gain, splits = gain + link.gain, splits + link.splits
        heapq.heappush(links, _Link(-gain / splits, id, gain, splits))
        below[id] = links
    return sorted(below.get("", []), reverse=True)


def pruning_path(tree: Tree) -> tuple[PruningStage, ...]:
    """From the whole tree, at α = 0, to the lone root. Links that are equally weak collapse in one stage."""
    groups: list[list[_Link]] = []
    for link in _links(tree):
        if not groups or -link.minus_alpha > -groups[-1][0].minus_alpha * (1 + _NOISE):
            groups.append([])
        groups[-1].append(link)
    closes_at = {link.id: index for index, group in enumerate(groups, start=1) for link in group}
    impurity = math.fsum(leaf.impurity * leaf.weight for leaf in tree.leaves) / tree.root.weight
    stages = [PruningStage(0.0, (), impurity, len(tree.leaves), tree, closes_at, 0)]
    for index, group in enumerate(groups, start=1):
        ids = tuple(sorted(link.id for link in group))
        impurity += math.fsum(link.gain for link in group)
        leaves = stages[-1].n_leaves - sum(link.splits for link in group)
        stages.append(PruningStage(-group[0].minus_alpha, ids, impurity, leaves, tree, closes_at, index))
    return tuple(stages)


def prune(tree: Tree, alpha: float) -> Tree:
    """As in scikit-learn, α = 0 prunes nothing, not even splits that gain nothing."""
    if alpha <= 0:
        return tree
    return tree.collapsed(link.id for link in _links(tree) if -link.minus_alpha <= alpha * (1 + _NOISE))
