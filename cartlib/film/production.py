"""From a catalogue entry to its files. What needs Manim is imported late, once the sandbox has loaded it."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager
from fractions import Fraction
from pathlib import Path
from typing import TYPE_CHECKING

from cartlib.catalogue import Entry
from cartlib.errors import UsageError, suggestion
from cartlib.film.delivery import check_writable, deliver, workshop, writing
from cartlib.film.manifest import Manifest
from cartlib.film.sandbox import loaded_scene
from cartlib.film.sizes import gif_size, video_size
from cartlib.options import Options, Output

if TYPE_CHECKING:
    from cartlib.film.director import OnRest
    from cartlib.film.writer import Writer

# Given a folder, a film's name and the output, opens a writer whose files go in that folder.
Format = Callable[[Path, str, Output], "Writer"]

_SECONDS_A_STILL = Fraction(6, 5)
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


def rehearse(entry: Entry, options: Options, output: Output = Output(), on_rest: OnRest | None = None) -> Manifest:  # noqa: B008
    """Play the film without drawing it. `on_rest(scene, beat)` is called at each finished picture."""
    with loaded_scene(entry, video_size(output)) as scene_class:
        from cartlib.film.director import Director

        manifest = Director(on_rest=on_rest).perform(scene_class, entry.name, options)
    return manifest if output.beats is None else manifest.part(manifest.span(output.beats))


def make(
    entry: Entry, options: Options, output: Output, name: str, formats: Mapping[str, Format] = FORMATS
) -> list[Path]:
    """Write the film in each of `output.formats`, and its manifest. Either all the files arrive or none does."""
    size = video_size(output)
    _check(output, name, formats)
    with workshop() as folder:
        with loaded_scene(entry, size) as scene_class, ExitStack() as stack:
            from cartlib.film.director import Director, poses_only

            span = None
            if output.beats is not None:
                span = Director().perform(scene_class, entry.name, options).span(output.beats)
            writers = [
                stack.enter_context(closing(formats[kind](folder, name, output)))
                for kind in dict.fromkeys(output.formats)
            ]
            manifests = []
            for group in [writers] if poses_only(scene_class) else _by_rate(writers):
                with _progress(name) as report:
                    manifests.append(
                        Director(group, span, on_progress=report).perform(scene_class, entry.name, options)
                    )
            manifest = manifests[0].part(span) if span else manifests[0]
            for writer in writers:
                writer.finish(manifest)
        with writing(folder / f"{name}.json"):
            (folder / f"{name}.json").write_text(manifest.to_json(), encoding="utf-8")
        order = [f".{kind}" for kind in (*output.formats, "json")]
        return sorted(deliver(folder, output.folder), key=lambda path: order.index(path.suffix))


def _check(output: Output, name: str, formats: Mapping[str, Format]) -> None:
    for kind in output.formats:
        if kind not in formats:
            raise UsageError(f"Unknown format '{kind}'.{suggestion(kind, formats)} Choose from {', '.join(formats)}.")
    check_writable(output.folder, (f"{name}.{kind}" for kind in (*output.formats, "json")))
    if any(kind in _ALBUMS for kind in output.formats):
        check_writable(output.folder / name)


def _by_rate(writers: list[Writer]) -> list[list[Writer]]:
    """A pass over the scene for each frame rate, the video's first: extra steps would change what updaters do."""
    rates = sorted({writer.fps for writer in writers if writer.fps}, reverse=True) or [0]
    return [[writer for writer in writers if (writer.fps or rates[0]) == rate] for rate in rates]


@contextmanager
def _progress(name: str) -> Iterator[Callable[[float, str], None]]:
    from tqdm import tqdm

    layout = "{desc}: {n:.1f} s of film in {elapsed}{postfix}"
    with tqdm(desc=name, bar_format=layout, file=sys.stderr, disable=None, leave=False) as bar:

        def report(seconds: float, beat: str) -> None:
            bar.set_postfix_str(beat, refresh=False)
            bar.update(seconds - bar.n)

        yield report
