"""Every threshold that the search tries, node by node."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from cartlib.datasets import Dataset
from cartlib.datasets.synthetic import ten_points
from cartlib.options import Options
from cartlib.studies.flipping import flipped
from cartlib.studies.growing import grow_on
from cartlib.studies.memo import remembered
from cartlib.studies.planar import planar_rows
from cartlib.studies.thresholds import Scan
from cartlib.tree import Growth, Split, Step

MOST_ROWS = 2_000
MOST_LEAVES = 8


@dataclass(frozen=True, eq=False)
class Search:
    data: Dataset
    growth: Growth
    table_size: int  # before gaps and sampling
    flipped: Dataset | None  # the one row whose class was changed

    def scans(self, step: Step) -> list[Scan]:
        """Of the leaf that this step splits, on each feature that varies there."""
        rows = np.flatnonzero(step.tree.reaches(step.node or "", self.data.X))
        scans = (Scan(self.data, rows, feature, step.tree.criterion) for feature in (0, 1))
        return [scan for scan in scans if len(scan.edges) > 1]

    def records(self) -> list[dict[str, Any]]:
        """The manifest's `candidates`."""
        return [
            {
                "node": step.node,
                "feature": self.data.features[scan.feature].name,
                "threshold": threshold,
                "left": scan.found.left[index].tolist(),
                "right": scan.found.right[index].tolist(),
                "gain": float(scan.found.gains[index]),
            }
            for step in self.growth.steps[1:]
            for scan in self.scans(step)
            for index, threshold in enumerate(scan.found.thresholds.tolist())
        ]

    def largest_gain(self) -> tuple[str, bool]:
        """The node whose split gains most, and whether it lies deeper than every other and alone gains that much."""
        first, *rest = sorted((node for node in self.growth.tree.nodes.values() if node.split), key=lambda n: -n.gain)
        ahead = (node.depth < first.depth and not np.isclose(node.gain, first.gain, atol=0) for node in rest)
        return first.id, bool(rest) and all(ahead)

    def heaviest(self) -> list[Step]:
        """The splits with the largest weighted gain."""
        gains = {step: self.growth.tree.weighted_gain(step.node or "") for step in self.growth.steps[1:]}
        return [step for step, gain in gains.items() if np.isclose(gain, max(gains.values()), atol=0)]


def winner(scans: list[Scan], greedy: Split | None) -> Scan:
    """The scan that holds the engine's choice."""
    return next(scan for scan in scans if greedy is None or scan.feature == greedy.feature)


@remembered
def search(options: Options) -> Search:
    table = ten_points() if options.data is None else options.data
    keep = None
    if options.flip is not None:
        table, keep = flipped(table, options.flip), options.flip - 1
    data = planar_rows(table, "ThresholdSweep", MOST_ROWS, keep)
    growth = grow_on(data, replace(options, max_leaf_nodes=max(MOST_LEAVES, len(options.split) + 1)))
    row = None if keep is None else table.rows(np.array([keep])).columns(*(feature.name for feature in data.features))
    return Search(data, growth, len(table), row)
