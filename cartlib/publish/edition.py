"""One film in every format that was asked for. A format's libraries load only if it is wanted."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

from cartlib import film
from cartlib.catalogue import Entry
from cartlib.film.sizes import video_size
from cartlib.options import Options, Output

if TYPE_CHECKING:
    from cartlib.film.writer import Writer
    from cartlib.publish.deck import Section
    from cartlib.publish.index import Card


@dataclass
class Edition:
    """A film's files, and what it adds to the files that several films share."""

    paths: list[Path] = field(default_factory=list)
    section: Section | None = None  # for --deck
    card: Card | None = None  # for index.html


def make(entry: Entry, options: Options, output: Output, name: str) -> Edition:
    edition = Edition()

    def pptx(folder: Path, name: str, _: Output) -> Writer:
        from cartlib.publish.deck import check_deck
        from cartlib.publish.slides import SlidesWriter

        if "pptx" not in output.formats:
            return SlidesWriter(None, output, edition)
        check_deck(output.folder / f"{name}.pptx")
        return SlidesWriter(folder / f"{name}.pptx", output, edition)

    def html(folder: Path, name: str, _: Output) -> Writer:
        from cartlib.publish.page import PageWriter

        return PageWriter(folder / f"{name}.html", output, edition)

    formats = {**film.FORMATS, "svg": _svg, "pdf": _pdf, "pptx": pptx, "html": html, "vtt": _vtt}
    wanted = replace(output, formats=(*output.formats, "pptx")) if output.deck else output
    edition.paths = film.make(entry, options, wanted, name, formats)
    if not output.deck:
        edition.section = None  # or a long run would keep every clip in memory
    return edition


def _svg(folder: Path, name: str, output: Output) -> Writer:
    from cartlib.publish.svg import SvgWriter

    return SvgWriter(folder / name, video_size(output))


def _pdf(folder: Path, name: str, output: Output) -> Writer:
    from cartlib.publish.pdf import PdfWriter

    return PdfWriter(folder / f"{name}.pdf", video_size(output))


def _vtt(folder: Path, name: str, output: Output) -> Writer:
    from cartlib.publish.vtt import VttWriter

    return VttWriter(folder / f"{name}.vtt", video_size(output).fps)
