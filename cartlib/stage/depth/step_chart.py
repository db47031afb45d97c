"""A regression tree on one feature: its steps among the rows, and the squares that it adds up."""

from dataclasses import dataclass, field, replace

import numpy as np

from cartlib.datasets import Dataset
from cartlib.stage.chart import Chart, Curve, Points
from cartlib.stage.diagram import Diagram
from cartlib.stage.figure import Figure
from cartlib.stage.geometry import Rect
from cartlib.stage.pen import Pen
from cartlib.stage.readouts import Score, Term, Working
from cartlib.stage.story import Story
from cartlib.studies.scoring import sse
from cartlib.tree import Tree

FAR_AWAY = 1e6  # the outermost steps have no end


@dataclass(eq=False, kw_only=True)
class StepChart(Chart):
    data: Dataset = field(init=False)
    _steps: Curve = field(init=False)

    def plot(self, story: Story, data: Dataset, finest: Tree, label: str, radius: float) -> None:
        """Shows the rows. Trees shown later may use any of the finest tree's cuts."""
        self.data, theme = data, story.theme
        self._steps = Curve.of_tree(
            finest, (-FAR_AWAY, FAR_AWAY), theme.accent, label=story.words("regression-prediction")
        )
        self.put(rows=Points(data.X[:, 0], data.y, theme.train, label, radius=radius, in_front=True))

    def predict(self, tree: Tree) -> None:
        """Every tree gets the same treads, so that a step rises instead of being redrawn."""
        self.put(steps=replace(self._steps, y=tree.predict(np.asarray(self._steps.x)[1:, None])))


@dataclass(eq=False)
class Residuals(Figure):
    chart: Chart
    data: Dataset
    tree: Tree
    squared: float = 0  # how far each line has widened into its square

    def draw(self, pen: Pen) -> None:
        chart, colour, x = self.chart, pen.theme.text, self.data.X[:, 0]
        heights = np.sort([chart.up(self.data.y), chart.up(self.tree.predict(self.data.X))], axis=0)
        leaves = self.tree.apply(self.data.X)
        for row, (across, top, bottom) in enumerate(zip(chart.across(x), *heights, strict=True)):
            pen.line(("line", row), [(across, top), (across, bottom)], colour, 3, z=6, entrance="draw")
            # Squares open towards the middle of their own leaf.
            far = across + self.squared * (bottom - top) * (1 if x[row] <= x[leaves == leaves[row]].mean() else -1)
            square = Rect(min(across, far), top, max(across, far), bottom)
            pen.box(("square", row), square, pen.theme.train, opacity=0.16 * self.squared, z=3)
            pen.box(("edge", row), square, None, pen.theme.train, 1.5, opacity=0.6 * self.squared, z=4)


class Fitting:
    """The steps, their residuals, the tree and its SSE, changing together."""

    def __init__(self, story: Story, chart: StepChart, tree: Tree, tree_area: Rect) -> None:
        self.story, self.chart, self.score = story, chart, Score()
        self.diagram, self.residuals = Diagram(chart.data, tree, tree_area), Residuals(chart, chart.data, tree)

    def printed(self, value: float) -> str:
        return self.story.numbers.exact(round(value, 2))

    def set(self, tree: Tree, newest: str | None = None) -> None:
        words, leaves = self.story.words, len(tree.leaves)
        self.chart.predict(tree)
        self.residuals.tree = self.diagram.tree = tree
        self.diagram.newest = newest
        error = Term(self.printed(sse(tree)), words("regression-sse"), self.story.theme.train)
        self.score.terms = [Term.leaves(words, leaves), *([error] if self.residuals.squared else [])]

    def working(self, sum: str, result: float, name: str, height: float) -> Working:
        terms = [Term(sum), Term("="), Term(self.printed(result), self.story.words(name), self.story.theme.accent)]
        return Working(terms, (self.diagram.area.centre[0] + 10, height), room=900)
