"""Draw a picture on a vector surface, with the same Cairo calls that draw a frame. The unit is a pixel."""

from typing import Any

import cairo
from PIL import Image

from cartlib.film.canvas import view_matrix
from cartlib.film.picture import Box, Picture
from cartlib.film.sizes import Size
from cartlib.film.vector import Vector


def draw_background(context: "cairo.Context[Any]", picture: Picture, size: Size) -> None:
    """Leaves the context with the background's colour."""
    context.set_source_rgb(*(picture.background[0, 0, :3] / 255))
    if picture.background.shape[:2] == (1, 1):
        context.paint()
    else:
        _place(context, Image.fromarray(picture.background[..., :3]), (0, 0, size.width, size.height))


def draw_shapes(context: "cairo.Context[Any]", picture: Picture, size: Size) -> None:
    in_pixels = context.get_matrix()
    in_scene = view_matrix(picture.view, size.width, size.height) * in_pixels
    for shape in picture.shapes:
        if isinstance(shape, Vector):
            context.set_matrix(in_scene)
            shape.outline.trace(context)
            shape.paint(context, swap_red_and_blue=False)
        # Viewers each enlarge a small image in their own way, so it goes in as the frame shows it.
        elif image := shape.resampled(picture.view, size.width, size.height):
            context.set_matrix(in_pixels)
            _place(context, image, shape.box(picture.view, size.width, size.height))
    context.new_path()
    context.set_matrix(in_pixels)


def _place(context: "cairo.Context[Any]", image: Image.Image, box: Box) -> None:
    left, top, right, bottom = box
    if left < right and top < bottom:
        pixels = memoryview(bytearray(image.convert("RGBA").tobytes("raw", "BGRa")))
        context.save()
        context.translate(left, top)
        context.scale((right - left) / image.width, (bottom - top) / image.height)
        context.set_source_surface(cairo.ImageSurface.create_for_data(pixels, cairo.FORMAT_ARGB32, *image.size))
        context.paint()
        context.restore()
