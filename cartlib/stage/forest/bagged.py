"""The figures of bagging: rows on their way into a sample, and trees' steps melting into their average."""

from dataclasses import dataclass, field
from typing import Self

import numpy as np

from cartlib.stage.axes import Axis
from cartlib.stage.chart import Chart, Curve, Points
from cartlib.stage.figure import Figure
from cartlib.stage.forest.vote_map import Map
from cartlib.stage.geometry import Array, Rect, ease
from cartlib.stage.markers import draw_targets
from cartlib.stage.pen import Pen
from cartlib.studies.films.bagging import Melting
from cartlib.tree.arrays import Indices

GHOSTS = 12  # single trees left on the chart behind their average


@dataclass(eq=False)
class Flight(Figure):
    """A copy of each row drawn crosses from the table's plane to the sample's, which counts it on landing."""

    table: Map
    sample: Map
    drawn: Indices  # in order, with repeats
    flown: Array = field(default_factory=lambda: np.zeros(0))

    def pose(self, progress: float) -> None:
        # The first few leave one by one, and the rest in a stream.
        self.flown = np.clip((progress - 0.84 * np.linspace(0, 1, len(self.drawn)) ** 0.45) / 0.15, 0, 1)
        self.sample.draws = np.bincount(self.drawn[self.flown == 1], minlength=len(self.table.data))

    def draw(self, pen: Pen) -> None:
        data, flying = self.table.data, np.flatnonzero((self.flown > 0) & (self.flown < 1))
        rows, way = self.drawn[flying], (self.sample.area.left - self.table.area.left, 0)
        spots = self.table.spots(data.X[rows]) + np.outer(list(map(ease, self.flown[flying])), way)
        draw_targets(pen, "copies", data, data.y[rows], spots, 9, z=60)


@dataclass(eq=False, kw_only=True)
class MeltingChart(Chart):
    melting: Melting
    trees: int = 0  # how many are averaged

    @classmethod
    def of(cls, melting: Melting, area: Rect) -> Self:
        return cls(area=area, x=Axis("x", 0, melting.edges[-1]), y=Axis.around("y", melting.data.y), melting=melting)

    def draw(self, pen: Pen) -> None:
        theme, melting, data = pen.theme, self.melting, self.melting.data
        self.layers = {"rows": Points(data.X[:, 0], data.y, theme.muted, pen.words("bagging-made-up"), radius=6)}
        for index, steps in enumerate(melting.steps[: min(self.trees, GHOSTS)] if self.trees > 1 else ()):
            label = "" if index else pen.words("bagging-single")
            self.layers[f"tree {index}"] = Curve(*melting.runs(steps), theme.line, label, steps=True, width=1.5)
        if self.trees:
            mean = melting.runs(melting.means[self.trees - 1])
            self.layers["mean"] = Curve(*mean, theme.accent, pen.words("bagging-prediction"), steps=True, width=5)
        super().draw(pen)
