"""A short video of one beat: its motion, then a single frame of the finished picture."""

from contextlib import closing
from pathlib import Path

from cartlib.film.mp4 import Mp4Writer
from cartlib.film.picture import Picture
from cartlib.film.sizes import Size
from cartlib.publish.deck import Clip


class ClipRecorder:
    """A picture is encoded only once another replaces it, so the last hold, however long, is left out."""

    def __init__(self, scratch: Path, size: Size) -> None:
        self._file, self._size = scratch, size
        self._video: Mp4Writer | None = None
        self._waiting: Picture | None = None
        self._repeats = self._frames = 0
        self._held = False

    def add_frames(self, picture: Picture, count: int, *, held: bool) -> None:
        if self._waiting and not self._waiting.same_as(picture):
            self._video = self._video or Mp4Writer(self._file, self._size)
            self._video.add_frames(self._waiting, self._repeats, held=self._held)
            self._frames += self._repeats
            self._repeats, self._held = 0, False
        self._waiting, self._repeats, self._held = picture, self._repeats + count, self._held or held

    def cut(self, finished: Picture) -> Clip | None:
        """The clip since the last cut, or None if nothing moved."""
        self.add_frames(finished, 0, held=True)
        video, frames = self._video, self._frames + 1
        self._video, self._waiting, self._repeats, self._frames, self._held = None, None, 0, 0, False
        if video is None:
            return None
        with closing(video):
            video.add_frames(finished, 1, held=True)
            video.complete()
        return Clip(self._file.read_bytes(), frames / self._size.fps)

    def close(self) -> None:
        if self._video:
            self._video.close()
