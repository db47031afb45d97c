"""A frozen ImageMobject, resampled and blended as Manim's camera would, but only where it lies."""

from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from cartlib.film.picture import Box, View
from cartlib.film.stretch import transformed

if TYPE_CHECKING:
    from manim.mobject.types.image_mobject import AbstractImageMobject


class Bitmap:
    def __init__(self, mobject: "AbstractImageMobject") -> None:
        self.pixels = np.array(mobject.get_pixel_array())
        self.nbytes = self.pixels.nbytes
        self.corners = np.array(mobject.points[:, :2], dtype=float)  # upper left and right, lower left and right
        self._resampling = mobject.resampling_algorithm
        self.visible = bool(np.isfinite(mobject.points).all() and self.pixels[..., 3].any())

    def box(self, view: View, width: int, height: int) -> Box:
        corners = self._corner_pixels(view, width, height).astype(np.int64)
        (left, top), (right, bottom) = corners.min(axis=0).tolist(), corners.max(axis=0).tolist()
        return left, top, right, bottom

    def resampled(self, view: View, width: int, height: int) -> Image.Image | None:
        """The image that fills `box`, or None if it is too thin to see."""
        left, top, right, bottom = self.box(view, width, height)
        corners = self._corner_pixels(view, width, height) - (left, top)
        if _thickness(corners) < 0.5:
            return None
        rows, columns = self.pixels.shape[:2]
        sources = np.array([(0, 0), (columns, 0), (0, rows), (columns, rows)], dtype=float)
        equations = []
        for (x, y), (u, v) in zip(corners, sources, strict=True):
            equations += [(x, y, 1, 0, 0, 0, -u * x, -u * y), (0, 0, 0, x, y, 1, -v * x, -v * y)]
        try:
            homography = np.linalg.solve(np.array(equations), sources.ravel()).tolist()
        except np.linalg.LinAlgError:
            return None
        return transformed(Image.fromarray(self.pixels), (right - left, bottom - top), homography, self._resampling)

    def _corner_pixels(self, view: View, width: int, height: int) -> NDArray[np.float64]:
        scale = np.array([width / view.width, -height / view.height])
        return np.asarray((self.corners - (view.x, view.y)) * scale + (width / 2, height / 2))


def _thickness(corners: NDArray[np.float64]) -> float:
    """The height of a quadrilateral over its longest side."""
    sides = corners[[1, 3, 2, 0]] - corners[[0, 1, 3, 2]]
    lengths = np.linalg.norm(sides, axis=1)
    longest = int(lengths.argmax())
    (x0, y0), (x1, y1) = sides[longest], sides[longest - 1]
    return float(abs(x0 * y1 - y0 * x1) / lengths[longest]) if lengths[longest] else 0.0
