"""Curves of impurity against the mix, and a split as a chord under one of them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from cartlib.stage import outlines
from cartlib.stage.chart import Chart, Curve
from cartlib.stage.legend import SPACING, SYMBOL_WIDTH, Key, draw_legend
from cartlib.stage.pen import Pen
from cartlib.studies.films.impurity import MEASURES, SHARES, Mix, Parting, curve
from cartlib.theme import Theme

DASHES = 16


def measure_colour(theme: Theme, measure: str) -> str:
    """Neither of the two classes' colours."""
    return {"error": theme.muted, "gini": theme.of_class(2), "entropy": theme.of_class(3)}[measure]


@dataclass(eq=False, kw_only=True)
class ImpurityChart(Chart):
    mix: Mix
    traced: Mapping[str, tuple[float, float]] = field(default_factory=dict)  # the shares drawn so far, by measure
    watched: Sequence[str] = ()  # the measures that carry a point; the other curves are dimmed
    parting: Parting | None = None
    averaged: bool = False  # the children's average is marked
    chords: bool = False
    labelled: bool = False  # the points are named

    def draw(self, pen: Pen) -> None:
        self.layers = {}
        for measure, (low, high) in self.traced.items():
            part = (low - 1e-9 <= SHARES) & (high + 1e-9 >= SHARES)
            if part.any() and (measure in self.watched or self.parting is None):
                colour, name = measure_colour(pen.theme, measure), pen.words(f"criterion-{measure}")
                opacity = 1 if measure in self.watched else 0.45
                self.layers[self._slot(measure)] = Curve(
                    SHARES[part], curve(measure)[part], colour, name, width=5, opacity=opacity
                )
        super().draw(pen)
        if self.averaged:  # the gaps are named after the curves, in the same row
            taken = sum(SYMBOL_WIDTH + pen.measure(pen.words(f"criterion-{name}")) + SPACING for name in self.watched)
            gap = Key(pen.words("label-gain"), pen.theme.accent, "line")
            draw_legend(pen, [gap], (self.area.left + taken, self.area.top - 30), self.area.width)
        for measure in self.watched:
            self._draw_point(pen, measure, "parent", self.mix)
            if self.parting:
                self._draw_parting(pen, measure, self.parting)
        if self.x.high < 0.9:
            pen.text(
                "zoom", pen.words("label-zoom"), (self.area.right, self.area.top - 30), 24, pen.theme.muted, "right"
            )
        x = float(self.across(self.mix.share))
        if not self.watched:  # only the share, as yet
            pen.line("plumb", [(x, self.area.bottom), (x, self.area.top)], pen.theme.line, 2, z=4)
            pen.text(
                "p", f"p = {pen.numbers.fixed(self.mix.share, 2)}", (x + 12, self.area.bottom - 36), 28, align="left"
            )
        elif not self.chords:
            top = float(self.up(max(map(self.mix.impurity, self.watched))))
            pen.line("plumb", [(x, self.area.bottom), (x, top)], pen.theme.line, 2, z=4)

    def _slot(self, measure: str) -> str:
        """A split's measures take turns in one slot, so that one curve bends into the next."""
        return str((self.watched if self.parting else MEASURES).index(measure))

    def _draw_point(self, pen: Pen, measure: str, name: str, mix: Mix) -> None:
        x, y = self.at(mix.share, mix.impurity(measure))
        colour = measure_colour(pen.theme, measure) if name == "parent" else pen.theme.text
        pen.dots((self._slot(measure), name), [(x, y)], colour, 12 if name == "parent" else 10, z=20)
        if self.labelled:
            # Outside the arch, where no line runs; at its foot, beyond the chord.
            text = pen.words(f"impurity-label-{name}")
            if measure != "error":  # the sum takes this value, where the error's counts rows
                text += f": {pen.numbers.score(mix.impurity(measure))}"
            reach = pen.measure(text, 26) / 2 + 14
            at = (x + (reach if mix.share > 0.5 else -reach), y - 30)
            if at[0] - reach < self.area.left:
                at = (x + reach + 60, min(y, self.area.bottom - 22))
            pen.text((self._slot(measure), name, "label"), text, at, 26, colour)

    def _draw_parting(self, pen: Pen, measure: str, parting: Parting) -> None:
        for name, child in zip(("left", "right"), parting.children, strict=True):
            self._draw_point(pen, measure, name, child)
        if not self.averaged:
            return
        theme, ends = pen.theme, [self.at(child.share, child.impurity(measure)) for child in parting.children]
        if self.chords:
            dashes = np.linspace(ends[0], ends[1], 2 * DASHES)  # always as many, so that one chord glides into the next
            chord = outlines.segments(dashes[::2], dashes[1::2])
            pen.path((self._slot(measure), "chord"), chord, theme.text, 3.5, z=12, entrance="draw")
            if not parting.gain(measure):  # it lies on the curve, where only a casing keeps it in sight
                pen.path((self._slot(measure), "casing"), chord, theme.background, 11, z=11.5)
        x, y = self.at(self.mix.share, parting.after(measure))
        top = float(self.up(self.mix.impurity(measure)))
        pen.line((self._slot(measure), "gap"), np.array([(x, y), (x, top)]), theme.accent, 7, z=15)
        pen.dots((self._slot(measure), "after"), [(x, y)], theme.text, 7, z=21)
        if self.labelled:
            text = pen.words("impurity-label-after")
            (x0, y0), (x1, y1) = ends
            aside = min(4 * (y0 - y1) / (x1 - x0), 1) * (pen.measure(text, 26) / 2 + 8)  # clear of a rising chord
            pen.text((self._slot(measure), "after", "label"), text, (x + aside, y + 34), 26)
            value = pen.numbers.score(parting.after(measure))
            pen.text((self._slot(measure), "after", "value"), value, (x + aside, y + 68), 26, weight="Bold")
