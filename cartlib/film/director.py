"""The renderer that Manim scenes play into. It keeps the clock and the beats, and hands pictures to writers."""

import inspect
import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import count
from math import ceil
from typing import Any

from manim import Camera, Scene, config, logger
from manim.renderer.cairo_renderer import CairoRenderer

from cartlib.beats import Beat
from cartlib.film.manifest import Manifest, TimedBeat
from cartlib.film.observer import Observer
from cartlib.film.picture import Picture
from cartlib.film.writer import Writer, frames_between
from cartlib.options import Options

OnRest = Callable[[Any, Beat], None]

_TICKS = 1000  # a second, on the clock of our own scenes
_STUDIED = Fraction(1)  # a still wait of this many seconds counts as a hold, even inside a beat


def takes_options(scene_class: type[Scene]) -> bool:
    return "options" in inspect.signature(scene_class.__init__).parameters


def poses_only(scene_class: type[Scene]) -> bool:
    """Whether its animations depend on progress alone, so that any instant can be posed without those before."""
    return bool(getattr(scene_class, "poses_only", False))


class Director(CairoRenderer):
    def __init__(
        self,
        writers: Sequence[Writer] = (),
        span: range | None = None,
        on_rest: OnRest | None = None,
        on_progress: Callable[[float, str], None] | None = None,
    ) -> None:
        """Writers get the beats at the positions in `span`, or all of them, on a clock that starts with the first."""
        super().__init__()
        self.file_writer = _Sections(self)
        self._writers, self._span, self._on_rest, self._on_progress = writers, span, on_rest, on_progress
        self._fps = round(self.camera.frame_rate)
        self._beats: list[TimedBeat] = []
        self._beat: Beat | None = None
        self._now = self._beat_start = self._origin = Fraction(0)
        self._rest: Fraction | None = None  # when the scene said that its picture was finished
        self._still_since = Fraction(0)
        self._finished: Picture | None = None
        self._held: Picture | None = None

    def perform(self, scene_class: Any, name: str, options: Options) -> Manifest:
        self._ours, self._poses_only = takes_options(scene_class), poses_only(scene_class)
        if self._ours:
            config.frame_rate = _TICKS  # or Manim would stretch a play that is shorter than a frame
            scene = scene_class(options, renderer=self)
        else:  # its constructor may take no renderer, and may set up a camera of its own
            scene = scene_class()
            self.camera, scene.renderer = scene.renderer.camera, self
        self._scene = scene
        self._observer = Observer(scene, self.camera, ours=self._ours)
        scene.render()
        title, results = getattr(scene, "title", None), getattr(scene, "results", {}) if self._ours else {}
        return Manifest(name, title if isinstance(title, str) else name, options, tuple(self._beats), results)

    def begin_beat(self, beat: Beat) -> None:
        if self._beat is not None or not self._ours:  # what precedes our first beat belongs to it
            self._end_beat()
        self._beat = beat

    def rest_beat(self, beat: Beat) -> None:
        self._beat, self._rest = beat, self._now
        if self._on_rest:
            self._on_rest(self._scene, beat)

    def init_scene(self, scene: Scene, session_spec: Any, file_writer_settings: Any) -> None:
        if scene.camera_class is not Camera:
            self.camera = scene.camera_class()

    def play(self, scene: Scene, *args: Any, **kwargs: Any) -> None:
        scene.compile_animation_data(*args, **kwargs)
        for animation in scene.animations or ():
            animation._setup_scene(scene)
            animation.begin()
        start = self._now
        if scene.is_current_animation_frozen_frame():
            self._hold(self._length(scene.duration, still=True))
        else:
            self._move(scene, self._length(scene.duration, still=False))
            self._still_since = self._now
        if self.skip_animations:
            self._now = self._still_since = start
        elif self._rest is None and self._audience():
            self._finished = self._observer.picture()  # any play may turn out to be its beat's last
        self.time = float(self._now)
        self.num_plays += 1
        if self._on_progress and self._audience():
            self._on_progress(float(self._now - self._origin), self._beat.id if self._beat else "")

    def scene_finished(self, scene: Scene) -> None:
        if not self._now:  # a scene that only adds things is a picture
            self.skip_animations = False
            scene.wait(frozen_frame=True)
        self._end_beat()

    def _audience(self) -> Sequence[Writer]:
        wanted = self._span is None or len(self._beats) in self._span
        return self._writers if wanted and not self.skip_animations else ()

    def _length(self, seconds: float, *, still: bool) -> Fraction:
        if self._ours:
            return Fraction(seconds).limit_denominator(_TICKS)
        frames = seconds / (1 / self._fps)  # rounded as Manim rounds, so that a plain scene has Manim's frames
        return Fraction(int(frames) if still else ceil(frames), self._fps)

    def _frames(self, length: Fraction, fps: int) -> range:
        return frames_between(self._now - self._origin, self._now - self._origin + length, fps)

    def _hold(self, length: Fraction) -> None:
        if not self._ours:  # a plain scene may change between two waits, with no motion
            before, self._held = self._held, self._observer.picture()
            if before is None or not before.same_as(self._held):
                self._still_since = self._now
        if audience := self._audience():
            picture = self._finished = self._observer.picture()
            for writer in audience:
                if writer.fps and (frames := len(self._frames(length, writer.fps))):
                    writer.add_frames(picture, frames, held=self._rest is not None or length >= _STUDIED)
        self._now += length

    def _move(self, scene: Scene, length: Fraction) -> None:
        for offset, writers in self._instants(length):
            self.time = float(self._now + offset)
            scene.update_to_time(float(offset * self._fps) * (1 / self._fps))  # Manim's own floats
            if writers:
                picture = self._observer.picture()
                for writer in writers:
                    writer.add_frames(picture, 1, held=False)
            if scene.stop_condition is not None and scene.stop_condition():
                length = min(length, Fraction(int(offset * self._fps) + 1, self._fps))
                break
        self._now += length
        self.time = float(self._now)
        for animation in scene.animations or ():
            animation.finish()
            animation.clean_up_from_scene(scene)
        scene.update_mobjects(0)

    def _instants(self, length: Fraction) -> list[tuple[Fraction, list[Writer]]]:
        """When to pose the scene, in seconds into a play, and who wants a frame of it."""
        elapsed = self._now - self._origin
        instants: dict[Fraction, list[Writer]] = {}
        for writer in self._audience():
            for frame in self._frames(length, writer.fps) if writer.fps else ():
                instants.setdefault(Fraction(frame, writer.fps) - elapsed, []).append(writer)
        if not instants and not self._poses_only:  # updaters must see every frame, drawn or not
            return [(Fraction(frame, self._fps) - elapsed, []) for frame in self._frames(length, self._fps)]
        return sorted(instants.items())

    def _end_beat(self) -> None:
        if self._now > self._beat_start:
            beat = self._named(self._beat or Beat("", ""))
            if self._rest is None and self._on_rest:
                self._on_rest(self._scene, beat)
            rest = max(self._still_since, self._beat_start) if self._rest is None else self._rest
            timed = TimedBeat(beat, self._beat_start, rest, self._now)
            for writer in self._audience():
                writer.add_beat(timed.earlier(self._origin), self._finished or self._observer.picture())
            self._beats.append(timed)
            if self._span and len(self._beats) == self._span.start:
                self._origin = self._now
        self._beat, self._beat_start, self._rest, self._finished = None, self._now, None, None

    def _named(self, beat: Beat) -> Beat:
        """The beat with an id that no earlier one has."""
        base = beat.id or f"section-{len(self._beats) + 1}"
        taken = {timed.beat.id for timed in self._beats}
        candidates = (base if number == 1 else f"{base}-{number}" for number in count(1))
        return replace(beat, id=next(name for name in candidates if name not in taken))


class _Sections:
    """Stands where Manim expects its file writer, and turns a plain scene's sections into beats."""

    def __init__(self, director: Director) -> None:
        self._director = director
        self.subcaptions: list[Any] = []

    def next_section(self, name: str, section_type: str, skip_animations: bool) -> None:
        name = "" if name == "unnamed" else name
        self._director.begin_beat(Beat(re.sub(r"\W+", "-", name.lower())[:60].strip("-"), name))
        self._director.skip_animations = skip_animations

    def add_sound(self, sound_file: str, *args: Any, **kwargs: Any) -> None:
        logger.warning("Films are silent, so %s is left out.", sound_file)

    def abort_encode_jobs(self) -> None:
        """Our writers are closed by whoever opened them."""
