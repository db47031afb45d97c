"""Trees one above another, each with its shape and its training and test scores as bars."""

from cartlib.datasets import Dataset
from cartlib.stage.bars import Bar, Bars
from cartlib.stage.geometry import Rect
from cartlib.stage.readouts import Note
from cartlib.stage.silhouette import Silhouette
from cartlib.stage.story import Story
from cartlib.studies.films.scratch import Comparison
from cartlib.studies.scoring import score_of

AREA = Rect(860, 200, 1540, 908)  # of the bars
SHAPES_X, SHAPES_WIDTH = 350, 520
TALLEST_ROW = 230


class Standings:
    def __init__(self, story: Story, study: Comparison) -> None:
        self.story, self.study = story, study
        self.rows: list[tuple[Silhouette, Bars, Note]] = []

    def enter(self, name: str, heading: str) -> None:
        """The rows already there make room, and then the new one comes in."""
        self.arrange(len(self.rows) + 1)
        self.story.move(0.7)
        self.add(name, heading)
        self.arrange(len(self.rows))
        self.story.move(1.0)

    def printed(self, errors: float, rows: Dataset) -> str:
        score, numbers = score_of(errors, rows), self.story.numbers
        return numbers.percent(score, 1) if rows.classes else numbers.short(score, 4)

    def add(self, name: str, heading: str) -> None:
        story, (train, test, _) = self.story, self.study.parts
        tree, *errors = self.study.scored[name]
        bars = []
        for part, rows, wrong in zip(("train", "test"), (train, test), errors, strict=True):
            right = story.words("part-of-whole", part=len(rows) - round(wrong), whole=len(rows))
            printed = self.printed(wrong, rows) + (f"  ·  {right}" if rows.classes else "")
            bars.append(Bar(story.words(f"label-{part}"), score_of(wrong, rows), getattr(story.theme, part), printed))
        worst = max(max(seen / len(train), new / len(test)) for _, seen, new in self.study.scored.values())
        heading = story.pen().elide(heading, 980, 28, "Bold")
        note = Note(heading, (0, 0), 28, align="left", weight="Bold")
        self.rows.append((Silhouette(train, tree, AREA), Bars(bars, AREA, 1 if train.classes else worst), note))
        story.show(*self.rows[-1])

    def arrange(self, count: int) -> None:
        """As if there were this many rows."""
        gap = 62 if count > 3 else 120
        area = Rect.around(AREA.centre, AREA.width, min(AREA.height, count * (TALLEST_ROW + gap) - gap))
        for (shape, bars, note), row in zip(self.rows, area.grid(1, count, (0, gap)), strict=False):
            tree = shape.tree
            size = min(SHAPES_WIDTH, 120 * len(tree.leaves)), min(row.height - 16, 70 * tree.depth)
            shape.area = Rect.around((SHAPES_X, row.centre[1] + 8), *size)
            bars.area, note.at = row._replace(top=row.top + 34), (row.left, row.top + 10)
