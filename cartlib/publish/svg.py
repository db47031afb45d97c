"""One SVG a beat. Letters are outlines, so the file needs no font."""

import io
import re
from pathlib import Path

import cairo

from cartlib.film.delivery import signature, writing
from cartlib.film.manifest import TimedBeat
from cartlib.film.picture import Picture
from cartlib.film.png import still_name
from cartlib.film.sizes import Size
from cartlib.film.writer import Writer
from cartlib.publish.drawing import draw_background, draw_shapes
from cartlib.publish.text import escaped


class SvgWriter(Writer):
    def __init__(self, album: Path, size: Size) -> None:
        self._album, self._size = album, size
        self._count = 0

    def add_beat(self, timed: TimedBeat, picture: Picture) -> None:
        self._count += 1
        file = self._album / f"{still_name(self._count, timed)}.svg"
        title = escaped(timed.beat.caption or timed.beat.id)
        head = f"\n<metadata>{signature(file)}</metadata>\n<title>{title}</title>".encode()
        document = re.sub(rb"<svg[^>]*>", lambda root: root[0] + head, svg_bytes(picture, self._size), count=1)
        with writing(file):
            self._album.mkdir(exist_ok=True)
            file.write_bytes(document)


def svg_bytes(picture: Picture, size: Size, height: float | None = None) -> bytes:
    """A `height` keeps only that much of the frame, from the top."""
    document = io.BytesIO()
    with cairo.SVGSurface(document, size.width, height or size.height) as surface:
        surface.set_document_unit(cairo.SVGUnit.PX)
        context = cairo.Context(surface)
        draw_background(context, picture, size)
        draw_shapes(context, picture, size)
    return document.getvalue()
