"""Named horizontal bars. Each keeps its identity, so a new order is seen as a sort."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from cartlib.stage.figure import Figure
from cartlib.stage.geometry import FRAME, Rect
from cartlib.stage.pen import Pen


class Bar(NamedTuple):
    name: str
    value: float
    colour: str
    printed: str = ""  # at the bar's end
    spread: tuple[float, float] | None = None  # a whisker
    id: str = ""  # needed only if two bars may share a name
    ink: str | None = None  # of its name and value

    @property
    def key(self) -> str:
        return self.id or self.name


@dataclass(eq=False)
class Bars(Figure):
    bars: Sequence[Bar]
    area: Rect  # of the bars alone: names go to its left, and printed values may pass its right
    high: float = 1  # the value at the area's right edge; the left is always zero
    heading: str = ""
    name_width: float = 300  # at 0 the names are left out
    size: float = 26

    def across(self, value: float) -> float:
        return self.area.left + self.area.width * value / self.high

    def rects(self) -> dict[str, Rect]:
        pitch = self.area.height / max(len(self.bars), 1)
        half = min(0.34 * pitch, 30)
        middles = (self.area.top + pitch * (index + 0.5) for index in range(len(self.bars)))
        return {
            bar.key: Rect(self.across(min(bar.value, 0)), y - half, self.across(max(bar.value, 0)), y + half)
            for bar, y in zip(self.bars, middles, strict=True)
        }

    def draw(self, pen: Pen) -> None:
        area, theme, rects = self.area, pen.theme, self.rects()
        start = min(area.left, FRAME.right - 40 - pen.measure(self.heading, self.size))
        pen.text("heading", self.heading, (start, area.top - 30), self.size, theme.muted, "left")
        pen.line("zero", [area[:2], (area.left, area.bottom)], theme.line, 2, z=2)
        lowest = min((min((bar.value, *(bar.spread or ()))) for bar in self.bars), default=0)
        names_end = self.across(min(lowest, 0)) - 16
        for place, bar in enumerate(self.bars):
            rect = rects[bar.key]
            y, end = rect.centre[1], rect.right
            pen.box(("bar", bar.key), rect, bar.colour)
            if drawn := pen.marks.get(("bar", bar.key)):
                flat = drawn._replace(outline=drawn.outline * (0, 1), at=(area.left, y))
                pen.put(("bar", bar.key), drawn._replace(source=flat))
            if bar.spread:
                low, high = map(self.across, bar.spread)
                whisker = [(low, y - 9), (low, y + 9), (low, y), (high, y), (high, y - 9), (high, y + 9)]
                pen.line(("spread", bar.key), whisker, theme.text, 2.5, z=3)
                end = max(end, high)
            name = pen.elide(bar.name, self.name_width, self.size) if self.name_width else ""
            # Keyed by place too, so that in a sort the words fade rather than cross.
            pen.text(("name", bar.key, place), name, (names_end, y), self.size, bar.ink, "right")
            pen.text(("value", bar.key, place), bar.printed, (end + 14, y), self.size, bar.ink, "left", "Bold")
