"""One node's rows along the feature that it asks about: all that can be drawn truly when there is no plane."""

from dataclasses import dataclass

import numpy as np

from cartlib.datasets import Dataset
from cartlib.stage.axes import Plot
from cartlib.stage.geometry import Array, Rect
from cartlib.stage.growth.bins import Spread
from cartlib.stage.growth.piled_rows import draw_rows, ring_rows, row_keys, staggered
from cartlib.stage.legend import colour_of, draw_tall_legend
from cartlib.stage.pen import Pen
from cartlib.stage.plane import CUT_Z, RING_Z
from cartlib.tree import Node, Split, Tree

LEGEND_Y = 170
BATCHES = 8


@dataclass(eq=False, kw_only=True)
class Histogram(Plot):
    data: Dataset
    spread: Spread
    tree: Tree | None = None
    newest: str | None = None
    focus: str | None = None
    probe: Split | None = None  # a cut being tried
    errors: bool = True
    origin: Array | None = None  # where the markers come from; without one, they pop in where they stand
    origin_radius: float = 0
    arrival: float = 1

    def draw(self, pen: Pen) -> None:
        spread, theme = self.spread, pen.theme
        self.draw_axes(pen)
        self._draw_foot(pen)
        parts = self._parts()
        pen.box("ground", self.area, theme.panel)
        # The node's own colour stays under its two sides, so that they fade in over it and not over the ground.
        for node, box in [(self.tree[spread.node], self.area), *parts] if self.tree else ():
            side = node.id.removeprefix(spread.node)
            pen.box(("region", side), box, theme.washed(colour_of(theme, self.data, node.prediction)), z=1 + len(side))
        for node, box in parts:
            if self.data.classes is None and self.arrival == 1:
                y = float(np.clip(self.up(node.prediction), box.top, box.bottom))
                pen.line(("mean", node.id), [(box.left, y), (box.right, y)], theme.text, 4, z=RING_Z, entrance="draw")
        if self.probe or len(parts) > 1:
            self._draw_cut(pen, glowing=bool(self.probe) or self.newest == spread.node)
        ringed = self.errors and self.data.classes is not None and bool(parts)
        self._draw_rows(pen, parts if ringed else [])
        keys, kept = row_keys(pen, spread.sample.rows if self.data.classes else self.data, ringed)
        draw_tall_legend(pen, keys, (self.area.left, LEGEND_Y), max(self.area.width + 20, 730), kept)

    def _parts(self) -> list[tuple[Node, Rect]]:
        """The node with the whole area or, once it has split, its two children with a side each."""
        id, cut = self.spread.node, self.spread.cut
        if self.tree is None:
            return []
        if self.tree[id].is_leaf or cut is None:
            return [(self.tree[id], self.area)]
        return [
            (self.tree[id + "L"], self.area._replace(right=cut)),
            (self.tree[id + "R"], self.area._replace(left=cut)),
        ]

    def _draw_foot(self, pen: Pen) -> None:
        spread, area, muted = self.spread, self.area, pen.theme.muted
        for index, (x, label) in enumerate(spread.labels):
            drop = 29 * (spread.two_lines and index % 2)
            pen.line(("notch", x, label), [(x, area.bottom), (x, area.bottom + 7)], pen.theme.line, 2)
            pen.text(("label", x, label), label, (x, area.bottom + 26 + drop), colour=muted if spread.axis else None)
        y = area.bottom + (84 if spread.two_lines else 66)
        pen.text("name", pen.elide(spread.name, area.width, 26, "Bold"), (area.centre[0], y), 26, weight="Bold")
        whose = spread.whose or spread.sample.note(pen)
        pen.text("whose", whose, (area.centre[0], y + 32 if spread.name else y - 30))

    def _draw_cut(self, pen: Pen, glowing: bool) -> None:
        spread, area, theme, x = self.spread, self.area, pen.theme, self.spread.cut
        if self.probe and self.probe.threshold is not None and spread.axis:
            x = area.left + float(np.clip(spread.axis.share(self.probe.threshold), 0, 1)) * area.width
        if x is None:
            return
        key, ends = ("cut", spread.node), [(x, area.bottom), (x, area.top - 34)]
        if glowing:
            pen.line((key, "glow"), ends, theme.accent, 14, opacity=0.22, z=CUT_Z, entrance="draw")
        pen.line(key, ends, theme.accent if glowing else theme.muted, 4.5 if glowing else 2, z=RING_Z, entrance="draw")
        pen.text((key, "yes"), pen.words("yes"), (x - 14, area.top - 20), colour=theme.muted, align="right")
        pen.text((key, "no"), pen.words("no"), (x + 14, area.top - 20), colour=theme.muted, align="left")

    def _draw_rows(self, pen: Pen, judged: list[tuple[Node, Rect]]) -> None:
        spread, y, spots = self.spread, self.spread.sample.rows.y, self.spread.spots
        # A wave from left to right: few markers move at once, and the eye can follow them.
        along = staggered(self.arrival, self._across(spots), 0.88 if self.origin is None else 0.72)
        along = along * along * (3 - 2 * along)
        origin = spots if self.origin is None or self.arrival == 1 else self.origin
        centres = origin + (spots - origin) * along[:, None]
        radii = self.origin_radius + (spread.radius - self.origin_radius) * np.sqrt(along)
        # Grouped and ordered by where they set off, markers already on show start as the very same paths.
        starts = origin if self.origin_radius else spots
        order, batches = np.lexsort(starts.T), (BATCHES * self._across(starts)).astype(np.intp)
        sample = spread.sample._replace(shades=spread.sample.shades[order])
        draw_rows(pen, ("rows", spread.node), sample, centres[order], radii[order], batches[order])
        wrong = np.zeros(len(y), bool)
        for node, box in judged:
            wrong |= (y != node.prediction) & (spots[:, 0] >= box.left) & (spots[:, 0] < box.right) & (along == 1)
        if wrong.any():
            ring_rows(pen, "wrong", spots[wrong], spread.radius, batches[wrong])

    def _across(self, spots: Array) -> Array:
        return (spots[:, 0] - self.area.left) / self.area.width
