"""The base scene: figures on a stage, told in beats."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, cast

from manim import Animation, Camera, ManimColor, Mobject, Scene

from cartlib.beats import Beat, BeatListener, Question
from cartlib.datasets import Dataset
from cartlib.locales import Words
from cartlib.options import Options
from cartlib.stage.canvas import Canvas, Change
from cartlib.stage.figure import Figure, Pose
from cartlib.stage.names import Names
from cartlib.stage.overlay import Overlay
from cartlib.stage.pen import Pen
from cartlib.theme import load_theme

Facts = dict[str, Any]  # a caption's placeholders

WORDS_PER_SECOND = 3
SHORTEST_HOLD = 1.5
CAPTION_SWAP = 0.4
SETTLE = 0.5  # how long other changes take at the start of a sweep


class Story(Scene):
    """Change figures' attributes, then call `move`: whatever differs on screen animates."""

    heading = ""  # the title, as a wording key or as plain text
    poses_only = True

    def __init__(self, options: Options = Options(), **scene_arguments: Any) -> None:  # noqa: B008
        self.options, self.seed = options, options.seed or 0
        self.theme = load_theme(options.theme)
        self.words = Words(options.lang, options.wording)
        self.numbers = self.words.numbers
        self.results: dict[str, Any] = {}
        self.title = self._resolve(self.heading) if options.title is None else options.title
        self._banner = Overlay(self.title)
        self._motion = 0.0
        super().__init__(**scene_arguments)

    def setup(self) -> None:
        cast(Camera, self.camera).background_color = ManimColor(self.theme.background)
        self.canvas, self.overlay = Canvas(self.pen), Canvas(self.pen)
        self.overlay.figures = [self._banner]
        # The title is there from the first frame, which players show as the poster.
        self.overlay.display(self.overlay.survey())
        self.add(self.canvas, self.overlay)

    def pen(self) -> Pen:
        return Pen(self.theme, self.words)

    def about(self, data: Dataset) -> Names:
        """Captions now call rows by this table's noun. Returns the names of its columns and classes."""
        self.words.call_rows(data.glossary or "table")
        names = Names(data, self.words)
        names.check_wording()
        return names

    def show(self, *figures: Figure) -> None:
        self.canvas.figures += [figure for figure in figures if figure not in self.canvas.figures]

    def hide(self, *figures: Figure) -> None:
        self.canvas.figures = [figure for figure in self.canvas.figures if figure not in figures]

    def show_only(self, *figures: Figure) -> None:
        self.canvas.figures = list(figures)

    def move(self, seconds: float = 0.8) -> None:
        """Animates everything that has changed since the last motion."""
        self._play(seconds, (), None)

    def sweep(self, seconds: float, *poses: Pose) -> None:
        """Runs the poses from 0 to 1, drawing the figures truly at every frame."""
        self._play(seconds, poses, SETTLE / self.options.speed)

    def pause(self, seconds: float = 0.5) -> None:
        self._motion += self._paced(seconds)
        self.wait(self._paced(seconds), frozen_frame=True)

    @contextmanager
    def beat(
        self,
        id: str,
        caption: str,
        /,
        *,
        detail: str | None = None,
        tag: str = "",
        notes: Sequence[str] = (),
        question: Question | None = None,
        aside: bool = False,
        **values: object,
    ) -> Iterator[None]:
        """The caption is a wording key, whose .detail and .note come with it, or plain text."""
        detail = self._part(caption, "detail", values) if detail is None else detail
        notes = tuple(filter(None, (self._part(caption, "note", values), *notes)))
        beat = Beat(id, self._resolve(caption, **values), detail, tag, notes, question, aside)
        listener = self.renderer if isinstance(self.renderer, BeatListener) else None
        if listener:
            listener.begin_beat(beat)
        self._banner.beat = beat if self.options.captions else None
        self._motion = 0.0
        yield
        if not self._motion or self._unshown(self.canvas) or self._unshown(self.overlay):
            self.move(0.5)
        if listener:
            listener.rest_beat(beat)
        reading = sum(any(map(str.isalnum, word)) for word in beat.caption.split(" ")) / WORDS_PER_SECOND
        self.pause(max(SHORTEST_HOLD, reading - self._motion * self.options.speed))

    @contextmanager
    def ask(self, id: str, key: str, /, *, choices: Sequence[str] = (), **values: Any) -> Iterator[None]:
        """A question for the class, for `options.ask`. The message's .answer goes to the notes."""
        question = Question(self.words(f"{key}.answer", **values), tuple(choices))
        with self.beat(id, key, tag=self.words("ask-tag"), question=question, **values):
            yield

    def get_moving_and_static_mobjects(self, animations: Iterable[Animation]) -> tuple[list[Mobject], list[Mobject]]:
        # Marks come and go in mid-motion, so stock Manim may not freeze a list of them beforehand.
        return list(self.mobjects), []

    def _paced(self, seconds: float) -> float:
        """Whole tenths of a second, so that MP4, GIF and manifest share one clock."""
        return max(1, round(10 * seconds / self.options.speed)) / 10

    def _play(self, seconds: float, poses: Sequence[Pose], settle: float | None) -> None:
        seconds = self._paced(seconds)
        self._motion += seconds
        self.play(Change(self.canvas, seconds, poses, settle), Change(self.overlay, seconds, settle=CAPTION_SWAP))

    @staticmethod
    def _unshown(canvas: Canvas) -> bool:
        marks = canvas.survey()
        return marks.keys() != canvas.shown.keys() or not all(marks[key].same_as(canvas.shown[key]) for key in marks)

    def _resolve(self, text: str, /, **values: object) -> str:
        return self.words(text, **values) if "-" in text and self.words.has(text) else text

    def _part(self, key: str, part: str, values: dict[str, object]) -> str:
        return self.words(f"{key}.{part}", **values) if self.words.has(f"{key}.{part}") else ""
