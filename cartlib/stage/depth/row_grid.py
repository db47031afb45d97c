"""A table's rows as a grid of markers, which parts into blocks: training and test, or the folds."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from cartlib.datasets import Dataset
from cartlib.stage.figure import Figure
from cartlib.stage.geometry import Rect
from cartlib.stage.legend import draw_legend, target_keys, target_span
from cartlib.stage.markers import in_lines
from cartlib.stage.pen import Pen

MOST_DRAWN, SHADES = 800, 8
LABEL_ROOM, GAP, WIDEST_PITCH = 56, 18, 64


class Block(NamedTuple):
    parts: Sequence[int]  # indices into the waffle's parts
    label: str = ""  # above it
    colour: str | None = None  # None colours each row by its target
    opacity: float = 1


@dataclass(eq=False)
class Waffle(Figure):
    data: Dataset  # for the legend and the colour scale
    parts: Sequence[Dataset]  # shuffled, so that the first rows of each are a fair sample
    blocks: Sequence[Block]
    area: Rect

    def draw(self, pen: Pen) -> None:
        area, total = self.area, sum(map(len, self.parts))
        drawn = [max(1, round(len(part) * min(1, MOST_DRAWN / total))) for part in self.parts]
        sizes = [sum(drawn[part] for part in block.parts) for block in self.blocks]
        headroom = [LABEL_ROOM if block.label or block is self.blocks[0] else GAP for block in self.blocks]
        for columns in range(math.ceil(area.width / WIDEST_PITCH), MOST_DRAWN):
            pitch, lines = area.width / columns, [math.ceil(size / columns) for size in sizes]
            # There is always room to part in two, so that parting leaves the lines as they are.
            parted = pitch * (math.ceil(sum(sizes) / columns) + 1) + 2 * LABEL_ROOM
            if max(pitch * sum(lines) + sum(headroom), parted) <= area.height:
                break
        top = area.top
        for index, block in enumerate(self.blocks):
            top += headroom[index]
            at = (area.left, top - 20)
            pen.text(("label", block.label), block.label, at, 28, block.colour, "left", weight="Bold")
            # Among many blocks, lines of even length make each read as one piece.
            first, wrap = 0, math.ceil(sizes[index] / lines[index]) if len(self.blocks) > 2 else columns
            for part in block.parts:
                centres = (in_lines(drawn[part], wrap, first) + 0.5) * pitch + (area.left, top)
                self._draw_part(pen, part, block, centres, 0.33 * pitch)
                first += drawn[part]
            top += pitch * lines[index]
        if any(block.colour is None for block in self.blocks):
            draw_legend(pen, target_keys(pen, self.data), (area.left + 10, area.top + 30), area.width - 460)
        if sum(drawn) < total:
            note = pen.words("label-sample", shown=sum(drawn), count=total)
            pen.text("sample", note, (area.right, area.top - 2), colour=pen.theme.muted, align="right")

    def _draw_part(self, pen: Pen, part: int, block: Block, centres: np.ndarray, radius: float) -> None:
        y, theme = self.parts[part].y[: len(centres)], pen.theme
        if self.data.classes is None:
            low, high = target_span(self.data)
            y = np.rint((y - low) / (high - low or 1) * (SHADES - 1)).clip(0, SHADES - 1).astype(np.intp)
        for label in np.unique(y).tolist():
            own = theme.of_class(label) if self.data.classes else theme.of_value(label / (SHADES - 1))
            marker = label if self.data.classes else 0
            pen.dots((part, label), centres[y == label], block.colour or own, radius, marker, opacity=block.opacity)
