"""Freeze a live scene into a Picture. Changes are found by content, so edits in place are seen too."""

from collections.abc import Iterable
from functools import cache
from operator import attrgetter
from typing import Any, NamedTuple

import numpy as np
from manim import Camera, Mobject, MovingCamera, PMobject, Scene, VMobject
from manim.mobject.types.image_mobject import AbstractImageMobject
from manim.utils.iterables import list_update

from cartlib.film.bitmap import Bitmap
from cartlib.film.picture import Picture, Pixels, View
from cartlib.film.vector import Outline, Vector

_STYLE_GETTERS = ("get_fill_rgbas", "get_stroke_rgbas", "get_stroke_width", "get_gradient_start_and_end_points")


class _Seen(NamedTuple):
    points: bytes
    style: tuple[Any, ...]
    shape: Vector | Bitmap


class _NeedsManim(Exception):
    """Only Manim's own camera knows how to draw this."""


class Observer:
    def __init__(self, scene: Scene, camera: Camera, *, watch_background: bool) -> None:
        self._scene, self._camera = scene, camera
        self._watch_background = watch_background  # comparing every pixel is dear, and our scenes never edit them
        self._seen: dict[Mobject, _Seen] = {}
        self._live_background: Pixels | None = None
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
            return Picture(view, camera.pixel_array.copy())
        overlay = getattr(self._scene, "overlay", None)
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
        line_scale = self._camera.cairo_line_width_multiple
        earlier, now = self._seen.get, {}
        mobject: Any
        for mobject in self._back_to_front(roots):
            kind = _kind(mobject.__class__)
            style: tuple[Any, ...]
            if kind is Vector:
                fill, stroke, behind = mobject.fill_rgbas, mobject.stroke_rgbas, mobject.background_stroke_rgbas
                if mobject.background_image is not None:
                    raise _NeedsManim
                style = (
                    fill.tobytes(),
                    stroke.tobytes(),
                    behind.tobytes(),
                    mobject.stroke_width,
                    mobject.background_stroke_width,
                    mobject.joint_type,
                    mobject.cap_style,
                    line_scale,
                    len(fill) + len(stroke) + len(behind) > 3 and (*mobject.sheen_direction, mobject.shade_in_3d),
                )
            elif kind is Bitmap:
                pixels = mobject.get_pixel_array()
                style = (pixels.tobytes(), pixels.shape, mobject.resampling_algorithm)
            else:
                continue
            points, seen = mobject.points.tobytes(), earlier(mobject)
            if (
                seen is None
                or seen.points != points
                or seen.style != style
                or (kind is Vector and style[-1] and mobject.submobjects)
            ):
                if kind is Bitmap:
                    seen = _Seen(points, style, Bitmap(mobject))
                elif seen is not None and seen.points == points and isinstance(seen.shape, Vector):
                    seen = _Seen(points, style, Vector(mobject, seen.shape.outline, line_scale))
                else:
                    seen = _Seen(points, style, Vector(mobject, Outline(mobject), line_scale))
            now[mobject] = seen
        return now

    def _back_to_front(self, roots: list[Mobject]) -> list[Mobject]:
        mobjects = _with_points(roots, [])
        if len(set(mobjects)) < len(mobjects):  # Manim decides where a member of two groups goes
            return self._camera.get_mobjects_to_display(roots)
        return sorted(mobjects, key=attrgetter("z_index")) if self._camera.use_z_index else mobjects

    def _frozen_background(self) -> Pixels:
        live = self._camera.background
        assert live is not None
        if (self._watch_background or live is not self._live_background) and not np.array_equal(live, self._background):
            self._background = live.astype(np.uint8)
        self._live_background = live
        return self._background


def _with_points(mobjects: Iterable[Mobject], found: list[Mobject]) -> list[Mobject]:
    for mobject in mobjects:
        if len(mobject.points):
            found.append(mobject)
        if mobject.submobjects:
            _with_points(mobject.submobjects, found)
    return found


@cache
def _kind(cls: type[Mobject]) -> type[Vector | Bitmap] | None:
    """What this class of mobject freezes into. None if it is never drawn, like a ValueTracker."""
    if issubclass(cls, VMobject):
        if any(getattr(cls, name) is not getattr(VMobject, name) for name in _STYLE_GETTERS):
            raise _NeedsManim
        return Vector
    if issubclass(cls, PMobject):
        raise _NeedsManim
    return Bitmap if issubclass(cls, AbstractImageMobject) else None
