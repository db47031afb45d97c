"""Places on the stage, in pixels of a 1920×1080 frame with y running down."""

from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]
XY = tuple[float, float]

WIDTH, HEIGHT = 1920, 1080


class Rect(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, centre: XY, width: float, height: float) -> Self:
        x, y = centre
        return cls(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> XY:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def inset(self, by: float) -> "Rect":
        return Rect(self.left + by, self.top + by, self.right - by, self.bottom - by)

    def overlaps(self, other: "Rect") -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom

    def grid(self, columns: int, rows: int = 1, gap: XY = (40, 40)) -> list["Rect"]:
        """Equal cells, row by row."""
        across, down = (self.width + gap[0]) / columns, (self.height + gap[1]) / rows
        corners = [
            (self.left + column * across, self.top + row * down) for row in range(rows) for column in range(columns)
        ]
        return [Rect(x, y, x + across - gap[0], y + down - gap[1]) for x, y in corners]


FRAME = Rect(0, 0, WIDTH, HEIGHT)
BODY = Rect(80, 150, 1840, 920)  # between the title and the caption
# Plot areas. A legend goes above each, and ticks and axis names go to the left and below.
LEFT = Rect(170, 200, 870, 830)
RIGHT = Rect(1080, 200, 1840, 830)
WIDE = Rect(170, 200, 1840, 830)
BESIDE = Rect(920, 200, 1850, 920)  # for a figure without axes, such as a tree, next to LEFT


def lerp(start: float, end: float, amount: float) -> float:
    return end if amount == 1 else start + (end - start) * amount


def ease(progress: float) -> float:
    return progress * progress * (3 - 2 * progress)


def phase(progress: float, start: float, end: float) -> float:
    """Eased progress through the part of a motion between `start` and `end`."""
    return ease(min(max((progress - start) / (end - start), 0.0), 1.0))
