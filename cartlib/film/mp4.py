"""The MP4 file: H.264 frames at a constant rate, with a chapter for each beat."""

from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction
from functools import partial
from pathlib import Path

import av

from cartlib.film.coder import Coded
from cartlib.film.h264 import H264Coder, configure, renumbered, repeat_slice
from cartlib.film.manifest import Manifest, TimedBeat
from cartlib.film.raster import RasterWriter
from cartlib.film.sizes import Size
from cartlib.film.writer import frames_between


class Mp4Writer(RasterWriter):
    def __init__(self, file: Path, size: Size) -> None:
        super().__init__(file, size, H264Coder)
        self._container = av.open(str(file), "w", format="mp4", options={"movflags": "+faststart"})
        self._stream = self._container.add_stream("libx264", size.fps)
        self._repeat = b""
        self._written = self._since_key = 0

    def write(self, coded: Coded) -> None:
        if not self._repeat:
            configure(self._stream.codec_context, self.size)
            self._container.start_encoding()
            self._repeat = repeat_slice(self._stream.codec_context)
        self._mux(coded.data or self._repeat, key=coded.crisp)
        for _ in range(coded.showings - 1):
            self._mux(self._repeat, key=False)

    def finish(self, manifest: Manifest) -> None:
        self.complete(manifest.beats)

    def complete(self, chapters: Sequence[TimedBeat] = ()) -> None:
        self.conclude(partial(self._seal, chapters))

    def close(self) -> None:
        super().close()
        with suppress(av.FFmpegError, OSError):  # the file is being abandoned, and the first error says why
            self._container.close()

    def _mux(self, data: bytes, *, key: bool) -> None:
        self._since_key = 0 if key else self._since_key + 1
        packet = av.Packet(data if key else renumbered(data, self._since_key))
        packet.stream, packet.time_base, packet.is_keyframe = self._stream, Fraction(1, self.size.fps), key
        packet.pts = packet.dts = self._written
        packet.duration = 1
        self._container.mux(packet)
        self._written += 1

    def _seal(self, chapters: Sequence[TimedBeat]) -> None:
        fps = self.size.fps
        spans = [(frames_between(timed.start, timed.end, fps), timed.beat) for timed in chapters]
        self._container.set_chapters(
            [
                {
                    "id": number,
                    "start": frames.start,
                    "end": frames.stop,
                    "time_base": Fraction(1, fps),
                    "metadata": {"title": (beat.lines[0] if beat.lines else beat.id).replace("\0", " ")},
                }
                for number, (frames, beat) in enumerate(spans)
                if frames and len(spans) > 1
            ]
        )
        self._container.close()
