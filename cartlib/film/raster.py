"""Writers whose frames are drawn as pixels and then coded."""

from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path

from cartlib.cores import usable_cores
from cartlib.film.canvas import Canvas, Patch
from cartlib.film.coder import Coded, Coder
from cartlib.film.picture import Picture
from cartlib.film.sizes import Size
from cartlib.film.writer import Worker, Writer

_MOST_THREADS = 4


class RasterWriter(Writer):
    """Draws on the caller's thread, and codes and writes on its own. It is not told of beats."""

    def __init__(self, file: Path, size: Size, kind: type[Coder]) -> None:
        self.size, self.fps, self.kind = size, size.fps, kind
        self._canvas, self._worker = Canvas(size.width, size.height), Worker(file)

    def write(self, coded: Coded) -> None:
        """Puts a frame in the file."""
        raise NotImplementedError

    def add_frames(self, picture: Picture, count: int, *, held: bool) -> None:
        self.add_patches(self._canvas.draw(picture), count, held=held)

    def add_patches(self, patches: list[Patch], count: int, *, held: bool) -> None:
        self.add_coded(partial(self._coder.add, patches, count, held), sum(patch.pixels.nbytes for patch in patches))

    def add_coded(self, frames: Callable[[], list[Coded]], weight: int = 0) -> None:
        """`frames` is called in its turn on the writer's thread, and keeps `weight` bytes alive until then."""

        def write_all() -> None:
            for coded in frames():
                self.write(coded)

        self._worker.submit(write_all, weight)

    def conclude(self, seal: Callable[[], None]) -> None:
        """Waits for every frame to be written, and then for `seal` to complete the file."""
        self.add_coded(self._coder.finish)
        self._worker.submit(seal)
        self._worker.wait()

    def close(self) -> None:
        self._worker.close()

    @cached_property
    def _coder(self) -> Coder:
        return self.kind(self.size, min(max(usable_cores() - 1, 1), _MOST_THREADS))  # one core draws


class Twins(Writer):
    """Draws once for writers of one size and rate, as in a draft."""

    def __init__(self, size: Size, writers: list[RasterWriter]) -> None:
        self.fps, self._canvas, self._writers = size.fps, Canvas(size.width, size.height), writers

    def add_frames(self, picture: Picture, count: int, *, held: bool) -> None:
        patches = self._canvas.draw(picture)
        for writer in self._writers:
            writer.add_patches(patches, count, held=held)
