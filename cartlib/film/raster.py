"""Writers that take their frames as patches of pixels."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Protocol

from cartlib.film.canvas import Canvas, Patch
from cartlib.film.picture import Picture
from cartlib.film.sizes import Size
from cartlib.film.writer import Worker, Writer


class Encoder(Protocol):
    def add(self, patches: list[Patch], count: int, held: bool) -> None: ...


class RasterWriter(Writer):
    """Draws on the caller's thread and encodes on its own. It is not told of beats."""

    def __init__(self, file: Path, size: Size, encoder: Encoder) -> None:
        self.size, self.fps = size, size.fps
        self._canvas, self._worker, self._encoder = Canvas(size.width, size.height), Worker(file), encoder

    def add_frames(self, picture: Picture, count: int, *, held: bool) -> None:
        self.add_patches(self._canvas.draw(picture), count, held=held)

    def add_patches(self, patches: list[Patch], count: int, *, held: bool) -> None:
        self._worker.submit(partial(self._encoder.add, patches, count, held), sum(p.pixels.nbytes for p in patches))

    def close(self) -> None:
        self._worker.close()


class _Twins(Writer):
    def __init__(self, size: Size, writers: list[RasterWriter]) -> None:
        self.fps, self._canvas, self._writers = size.fps, Canvas(size.width, size.height), writers

    def add_frames(self, picture: Picture, count: int, *, held: bool) -> None:
        patches = self._canvas.draw(picture)
        for writer in self._writers:
            writer.add_patches(patches, count, held=held)


def drawing_once(writers: Sequence[Writer]) -> list[Writer]:
    """Stands in for the writers while a film plays. Those of one size and rate, as in a draft, share their frames."""
    alike: dict[Size, list[RasterWriter]] = {}
    for writer in writers:
        if isinstance(writer, RasterWriter):
            alike.setdefault(writer.size, []).append(writer)
    others = [writer for writer in writers if not isinstance(writer, RasterWriter)]
    return [*(group[0] if len(group) == 1 else _Twins(size, group) for size, group in alike.items()), *others]
