"""An axis on its way to being logarithmic, and the order of the rows along it."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike

from cartlib.stage import outlines
from cartlib.stage.axes import Axis
from cartlib.stage.figure import Pose
from cartlib.stage.geometry import Array, ease, lerp
from cartlib.stage.pen import Pen
from cartlib.stage.plane import Plane


@dataclass(frozen=True, kw_only=True)
class Stretched(Axis):
    """At `amount` 1, a value lies where `target` puts the logarithm of value + `shift`."""

    target: Axis
    shift: float
    amount: float

    def share(self, values: ArrayLike) -> Array:
        logs = np.log(np.maximum(np.asarray(values, dtype=float) + self.shift, 1e-300))
        return (1 - self.amount) * super().share(values) + self.amount * self.target.share(logs)


def bend(plane: Plane, plain: Axis, target: Axis, shift: float, start: float, end: float) -> Pose:
    """Takes the plane's lower axis from one amount of stretch to another."""
    axis = Stretched(plain.label, *plain.span, style=plain.style, target=target, shift=shift, amount=start)

    def pose(progress: float) -> None:
        plane.x = replace(axis, amount=lerp(start, end, ease(progress)))

    return pose


def draw_shadows(plane: Plane, pen: Pen) -> None:
    """Each row's shadow on the lower axis, which shows their order."""
    data, spots = plane.data, plane.spots(plane.data.X)
    feet = np.column_stack([spots[:, 0], np.full(len(spots), plane.area.bottom)])
    if len(spots) <= 30:
        pen.path("drops", outlines.segments(spots, feet), pen.theme.muted, 1.5, opacity=0.4, z=8)
    for label in np.unique(data.y).tolist():
        own = feet[data.y == label]
        strokes = outlines.segments(own, own - np.array([0, 20]))
        pen.path(("feet", label), strokes, pen.theme.of_class(label), 0.4 * plane.radius, z=21)
