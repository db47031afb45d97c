"""Freeze a live scene into a Picture. Changes are found by content, so edits in place are seen too."""

from collections.abc import Callable, Iterable
from functools import cache
from operator import attrgetter
from typing import Any, NamedTuple

import numpy as np
from manim import Camera, Mobject, MovingCamera, PMobject, Scene, VMobject
from manim.camera.camera import CAP_STYLE_MAP, LINE_JOIN_MAP
from manim.mobject.types.image_mobject import AbstractImageMobject
from manim.utils.iterables import list_update

from cartlib.film.bitmap import Bitmap
from cartlib.film.picture import Picture, Pixels, View
from cartlib.film.vector import Outline, Vector

_STYLE_GETTERS = ("get_fill_rgbas", "get_stroke_rgbas", "get_stroke_width")


class _Seen(NamedTuple):
    points: bytes
    style: tuple[Any, ...]
    shape: Vector | Bitmap


class _NeedsManim(Exception):
    """Only Manim's own camera knows how to draw this."""


class Observer:
    def __init__(self, scene: Scene, camera: Camera, *, ours: bool) -> None:
        self._scene, self._camera, self._ours = scene, camera, ours
        self._seen: dict[Mobject, _Seen] = {}
        self._live_background: object = None
        self._background: Pixels = np.zeros((0, 0, 4), np.uint8)

    def picture(self) -> Picture:
        camera = self._camera
        x, y = camera.frame_center[:2]
        view = View(float(x), float(y), float(camera.frame_width), float(camera.frame_height))
        roots = list_update(self._scene.mobjects, self._scene.foreground_mobjects)
        try:
            self._seen = self._look_at(roots)
        except _NeedsManim:
            camera.reset()
            camera.capture_mobjects(roots)
            return Picture(view, camera.pixel_array.astype(np.uint8))
        overlay = getattr(self._scene, "overlay", None) if self._ours else None
        on_top = _with_points([overlay], []) if isinstance(overlay, Mobject) else []
        return Picture(
            view,
            self._frozen_background(),
            tuple([seen.shape for seen in self._seen.values() if seen.shape.visible]),
            frozenset(self._seen[mobject].shape for mobject in on_top if mobject in self._seen),
        )

    def _look_at(self, roots: list[Mobject]) -> dict[Mobject, _Seen]:
        if type(self._camera) not in (Camera, MovingCamera):
            raise _NeedsManim
        line_scale, now = self._camera.cairo_line_width_multiple, {}
        for mobject in self._back_to_front(roots):
            cls: type = type(mobject)
            if freeze := _freezer(cls):
                now[mobject] = freeze(mobject, self._seen.get(mobject), line_scale)
        return now

    def _back_to_front(self, roots: list[Mobject]) -> list[Mobject]:
        mobjects = _with_points(roots, [])
        if len(set(mobjects)) < len(mobjects):  # Manim decides where a member of two groups goes
            return self._camera.get_mobjects_to_display(roots)
        return sorted(mobjects, key=attrgetter("z_index")) if self._camera.use_z_index else mobjects

    def _frozen_background(self) -> Pixels:
        live = self._camera.background
        assert live is not None
        # Comparing every pixel is dear, and our scenes never edit theirs in place.
        if live is not self._live_background or not self._ours:
            pixels = np.ascontiguousarray(live, np.uint8)
            if (pixels.view(np.uint32) == pixels.view(np.uint32)[0, 0]).all():
                pixels = pixels[:1, :1]
            if not np.array_equal(pixels.view(np.uint32), self._background.view(np.uint32)):
                self._background = pixels.copy()
        self._live_background = live
        return self._background


def _with_points(mobjects: Iterable[Mobject], found: list[Mobject]) -> list[Mobject]:
    for mobject in mobjects:
        if len(mobject.points):
            found.append(mobject)
        if mobject.submobjects:
            _with_points(mobject.submobjects, found)
    return found


def _freeze_vector(mobject: VMobject, before: _Seen | None, line_scale: float) -> _Seen:
    if mobject.background_image is not None:
        raise _NeedsManim
    fill, stroke, behind = mobject.fill_rgbas, mobject.stroke_rgbas, mobject.background_stroke_rgbas
    has_gradient = len(fill) > 1 or len(stroke) > 1 or len(behind) > 1
    points = mobject.points.tobytes()
    style = (
        fill.tobytes(),
        stroke.tobytes(),
        behind.tobytes(),
        mobject.stroke_width * line_scale,
        mobject.background_stroke_width * line_scale,
        mobject.joint_type,
        mobject.cap_style,
        has_gradient and np.array(mobject.get_gradient_start_and_end_points()).tobytes(),
    )
    if before is None or before.points != points or not isinstance(before.shape, Vector):
        outline = Outline(mobject)
    elif before.style == style:
        return before
    else:
        outline = before.shape.outline
    corners = LINE_JOIN_MAP[mobject.joint_type], CAP_STYLE_MAP[mobject.cap_style]
    return _Seen(points, style, Vector(mobject, outline, line_scale, corners))


def _freeze_bitmap(mobject: AbstractImageMobject, before: _Seen | None, line_scale: float) -> _Seen:
    pixels = mobject.get_pixel_array()
    points, style = mobject.points.tobytes(), (pixels.tobytes(), pixels.shape, mobject.resampling_algorithm)
    return before if before and before[:2] == (points, style) else _Seen(points, style, Bitmap(mobject))


@cache
def _freezer(cls: type) -> Callable[[Any, _Seen | None, float], _Seen] | None:
    """How to freeze this class of mobject. None if it is never drawn, like a ValueTracker."""
    if issubclass(cls, VMobject):
        if any(getattr(cls, name) is not getattr(VMobject, name) for name in _STYLE_GETTERS):
            raise _NeedsManim
        return _freeze_vector
    if issubclass(cls, PMobject):
        raise _NeedsManim
    return _freeze_bitmap if issubclass(cls, AbstractImageMobject) else None
