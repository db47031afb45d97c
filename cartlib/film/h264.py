"""H.264 in which only the frames that differ pass through the encoder.

A repeated frame is a P slice whose every block says "as before". x264 writes one when it is given the same blank
frame twice. Copies of it go between the encoded frames, and all are numbered afresh.
"""

from collections import deque
from fractions import Fraction

import av
from av.codec.context import Flags
from av.video.codeccontext import VideoCodecContext
from av.video.frame import PictureType

from cartlib.film.canvas import Patch
from cartlib.film.coder import Coded, Coder
from cartlib.film.sizes import Size
from cartlib.film.yuv import YuvFrame

X264 = {
    # A repeat can be slipped in only if every frame is one slice that refers to the frame before and no other.
    "bframes": 0,
    "ref": 1,
    "weightp": 0,
    "sliced-threads": 0,
    # A fixed quantiser needs no look-ahead. Key frames get a much finer one, and each hold starts with one.
    "qp": 22,
    "ipratio": 2.25,
    "scenecut": 0,
    "keyint": 300,
    "deadzone-inter": 11,  # keeps small corrections, or text that has faded leaves a ghost
    "psy": 0,
}
_BT709 = 1  # the code of its matrix, its primaries and its transfer curve, and that of limited range
_START_CODE = b"\0\0\1"


def configure(codec: VideoCodecContext, size: Size, threads: int = 1) -> VideoCodecContext:
    """Encoders of one size write the same parameter sets, so their frames can go in one stream."""
    codec.width, codec.height, codec.pix_fmt = size.width, size.height, "yuv420p"
    codec.framerate, codec.time_base = Fraction(size.fps), Fraction(1, size.fps)
    codec.colorspace = codec.color_primaries = codec.color_trc = codec.color_range = _BT709
    codec.flags |= Flags.global_header
    settings = ":".join(f"{key}={value}" for key, value in (X264 | {"threads": threads}).items())
    codec.options = {"preset": "superfast", "forced-idr": "1", "x264-params": settings}
    return codec


class H264Coder(Coder):
    def __init__(self, size: Size, threads: int = 1) -> None:
        self._codec = configure(av.CodecContext.create("libx264", "w"), size, threads)
        self._frame = YuvFrame(size.width, size.height)
        self._showings: deque[int] = deque()  # for each frame inside the encoder, how many times it is shown
        self._encoded = 0
        self._crisp = False  # whether the picture has been a key frame since it last changed

    def add(self, patches: list[Patch], count: int, held: bool) -> list[Coded]:
        for patch in patches:
            self._frame.apply(patch)
        key = not self._encoded or (held and (bool(patches) or not self._crisp))
        if patches or key:
            frame = self._frame.for_encoder()
            frame.pts, frame.pict_type = self._encoded, PictureType.I if key else PictureType.NONE
            self._encoded, self._crisp = self._encoded + 1, key
            self._showings.append(count)
            return self._encode(frame)
        if self._showings:
            self._showings[-1] += count
            return []
        return [Coded(b"", count)]

    def start_at(self, patches: list[Patch], count: int) -> list[Coded]:
        return self.add(patches, count, held=True)

    def stop_at(self, patches: list[Patch], count: int) -> list[Coded]:
        return []

    def finish(self) -> list[Coded]:
        return self._encode(None) if self._encoded else []

    def _encode(self, frame: av.VideoFrame | None) -> list[Coded]:
        packets = self._codec.encode(frame)
        return [Coded(bytes(packet), self._showings.popleft(), packet.is_keyframe) for packet in packets]


def repeat_slice(codec: VideoCodecContext) -> bytes:
    """It uses the encoder up."""
    blank, packets = YuvFrame(codec.width, codec.height).for_encoder(), []
    for blank.pts in (0, 1):
        packets += codec.encode(blank)
    return bytes([*packets, *codec.encode(None)][-1])


def renumbered(p_slice: bytes, number: int) -> bytes:
    """The slice with another frame_num (H.264, 7.3.3). Without B-frames, that also sets the order of display.

    The header starts 1 (first block), 00110 (a P slice), 1 (first parameter set), then four bits of frame_num.
    """
    at = p_slice.index(_START_CODE) + len(_START_CODE) + 1
    header = int.from_bytes(p_slice[at : at + 2])
    if p_slice[at - 1] & 0x1F != 1 or header >> 9 != 0b1_00110_1:
        raise RuntimeError("x264 wrote a slice header of a kind that cannot be renumbered.")
    header = header & ~(0xF << 5) | number % 16 << 5
    return p_slice[:at] + header.to_bytes(2) + p_slice[at + 2 :]
