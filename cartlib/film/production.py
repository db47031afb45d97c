"""From a catalogue entry to its files. What needs Manim is imported late, once the sandbox has loaded it."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager
from dataclasses import replace
from fractions import Fraction
from pathlib import Path
from typing import TYPE_CHECKING

from cartlib.catalogue import CATALOGUE, Entry
from cartlib.errors import UsageError
from cartlib.film.delivery import check_writable, deliver, private_folder, writing
from cartlib.film.manifest import Manifest
from cartlib.film.sandbox import loaded_scene, sandbox
from cartlib.film.sizes import Size, gif_size, video_size
from cartlib.naming import source
from cartlib.options import Options, Output

if TYPE_CHECKING:
    from cartlib.film.crew import Crew
    from cartlib.film.director import OnRest
    from cartlib.film.writer import Writer

# Given a folder, a film's name and the output, opens a writer whose files go in that folder.
Format = Callable[[Path, str, Output], "Writer"]

_SECONDS_A_STILL = Fraction(6, 5)
_DEFAULT = Output()
_MOVING = {"mp4", "gif", "html"}
_ALBUMS = ("png", "svg")  # a file a beat, in a folder with the film's name


def _mp4(folder: Path, name: str, output: Output) -> Writer:
    from cartlib.film.mp4 import Mp4Writer
    from cartlib.film.writer import Slideshow

    writer = Mp4Writer(folder / f"{name}.mp4", video_size(output))
    return Slideshow(writer) if output.stills else writer


def _gif(folder: Path, name: str, output: Output) -> Writer:
    from cartlib.film.gif import GifWriter
    from cartlib.film.writer import Slideshow

    writer = GifWriter(folder / f"{name}.gif", gif_size(output), capped=not (output.size or output.fps))
    return Slideshow(writer, _SECONDS_A_STILL) if output.stills else writer


def _png(folder: Path, name: str, output: Output) -> Writer:
    from cartlib.film.png import PngWriter

    return PngWriter(folder / name, video_size(output))


FORMATS: Mapping[str, Format] = {"mp4": _mp4, "gif": _gif, "png": _png}


def rehearse(entry: Entry, options: Options, output: Output = _DEFAULT, on_rest: OnRest | None = None) -> Manifest:
    """Play the film without drawing it. `on_rest(scene, beat)` is called at each finished picture."""
    size = video_size(output)
    with sandbox(), loaded_scene(entry, size) as scene_class:
        from cartlib.film.director import Director

        manifest = replace(Director(on_rest=on_rest).perform(scene_class, entry.name, options), source=source(entry))
    return manifest if output.beats is None else manifest.part(manifest.span(output.beats))


def make(
    entry: Entry, options: Options, output: Output, name: str, formats: Mapping[str, Format] = FORMATS
) -> list[Path]:
    """Write the film in each of `output.formats`, and its manifest. Either all the files arrive or none does.

    Writers finish in the order of `formats`, so one may read the file of an earlier one.
    """
    size = video_size(output)
    _check(output, name, formats)
    span = None if output.beats is None else rehearse(entry, options, replace(output, beats=None)).span(output.beats)
    with private_folder() as folder:
        with ExitStack() as stack:
            from cartlib.film.crew import Crew, painters_wanted

            crew = stack.enter_context(closing(Crew(count))) if (count := painters_wanted()) else None
            if crew and entry in CATALOGUE and not output.stills and set(output.formats) & _MOVING:
                crew.start()  # they get ready while Manim loads
            stack.enter_context(sandbox())
            wanted = [opener for kind, opener in formats.items() if kind in output.formats]
            writers = [stack.enter_context(closing(opener(folder, name, output))) for opener in wanted]
            if crew:
                stack.callback(crew.close)  # first, or a writer that is being abandoned would wait for it
            parts = [part for writer in writers for part in writer.parts()]
            manifest = replace(_record(entry, options, size, parts, span, crew), source=source(entry))
            for writer in writers:
                writer.finish(manifest)
        with writing(folder / f"{name}.json"):
            (folder / f"{name}.json").write_text(manifest.to_json(), encoding="utf-8")
        order = [f".{kind}" for kind in (*output.formats, "json")]
        return sorted(deliver(folder, output.folder), key=lambda path: order.index(path.suffix))


def _record(
    entry: Entry, options: Options, size: Size, writers: list[Writer], span: range | None, crew: Crew | None
) -> Manifest:
    """Play the scene to the writers: once if it can be posed at will, and otherwise once for each frame rate.

    Posing a scene between its frames, for a writer with another rate, would change what its updaters do.
    """
    from cartlib.film.director import Director, poses_only

    with loaded_scene(entry, size) as scene_class:

        def perform(director: Director) -> Manifest:
            manifest = director.perform(scene_class, entry.name, options)
            return manifest.part(span) if span else manifest

        posable, rate = poses_only(scene_class), max((writer.fps or 0 for writer in writers), default=0)
        now = [writer for writer in writers if posable or writer.fps in (None, rate)]
        # In any other scene posing takes most of the time, and a picture may be a whole frame of pixels.
        artists, others = _artists(now, crew if posable else None)
        if sys.stderr.isatty():
            # Only a scene that can be posed tells its length cheaply.
            with _progress(entry.name, float(perform(Director()).duration) if posable else None) as report:
                manifest = perform(Director([*artists, *others], span, on_progress=report))
        else:
            manifest = perform(Director([*artists, *others], span))
        for artist in artists:
            artist.finish(manifest)
    if later := [writer for writer in writers if writer not in now]:
        _record(entry, options, size, later, span, crew)
    return manifest


def _artists(writers: list[Writer], crew: Crew | None) -> tuple[list[Writer], list[Writer]]:
    """One who draws for all the raster writers of each size and rate; and the other writers."""
    from cartlib.film.crew import Relay
    from cartlib.film.raster import RasterWriter, Twins

    alike: dict[Size, list[RasterWriter]] = {}
    for writer in writers:
        if isinstance(writer, RasterWriter):
            alike.setdefault(writer.size, []).append(writer)
    artists: list[Writer] = [Relay(size, group, crew) if crew else Twins(size, group) for size, group in alike.items()]
    return artists, [writer for writer in writers if not isinstance(writer, RasterWriter)]


def _check(output: Output, name: str, formats: Mapping[str, Format]) -> None:
    if missing := [kind for kind in output.formats if kind not in formats]:
        raise UsageError(f"Cannot write {', '.join(missing)}. Choose from {', '.join(formats)}.")
    check_writable(output.folder, (f"{name}.{kind}" for kind in (*output.formats, "json")))
    if any(kind in _ALBUMS for kind in output.formats):
        check_writable(output.folder / name)


@contextmanager
def _progress(name: str, duration: float | None) -> Iterator[Callable[[float, str], None]]:
    from tqdm import tqdm

    layout = "{l_bar}{bar}| {n:.0f} of {total:.0f} s" if duration else "{desc}: {n:.0f} s"
    with tqdm(desc=name, total=duration, bar_format=layout + " drawn{postfix}", leave=False) as bar:

        def report(seconds: float, beat: str) -> None:
            bar.n = seconds
            bar.set_postfix_str(beat)

        yield report
