"""The same rows on a logarithmic axis and turned, and the tree that each version grows."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from cartlib.datasets import Dataset, Feature
from cartlib.datasets.synthetic import ten_points, turned
from cartlib.errors import UsageError
from cartlib.options import Options
from cartlib.studies.growing import grow_on, split_records
from cartlib.studies.memo import remembered
from cartlib.studies.planar import planar_rows
from cartlib.tree import Growth, Step, Tree
from cartlib.tree.arrays import Floats

DEGREES = 30
MOST_ROWS = 200  # a full tree on more noisy rows buries them under its cuts


@dataclass(frozen=True, eq=False)
class Version:
    data: Dataset

    @cached_property
    def growth(self) -> Growth:
        return grow_on(self.data, Options())

    @property
    def tree(self) -> Tree:
        return self.growth.tree

    def named(self, across: str, up: str | None = None) -> Dataset:
        """Its rows, with the features called as the film calls them."""
        return replace(self.data, features=(Feature(across), Feature(up) if up else self.data.features[1]))

    def first_to_ask(self, feature: int) -> str | None:
        return next((id for id, node in self.tree.nodes.items() if node.split and node.split.feature == feature), None)

    def milestones(self, most: int) -> list[Step]:
        """Evenly spaced steps of its growth, from the first split to the last."""
        steps = self.growth.steps
        places = np.linspace(min(1, len(steps) - 1), len(steps) - 1, most)
        return [steps[index] for index in np.unique(places.round().astype(int))]

    def record(self) -> dict[str, Any]:
        return {"leaves": len(self.tree.leaves), "splits": split_records(self.growth, self.data)}

    def groups(self) -> dict[str, list[int]]:
        return {node.id: rows.tolist() for node, rows in self.tree.flow(self.data.X)}


@dataclass(frozen=True, eq=False)
class Reshaping:
    original: Version
    # Turning mixes the two columns, so a user's are first put in standard units: (value − centre) / unit.
    centre: Floats
    unit: Floats

    @property
    def shift(self) -> float:
        """Added before the logarithm, if the first feature is not positive throughout."""
        low = float(self.original.data.X[:, 0].min())
        return 0.0 if low > 0 else float(np.ceil(1 - low))

    @cached_property
    def logged(self) -> Version:
        data = self.original.data
        X = np.column_stack([np.log(data.X[:, 0] + self.shift), data.X[:, 1]])
        return Version(replace(data, X=X, features=(Feature(f"log({data.features[0].name})"), data.features[1])))

    @property
    def log_changes_nothing(self) -> bool:
        """It could, if rounding made two values one."""
        return self.logged.groups() == self.original.groups()

    def turn(self, X: Floats, degrees: float) -> Floats:
        return turned((X - self.centre) / self.unit, degrees)

    @cached_property
    def turned(self) -> Version:
        data = self.original.data
        return Version(replace(data, X=self.turn(data.X, DEGREES), features=(Feature("u"), Feature("v"))))

    @property
    def leaves(self) -> tuple[int, int]:
        """Before the turn and after it."""
        return len(self.original.tree.leaves), len(self.turned.tree.leaves)

    @property
    def change(self) -> str:
        before, after = self.leaves
        return "same" if after == before else "more" if after > before else "fewer"

    def records(self) -> dict[str, Any]:
        return self.original.record() | {
            "log": self.logged.record() | {"shift": self.shift, "same_groups": self.log_changes_nothing},
            "turned": self.turned.record() | {"degrees": DEGREES},
        }


@remembered
def reshaping(table: Dataset | None) -> Reshaping:
    if table is None:
        data = ten_points()
        return Reshaping(Version(data), np.zeros(2), np.ones(2))
    if table.classes is None:
        raise UsageError(
            f"ScaleAndRotation counts the leaves that it takes to part classes, but '{table.target}' is a number. "
            "Choose a --target with classes."
        )
    data = planar_rows(table, "ScaleAndRotation", MOST_ROWS)
    return Reshaping(Version(data), data.X.mean(axis=0), data.X.std(axis=0))
