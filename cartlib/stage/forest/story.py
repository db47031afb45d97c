"""What the films about ensembles share."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from cartlib.datasets import Dataset
from cartlib.stage.axes import Axis
from cartlib.stage.figure import Figure
from cartlib.stage.geometry import BODY, LEFT
from cartlib.stage.names import Names, abridged
from cartlib.stage.readouts import Note, Score, Term
from cartlib.stage.story import Story
from cartlib.studies.portions import Portion

if TYPE_CHECKING:  # Instability needs no scikit-learn
    from cartlib.studies.ensembles import Metric


class EnsembleStory(Story):
    """Keeps a score in the corner and, under the title, says when only part of a table is used."""

    def setup(self) -> None:
        super().setup()
        self.score = Score()
        self.source = Note("", (LEFT.left, 132), 24, self.theme.muted, "left", width=900)

    def work_on(self, portion: Portion) -> Names:
        names, rows, features = self.about(portion.data), len(portion.data), len(portion.data.features)
        parts = [
            self.words("ensemble-some-rows", shown=rows, count=portion.whole_rows) * (rows < portion.whole_rows),
            self.words("ensemble-two-features", count=portion.whole_features) * (features < portion.whole_features),
        ]
        self.source.text = "  ·  ".join(filter(None, parts))
        return names

    def show_only(self, *figures: Figure) -> None:
        super().show_only(self.score, self.source, *figures)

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
