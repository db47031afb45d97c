"""The step player: one HTML file with the film's MP4 inside it."""

import base64
import io
import json
from contextlib import ExitStack, closing
from fractions import Fraction
from pathlib import Path
from typing import Any
from urllib.parse import quote

from PIL import Image

from cartlib.beats import Beat
from cartlib.film.canvas import drawn
from cartlib.film.delivery import private_folder, writing
from cartlib.film.manifest import Manifest, TimedBeat
from cartlib.film.mp4 import Mp4Writer
from cartlib.film.picture import Picture
from cartlib.film.png import png_bytes
from cartlib.film.sizes import Size, video_size
from cartlib.film.writer import Writer, frames_between
from cartlib.locales import Words
from cartlib.options import Output
from cartlib.publish.edition import Edition
from cartlib.publish.index import Card
from cartlib.publish.placement import height_above_caption
from cartlib.publish.text import escaped, filled, template
from cartlib.publish.web import data_url, web_page

_LABELS = ("play", "pause", "next", "previous", "replay", "speed", "fullscreen", "link", "steps", "transcript")
_SURE_HOLD = Fraction(1, 4)  # seconds; a browser may overshoot a shorter one, so its picture goes in as a still
_THUMBNAIL = 800  # pixels along the longer side


class PageWriter(Writer):
    def __init__(self, file: Path, output: Output, edition: Edition) -> None:
        self._file, self._size, self._edition = file, video_size(output), edition
        self._resources = ExitStack()
        self._video = None if output.stills else file.with_suffix(".mp4")
        self._encoder = Writer()  # idle, unless no other writer makes the MP4
        if self._video and "mp4" not in output.formats:
            self._video = self._resources.enter_context(private_folder()) / self._video.name
            self._encoder = self._resources.enter_context(closing(Mp4Writer(self._video, self._size)))
        self._cues: list[dict[str, Any]] = []

    def parts(self) -> list[Writer]:
        return [self, self._encoder]

    def add_beat(self, timed: TimedBeat, picture: Picture) -> None:
        fps = self._size.fps
        frames, hold = frames_between(timed.start, timed.end, fps), frames_between(timed.rest, timed.end, fps)
        in_video = self._video and len(hold) >= _SURE_HOLD * fps
        self._cues.append(
            {
                "id": timed.beat.id,
                # The middle of a frame, so that rounding never shows its neighbour.
                "start": (frames.start + 0.5) / fps,
                "stop": (max(min(hold.start, frames.stop - 1), 0) + 0.5) / fps,
                "end": frames.stop / fps,
                "asks": timed.beat.question is not None,
                "still": None if in_video else data_url("image/png", png_bytes(drawn(picture, self._size))),
            }
        )
        self._last = picture

    def finish(self, manifest: Manifest) -> None:
        self._encoder.finish(manifest)
        options, size, beats = manifest.options, self._size, [timed.beat for timed in manifest.beats]
        words = Words(options.lang, options.wording)
        cropped = height_above_caption(manifest, self._last, size)
        body = filled(
            "player.html",
            title=escaped(manifest.title),
            shape=f"--shape: {size.width / size.height:.5f}; --cropped: {size.width / cropped:.5f}",
            segments="".join(_segment(number, timed, words) for number, timed in enumerate(manifest.beats, 1)),
            entries="\n".join(_entry(number, beat, words) for number, beat in enumerate(beats, 1)),
            length=escaped(words("player-length", steps=len(beats), seconds=round(manifest.duration))),
            **{key: escaped(words(f"player-{key}")) for key in (*_LABELS, "keys", "touch", "unplayable")},
        )
        script = json.dumps({"beats": self._cues, "decimalMark": words("decimal-mark")}).replace("<", "\\u003c")
        with writing(self._file):
            video = base64.b64encode(self._video.read_bytes()).decode() if self._video else ""
            scripts = (
                f'<script type="application/json" id="script">{script}</script>\n'
                f'<script type="text/plain" id="mp4">{video}</script>\n<script>\n{template("player.js")}</script>'
            )
            self._file.write_bytes(web_page(self._file, manifest.title, options, "player.css", body, scripts))
        self._edition.card = Card(
            self._file.name,
            manifest.title,
            beats[0].headline,
            len(beats),
            round(manifest.duration),
            self._thumbnail(cropped),
        )

    def close(self) -> None:
        self._resources.close()

    def _thumbnail(self, height: float) -> bytes:
        size, file = self._size, io.BytesIO()
        scale = _THUMBNAIL / max(size.width, size.height)
        pixels = drawn(self._last.without_overlay(), Size(round(size.width * scale), round(size.height * scale), 1))
        Image.fromarray(pixels[: round(height * scale), :, :3]).save(file, "webp", quality=90, method=2)
        return file.getvalue()


def _link(beat: Beat) -> str:
    return "#" + quote(beat.id, safe="")


def _segment(number: int, timed: TimedBeat, words: Words) -> str:
    """It goes by its number, since a later caption may give away an answer."""
    label, kind = escaped(words("player-step", number=number)), "asks" if timed.beat.question else "tells"
    width = f"flex-grow: {float(timed.end - timed.start):.2f}"
    return f'<a href="{_link(timed.beat)}" class="{kind}" style="{width}" title="{label}" tabindex="-1"></a>'


def _entry(number: int, beat: Beat, words: Words) -> str:
    tag = f"<b>{escaped(beat.tag)}</b> " if beat.tag else ""
    headline = beat.headline or words("player-step", number=number)
    notes = "".join(f'<p class="note">{escaped(note)}</p>' for note in beat.notes)
    if beat.question:
        summary = f"<summary>{escaped(words('player-answer'))}</summary>"
        notes = f'<details class="answer">{summary}<p>{escaped(beat.question.answer)}</p>{notes}</details>'
    caption = (
        f'<span class="headline">{tag}{escaped(headline)}</span> <span class="detail">{escaped(beat.detail)}</span>'
    )
    return f'<li><a href="{_link(beat)}">{caption}</a>{notes}</li>'
