"""A video frame in BT.709 YUV 4:2:0 that is updated a patch at a time."""

import av
import numpy as np
from av.video.reformatter import Interpolation, VideoReformatter

from cartlib.film.canvas import Patch
from cartlib.film.picture import Pixels


class YuvFrame:
    def __init__(self, width: int, height: int) -> None:
        self._bytes = np.full((height * 3 // 2, width), 128, np.uint8)
        self._reformatter = VideoReformatter()

    def apply(self, patch: Patch) -> None:
        converted = self._reformatter.reformat(
            av.VideoFrame.from_numpy_buffer(patch.pixels, format="rgba"),
            format="yuv420p",
            dst_colorspace="ITU709",
            interpolation=Interpolation.AREA,  # reads nothing beyond its own 2 × 2 pixels, so patches leave no seam
            threads=1,
        )
        for plane, target, scale in zip(converted.planes, self._planes(), (1, 2, 2), strict=True):
            left, top = patch.left // scale, patch.top // scale
            samples = np.asarray(plane).reshape(plane.height, plane.line_size)
            target[top : top + plane.height, left : left + plane.width] = samples[:, : plane.width]

    def for_encoder(self) -> av.VideoFrame:
        """Shares this frame's memory, which is safe because x264 copies what it is given."""
        return av.VideoFrame.from_numpy_buffer(self._bytes, format="yuv420p")

    def _planes(self) -> tuple[Pixels, Pixels, Pixels]:
        height, width = len(self._bytes) * 2 // 3, self._bytes.shape[1]
        u, v = self._bytes[height:].reshape(2, height // 2, width // 2)
        return self._bytes[:height], u, v
