"""Many trees at once: their tops side by side, or their votes."""

from collections.abc import Sequence
from dataclasses import dataclass

from cartlib.datasets import Dataset
from cartlib.stage.figure import Figure
from cartlib.stage.geometry import Array, Rect
from cartlib.stage.legend import draw_legend, target_keys
from cartlib.stage.markers import draw_targets
from cartlib.stage.names import Names
from cartlib.stage.pen import Pen
from cartlib.stage.silhouette import Silhouette
from cartlib.tree import Tree

CARD_HEIGHT = 70


@dataclass(eq=False)
class Grove(Figure):
    """Each tree is a silhouette under its first question."""

    names: Names
    trees: Sequence[Tree]
    area: Rect
    lit: int | None = None  # roots that ask about this feature are accented
    columns: int = 3

    def draw(self, pen: Pen) -> None:
        theme = pen.theme
        cells = self.area.grid(self.columns, -(-len(self.trees) // self.columns), (30, 36))
        for index, (tree, cell) in enumerate(zip(self.trees, cells, strict=False)):
            own = Pen(theme, pen.words)
            Silhouette(self.names.data, tree, cell._replace(top=cell.top + CARD_HEIGHT)).draw(own)
            pen.marks |= {(index, key): mark for key, mark in own.marks.items()}
            if not (split := tree.root.split):
                continue
            x, lit = cell.centre[0], split.feature == self.lit
            card = Rect(x - 135, cell.top, x + 135, cell.top + CARD_HEIGHT)
            pen.box(
                (index, "card"), card, theme.panel, theme.accent if lit else theme.line, 3 if lit else 1.5, 10, z=30
            )
            name = pen.elide(self.names.short(split.feature), card.width - 20, 24, "Bold")
            cut = ""
            if split.threshold is not None and self.names.data.features[split.feature].levels is None:
                cut = f"≤ {self.names.value(split.feature, split.threshold)}"
            pen.text((index, "feature"), name, (x, cell.top + (21 if cut else CARD_HEIGHT / 2)), weight="Bold")
            pen.text((index, "threshold"), cut, (x, cell.top + 50), colour=theme.muted)


@dataclass(eq=False)
class Jury(Figure):
    """What many trees predict for one row. The trees of a line share their training rows."""

    data: Dataset
    predictions: Array
    area: Rect

    def draw(self, pen: Pen) -> None:
        area, muted, (sets, trees) = self.area, pen.theme.muted, self.predictions.shape
        lines = area.grid(1, sets, (0, 14))
        for index, line in enumerate(lines):
            pen.box(("line", index), line, pen.theme.panel, radius=8)
            name = pen.words("forest-set", number=index + 1)
            pen.text(("name", index), name, (area.left - 16, line.centre[1]), colour=muted, align="right")
        centres = [cell.centre for line in lines for cell in line.inset(8).grid(trees, gap=(0, 0))]
        draw_targets(pen, "votes", self.data, self.predictions.ravel(), centres, 11, z=2)
        draw_legend(pen, target_keys(pen, self.data), (area.left, area.top - 30), area.width)
        pen.text("name", pen.words("forest-jury"), (area.centre[0], area.bottom + 40), 26, muted)
