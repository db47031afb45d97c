"""The thresholds that the search weighs on one feature, and the one-cut tree that each would make."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from cartlib.datasets import Dataset
from cartlib.studies.growing import criterion_of
from cartlib.tree import Candidates, Growth, Limits, Split, Step, Tree, candidates, grow
from cartlib.tree.arrays import Floats, Indices


def one_cut(data: Dataset, split: Split, criterion: str | None = None) -> Growth:
    """The stump that asks this question, whatever it gains."""
    return grow(
        data.X,
        data.y,
        criterion=criterion or criterion_of(data),
        limits=Limits(max_depth=1),
        n_classes=None if data.classes is None else len(data.classes),
        categorical=data.categorical,
        imposed=[split],
    )


def stumps(data: Dataset, feature: int) -> dict[float, Step]:
    """Every one of a small table, by rising threshold."""
    thresholds = candidates(data.X, data.y, feature, criterion_of(data)).thresholds.tolist()
    return {threshold: one_cut(data, Split(feature, threshold)).steps[1] for threshold in thresholds}


def candidate_at(edges: Floats, threshold: float) -> int:
    """Candidate i stands for every threshold from edges[i] up to edges[i + 1], and the outer two for all beyond."""
    return int(np.searchsorted(edges[1:-1], threshold, side="right"))


@dataclass(frozen=True, eq=False)
class Scan:
    """One feature's candidates among one node's rows."""

    data: Dataset
    rows: Indices
    feature: int
    criterion: str

    @cached_property
    def found(self) -> Candidates:
        node = self.data.rows(self.rows)
        return candidates(node.X, node.y, self.feature, self.criterion, len(self.data.classes or ()) or None)

    @cached_property
    def edges(self) -> Floats:
        return np.unique(self.data.X[self.rows, self.feature])

    def at(self, threshold: float) -> int:
        return candidate_at(self.edges, threshold)

    def gain(self, threshold: float) -> float:
        return float(self.found.gains[self.at(threshold)])

    @property
    def best(self) -> Split:
        return Split(self.feature, float(self.found.thresholds[self.found.best or 0]))

    @property
    def top(self) -> float:
        return float(self.found.gains[self.found.best or 0])

    @property
    def widest(self) -> int:
        """The candidate with most room either side; of equals, the one nearest the middle."""
        widths = np.diff(self.edges)
        roomy = np.flatnonzero(widths >= 0.99 * widths.max())
        return int(roomy[len(roomy) // 2])

    def ties(self, other: "Scan") -> bool:
        return bool(np.isclose(self.top, other.top, atol=0))

    def stump(self, threshold: float) -> Tree:
        return one_cut(self.data.rows(self.rows), Split(self.feature, threshold), self.criterion).tree
