"""A plane's legend, running on over the figure beside it."""

from collections.abc import Sequence
from dataclasses import dataclass

from cartlib.stage.figure import Figure
from cartlib.stage.legend import Key, draw_legend, target_keys
from cartlib.stage.pen import Pen
from cartlib.stage.plane import Plane

ROOM = 1450


@dataclass(eq=False)
class WideLegend(Figure):
    plane: Plane
    extra: Sequence[Key] = ()

    def draw(self, pen: Pen) -> None:
        plane = self.plane
        wrong = [Key(pen.words("label-wrong"), pen.theme.text, "ring")] if plane.errors and plane.tree else []
        at = (plane.area.left, plane.area.top - 30)
        draw_legend(pen, target_keys(pen, plane.data), at, ROOM, [*self.extra, *wrong])
