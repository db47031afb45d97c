"""Pillow's perspective transform, for the common case of an upright image that is enlarged.

Pillow weighs 4 or 16 neighbours for every pixel. Upright, the same sums split into columns and then rows.
"""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray
from PIL import Image

# Each row gives, from the neighbouring samples, one coefficient of the polynomial that runs between the middle two.
_KERNELS: dict[int, NDArray[np.float64]] = {
    Image.Resampling.BILINEAR: np.array([[1, 0], [-1, 1]], dtype=float),
    Image.Resampling.BICUBIC: np.array([[0, 1, 0, 0], [-1, 0, 1, 0], [2, -2, 1, -1], [-1, 1, -1, 1]], dtype=float),
}


def transformed(image: Image.Image, size: tuple[int, int], homography: Sequence[float], resampling: int) -> Image.Image:
    across, shear_x, left, shear_y, down, top, tilt_x, tilt_y = homography
    upright = max(map(abs, (shear_x, shear_y, tilt_x, tilt_y))) < 1e-12
    if not (upright and resampling in _KERNELS and 0 < across < 0.5 and 0 < down < 0.5 and min(size) > 0):
        return image.transform(size, Image.Transform.PERSPECTIVE, homography, resampling)
    kernel, (width, height) = _KERNELS[resampling], size
    columns = np.asarray(image.convert("RGBa")).transpose(1, 0, 2).reshape(image.width, -1).astype(float)
    widened = np.zeros((width, image.height * 4))
    for where, values in _between(columns, across * (np.arange(width) + 0.5) + left, kernel):
        widened[where] = values
    rows = widened.reshape(width, image.height, 4).transpose(1, 0, 2).reshape(image.height, -1)
    result = np.zeros((height, width * 4), np.uint8)
    for where, values in _between(rows, down * (np.arange(height) + 0.5) + top, kernel):
        result[where] = values.astype(np.int32).clip(0, 255)
    return Image.frombuffer("RGBa", size, result, "raw", "RGBa", 0, 1).convert("RGBA")


def _between(
    lines: NDArray[np.float64], positions: NDArray[np.float64], kernel: NDArray[np.float64]
) -> Iterator[tuple[slice, NDArray[np.float64]]]:
    """The lines at these rising positions, a gap between two given lines at a time. Those outside are left out."""
    taps = len(kernel)
    padded = np.pad(lines, ((taps // 2, taps // 2), (0, 0)), mode="edge")
    powers = np.vander((positions - 0.5) % 1, taps, increasing=True)
    edges = np.searchsorted(positions, (np.arange(len(lines) + 2) - 0.5).clip(0, len(lines))).tolist()
    for gap in range(len(lines) + 1):
        where = slice(edges[gap], edges[gap + 1])
        yield where, powers[where] @ (kernel @ padded[gap : gap + taps])
