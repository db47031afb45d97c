"""Hundreds of markers that are on the move for much of a film, drawn cheaply."""

import numpy as np

from cartlib.datasets import Dataset
from cartlib.stage import outlines
from cartlib.stage.geometry import Array
from cartlib.stage.markers import layers
from cartlib.stage.marks import Mark
from cartlib.stage.pen import Pen
from cartlib.stage.plane import MARKER_Z, Plane
from cartlib.tree.arrays import Mask

EDGE = 1.2  # pixels wide, half of it over the marker


class Scatter:
    """An edge costs twice what the marker does, so only a marker that lies over another, or over a line, has one."""

    def __init__(self, data: Dataset, touching: float, on_a_line: Mask) -> None:
        """Markers may overlap if their rows are closer than `touching`, in the data's units."""
        near = np.linalg.norm(data.X[:, None] - data.X, axis=-1) < touching
        edged = np.tril(near, -1).any(axis=1) | on_a_line
        self.labels, self.layers = data.y, np.where(edged, 1 + layers(data.X, data.y), 0)

    def draw(self, pen: Pen, plane: Plane, spots: Array) -> None:
        """Markers pop in from left to right, and shrink away once past the edge of a zoomed view."""
        area, labels = plane.area, self.labels
        popped = np.clip(4 * plane.reveal - 3 * (spots[:, 0] - area.left) / area.width, 0, 1) if plane.reveal < 1 else 1
        margin = np.minimum(spots - area[:2], area[2:] - spots).min(axis=1)
        radii = plane.radius * popped * np.clip(1 + margin / plane.radius, 0, 1)
        for layer, label in sorted(set(zip(self.layers.tolist(), labels.tolist(), strict=True))):
            own, colour = (self.layers == layer) & (labels == label) & (radii > EDGE), pen.theme.of_class(label)
            outline = outlines.stamp(outlines.marker(label), spots[own], radii[own] - (0 if layer else EDGE / 2))
            # In the colour of the class's own region, an edge shows only where it is needed.
            edge = pen.theme.washed(colour) if layer else None
            pen.put(("rows", layer, label), Mark(outline, fill=colour, stroke=edge, width=EDGE, z=MARKER_Z))
