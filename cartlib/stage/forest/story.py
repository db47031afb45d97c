"""What the films about ensembles share."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from cartlib.datasets import Dataset
from cartlib.stage.axes import Axis
from cartlib.stage.figure import Figure
from cartlib.stage.geometry import BODY
from cartlib.stage.names import Names, abridged
from cartlib.stage.readouts import Note, Score, Term
from cartlib.stage.table_story import TableStory

if TYPE_CHECKING:  # Instability needs no scikit-learn
    from cartlib.studies.ensembles import Metric


class EnsembleStory(TableStory):
    """Keeps a score in the corner."""

    def setup(self) -> None:
        super().setup()
        self.score = Score()

    def show_only(self, *figures: Figure) -> None:
        super().show_only(self.score, *figures)

    def step_through(self, seconds: float, values: Sequence[int], show: Callable[[int], None]) -> None:
        """Jumps from one value to the next, so that every frame is an ensemble that was really grown."""
        shown = None

        def pose(progress: float) -> None:
            nonlocal shown
            if shown != (value := values[min(int(progress * len(values)), len(values) - 1)]):
                show(shown := value)

        self.sweep(seconds, pose)

    def trees_term(self, count: int) -> Term:
        return Term(self.numbers.fixed(count, 0), self.words("ensemble-trees", count=count))

    def trees_axis(self, low: int, high: int) -> Axis:
        ticks = [tick for tick in (1, 3, 10, 30, 100, 300, 1000) if low <= tick <= high]
        return Axis(self.words("ensemble-trees-axis"), low, high, ticks, log=True)

    def table_name(self, data: Dataset) -> str:
        key = f"{data.glossary}-title"
        return self.words(key) if self.words.has(key) else abridged(data.name)

    def task(self, data: Dataset) -> str:
        """A sentence on what the rows are and what is predicted."""
        key = f"{data.glossary}-task"
        target = Names(data, self.words).feature(None)
        return self.words(key if self.words.has(key) else "ensemble-task", count=len(data), target=target)

    def metric_note(self, metric: "Metric", data: Dataset) -> Note:
        """A line at the foot of the picture, for the one score that needs explaining."""
        text = ""
        if metric.name == "average_precision":
            label, chance = Names(data, self.words).label(metric.positive), (data.y == metric.positive).mean()
            text = self.words("ensemble-precision", label=label, chance=self.numbers.score(chance, 2))
        return Note(text, (BODY.left, 910), 24, self.theme.muted, "left")

    def metric_name(self, name: str) -> str:
        return self.words(f"ensemble-metric-{name.replace('_', '-')}")
