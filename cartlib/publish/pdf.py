"""A PDF with a page and a bookmark for each beat."""

import io
from pathlib import Path
from typing import Any

import cairo

from cartlib.beats import Beat
from cartlib.film.delivery import writing
from cartlib.film.manifest import Manifest, TimedBeat
from cartlib.film.picture import Picture
from cartlib.film.sizes import Size
from cartlib.film.writer import Writer
from cartlib.publish.drawing import draw_background, draw_shapes
from cartlib.publish.placement import Placement, shows_caption
from cartlib.publish.sheets import write_sheets
from cartlib.publish.text import one_line
from cartlib.stage import overlay
from cartlib.stage.geometry import BODY
from cartlib.stage.typeface import CAP_HEIGHT, Weight, shape
from cartlib.theme import load_theme

LONGER_SIDE = 960  # points, as a slide has


class PdfWriter(Writer):
    def __init__(self, file: Path, size: Size) -> None:
        self._file, self._size = file, size
        self._pictures: list[Picture] = []

    def add_beat(self, timed: TimedBeat, picture: Picture) -> None:
        self._pictures.append(picture)

    def finish(self, manifest: Manifest) -> None:
        size, document = self._size, io.BytesIO()
        scale = LONGER_SIDE / max(size.width, size.height)
        with cairo.PDFSurface(document, size.width * scale, size.height * scale) as surface:
            surface.restrict_to_version(cairo.PDFVersion.VERSION_1_5)  # pdfLaTeX warns of anything later
            surface.set_metadata(cairo.PDFMetadata.TITLE, one_line(manifest.title))
            context = cairo.Context(surface)
            context.scale(scale, scale)
            for page, (timed, picture) in enumerate(zip(manifest.beats, self._pictures, strict=True), 1):
                draw_background(context, picture, size)
                self._underlay(context, manifest, timed.beat, picture)
                draw_shapes(context, picture, size)
                context.show_page()
                bookmark = one_line(next(iter(timed.beat.lines), timed.beat.id))
                surface.add_outline(cairo.PDF_OUTLINE_ROOT, bookmark, f"page={page}", cairo.PDFOutlineFlags.OPEN)
        with writing(self._file):
            self._file.write_bytes(document.getvalue())
        if manifest.options.ask:
            write_sheets(self._file, manifest, self._pictures, size)

    def _underlay(self, context: "cairo.Context[Any]", manifest: Manifest, beat: Beat, picture: Picture) -> None:
        """The picture's letters are outlines. Real text beneath them, in the background's colour, can be searched."""
        lines: list[tuple[str, float, float, Weight, float]] = []
        if picture.overlay:
            lines.append((manifest.title, overlay.TITLE_AT[1], overlay.TITLE_SIZE, "Bold", overlay.TITLE_WIDTH))
        if shows_caption(manifest, picture):
            headline = f"{beat.tag} {beat.headline}".strip()
            lines.append((headline, overlay.HEADLINE_Y, overlay.HEADLINE_SIZE, "Medium", BODY.width))
            lines.append((beat.detail, overlay.DETAIL_Y, overlay.DETAIL_SIZE, "Regular", BODY.width))
        place, fonts = Placement.within(self._size), load_theme(manifest.options.theme).fonts
        for text, y, size, weight, room in lines:
            context.save()
            context.set_font_size(size)
            advance = context.text_extents(one_line(text)).x_advance
            if advance and (width := min(shape(text, weight, fonts).width * size, room)):
                context.translate(*place.point(BODY.left, y + size * CAP_HEIGHT / 2))
                context.scale(place.scale * width / advance, place.scale)
                context.move_to(0, 0)
                context.show_text(one_line(text))
            context.restore()
