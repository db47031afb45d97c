"""Two features as a plane: the rows as markers, and a tree as the boxes that it paints."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from cartlib.datasets import Dataset
from cartlib.stage import outlines
from cartlib.stage.axes import Axis, Plot, View
from cartlib.stage.geometry import LEFT, XY, Array, Rect
from cartlib.stage.legend import Key, colour_of, draw_legend, target_keys
from cartlib.stage.markers import Fans, draw_markers, drawn_rows, fans, layers, shades
from cartlib.stage.marks import Mark
from cartlib.stage.names import Names
from cartlib.stage.pen import Pen
from cartlib.tree import Split, Tree

REGION_Z, CUT_Z, MARKER_Z, RING_Z = 1, 10, 20, 25
MOST_TRACKED = 40  # leaves; in a larger tree no eye follows one box, and a mark for each is slow


def draw_patchwork(pen: Pen, key: Hashable, corners: Array, fills: Sequence[str]) -> None:
    """Four-cornered regions, as one path for each colour."""
    for fill in dict.fromkeys(fills):
        own = corners[[each == fill for each in fills]]
        pen.put((key, fill), Mark(outlines.segments(own, np.roll(own, -1, axis=1)), fill=fill, z=REGION_Z))


@dataclass(eq=False, kw_only=True)
class Plane(Plot):
    data: Dataset
    features: tuple[int, int] = (0, 1)  # across, up
    tree: Tree | None = None
    newest: str | None = None  # the node whose cut glows
    focus: str | None = None  # the node whose box is outlined
    probe: Split | None = None  # a cut being tried in `focus`, or else across the whole plane
    errors: bool = True
    legend: bool = True
    markers: bool = True
    radius: float = 8
    reveal: float = 1  # how far the markers have popped in
    fan: float = 0  # how far classes that share a spot have spread out: 1 parts them, 2 adds spokes
    seed: int = 0  # chooses the rows that are drawn of a large table
    _fans: tuple[Dataset, Fans] | None = field(default=None, init=False)
    _layers: NDArray[np.intp] | None = field(default=None, init=False)

    @classmethod
    def of(cls, names: Names, area: Rect = LEFT, features: tuple[int, int] = (0, 1), **state: Any) -> Self:
        """A plane whose axes fit the table."""
        data = names.data
        x, y = (Axis.around(names.axis(j), data.X[:, j], is_date=data.features[j].is_date) for j in features)
        return cls(area=area, x=x, y=y, data=data, features=features, **state)

    def spots(self, X: Array) -> Array:
        return self.place(X[:, self.features[0]], X[:, self.features[1]])

    def shows(self, X: Array) -> bool:
        """Whether these rows are comfortably in view."""
        inner, spots = self.area.inset(30), self.spots(X)
        return bool(((spots >= inner[:2]) & (spots <= inner[2:])).all())

    def window(self, X: Array, least: float, within: View) -> tuple[View, float]:
        """A view of these rows with a margin, and its size as a share of the wider view, whose shape it keeps."""
        values, (lows, highs) = X[:, self.features], np.transpose(within)
        share = float(np.clip((1.45 * np.ptp(values, axis=0) / (highs - lows)).max(), least, 1))
        size = share * (highs - lows)
        starts = np.minimum(np.maximum((values.min(axis=0) + values.max(axis=0) - size) / 2, lows), highs - size)
        (left, bottom), (right, top) = starts.tolist(), (starts + size).tolist()
        return ((left, right), (bottom, top)), share

    def draw(self, pen: Pen) -> None:
        pen.box("ground", self.area, pen.theme.panel)
        self.draw_axes(pen)
        boxes = self.boxes()
        if self.tree:
            self._draw_regions(pen, self.tree, boxes)
        if self.focus in boxes:
            pen.box(("focus", self.focus), boxes[self.focus], None, pen.theme.accent, 3, z=CUT_Z + 1)
        if self.probe:
            self._draw_cut(pen, self.focus or "", self.probe, boxes.get(self.focus or "", self.area), glowing=True)
        ringed = self.errors and self.tree is not None and self.data.classes is not None
        if self.markers:
            self._draw_rows(pen, ringed)
        if self.legend:
            wrong = [Key(pen.words("label-wrong"), pen.theme.text, "ring")] if ringed else []
            at = (self.area.left, self.area.top - 30)
            draw_legend(pen, target_keys(pen, self.data), at, self.area.width + 20, wrong)

    def _cut_at(self, split: Split) -> float:
        assert split.threshold is not None, "a plane can show only thresholds"
        return float((self.across if split.feature == self.features[0] else self.up)(split.threshold))

    def boxes(self, tree: Tree | None = None) -> dict[str, Rect]:
        """Each node's box in pixels, cut off at the plane's edges. The tree is the plane's own unless given."""
        boxes, tree = {"": self.area}, tree or self.tree
        for node in tree.nodes.values() if tree else ():
            if node.split:
                box, cut = boxes[node.id], self._cut_at(node.split)
                if node.split.feature == self.features[0]:
                    cut = min(max(cut, box.left), box.right)
                    sides = box._replace(right=cut), box._replace(left=cut)
                else:
                    cut = min(max(cut, box.top), box.bottom)
                    sides = box._replace(top=cut), box._replace(bottom=cut)
                boxes[node.id + "L"], boxes[node.id + "R"] = sides
        return boxes

    def _draw_regions(self, pen: Pen, tree: Tree, boxes: dict[str, Rect]) -> None:
        theme = pen.theme
        strength = 1 if self.data.classes else 1.5
        fills = {
            id: theme.washed(colour_of(theme, self.data, node.prediction), strength) for id, node in tree.nodes.items()
        }
        if len(tree.leaves) > MOST_TRACKED:
            self._draw_crowd(pen, tree, boxes, fills)
            return
        for id, node in tree.nodes.items():
            if node.split:
                self._draw_cut(pen, id, node.split, boxes[id], glowing=id == self.newest)
            elif boxes[id].width > 0 and boxes[id].height > 0:
                pen.box(("region", id), boxes[id], fills[id], z=REGION_Z + len(id) / (len(id) + 1))
                # A box is born in its parent's colour, so that it parts rather than appears.
                pen.comes_from(("region", id), fill=fills[id[:-1]] if id else theme.panel)

    def _draw_crowd(self, pen: Pen, tree: Tree, boxes: dict[str, Rect], fills: dict[str, str]) -> None:
        sides = np.array([boxes[leaf.id] for leaf in tree.leaves])
        corners = sides[:, [(0, 1), (2, 1), (2, 3), (0, 3)]]
        draw_patchwork(pen, "regions", corners, [fills[leaf.id] for leaf in tree.leaves])
        cuts = [self.cut_across(node.split, boxes[node.id]) for node in tree.nodes.values() if node.split]
        ends = np.reshape([ends for ends, visible in cuts if visible], (-1, 2, 2))
        pen.path("cuts", outlines.segments(ends[:, 0], ends[:, 1]), pen.theme.muted, 2 if self.axes else 1.2, z=CUT_Z)
        if self.newest in boxes and (split := tree[self.newest].split):
            self._draw_cut(pen, self.newest, split, boxes[self.newest], glowing=True)

    def cut_across(self, split: Split, box: Rect) -> tuple[list[XY], bool]:
        """The cut's two ends, and whether it lies in the box."""
        cut = self._cut_at(split)
        if split.feature == self.features[0]:
            return [(cut, box.bottom), (cut, box.top)], box.left <= cut <= box.right and box.height > 0
        return [(box.left, cut), (box.right, cut)], box.top <= cut <= box.bottom and box.width > 0

    def _draw_cut(self, pen: Pen, id: str, split: Split, box: Rect, glowing: bool) -> None:
        ends, visible = self.cut_across(split, box)
        key = "cut", id, split.feature
        if visible and glowing:
            pen.line((key, "glow"), ends, pen.theme.accent, 14, opacity=0.22, z=CUT_Z + 2, entrance="draw")
            pen.line(key, ends, pen.theme.accent, 4.5, z=CUT_Z + 3, entrance="draw")
        elif visible:
            pen.line(key, ends, pen.theme.muted, 2 if self.axes else 1.2, z=CUT_Z, entrance="draw")

    def _draw_rows(self, pen: Pen, ringed: bool) -> None:
        rows = drawn_rows(len(self.data), seed=self.seed)
        X, labels = self.data.X[rows], shades(self.data, rows)
        if self._fans is None or self._fans[0] is not self.data:
            self._fans = self.data, fans(X[:, self.features], labels)
        directions, mixed = self._fans[1]
        spots = self.spots(X)
        spread = (0.75 + 0.85 * self.fan) * self.radius
        centres = spots + directions * np.minimum(spread, self._room(spots))
        # Markers pop in from left to right, and shrink away at the edge of a zoomed view.
        popped = np.clip(self.reveal * 4 - 3 * np.clip((spots[:, 0] - self.area.left) / self.area.width, 0, 1), 0, 1)
        margin = np.minimum(centres - self.area[:2], self.area[2:] - centres).min(axis=1)
        inside = np.clip(margin / self.radius, 0, 1) * popped
        radii = self.radius * inside * np.where(mixed, min(0.8 + 0.2 * self.fan, 1), 1)
        if self.fan > 1:  # opened so wide that spokes must say where the rows really are
            fanned, opacity = mixed & (inside == 1), min(self.fan - 1, 1)
            spokes = outlines.segments(spots[fanned], centres[fanned])
            pen.path("spokes", spokes, pen.theme.text, 2, opacity=opacity, z=MARKER_Z - 2)
            pen.dots("hubs", spots[fanned], pen.theme.text, 5, opacity=opacity, z=MARKER_Z - 1)
        # Rows keep their layers when their values change, so that each marker glides to its own new place.
        if self._layers is None or len(self._layers) != len(rows):
            self._layers = layers(X[:, self.features], labels)
        for layer in np.unique(self._layers).tolist():
            own = self._layers == layer
            draw_markers(pen, ("rows", layer), self.data, labels[own], centres[own], radii[own], z=MARKER_Z)
        if ringed and self.tree:
            wrong = (self.tree.predict(X) != labels) & (inside > 0)
            crowded = wrong.sum() > 20
            # Until a fan opens, one ring goes round the whole spot.
            ringed_at = spots + (centres - spots) * min(self.fan, 1)
            size = self.radius * (1.6 if crowded else 2.1 - 0.45 * min(self.fan, 1)) * inside
            width, opacity = (1.3, 0.6) if crowded else (2.2, 1)
            pen.rings("errors", ringed_at[wrong], pen.theme.text, size[wrong], width, opacity=opacity, z=RING_Z)
        if len(rows) < len(self.data) and self.legend:
            note = pen.words("label-sample", shown=len(rows), count=len(self.data))
            corner = (self.area.right - 12, self.area.top + 16)  # in the axis's margin, clear of the highest rows
            plate = Rect(corner[0] - pen.measure(note) - 12, self.area.top, self.area.right, self.area.top + 31)
            pen.box("sample plate", plate, pen.theme.background, opacity=0.8, z=RING_Z + 1)
            pen.text("sample", note, corner, colour=pen.theme.muted, align="right")

    def _room(self, spots: Array) -> Array:
        """How far each marker may move from its spot and stay in its leaf."""
        if not self.tree:
            return np.full_like(spots, np.inf)
        boxes = self.boxes()
        leaves = np.array([boxes[leaf.id] for leaf in self.tree.leaves])
        around = leaves[self.tree.apply(self.data.X[drawn_rows(len(self.data), seed=self.seed)])]
        return np.asarray(0.8 * np.maximum(np.minimum(spots - around[:, :2], around[:, 2:] - spots), 0))
