"""A table's rows as a grid of markers, which parts into framed blocks: training and test, or the folds."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from cartlib.datasets import Dataset
from cartlib.stage.figure import Figure
from cartlib.stage.geometry import BODY, Rect
from cartlib.stage.legend import draw_legend, target_keys
from cartlib.stage.markers import draw_targets, in_lines
from cartlib.stage.pen import Pen

MOST_DRAWN = 800
LEGEND_ROOM, LABEL_ROOM, GAP, PADDING, WIDEST_PITCH = 34, 68, 24, 7, 64
TAG_ROOM = 160
NOTE_AT = (BODY.right, 116)  # where the score is at other times


class Block(NamedTuple):
    parts: Sequence[int]  # indices into the waffle's parts
    label: str = ""  # above it
    colour: str | None = None  # of its frame and words
    opacity: float = 1  # of its rows
    tag: str = ""  # to its right
    lit: bool = False


@dataclass(eq=False)
class Waffle(Figure):
    data: Dataset  # for the legend and the colour scale
    parts: Sequence[Dataset]  # shuffled, so that the first rows of each are a fair sample
    blocks: Sequence[Block]
    area: Rect

    def draw(self, pen: Pen) -> None:
        total, tagged = sum(map(len, self.parts)), any(block.tag for block in self.blocks)
        area = self.area._replace(top=self.area.top + LEGEND_ROOM, right=self.area.right - TAG_ROOM * tagged)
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
        for block, room, count in zip(self.blocks, headroom, lines, strict=True):
            top, first = top + room, 0
            for part in block.parts:
                centres = (in_lines(drawn[part], columns, first) + 0.5) * pitch + (area.left, top)
                targets = self.parts[part].y[: drawn[part]]
                draw_targets(pen, part, self.data, targets, centres, 0.33 * pitch, opacity=block.opacity, z=2)
                first += drawn[part]
            self._draw_frame(pen, block, Rect(area.left, top, area.right, top + pitch * count).inset(-PADDING))
            top += pitch * count
        note = pen.words("label-sample", shown=sum(drawn), count=total) if sum(drawn) < total else ""
        pen.text("sample", note, NOTE_AT, colour=pen.theme.muted, align="right")
        draw_legend(pen, target_keys(pen, self.data), (area.left, self.area.top + 20), self.area.width)

    def _draw_frame(self, pen: Pen, block: Block, frame: Rect) -> None:
        if not block.colour:
            return
        key, fill = block.parts[0], pen.theme.washed(block.colour) if block.lit else pen.theme.background
        pen.box(("frame", key), frame, fill, block.colour, 4 if block.lit else 2, radius=10)
        ink = pen.theme.train if block.lit else block.colour  # the first fold's label heads them all
        pen.text(("label", key), block.label, (frame.left, frame.top - 22), 28, ink, "left", "Bold")
        tag, at = pen.elide(block.tag, TAG_ROOM, 24, "Bold"), (frame.right + 14, frame.centre[1])
        pen.text(("tag", key), tag, at, 24, block.colour, "left", "Bold" if block.lit else "Medium")
