"""The GIF file: it loops, and by default it stays within what GitHub and Google Slides will show."""

import struct
from collections.abc import Iterator
from math import ceil
from pathlib import Path

import numpy as np
from PIL import Image, ImageSequence

from cartlib.errors import notice
from cartlib.film.canvas import Patch
from cartlib.film.coder import Coded
from cartlib.film.gif_frames import GifCoder, delayed
from cartlib.film.manifest import Manifest
from cartlib.film.raster import RasterWriter
from cartlib.film.sizes import Size

MAX_BYTES = 5_000_000  # GitHub's image proxy
MAX_FRAMES = 1000  # Google Slides

_LOOP_FOREVER = b"!\xff\x0bNETSCAPE2.0\x03\x01\0\0\0"


class GifWriter(RasterWriter):
    def __init__(self, file: Path, size: Size, *, capped: bool) -> None:
        """A `capped` GIF gives up frames of motion, never a hold, to stay under MAX_BYTES and MAX_FRAMES."""
        super().__init__(file, size, GifCoder)
        self._file, self._gif, self._capped = file, _Gif(file, size), capped

    def write(self, coded: Coded) -> None:
        self._gif.add(coded)

    def finish(self, manifest: Manifest) -> None:
        self.conclude(self._seal)
        if self._capped and (length := self._file.stat().st_size) >= MAX_BYTES:
            notice(
                f"{self._file.name} takes {length / 1e6:.1f} MB even without motion, and GitHub shows none over "
                f"{MAX_BYTES / 1e6:g} MB. Use the MP4, fewer --beats or a smaller --size."
            )

    def _seal(self) -> None:
        self._gif.finish()
        if self._capped:
            self._gif.fit()


class _Gif:
    def __init__(self, file: Path, size: Size) -> None:
        self._file, self._size = file, size
        self._pending: Coded | None = None  # waits to learn its delay
        self._time = self._written_until = 0  # in frames, and in hundredths of a second
        self._frames: list[tuple[int, bool]] = []  # when each one ends, in frames, and whether it is a hold

    def add(self, coded: Coded) -> None:
        if coded.data:
            self._flush()
            self._pending = coded
        self._time += coded.showings

    def finish(self) -> None:
        self._flush()
        self._append(b";")

    def fit(self) -> None:
        """Keep every second frame of motion, or every third, and so on, until the file is within the limits."""
        whole, gif, stride = self._file.with_suffix(".whole"), self, 1
        motion = sum(not held for _, held in self._frames)
        while (excess := gif._excess()) >= 1 and stride <= motion:
            if stride == 1:
                self._file.replace(whole)
            self._file.unlink(missing_ok=True)
            stride = max(stride + 1, ceil(stride * excess))
            gif, coder = _Gif(self._file, self._size), GifCoder(self._size)
            for patch, count, held in self._replay(whole, stride):
                gif.add(coder.frame([patch], count, held))
            gif.finish()
        whole.unlink(missing_ok=True)

    def _excess(self) -> float:
        return max(self._file.stat().st_size / MAX_BYTES, len(self._frames) / MAX_FRAMES)

    def _replay(self, file: Path, stride: int) -> Iterator[tuple[Patch, int, bool]]:
        shown_until = skipped = 0
        with Image.open(file) as image:
            for frame, (end, held) in zip(ImageSequence.Iterator(image), self._frames, strict=True):
                skipped += 1
                if held or skipped >= stride or end == self._time:
                    yield Patch(0, 0, np.asarray(frame.convert("RGBA"))), end - shown_until, held
                    shown_until, skipped = end, 0

    def _flush(self) -> None:
        if self._pending is None:
            self._append(b"GIF89a" + struct.pack("<HH3x", self._size.width, self._size.height) + _LOOP_FOREVER)
            return
        until = round(100 * self._time / self._size.fps)
        self._append(delayed(self._pending.data, until - self._written_until))
        self._written_until = until
        self._frames.append((self._time, self._pending.crisp))

    def _append(self, data: bytes) -> None:
        with self._file.open("ab") as file:
            file.write(data)
