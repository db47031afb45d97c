"""A threshold sliding across the plane, with the stump that it would make and a chart of its gain."""

import numpy as np

from cartlib.stage.axes import Axis
from cartlib.stage.chart import Chart, Curve, Guide, Pin
from cartlib.stage.figure import Pose
from cartlib.stage.geometry import Rect, ease, lerp
from cartlib.stage.growing_tree import Growing
from cartlib.stage.plane import Plane
from cartlib.studies.thresholds import Scan
from cartlib.tree import Split

AREA = Rect(1060, 620, 1800, 830)


class GainSearch:
    def __init__(self, growing: Growing[Plane], criterion: str) -> None:
        self.growing, self.story, self.criterion = growing, growing.story, criterion
        gain = Axis(self.story.words("label-gain"), -0.08, growing.diagram.tree.root.impurity)
        self.chart = Chart(area=AREA, x=growing.plane.x, y=gain)

    def begin(self, scan: Scan) -> None:
        """At the feature's lowest candidate, with none of its curve drawn yet."""
        plane, chart, cuts = self.growing.plane, self.chart, scan.found.thresholds
        chart.x, chart.reach = (plane.x, plane.y)[scan.feature], cuts[0]
        chart.put(gain=Curve(cuts, scan.found.gains, self.story.theme.text))
        self.growing.diagram.key = self.story.words("label-trying")
        self._try_at(scan, cuts[0])

    def along(self, scan: Scan) -> Pose:
        cuts = scan.found.thresholds
        return lambda progress: self._try_at(scan, lerp(cuts[0], cuts[-1], progress))

    def back(self, scan: Scan) -> Pose:
        """From the last candidate to one that has a fair share of the rows on each side."""
        cuts = scan.found.thresholds
        return lambda progress: self._try_at(scan, lerp(cuts[-1], cuts[3 * len(cuts) // 4], ease(progress)))

    def _try_at(self, scan: Scan, threshold: float) -> None:
        # The card names the line's own place, so that place is a short number.
        threshold = float(np.clip(round(threshold, 2), *scan.found.thresholds[[0, -1]]))
        growing, chart, gain = self.growing, self.chart, scan.gain(threshold)
        growing.plane.probe, growing.diagram.tree = Split(scan.feature, threshold), scan.stump(threshold)
        growing.tag_impurities(self.criterion)
        chart.reach = max(chart.reach, threshold)
        chart.put(now=Pin(threshold, gain, self.story.theme.accent, self.story.numbers.score(gain)))

    def mark_floor(self, floor: float, label: str) -> None:
        """Zooms in until the floor stands clear of zero, and draws it."""
        chart, story = self.chart, self.story
        chart.drop("now")
        story.sweep(1.0, chart.zoom(chart.x.span, (-0.32 * floor, 2 * floor)))
        chart.put(floor=Guide("y", floor, story.theme.accent, label))
        story.move(0.7)
