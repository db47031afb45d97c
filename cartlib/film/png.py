"""One PNG a beat."""

import re
from functools import partial
from pathlib import Path

import imageio.v3 as imageio
from PIL.PngImagePlugin import PngInfo

from cartlib.film.canvas import drawn
from cartlib.film.delivery import signature
from cartlib.film.manifest import Manifest, TimedBeat
from cartlib.film.picture import Picture, Pixels
from cartlib.film.sizes import Size
from cartlib.film.writer import Worker, Writer


def still_name(number: int, timed: TimedBeat) -> str:
    return f"{number:02}-" + re.sub(r"[^\w.-]+", "-", timed.beat.id)


class PngWriter(Writer):
    def __init__(self, album: Path, size: Size) -> None:
        self._album, self._size = album, size
        self._worker = Worker(album)
        self._count = 0

    def add_beat(self, timed: TimedBeat, picture: Picture) -> None:
        self._count += 1
        pixels = drawn(picture, self._size)
        file = self._album / f"{still_name(self._count, timed)}.png"
        self._worker.submit(partial(_save, file, pixels), pixels.nbytes)

    def finish(self, manifest: Manifest) -> None:
        self._worker.wait()

    def close(self) -> None:
        self._worker.close()


def _save(file: Path, pixels: Pixels) -> None:
    notes = PngInfo()
    notes.add_text("Software", signature(file))
    file.parent.mkdir(exist_ok=True)
    file.write_bytes(png_bytes(pixels, notes))


def png_bytes(pixels: Pixels, notes: PngInfo | None = None) -> bytes:
    return imageio.imwrite("<bytes>", pixels[..., :3], extension=".png", pnginfo=notes, compress_level=3)
