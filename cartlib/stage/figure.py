"""A figure is state that knows how to draw itself. A scene changes the state, and the stage animates the change."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from cartlib.stage.geometry import Rect, lerp, phase
from cartlib.stage.pen import Pen

Pose = Callable[[float], None]  # sets figures' state from progress, 0 to 1, and from nothing else


@dataclass(eq=False)
class Figure:
    opacity: float = field(default=1.0, kw_only=True)
    touched = True

    def __setattr__(self, name: str, value: object) -> None:
        # In mid-motion only touched figures are drawn again.
        self.__dict__.update({"touched": True, name: value})

    def draw(self, pen: Pen) -> None:
        raise NotImplementedError


@dataclass(eq=False)
class Sketch(Figure):
    """Marks that only one film needs. It is drawn in every frame, so it can follow other figures."""

    sketch: Callable[[Pen], object]

    def draw(self, pen: Pen) -> None:
        self.sketch(pen)


def _towards(start: Any, end: Any, amount: float) -> Any:
    return Rect(*map(lerp, start, end, [amount] * 4)) if isinstance(start, Rect) else lerp(start, end, amount)


def glide(figure: Figure, *, during: tuple[float, float] = (0, 1), **targets: Any) -> Pose:
    """Eases a figure's numbers, arrays or rectangles from what they are now to the targets."""
    starts = {name: getattr(figure, name) for name in targets}

    def pose(progress: float) -> None:
        for name, start in starts.items():
            setattr(figure, name, _towards(start, targets[name], phase(progress, *during)))

    return pose
