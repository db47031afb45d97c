"""WebVTT captions, on the frames where the MP4's beats change."""

import html
from pathlib import Path

from cartlib.film.delivery import writing
from cartlib.film.manifest import Manifest
from cartlib.film.png import still_name
from cartlib.film.writer import Writer, frames_between
from cartlib.publish.text import one_line


class VttWriter(Writer):
    def __init__(self, file: Path, fps: int) -> None:
        self._file, self._rate = file, fps

    def finish(self, manifest: Manifest) -> None:
        blocks = ["WEBVTT"]
        for number, timed in enumerate(manifest.beats, 1):
            frames = frames_between(timed.start, timed.end, self._rate)
            lines = [html.escape(one_line(line), quote=False) for line in timed.beat.lines]
            if frames and lines:
                times = f"{self._clock(frames.start)} --> {self._clock(frames.stop)}"
                blocks.append("\n".join([still_name(number, timed), times, *lines]))
        with writing(self._file):
            self._file.write_text("\n\n".join(blocks) + "\n", encoding="utf-8")

    def _clock(self, frame: int) -> str:
        seconds, thousandths = divmod(1000 * frame // self._rate, 1000)
        return f"{seconds // 3600:02}:{seconds // 60 % 60:02}:{seconds % 60:02}.{thousandths:03}"
