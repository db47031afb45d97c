"""H.264 in MP4, at a constant rate, in which only the frames that differ pass through the encoder.

A repeated frame is a P slice whose every block says "as before". x264 writes one for us at the start, when it
is given the same blank frame twice. Copies of it go between the encoded frames, and all are numbered afresh.
"""

import os
from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction
from functools import partial
from pathlib import Path

import av
from av.video.frame import PictureType

from cartlib.film.canvas import Patch
from cartlib.film.manifest import Manifest, TimedBeat
from cartlib.film.raster import RasterWriter
from cartlib.film.sizes import Size
from cartlib.film.writer import frames_between
from cartlib.film.yuv import YuvFrame

_X264 = {
    # A repeat can be slipped in only if every frame is one slice that refers to the frame before and no other.
    "bframes": 0,
    "ref": 1,
    "weightp": 0,
    "sliced-threads": 0,
    # A fixed quantiser needs no look-ahead. Key frames get a much finer one, and each hold starts with one.
    "qp": 24,
    "ipratio": 2.8,
    "scenecut": 0,
    "keyint": 300,
    # These trade bytes for time. Whole-pixel motion search would save more, but the page must stay under 10 MB.
    "cabac": 0,
    "psy": 0,
    "threads": min(max((os.cpu_count() or 1) - 1, 1), 4),  # one core draws
}
X264_OPTIONS = {
    "preset": "superfast",
    "forced-idr": "1",
    "x264-params": ":".join(f"{key}={value}" for key, value in _X264.items()),
}
_BT709 = 1  # the code of its matrix, its primaries and its transfer curve, and that of limited range
_START_CODE = b"\0\0\1"


class Mp4Writer(RasterWriter):
    def __init__(self, file: Path, size: Size) -> None:
        self._video = _Video(file, size)
        super().__init__(file, size, self._video)

    def finish(self, manifest: Manifest) -> None:
        self.complete(manifest.beats)

    def complete(self, chapters: Sequence[TimedBeat] = ()) -> None:
        self._worker.submit(partial(self._video.finish, chapters))
        self._worker.wait()

    def close(self) -> None:
        super().close()
        self._video.close()


class _Video:
    def __init__(self, file: Path, size: Size) -> None:
        self._size = size
        self._frame = YuvFrame(size.width, size.height)
        self._container = av.open(str(file), "w", format="mp4", options={"movflags": "+faststart"})
        self._stream = self._container.add_stream("libx264", size.fps, dict(X264_OPTIONS))
        codec = self._stream.codec_context
        codec.width, codec.height, codec.pix_fmt = size.width, size.height, "yuv420p"
        codec.colorspace = codec.color_primaries = codec.color_trc = codec.color_range = _BT709
        self._showings: deque[int] = deque()  # for each frame inside the encoder, how many times it is shown
        self._repeat = b""
        self._encoded = self._written = self._since_key = 0
        self._crisp = False  # whether the picture has been a key frame since it last changed

    def add(self, patches: list[Patch], count: int, held: bool) -> None:
        if first := not self._encoded:
            self._container.start_encoding()
            self._encode(0, key=True)
            self._encode(0, key=False)  # the blank frame again: this becomes the repeat
        for patch in patches:
            self._frame.apply(patch)
        key = first or (held and (bool(patches) or not self._crisp))
        if patches or key:
            self._encode(count, key=key)
            self._crisp = key
        elif self._showings:
            self._showings[-1] += count
        else:
            self._write_repeats(count)

    def finish(self, chapters: Sequence[TimedBeat]) -> None:
        self._collect(self._stream.encode(None))
        fps = self._size.fps
        spans = [(frames_between(timed.start, timed.end, fps), timed.beat) for timed in chapters]
        self._container.set_chapters(
            [
                {
                    "id": number,
                    "start": frames.start,
                    "end": frames.stop,
                    "time_base": Fraction(1, fps),
                    "metadata": {"title": beat.lines[0] if beat.lines else beat.id},
                }
                for number, (frames, beat) in enumerate(spans)
                if frames and len(spans) > 1
            ]
        )
        self._container.close()

    def close(self) -> None:
        with suppress(av.FFmpegError, OSError):  # the file is being abandoned, and the first error says why
            self._container.close()

    def _encode(self, showings: int, *, key: bool) -> None:
        frame = self._frame.for_encoder()
        frame.pts = self._encoded
        frame.pict_type = PictureType.I if key else PictureType.NONE
        self._encoded += 1
        self._showings.append(showings)
        self._collect(self._stream.encode(frame))

    def _collect(self, packets: "list[av.Packet[av.VideoStream]]") -> None:
        for packet in packets:
            if showings := self._showings.popleft():
                self._write(bytes(packet), key=packet.is_keyframe)
                self._write_repeats(showings - 1)
            else:
                self._repeat = bytes(packet)

    def _write_repeats(self, count: int) -> None:
        for _ in range(count):
            self._write(self._repeat, key=False)

    def _write(self, data: bytes, *, key: bool) -> None:
        self._since_key = 0 if key else self._since_key + 1
        packet = av.Packet(data if key else _renumbered(data, self._since_key))
        packet.stream, packet.time_base, packet.is_keyframe = self._stream, Fraction(1, self._size.fps), key
        packet.pts = packet.dts = self._written
        packet.duration = 1
        self._container.mux(packet)
        self._written += 1


def _renumbered(p_slice: bytes, number: int) -> bytes:
    """The slice with another frame_num (H.264, 7.3.3). Without B-frames, that also sets the order of display.

    The header starts 1 (first block), 00110 (a P slice), 1 (first parameter set), then four bits of frame_num.
    """
    at = p_slice.index(_START_CODE) + len(_START_CODE) + 1
    header = int.from_bytes(p_slice[at : at + 2])
    if p_slice[at - 1] & 0x1F != 1 or header >> 9 != 0b1_00110_1:
        raise RuntimeError("x264 wrote a slice header of a kind that cannot be renumbered.")
    header = header & ~(0xF << 5) | number % 16 << 5
    return p_slice[:at] + header.to_bytes(2) + p_slice[at + 2 :]
