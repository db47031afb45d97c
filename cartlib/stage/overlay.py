"""The title and the caption: the layer that a slide replaces with its own text."""

from dataclasses import dataclass

from cartlib.beats import Beat
from cartlib.errors import UsageError
from cartlib.stage.figure import Figure
from cartlib.stage.geometry import BODY
from cartlib.stage.pen import SMALLEST_TEXT, Pen

TITLE_AT, TITLE_SIZE, TITLE_WIDTH = (BODY.left, 84), 52, 980
RULE_Y = 938
HEADLINE_Y, HEADLINE_SIZE = 982, 36
DETAIL_Y, DETAIL_SIZE = 1031, 30


def _fitted(size: float, room: float, width_at_size: float, what: str) -> float:
    fitted = min(size, int(size * room / max(width_at_size, 1)))
    if fitted < SMALLEST_TEXT:
        excess = 1 - room * size / (SMALLEST_TEXT * width_at_size)
        raise UsageError(f"{what} is too long to fit. Shorten it by about {max(excess, 0.01):.0%}.")
    return fitted


@dataclass(eq=False)
class Overlay(Figure):
    title: str
    beat: Beat | None = None

    def draw(self, pen: Pen) -> None:
        width = pen.measure(self.title, TITLE_SIZE, "Bold")
        size = _fitted(TITLE_SIZE, TITLE_WIDTH, width, f"The title '{self.title}'")
        pen.text("title", self.title, TITLE_AT, size, align="left", weight="Bold", z=100)
        if self.beat:
            self._caption(pen, self.beat)

    def _caption(self, pen: Pen, beat: Beat) -> None:
        theme, what = pen.theme, f"The caption of beat '{beat.id}' ('{beat.headline[:40]}…')"
        pen.line("rule", [(BODY.left, RULE_Y), (BODY.right, RULE_Y)], theme.line, 1.5, opacity=0.5, z=100)
        tag = f"{beat.tag}  " if beat.tag else ""
        width = pen.measure(tag, HEADLINE_SIZE, "Bold") + pen.measure(beat.headline, HEADLINE_SIZE)
        size = _fitted(HEADLINE_SIZE, BODY.width, width, what)
        indent = pen.text("tag", tag, (BODY.left, HEADLINE_Y), size, theme.accent, "left", "Bold", z=100)
        pen.text(
            ("headline", beat.lines[0]), beat.headline, (BODY.left + indent, HEADLINE_Y), size, align="left", z=100
        )
        size = _fitted(
            min(size, DETAIL_SIZE), BODY.width, pen.measure(beat.detail, min(size, DETAIL_SIZE), "Regular"), what
        )
        pen.text("detail", beat.detail, (BODY.left, DETAIL_Y), size, theme.muted, "left", "Regular", z=100)
