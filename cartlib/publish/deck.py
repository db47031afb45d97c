"""A PowerPoint deck with a slide for each beat.

A slide is a clip under its finished picture, which appears when the clip ends. So the editor, a printout and a
step backwards all show the finished picture. The clip's poster is the picture before, so nothing blinks.
"""

import re
import uuid
import zlib
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from io import BytesIO
from math import ceil
from pathlib import Path
from typing import Any, NamedTuple
from zipfile import BadZipFile, ZipFile

from pptx.enum.dml import MSO_THEME_COLOR
from pptx.enum.shapes import MSO_CONNECTOR
from pptx.opc.constants import RELATIONSHIP_TYPE
from pptx.oxml import parse_xml
from pptx.oxml.ns import nsdecls

from cartlib.errors import UsageError
from cartlib.film.delivery import check_writable
from cartlib.naming import tag
from cartlib.publish.slide_design import Design, empty_deck
from cartlib.publish.text import escaped, filled, one_line

_PROPERTIES = "docProps/core.xml"


class Clip(NamedTuple):
    video: bytes
    seconds: float


class Caption(NamedTuple):
    tag: str
    headline: str
    size: int
    detail: str
    detail_size: int


class Slide(NamedTuple):
    picture: bytes
    clip: Clip | None
    poster: bytes
    description: str
    caption: Caption | None
    notes: Sequence[str]


class Section(NamedTuple):
    """One film's slides."""

    title: str
    title_size: int | None  # None if the film shows no title
    lang: str
    design: Design
    slides: Sequence[Slide]


def check_deck(file: Path) -> None:
    """Decks are made to be edited, so only one that is still as cartlib wrote it may be replaced."""
    check_writable(file.parent, [file.name])
    if file.exists() and not _is_untouched(file):
        raise UsageError(f"{file} has been edited, or is not cartlib's, so it is kept. Rename or delete it first.")


def _is_untouched(file: Path) -> bool:
    try:
        with ZipFile(file) as deck:
            about = deck.read(_PROPERTIES)
            checksums = {part.filename: part.CRC for part in deck.infolist()}
    except (BadZipFile, zlib.error, KeyError, OSError):
        return False
    checksums[_PROPERTIES] = zlib.crc32(re.sub(rb"(?<=identifier>cartlib) \w+", b"", about))
    return _seal(checksums.items()).encode() in about


def _seal(checksums: Iterable[tuple[str, int]]) -> str:
    """Stands for a deck's contents. Its dates would not do: a script can edit a deck and leave them as they were."""
    unsealed = (".rels", "[Content_Types].xml")  # python-pptx writes these only as it saves
    return f"cartlib {tag(sorted(checksum for name, checksum in checksums if not name.endswith(unsealed)))}"


def deck_bytes(sections: Sequence[Section]) -> bytes:
    # A plain Manim scene has no theme or language to give.
    leader = next((section for section in sections if section.title_size), sections[0])
    deck = empty_deck(leader.design)
    numbers = [[_add_slide(deck, section, slide) for slide in section.slides] for section in sections]
    _list_notes_master(deck)
    _list_sections(deck, sections, numbers)
    about = deck.core_properties
    about.title, about.language = one_line(" · ".join(section.title for section in sections))[:255], leader.lang
    about.author = about.last_modified_by = about.comments = ""
    about.created = about.modified = datetime.now(UTC)
    about.identifier = "cartlib"  # the seal cannot cover itself
    about.identifier = _seal((part.partname, zlib.crc32(part.blob)) for part in deck.part.package.iter_parts())
    file = BytesIO()
    deck.save(file)
    return file.getvalue()


def _add_slide(deck: Any, section: Section, slide: Slide) -> int:
    design = section.design
    page = deck.slides.add_slide(deck.slide_layouts[0 if slide.caption else 1])
    shapes, title = page.shapes, page.shapes.title
    _add_run(title.text_frame.paragraphs[0], section.title, section.title_size, section)
    if slide.clip:
        clip = shapes.add_movie(BytesIO(slide.clip.video), *design.frame, BytesIO(slide.poster), "video/mp4")
        _describe(clip, slide)
    picture = shapes.add_picture(BytesIO(slide.picture), *design.frame)
    _describe(picture, slide)
    if slide.clip:
        milliseconds = ceil(1000 * slide.clip.seconds)
        timing = filled("timing.xml", clip=clip.shape_id, picture=picture.shape_id, milliseconds=milliseconds)
        page.element.replace(page.element.xpath("p:timing")[0], parse_xml(timing))
    if section.title_size:  # otherwise it stays behind the picture, and only names the slide
        shapes.element.append(title.element)
    if slide.caption:
        _add_caption(page, slide.caption, section)
    page.notes_slide.notes_text_frame.text = "\n".join(map(one_line, slide.notes))
    return int(page.slide_id)


def _add_caption(page: Any, caption: Caption, section: Section) -> None:
    left, top, width, _ = section.design.placed(section.design.rule)
    rule = page.shapes.add_connector(MSO_CONNECTOR.STRAIGHT, left, top, left + width, top)
    rule.element.remove(rule.element.xpath("p:style")[0])  # which would give it a shadow
    rule.line.color.theme_color, rule.line.width = MSO_THEME_COLOR.ACCENT_6, section.design.text_size(1) // 2
    box = page.placeholders[1]
    page.shapes.element.append(box.element)
    headline = box.text_frame.paragraphs[0]
    if caption.tag:
        font = _add_run(headline, f"{caption.tag}  ", caption.size, section)
        font.bold, font.color.theme_color = True, MSO_THEME_COLOR.ACCENT_1
    _add_run(headline, caption.headline, caption.size, section)
    if caption.detail:
        font = _add_run(box.text_frame.add_paragraph(), caption.detail, caption.detail_size, section)
        font.color.theme_color = MSO_THEME_COLOR.TEXT_2


def _add_run(paragraph: Any, text: str, size: int | None, section: Section) -> Any:
    run = paragraph.add_run()
    run.text, run.font.size = one_line(text), size and section.design.text_size(size)
    run.font._rPr.set("lang", section.lang.replace("_", "-"))  # or every Spanish word is underlined as misspelt
    return run.font


def _describe(shape: Any, slide: Slide) -> None:
    shape.element.xpath(".//p:cNvPr")[0].set("descr", one_line(slide.description))


def _list_notes_master(deck: Any) -> None:
    """python-pptx relates the notes master to the presentation, but leaves it out of the presentation's lists."""
    relation = deck.part.relate_to(deck.notes_master.part, RELATIONSHIP_TYPE.NOTES_MASTER)
    listing = f'<p:notesMasterIdLst {nsdecls("p", "r")}><p:notesMasterId r:id="{relation}"/></p:notesMasterIdLst>'
    deck.element.sldMasterIdLst.addnext(parse_xml(listing))


def _list_sections(deck: Any, sections: Sequence[Section], numbers: Sequence[Sequence[int]]) -> None:
    entries = "".join(
        f'<p14:section name="{escaped(section.title)}" id="{{{str(uuid.uuid4()).upper()}}}"><p14:sldIdLst>'
        + "".join(f'<p14:sldId id="{number}"/>' for number in own)
        + "</p14:sldIdLst></p14:section>"
        for section, own in zip(sections, numbers, strict=True)
    )
    for extensions in deck.element.xpath("p:extLst"):
        deck.element.remove(extensions)
    deck.element.append(parse_xml(filled("sections.xml", sections=entries)))
