"""What every format is to the director, and the thread on which it encodes."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from fractions import Fraction
from math import ceil
from pathlib import Path

from av import FFmpegError

from cartlib.errors import IF_NO_MEMORY, UsageError
from cartlib.film.delivery import writing
from cartlib.film.manifest import Manifest, TimedBeat
from cartlib.film.picture import Picture

_BACKLOG_BYTES = 48_000_000


class Writer:
    """Receives a film as it is played. One with no `fps` gets only the finished pictures."""

    fps: int | None = None

    def parts(self) -> "list[Writer]":
        """Those to whom the film is played: this writer, and any that it keeps for itself and will finish."""
        return [self]

    def add_frames(self, picture: Picture, count: int, *, held: bool) -> None:
        """The next `count` frames show this picture. If `held`, it stays long enough to be studied."""

    def add_beat(self, timed: TimedBeat, picture: Picture) -> None:
        """A beat is over, its frames have been added, and this is its finished picture."""

    def finish(self, manifest: Manifest) -> None:
        """The film is over: complete the files."""

    def close(self) -> None:
        """Let go of threads and files. Always called, even after a failure."""


class Slideshow(Writer):
    """Gives a video writer the finished pictures alone: for `seconds` each, or else for as long as their beats."""

    _LAST_PICTURE_STAYS = Fraction(9, 5)  # seconds more, so that a loop is seen to end

    def __init__(self, video: Writer, seconds: Fraction | None = None) -> None:
        assert video.fps is not None
        self._video, self._rate, self._seconds = video, video.fps, seconds
        self._time = Fraction(0)
        self._last: Picture | None = None
        self._asides: list[Picture] = []

    def add_beat(self, timed: TimedBeat, picture: Picture) -> None:
        if self._seconds and timed.beat.aside:
            self._asides.append(picture)
        else:
            self._show(picture, self._seconds or timed.end - timed.start)

    def finish(self, manifest: Manifest) -> None:
        if self._seconds and not self._last:  # --beats chose nothing else
            for picture in self._asides:
                self._show(picture, self._seconds)
        if self._seconds and self._last:
            self._show(self._last, self._LAST_PICTURE_STAYS)
        self._video.finish(manifest)

    def close(self) -> None:
        self._video.close()

    def _show(self, picture: Picture, seconds: Fraction) -> None:
        if count := len(frames_between(self._time, self._time + seconds, self._rate)):
            self._video.add_frames(picture, count, held=True)
        self._time, self._last = self._time + seconds, picture


def frames_between(start: Fraction, end: Fraction, fps: int) -> range:
    """The numbers of the frames that fall from `start` up to `end`. Every rate reads one clock, so none drifts."""
    return range(ceil(start * fps), ceil(end * fps))


class Worker:
    """Runs jobs in order on another thread. The caller waits when it gets far ahead, so memory stays level."""

    def __init__(self, file: Path) -> None:
        self._file = file
        self._thread = ThreadPoolExecutor(1)
        self._jobs: deque[tuple[Future[None], int]] = deque()
        self._backlog = 0

    def submit(self, job: Callable[[], None], weight: int = 0) -> None:
        """Queue a job that keeps `weight` bytes alive. An earlier job's error is raised here."""
        self._jobs.append((self._thread.submit(job), weight))
        self._backlog += weight
        while self._jobs and (self._backlog > _BACKLOG_BYTES or self._jobs[0][0].done()):
            self._collect()

    def wait(self) -> None:
        while self._jobs:
            self._collect()

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)

    def _collect(self) -> None:
        future, weight = self._jobs.popleft()
        self._backlog -= weight
        try:
            with writing(self._file):
                future.result()
        except FFmpegError as error:
            raise UsageError(f"The encoder failed on {self._file.name}: {error.strerror}. {IF_NO_MEMORY}") from error
