"""A mark is one shape with its style: a label, a box, a whole class of markers."""

from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cartlib.stage import outlines
from cartlib.stage.geometry import XY, Array, Rect, lerp, phase
from cartlib.theme import mix

Entrance = Literal["fade", "draw", "grow", "swap"]

# Old text is gone before new text shows, so that two texts never cross-fade on top of each other.
LEAVING = (0.0, 0.35)
ARRIVING = (0.4, 1.0)
SWAP_AT, SWAP_DIP = 0.375, 0.1  # between those two; and for how long either side the text is dimmed


class Mark(NamedTuple):
    outline: Array  # relative to `at`
    at: XY = (0, 0)
    fill: str | None = None
    stroke: str | None = None
    width: float = 0
    opacity: float = 1
    z: float = 0
    text: str = ""
    size: float = 0
    entrance: Entrance = "fade"
    source: "Mark | None" = None  # it enters by changing from this mark, and leaves by changing back
    pixels: NDArray[np.uint8] | None = None  # an RGB picture that fills the outline

    @property
    def bounds(self) -> Rect:
        return Rect(*(self.outline.min(axis=0) + self.at), *(self.outline.max(axis=0) + self.at))

    def same_as(self, other: "Mark") -> bool:
        return self[1:9] == other[1:9] and _equal(self.outline, other.outline) and _equal(self.pixels, other.pixels)


def _equal(one: NDArray[np.generic] | None, other: NDArray[np.generic] | None) -> bool:
    return one is other or (one is not None and other is not None and np.array_equal(one, other))


def _mix(start: str | None, end: str | None, amount: float) -> str | None:
    return mix(start, end, amount) if start and end and start != end else end or start


def _slide(old: Mark, new: Mark, amount: float) -> XY:
    return lerp(old.at[0], new.at[0], amount), lerp(old.at[1], new.at[1], amount)


def _can_morph(old: Mark, new: Mark) -> bool:
    if old.text != new.text or old.outline.shape != new.outline.shape:
        return False
    return np.shape(old.pixels) == np.shape(new.pixels)  # type: ignore[arg-type]


def morph(old: Mark, new: Mark, amount: float) -> Mark:
    pixels = new.pixels
    if old.pixels is not None and pixels is not None:
        pixels = (old.pixels * (1 - amount) + pixels * amount).round().astype(np.uint8)
    return new._replace(
        outline=new.outline if new.outline is old.outline else old.outline + (new.outline - old.outline) * amount,
        at=_slide(old, new, amount),
        fill=_mix(old.fill, new.fill, amount),
        stroke=_mix(old.stroke, new.stroke, amount),
        width=lerp(old.width, new.width, amount),
        opacity=lerp(old.opacity, new.opacity, amount),
        pixels=pixels,
    )


def entering(mark: Mark, amount: float) -> Mark | None:
    if amount <= 0:
        return None
    if mark.source:
        return morph(mark.source, mark, amount)
    if mark.entrance == "draw":
        return mark._replace(outline=outlines.beginning(mark.outline, amount))
    if mark.entrance == "grow":
        return mark._replace(outline=mark.outline * amount, width=mark.width * amount)
    return mark._replace(opacity=mark.opacity * amount)


def leaving(mark: Mark, amount: float) -> Mark | None:
    if amount >= 1:
        return None
    return morph(mark, mark.source, amount) if mark.source else mark._replace(opacity=mark.opacity * (1 - amount))


def _swapped(old: Mark, new: Mark, progress: float) -> Mark:
    """One or the other at every moment, for a number that must stay readable however often it changes."""
    mark = old if progress < SWAP_AT else new
    dip = 0 if old.text == new.text else max(0, 1 - abs(progress - SWAP_AT) / SWAP_DIP)
    return mark._replace(opacity=mark.opacity * (1 - dip / 2))


def between(old: Mark | None, new: Mark | None, progress: float, wait: bool) -> tuple[Mark | None, Mark | None]:
    """What is left of the old mark, and the new one so far. With `wait`, arrivals let departures clear first."""
    moved = phase(progress, 0, 0.7 if wait else 1)
    if old and new and new.entrance == "swap" and (old.text, old.at) != (new.text, new.at):
        return None, _swapped(old, new, progress)
    if old and new and _can_morph(old, new):
        return None, morph(old, new, moved)
    if old and new:
        at = _slide(old, new, moved)
        if not new.text:
            return leaving(old, phase(progress, 0.3, 1)), entering(new, phase(progress, 0, 0.7))
        old, new = old._replace(at=at), new._replace(at=at)
    gone = moved if old and old.source else phase(progress, *LEAVING)
    arrived = phase(progress, *ARRIVING) if wait and not (new and new.source) else moved
    return old and leaving(old, gone), new and entering(new, arrived)
