"""A video frame in BT.709 YUV 4:2:0 that is updated a patch at a time."""

import numpy as np

from cartlib.film.canvas import Patch

_LUMA = np.array([0.2126, 0.7152, 0.0722, 0])
_TO_Y = (_LUMA * 219 / 255).astype(np.float32)
_TO_U = ((np.array([0, 0, 1, 0]) - _LUMA) / 1.8556 * 224 / 255 / 4).astype(np.float32)
_TO_V = ((np.array([1, 0, 0, 0]) - _LUMA) / 1.5748 * 224 / 255 / 4).astype(np.float32)


class YuvFrame:
    def __init__(self, width: int, height: int) -> None:
        self.planes = np.full((height * 3 // 2, width), 128, np.uint8)
        self._y = self.planes[:height]
        self._u, self._v = self.planes[height:].reshape(2, height // 2, width // 2)

    def apply(self, patch: Patch) -> None:
        rows, columns = patch.area
        rgba = patch.pixels.astype(np.float32)
        self._y[rows, columns] = rgba @ _TO_Y + 16.5
        pairs = rgba[::2] + rgba[1::2]
        quads = pairs[:, ::2] + pairs[:, 1::2]
        half = slice(rows.start // 2, rows.stop // 2), slice(columns.start // 2, columns.stop // 2)
        self._u[half] = quads @ _TO_U + 128.5
        self._v[half] = quads @ _TO_V + 128.5
