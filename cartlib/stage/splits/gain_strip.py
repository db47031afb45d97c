"""A node's rows sorted along one feature, with the gain of every threshold drawn beneath them."""

from dataclasses import dataclass, field, replace

import numpy as np

from cartlib.stage import outlines
from cartlib.stage.axes import Axis
from cartlib.stage.chart import Chart, Curve
from cartlib.stage.figure import Pose
from cartlib.stage.geometry import Array, Rect, ease, lerp
from cartlib.stage.markers import draw_markers, shades
from cartlib.stage.pen import Pen
from cartlib.stage.plane import Plane
from cartlib.studies.thresholds import Scan
from cartlib.tree import Split

AREAS = (Rect(1060, 236, 1840, 436), Rect(1060, 630, 1840, 830))  # by feature
RAIL = 30  # above the chart
FEW = 30  # candidates; more are not marked one by one


@dataclass(eq=False, kw_only=True)
class Strip(Chart):
    scan: Scan
    plane: Plane  # where the rows come from
    landed: float = 1  # how far the rows have flown from the plane
    threshold: float | None = None
    leading: bool = True  # its threshold is the one being pointed at
    gauged: bool = True  # the scale of gain is shown
    midpoints: bool = False
    band: int | None = None  # the candidate whose whole step is shaded
    _unnamed: Chart | None = field(default=None, init=False)  # kept, since its axes remember their ticks

    def set(self, threshold: float) -> None:
        """Here and on the plane."""
        self.threshold, self.plane.probe = threshold, Split(self.scan.feature, threshold)

    def slide(self, end: float) -> Pose:
        start = end if self.threshold is None else self.threshold
        return lambda progress: self.set(lerp(start, end, ease(progress)))

    def cross(self, progress: float) -> None:
        """A pose: the threshold passes every row at a steady pace, and the gain is drawn behind it."""
        self.reach = lerp(self.scan.edges[0], self.scan.edges[-1], progress)
        self.set(self.reach)

    def draw_axes(self, pen: Pen) -> list[float]:
        """The feature is named at the axis's end, where it cannot be taken for the title of what is below."""
        area, name = self.area, pen.elide(self.x.label, self.area.width, 26)
        pen.text("feature", name, (area.right, area.bottom + 62), 26, pen.theme.muted, "right")
        y = self.y if self.gauged else replace(self.y, label="", ticks=())
        if self._unnamed is None or self._unnamed.y != y:
            self._unnamed = Chart(area=area, x=replace(self.x, label=""), y=y)
        return self._unnamed.draw_axes(pen)

    def draw(self, pen: Pen) -> None:
        scan, area, theme = self.scan, self.area, pen.theme
        few, rail = len(scan.found.gains) <= FEW, area.top - RAIL
        self.layers = {"gain": Curve(scan.edges, scan.found.gains, theme.text, steps=True, width=3 if few else 2)}
        super().draw(pen)
        pen.line("rail", [(area.left, rail), (area.right, rail)], theme.line, 2)
        self._draw_rows(pen, rail)
        if few:
            x = self.across(scan.edges)
            drops = outlines.segments(*(np.column_stack([x, np.full_like(x, y)]) for y in (rail, area.bottom)))
            pen.path("drops", drops, theme.line, 1.5, opacity=0.45 * self.landed**8)
        if self.band is not None:
            left, right = self.across(scan.edges[self.band : self.band + 2]).tolist()
            pen.box("band", area._replace(left=left, right=right, top=rail), theme.washed(theme.accent), z=-1)
        if self.midpoints and few:
            spots = self.place(scan.found.thresholds, scan.found.gains)[scan.found.thresholds <= self.reach]
            pen.dots("midpoints", spots, theme.text, 7, z=12)
        if self.threshold is not None:
            self._draw_threshold(pen, self.threshold, rail)

    def _draw_rows(self, pen: Pen, rail: float) -> None:
        data, rows = self.scan.data, self.scan.rows
        labels, x = shades(data, rows), self.across(data.X[rows, self.scan.feature])
        crowded = np.diff(np.sort(x)).min() < 20
        _, apart = np.unique(x // 7 + 1j * labels, return_index=True)  # more would only smear into each other
        rows, labels, x = rows[apart], labels[apart], x[apart]
        lanes = np.unique(labels, return_inverse=True)[1]
        # Rows that would hide each other take a lane for each class.
        y = rail + crowded * (lanes.max() / 2 - lanes) * min(15, 36 / max(lanes.max(), 1))
        flown: Array = np.clip(1.5 * self.landed - 0.5 * (x - self.area.left) / self.area.width, 0, 1)[:, None]
        start = self.plane.spots(data.X[rows])
        centres = start + (np.column_stack([x, y]) - start) * flown
        radius = self.plane.radius + ((6 if crowded else 12) - self.plane.radius) * self.landed
        draw_markers(pen, "rows", data, labels, centres, radius, z=60 if self.landed < 1 else 13)

    def _draw_threshold(self, pen: Pen, threshold: float, rail: float) -> None:
        gain, colour = self.scan.gain(threshold), pen.theme.accent if self.leading else pen.theme.muted
        x, y = self.at(threshold, gain)
        pen.line("threshold", [(x, rail - 22), (x, self.area.bottom)], colour, 4 if self.leading else 2, z=14)
        if not self.gauged:
            return
        pen.dots("now", [(x, y)], colour, 10, z=20)
        label = pen.words("sweep-tag", gain=gain)
        at = (min(x, self.area.right + 30 - pen.measure(label, 26, "Bold") / 2), rail - 42)
        pen.text("value", label, at, 26, colour, weight="Bold")


def strips_for(plane: Plane, scans: list[Scan], label: str) -> list[Strip]:
    """On one scale of gain, with their rows still on the plane."""
    axes, y = (plane.x, plane.y), Axis(label, 0, 1.15 * max(scan.top for scan in scans) or 1)
    return [
        Strip(area=AREAS[scan.feature], x=axes[scan.feature], y=y, scan=scan, plane=plane, landed=0, reach=-np.inf)
        for scan in scans
    ]


def point_at(strips: list[Strip], split: Split) -> None:
    """This cut leads, and the other feature shows its best."""
    for strip in strips:
        strip.leading, strip.plane.probe = strip.scan.feature == split.feature, split
        strip.threshold = split.threshold if strip.leading else strip.scan.best.threshold
