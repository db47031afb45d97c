"""The figures of instability: the row that changes, and the splits that compete for the root."""

from collections.abc import Sequence
from dataclasses import dataclass

from cartlib.datasets import Dataset
from cartlib.stage.bars import Bar, Bars
from cartlib.stage.figure import Figure, Sketch
from cartlib.stage.geometry import Rect
from cartlib.stage.names import Names
from cartlib.stage.pen import Pen
from cartlib.stage.plane import MARKER_Z, Plane
from cartlib.studies.films.instability import Rival

NAME_LETTERS = 12  # so that a long name is cut short, and never the threshold beside it


def halo(plane: Plane, row: int) -> Sketch:
    """It follows the row when the plane moves."""

    def draw(pen: Pen) -> None:
        spot = plane.spots(plane.data.X[[row]])
        pen.dots("halo", spot, pen.theme.accent, 2.2 * plane.radius + 6, opacity=0.5, z=MARKER_Z - 1)

    return Sketch(draw)


@dataclass(eq=False)
class RivalBars(Figure):
    """What the old root and the new one gain, before the row changes or after."""

    data: Dataset
    rivals: Sequence[Rival]
    area: Rect
    after: bool

    def draw(self, pen: Pen) -> None:
        theme, winner, bars = pen.theme, self.rivals[-1 if self.after else 0], []
        for place, rival in enumerate(self.rivals):
            gain, colour = rival.after if self.after else rival.before, theme.accent if rival is winner else theme.muted
            name = Names(self.data, pen.words, NAME_LETTERS).rule(rival.split, short=True)
            bars.append(Bar(name, gain, colour, pen.numbers.score(gain), id=str(place)))
        high = max(max(rival.before, rival.after) for rival in self.rivals) or 1
        heading = pen.words("instability-gain-after" if self.after else "instability-gain-before")
        Bars(bars, self.area, high, heading, name_width=370, size=32).draw(pen)
