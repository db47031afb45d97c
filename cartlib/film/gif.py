"""A looping GIF, written as it is drawn. A frame holds only the pixels that changed, in a palette of its own.

Motion gets few colours, since nobody can study it. A hold is one long frame that mends what motion left rough.
"""

import struct
from collections.abc import Iterator
from math import ceil
from pathlib import Path

import numpy as np
from PIL import GifImagePlugin, Image, ImageSequence

from cartlib.errors import notice
from cartlib.film import palette
from cartlib.film.canvas import Patch
from cartlib.film.manifest import Manifest
from cartlib.film.palette import Packed
from cartlib.film.raster import RasterWriter
from cartlib.film.sizes import Size

MAX_BYTES = 5_000_000  # GitHub's image proxy
MAX_FRAMES = 1000  # Google Slides

_MOTION_TOLERANCE = 5000
_LONGEST_DELAY = 0xFFFF
_LOOP_FOREVER = b"!\xff\x0bNETSCAPE2.0\x03\x01\0\0\0"


class GifWriter(RasterWriter):
    def __init__(self, file: Path, size: Size, *, capped: bool) -> None:
        """A `capped` GIF gives up frames of motion, never a hold, to stay under MAX_BYTES and MAX_FRAMES."""
        self._file, self._gif, self._capped = file, _Gif(file, size), capped
        super().__init__(file, size, self._gif)

    def add_patches(self, patches: list[Patch], count: int, *, held: bool) -> None:
        super().add_patches(patches, count, held=held or count > 1)

    def finish(self, manifest: Manifest) -> None:
        self._worker.submit(self._gif.finish)
        if self._capped:
            self._worker.submit(self._gif.fit)
        self._worker.wait()
        if self._capped and (length := self._file.stat().st_size) >= MAX_BYTES:
            notice(
                f"{self._file.name} takes {length / 1e6:.1f} MB even without motion, and GitHub shows none over "
                f"{MAX_BYTES / 1e6:g} MB. Use the MP4, fewer --beats or a smaller --size."
            )


class _Gif:
    def __init__(self, file: Path, size: Size) -> None:
        self._file, self._size = file, size
        shape = size.height, size.width
        self._truth: Packed = np.zeros(shape, np.uint32)
        self._rough = np.zeros(shape, bool)  # shown in a colour that motion chose
        self._wanted = np.zeros(shape, bool)
        self._pending: tuple[Image.Image, tuple[int, int], bool] | None = None  # waits to learn its delay
        self._time = self._written_until = 0  # in frames, and in hundredths of a second
        self._frames: list[tuple[int, bool]] = []  # when each one ends, in frames, and whether it is a hold

    def add(self, patches: list[Patch], count: int, held: bool) -> None:
        self._wanted[:] = self._rough if held else False
        for patch in patches:
            pixels = patch.pixels.view(np.uint32)[..., 0]
            self._wanted[patch.area] |= pixels != self._truth[patch.area]
            self._truth[patch.area] = pixels
        if self._pending is None:
            self._wanted[:] = True
        rows = np.flatnonzero(self._wanted.any(axis=1))
        if len(rows):
            top, bottom = int(rows[0]), int(rows[-1]) + 1
            columns = np.flatnonzero(self._wanted[top:bottom].any(axis=0))
            left, right = int(columns[0]), int(columns[-1]) + 1
            self._flush()
            self._pending = self._indexed(np.s_[top:bottom, left:right], held), (left, top), held
        self._time += count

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
            gif = _Gif(self._file, self._size)
            for patch, count, held in self._replay(whole, stride):
                gif.add([patch], count, held)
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

    def _indexed(self, area: tuple[slice, slice], held: bool) -> Image.Image:
        wanted = self._wanted[area]
        pixels = self._truth[area][wanted]
        chosen, indices = palette.quantised(pixels, 0 if held else _MOTION_TOLERANCE)
        inexact = chosen[indices] != pixels
        self._rough[area][wanted] = False if held else inexact
        plane = np.full(wanted.shape, len(chosen), np.uint8)
        plane[wanted] = indices
        if held and inexact.any():
            rows, columns = np.nonzero(wanted & (np.append(chosen, 0)[plane] != self._truth[area]))
            plane[rows, columns] = palette.dithered(pixels[inexact], rows, columns, chosen)
        image = Image.fromarray(plane)
        image.putpalette(np.append(palette.unpacked(chosen), [0, 0, 0]).astype(np.uint8).tobytes())
        image.info["transparency"] = len(chosen)
        return image

    def _flush(self) -> None:
        if self._pending is None:
            self._append(b"GIF89a" + struct.pack("<HH3x", self._size.width, self._size.height) + _LOOP_FOREVER)
            return
        image, corner, held = self._pending
        until = round(100 * self._time / self._size.fps)
        chunks = GifImagePlugin.getdata(
            image,
            corner,
            duration=10 * min(until - self._written_until, _LONGEST_DELAY),
            disposal=1,
            transparency=image.info["transparency"],
            include_color_table=True,
        )
        self._append(b"".join(chunks))
        self._written_until = until
        self._frames.append((self._time, held))

    def _append(self, data: bytes) -> None:
        with self._file.open("ab") as file:
            file.write(data)
