"""Gathers what a deck needs from a film: each beat's clip, its finished picture and its words."""

from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path

from cartlib.beats import Beat
from cartlib.film.canvas import drawn
from cartlib.film.delivery import private_folder, writing
from cartlib.film.manifest import Manifest, TimedBeat
from cartlib.film.picture import Picture, Pixels
from cartlib.film.png import png_bytes
from cartlib.film.sizes import Size, clip_size, video_size
from cartlib.film.writer import Worker, Writer
from cartlib.locales import Words
from cartlib.options import Output
from cartlib.publish.clips import ClipRecorder
from cartlib.publish.deck import Caption, Clip, Section, Slide, deck_bytes
from cartlib.publish.edition import Edition
from cartlib.publish.placement import Placement, description, shows_caption
from cartlib.publish.slide_design import Box, Design
from cartlib.stage import overlay
from cartlib.stage.geometry import BODY
from cartlib.stage.typeface import Weight, shape
from cartlib.theme import load_theme

# Text is sized as if it were this much wider than Inter, as it is in Verdana or DejaVu Sans, the widest stand-ins.
WIDEST_FONT = 1.18


class SlidesWriter(Writer):
    def __init__(self, file: Path | None, output: Output, edition: Edition) -> None:
        """With no `file`, the slides go only to the edition, for a deck of several films."""
        self._file, self._size, self._edition = file, video_size(output), edition
        self.fps = None if output.stills else self._size.fps
        self._resources = ExitStack()
        scratch = self._resources.enter_context(private_folder())
        self._recorder = self._resources.enter_context(closing(ClipRecorder(scratch / "clip.mp4", clip_size(output))))
        self._worker = self._resources.enter_context(closing(Worker(scratch)))
        self._beats: list[tuple[Picture, Clip | None]] = []
        self._stills: list[bytes] = []  # the first frame, then each beat's finished picture
        self._started = False

    def add_frames(self, picture: Picture, count: int, *, held: bool) -> None:
        if not self._started:
            self._add_still(picture)
        self._recorder.add_frames(picture.without_overlay(), count, held=held)

    def add_beat(self, timed: TimedBeat, picture: Picture) -> None:
        if not self._started:
            self._add_still(picture)
        self._add_still(picture)
        self._beats.append((picture, self._recorder.cut(picture.without_overlay())))

    def finish(self, manifest: Manifest) -> None:
        self._worker.wait()
        options = manifest.options
        words, theme = Words(options.lang, options.wording), load_theme(options.theme)
        fit = partial(_fitted, theme.fonts)
        slides = []
        for number, (timed, (picture, clip)) in enumerate(zip(manifest.beats, self._beats, strict=True)):
            beat, caption = timed.beat, None
            if shows_caption(manifest, picture):
                size = fit(overlay.HEADLINE_SIZE, BODY.width, (f"{beat.tag}  ", "Bold"), (beat.headline, "Medium"))
                detail_size = fit(min(size, overlay.DETAIL_SIZE), BODY.width, (beat.detail, "Regular"))
                caption = Caption(beat.tag, beat.headline, size, beat.detail, detail_size)
            before, after = self._stills[number : number + 2]
            slides.append(Slide(after, clip, before, description(beat, manifest), caption, _notes(beat, words)))
        titled = any(picture.overlay for picture, _ in self._beats)
        title_size = fit(overlay.TITLE_SIZE, overlay.TITLE_WIDTH, (manifest.title, "Bold")) if titled else None
        design = Design(self._size, theme, *_places(self._size))
        section = self._edition.section = Section(manifest.title, title_size, options.lang, design, slides)
        if self._file:
            with writing(self._file):
                self._file.write_bytes(deck_bytes([section]))

    def close(self) -> None:
        self._resources.close()

    def _add_still(self, picture: Picture) -> None:
        def encode(pixels: Pixels) -> None:
            self._stills.append(png_bytes(pixels))

        self._started = True
        pixels = drawn(picture.without_overlay(), self._size)
        self._worker.submit(partial(encode, pixels), pixels.nbytes)


def _fitted(fonts: tuple[Path, ...], size: int, room: float, *runs: tuple[str, Weight]) -> int:
    ems = WIDEST_FONT * sum(shape(text, weight, fonts).width for text, weight in runs)
    return min(size, int(room / max(ems, 1)))


def _places(size: Size) -> tuple[float, Box, Box, Box]:
    """The scale of the stage, and the boxes of the title, the rule and the caption."""
    place = Placement.within(size)

    def box(top: float, width: float, height: float) -> Box:
        return Box(*place.point(BODY.left, top), width * place.scale, height * place.scale)

    title = box(overlay.TITLE_AT[1] - overlay.TITLE_SIZE, overlay.TITLE_WIDTH, 2 * overlay.TITLE_SIZE)
    return place.scale, title, box(overlay.RULE_Y, BODY.width, 0), box(overlay.RULE_Y + 20, BODY.width, 112)


def _notes(beat: Beat, words: Words) -> list[str]:
    lines = list(beat.lines)
    if beat.question:
        if beat.question.choices:
            lines.append(words("player-notes-choices", choices=" · ".join(beat.question.choices)))
        lines.append(words("player-notes-answer", answer=beat.question.answer))
    return [*lines, *beat.notes]
