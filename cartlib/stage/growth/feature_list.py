"""The features that a tree may ask about, as a list."""

import math
from dataclasses import dataclass

from cartlib.stage.figure import Figure
from cartlib.stage.geometry import Rect
from cartlib.stage.names import Names
from cartlib.stage.pen import Pen

LINE, SIZE = 46, 28


@dataclass(eq=False)
class Roster(Figure):
    names: Names
    area: Rect

    def draw(self, pen: Pen) -> None:
        area, count = self.area, len(self.names.data.features)
        lines = int(area.height // LINE) - 1
        columns = min(math.ceil(count / lines), int(area.width // 300))
        listed = count if count <= lines * columns else lines * columns - 1
        entries = [self.names.feature(feature) for feature in range(listed)]
        entries += [pen.words("label-more-classes", count=count - listed)] * (listed < count)
        lines, width = math.ceil(len(entries) / columns), area.width / columns
        top = area.centre[1] - LINE * lines / 2
        pen.text("heading", pen.words("grow-roster", count=count), (area.left, top), SIZE, pen.theme.muted, "left")
        for index, entry in enumerate(entries):
            at = (area.left + width * (index // lines), top + LINE * (1 + index % lines))
            pen.text((index, area), pen.elide(entry, width - 24, SIZE), at, SIZE, align="left")
