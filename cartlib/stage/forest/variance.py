"""The variance of an average of trees: its formula, with each part named, and its fall to a floor."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from cartlib.stage.chart import Band, Chart, Curve, Guide
from cartlib.stage.figure import Figure, Pose
from cartlib.stage.geometry import Rect
from cartlib.stage.pen import Pen
from cartlib.studies.films.forest import Correlation

SIZE = 60


@dataclass(eq=False, kw_only=True)
class FloorChart(Chart):
    measured: Sequence[Correlation]  # of bagging, and then of the forest
    floors: bool = False  # whether each floor is ruled and labelled

    def add_trees(self, progress: float) -> None:
        self.reach = self.x.high**progress

    def close_in(self, floor: float) -> Pose:
        return self.zoom(self.x.span, (0, min(self.y.high, 3 * floor) or self.y.high))

    def draw(self, pen: Pen) -> None:
        theme, most = pen.theme, self.x.high
        self.put(shared=Band(self.x.span, [0, 0], [min(each.floor for each in self.measured)] * 2, theme.muted))
        for each, name, colour in zip(self.measured, ("bagging", "forest"), (theme.text, theme.accent), strict=False):
            trees = np.geomspace(min(each.trees_for(self.y.high), most), most, 100)  # from where it enters the chart
            self.put(**{name: Curve(trees, each.of_average(trees), colour, pen.words(f"ensemble-{name}"))})
            if self.floors:
                label = f"ρσ² = {pen.numbers.score(each.floor)}"
                self.put(**{f"{name} floor": Guide("y", each.floor, colour, label, below=True)})
        super().draw(pen)


@dataclass(eq=False)
class VarianceSum(Figure):
    area: Rect

    def draw(self, pen: Pen) -> None:
        area, theme = self.area, pen.theme
        y, shared, own = area.top + 130, area.left + 275, area.left + 570
        pen.box("floor", Rect.around((shared, y), 140, 110), theme.muted, radius=12, opacity=0.2)
        for typst, x in (
            ('"Var" =', area.left + 100),
            ("rho sigma^2", shared),
            ("+", area.left + 395),
            ("((1 - rho) sigma^2) / B", own),
        ):
            pen.formula(typst, typst, (x, y), SIZE)
        for key, x in (("shared", shared), ("own", own)):
            pen.text(key, pen.words(f"forest-part-{key}"), (x, y + 120), 28, weight="Bold")
            pen.text((key, "fate"), pen.words(f"forest-part-{key}.detail"), (x, y + 158), 26, theme.muted)
        for line, (symbol, key) in enumerate((("sigma^2", "variance"), ("rho", "rho"), ("B", "trees"))):
            y = area.bottom - 170 + 70 * line
            pen.formula(key, symbol, (area.left + 40, y), 42)
            pen.text((key, "meaning"), pen.words(f"forest-symbol-{key}"), (area.left + 100, y), 28, align="left")
