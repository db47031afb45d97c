"""One feature as a plane whose height is the target: a lane for each class, or a number and the tree's steps."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from cartlib.datasets import Dataset, Feature
from cartlib.stage.axes import Axis, View
from cartlib.stage.geometry import Array, Rect
from cartlib.stage.growth.piled_rows import scatter
from cartlib.stage.names import Names
from cartlib.stage.pen import Pen
from cartlib.stage.plane import RING_Z, Plane

MOST_NAMED_LANES = 12
FEW_ROWS = 40


def lifted(data: Dataset) -> Dataset:
    """The table with a second column, which says how high each row is drawn."""
    x, heights = data.X[:, 0], data.y.astype(float)
    if data.classes is not None and (len(data) > FEW_ROWS or len(np.unique(x + 1j * heights)) < len(data)):
        heights[np.lexsort((x, data.y))] += 0.7 * scatter(len(data))
    return replace(data, X=np.column_stack([x, heights]), features=(*data.features, Feature(data.target)))


@dataclass(eq=False, kw_only=True)
class Lanes(Plane):
    @classmethod
    def along(cls, names: Names, pen: Pen, area: Rect) -> Self:
        data = names.data
        x = Axis.around(names.axis(0), data.X[:, 0], is_date=data.features[0].is_date)
        if data.classes is None:
            y = Axis.around(names.axis(None), data.y)
        else:
            lanes = len(data.classes)
            ticks, room = range(lanes if lanes <= MOST_NAMED_LANES else 0), max(100, 600 / lanes - 30)
            y = Axis(names.axis(None), -0.6, lanes - 0.4, ticks, spell=lambda lane: pen.elide(names.label(lane), room))
        return cls(area=area, x=x, y=y, data=lifted(data))

    def window(self, X: Array, least: float, within: View) -> tuple[View, float]:
        """Only the feature's axis zooms."""
        (across, _), share = super().window(X * (1, 0), least, within)
        return (across, within[1]), share

    def draw(self, pen: Pen) -> None:
        super().draw(pen)
        if self.tree is None or self.data.classes is not None:
            return
        boxes = self.boxes()
        for leaf in self.tree.leaves:
            box, key = boxes[leaf.id], ("step", leaf.id)
            if box.width > 0:
                y, parent = (self._level(node.prediction) for node in (leaf, self.tree[leaf.id[:-1]]))
                pen.line(key, [(box.left, y), (box.right, y)], pen.theme.text, 5, z=RING_Z)
                pen.comes_from(key, at=(0, parent - y))

    def _level(self, prediction: float) -> float:
        return float(np.clip(self.up(prediction), self.area.top, self.area.bottom))
