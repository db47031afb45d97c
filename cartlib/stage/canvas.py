"""Figures as ordinary Manim mobjects, and the animation that takes them to their new state."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any

import numpy as np
from manim import Animation, CapStyleType, Group, ImageMobject, LineJointType, Mobject, VMobject
from PIL.Image import Resampling

from cartlib.stage.figure import Figure, Pose, Sketch
from cartlib.stage.geometry import HEIGHT, WIDTH, Array
from cartlib.stage.marks import Mark, between
from cartlib.stage.pen import Pen
from cartlib.theme import rgb

UNIT = 8 / HEIGHT  # Manim's frame is 8 units high
FINE_CELL = 2.5  # pixels
Marks = dict[tuple[Figure, Hashable], Mark]


def _in_manim_units(points: Array, at: tuple[float, float]) -> Array:
    placed = np.zeros((len(points), 3))
    # A column at a time: NumPy is slow at broadcasting over rows of two.
    placed[:, 0] = (points[:, 0] + (at[0] - WIDTH / 2)) * UNIT
    placed[:, 1] = (points[:, 1] + (at[1] - HEIGHT / 2)) * -UNIT
    return placed


def _rgba(colour: str | None, opacity: float) -> Array:
    return np.array([[*rgb(colour), opacity] if colour else [0.0] * 4])


def _create(mark: Mark) -> Mobject:
    if mark.pixels is None:
        return VMobject(joint_type=LineJointType.ROUND, cap_style=CapStyleType.ROUND)
    return ImageMobject(mark.pixels)


def _apply(mark: Mark, old: Mark | None, mobject: Mobject) -> None:
    mobject.z_index = mark.z
    if isinstance(mobject, VMobject):
        if not old or old.outline is not mark.outline or old.at != mark.at:
            mobject.points = _in_manim_units(mark.outline, mark.at)
        mobject.fill_rgbas = _rgba(mark.fill, mark.opacity)
        mobject.stroke_rgbas = _rgba(mark.stroke, mark.opacity)
        mobject.stroke_width = mark.width * UNIT * 100
    elif isinstance(mobject, ImageMobject) and mark.pixels is not None:
        left, top, right, bottom = mark.bounds
        corners = np.array([[left, top], [right, top], [left, bottom], [right, bottom]])
        mobject.points = _in_manim_units(corners, (0, 0))
        # Cells too small to see need no smoothing: a tree's edges stay sharp, and it is ten times quicker.
        fine = 0.8 <= (right - left) / mark.pixels.shape[1] <= FINE_CELL
        mobject.resampling_algorithm = Resampling.NEAREST if fine else Resampling.BILINEAR
        alpha = np.full(mark.pixels.shape[:2], round(255 * mark.opacity), np.uint8)
        mobject.pixel_array = np.dstack([mark.pixels, alpha])


class Canvas(Group):
    """Holds one mobject for each mark on screen."""

    def __init__(self, new_pen: Callable[[], Pen]) -> None:
        super().__init__()
        self.new_pen = new_pen
        self.figures: list[Figure] = []
        self.shown: Marks = {}
        self._drawn: dict[Figure, Marks] = {}
        self._mobjects: dict[tuple[Figure, Hashable], Mobject] = {}

    def survey(self, everything: bool = True) -> Marks:
        """The marks that the figures' present state calls for."""
        marks: Marks = {}
        for figure in self.figures:
            if everything or figure.touched or isinstance(figure, Sketch):
                self._drawn[figure] = self._draw(figure)
            marks |= self._drawn[figure]
        return marks

    def _draw(self, figure: Figure) -> Marks:
        pen = self.new_pen()
        figure.draw(pen)
        figure.touched = False
        return {
            (figure, key): mark if figure.opacity == 1 else mark._replace(opacity=mark.opacity * figure.opacity)
            for key, mark in pen.marks.items()
            if mark.opacity * figure.opacity > 0
        }

    def display(self, marks: Marks) -> None:
        mobjects = {}
        for key, mark in marks.items():
            old = self.shown.get(key)
            mobjects[key] = self._mobjects[key] if old else _create(mark)
            if old is not mark and not (old and old.same_as(mark)):
                _apply(mark, old, mobjects[key])
        self.shown, self._mobjects = marks, mobjects
        self.submobjects = list(mobjects.values())


def _from_nothing(mark: Mark | None) -> Mark | None:
    """When a whole figure comes or goes, what its marks would grow out of is not on screen either."""
    return mark._replace(source=mark.source._replace(opacity=0)) if mark and mark.source else mark


class Change(Animation):
    """Takes a canvas from what it shows to what its figures now are, while poses go on changing them."""

    def __init__(self, canvas: Canvas, seconds: float, poses: Sequence[Pose] = (), settle: float | None = None) -> None:
        super().__init__(canvas, run_time=seconds)
        self.canvas, self.poses = canvas, poses
        self.settled_by = min(1.0, (settle or seconds) / seconds)

    def begin(self) -> None:
        for pose in self.poses:
            pose(0)
        self.old, new = self.canvas.shown, self.canvas.survey()
        self.departing = [key for key in self.old if key not in new]
        self.changing = [key for key, mark in new.items() if key not in self.old or not mark.same_as(self.old[key])]
        displaced = [key for key in self.changing if key in self.old and self.old[key].text]
        self.lasting = {figure for figure, _ in self.old} & {figure for figure, _ in new}
        self.wait = any(self.old[key].text for key in self.departing) or bool(displaced)

    def interpolate(self, alpha: float) -> None:
        for pose in self.poses:
            pose(alpha)
        marks = self.canvas.survey(everything=False)
        progress = alpha / self.settled_by
        if progress < 1:
            for key in (*self.departing, *self.changing):
                old, new = self.old.get(key), marks.get(key)
                if key[0] not in self.lasting:
                    old, new = _from_nothing(old), _from_nothing(new)
                ghost, mark = between(old, new, progress, self.wait)
                if ghost:
                    marks[key[0], ("ghost", key[1])] = ghost
                if mark:
                    marks[key] = mark
                else:
                    marks.pop(key, None)
        self.canvas.display(marks)

    def finish(self) -> None:
        for pose in self.poses:
            pose(1)
        self.canvas.display(self.canvas.survey())

    def get_all_mobjects_to_update(self) -> list[Any]:
        return []
