"""The features that a tree may ask about, or more classes than a legend can name, as a list."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from cartlib.stage.figure import Figure
from cartlib.stage.geometry import Rect
from cartlib.stage.growth.piled_rows import row_keys
from cartlib.stage.legend import Key, fitted, target_keys
from cartlib.stage.names import Names
from cartlib.stage.pen import Pen

CLOSE, ROOMY = (44, 28), (60, 36)  # a line's height, and its text's size
NARROWEST_COLUMN = 300
LEGEND_ROOM = 720  # beside a tree
BESIDE_CLASSES, CLASSES = Rect(170, 200, 1160, 830), Rect(1240, 190, 1860, 900)  # a plane, and its list


@dataclass(eq=False)
class Roster(Figure):
    heading: str
    entries: Sequence[Key]
    area: Rect
    alone: bool = False  # then it may be larger

    @classmethod
    def of_features(cls, names: Names, area: Rect) -> Self:
        count = len(names.data.features)
        entries = [Key(names.feature(feature), "", "none") for feature in range(count)]
        return cls(names.words("grow-roster", count=count), entries, area)

    @classmethod
    def of_classes(cls, names: Names, pen: Pen, area: Rect) -> Self | None:
        """Only if the legend will have to cut their names short or leave some out."""
        keys, kept = row_keys(pen, names.data, ringed=True)
        if names.data.classes is None or fitted(pen, keys, LEGEND_ROOM, kept) == keys + kept:
            return None
        return cls(pen.words("grow-classes", count=len(keys)), target_keys(pen, names.data), area)

    def draw(self, pen: Pen) -> None:
        area, entries = self.area, self.entries
        longest = max(pen.measure(text, ROOMY[1]) for text in (self.heading, *(entry.label for entry in entries)))
        spacious = (len(entries) + 1) * ROOMY[0] <= area.height and longest + 60 <= area.width
        line, size = ROOMY if self.alone and spacious else CLOSE
        lines = int(area.height // line) - 1
        columns = min(math.ceil(len(entries) / lines), int(area.width // NARROWEST_COLUMN))
        if len(entries) > lines * columns:
            listed = entries[: lines * columns - 1]
            entries = [*listed, Key(pen.words("label-more-classes", count=len(entries) - len(listed)), "", "none")]
        lines, width = math.ceil(len(entries) / columns), area.width / columns
        top = area.centre[1] - line * lines / 2
        pen.text("heading", self.heading, (area.left, top), size, pen.theme.muted, "left")
        for index, entry in enumerate(entries):
            x, y = area.left + width * (index // lines), top + line * (1 + index % lines)
            indent = 34 * (entry.symbol == "marker")
            if indent:
                pen.symbol((index, "marker"), entry.marker, (x + 10, y), 10)
            pen.text(index, pen.elide(entry.label, width - indent - 24, size), (x + indent, y), size, align="left")
