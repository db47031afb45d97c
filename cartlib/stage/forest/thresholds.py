"""What each threshold on a feature gains, with the one that is being tried."""

from dataclasses import dataclass
from typing import Literal

from cartlib.stage.chart import Chart, Curve, Pin
from cartlib.stage.pen import Pen
from cartlib.studies.films.extra import Cut, GainCurve


@dataclass(eq=False, kw_only=True)
class ThresholdChart(Chart):
    curve: GainCurve
    tried: Cut | None = None  # the curve appears with the first
    chosen: bool = False  # whether that cut is the node's choice
    faint: bool = False  # once the curve is no longer searched

    def draw(self, pen: Pen) -> None:
        theme, curve, cut = pen.theme, self.curve, self.tried
        if cut:
            line, ink = theme.line if self.faint else theme.muted, theme.accent if self.chosen else theme.text
            self.put(
                gain=Curve(curve.edges, curve.gains, line, steps=True, width=3),
                cut=Pin(cut.threshold, cut.gain, ink, pen.numbers.score(cut.gain), self._side(cut)),
            )
        super().draw(pen)

    def _side(self, cut: Cut) -> Literal["above", "left", "right"]:
        """A drawn cut's label goes downhill, where the curve is not, unless the chart ends there."""
        if not self.faint or not 0.22 < self.x.share(cut.threshold) < 0.8 or cut.gain < 0.15 * self.y.high:
            return "above"
        return "left" if cut.threshold < self.curve.best.threshold else "right"
