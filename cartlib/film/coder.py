"""What turns patches of pixels into a format's compressed frames. It knows nothing of files."""

from typing import NamedTuple

from cartlib.film.canvas import Patch
from cartlib.film.sizes import Size


class Coded(NamedTuple):
    data: bytes  # empty if the picture is as before
    showings: int
    crisp: bool = False  # coded to be studied: a video's key frame, a GIF's hold


class Coder:
    """A film may be coded in runs, each by a coder of its own. Two neighbouring runs share one picture, the seam.

    Exactly one of `start_at` and `stop_at` codes the seam, so that the runs can simply be joined.
    """

    def __init__(self, size: Size, threads: int = 1) -> None:
        """It may use this many threads."""

    def add(self, patches: list[Patch], count: int, held: bool) -> list[Coded]:
        """The frames that are ready, which need not include this one."""
        raise NotImplementedError

    def start_at(self, patches: list[Patch], count: int) -> list[Coded]:
        raise NotImplementedError

    def stop_at(self, patches: list[Patch], count: int) -> list[Coded]:
        raise NotImplementedError

    def finish(self) -> list[Coded]:
        return []
