"""The sums behind one pruning step: what a link is worth per leaf, and what the tree costs with and without it."""

from collections.abc import Sequence
from dataclasses import dataclass

from cartlib.locales.numbers import Numbers
from cartlib.stage.figure import Figure
from cartlib.stage.geometry import XY, Rect
from cartlib.stage.pen import Pen
from cartlib.stage.readouts import Term, Working
from cartlib.stage.story import Story
from cartlib.stage.typeface import Weight
from cartlib.studies.films.pruning import Link, cost_of
from cartlib.tree import PruningStage

COLUMNS = (-190, -80, 20, 115, 180, 245, 350)  # from the centre: impurity + α × leaves = cost
PITCH, HALF_WIDTH = 62, 450


def told_apart(numbers: Numbers, values: Sequence[float], fewest: int = 2) -> list[str]:
    """With just enough digits that different values look different."""
    distinct = len({f"{value:.9g}" for value in values})
    for digits in range(fewest, 10):
        if len(set(printed := [numbers.compact(value, digits) for value in values])) >= distinct:
            break
    return printed


def link_sum(story: Story, link: Link, rows: int, criterion: str, result: str, at: XY) -> Working:
    words = story.words
    terms = [
        Term(f"{link.rows}/{rows}", words("pruning-share")),
        Term("×"),
        Term(story.numbers.brief(link.rise), words("pruning-rise", criterion=criterion)),
        Term("÷"),
        Term(str(link.saved), words("pruning-saved", count=link.saved)),
        Term("≈"),
        Term(result, words("pruning-per-leaf"), story.theme.accent),
    ]
    return Working(terms, at)


@dataclass(eq=False)
class CostTable(Figure):
    kept: PruningStage
    pruned: PruningStage
    alpha: float
    criterion: str
    at: XY  # the middle of the headings

    def draw(self, pen: Pen) -> None:
        (x, y), theme, numbers, words = self.at, pen.theme, pen.numbers, pen.words
        stages = {"pruning-keep": self.kept, "pruning-prune": self.pruned}
        costs = [cost_of(stage, self.alpha) for stage in stages.values()]
        impurity, leaves = words("pruning-impurity", criterion=self.criterion), words("label-leaves", count=2)
        for shift, heading in zip(COLUMNS[::2], (impurity, "α", leaves, words("pruning-total")), strict=True):
            pen.text(("heading", shift), heading, (x + shift, y), colour=theme.muted)
        for (key, stage), cost, printed in zip(stages.items(), costs, told_apart(numbers, costs, 4), strict=True):
            y += PITCH
            cells = (
                numbers.brief(stage.impurity),
                "+",
                numbers.exact(self.alpha),
                "×",
                str(stage.n_leaves),
                "=",
                printed,
            )
            size = 32 if max(map(len, cells)) <= 7 else 24
            pen.text((key, "name"), words(key), (x - HALF_WIDTH + 20, y), 26, align="left")
            for column, (shift, cell) in enumerate(zip(COLUMNS, cells, strict=True)):
                colour = theme.muted if column % 2 else theme.accent if column == 2 else theme.text
                weight: Weight = "Regular" if column % 2 else "Bold"
                pen.text((key, column), cell, (x + shift, y), size, colour, weight=weight, entrance="swap")
            if cost < max(costs):
                row = Rect.around((x, y), 2 * HALF_WIDTH, PITCH - 8)
                pen.box((key, "cheaper"), row, theme.panel, theme.accent, radius=10)
