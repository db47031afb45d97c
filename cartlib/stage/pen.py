"""What a figure draws with. Every mark has a key, and marks with the same key move into each other."""

from collections.abc import Hashable
from functools import lru_cache
from pathlib import Path
from typing import Literal, TypedDict, Unpack

import numpy as np
from numpy.typing import ArrayLike, NDArray

from cartlib.locales import Words
from cartlib.stage import outlines
from cartlib.stage.geometry import XY, Array, Rect
from cartlib.stage.marks import Entrance, Mark
from cartlib.stage.typeface import CAP_HEIGHT, Shaped, Weight, shape, typeset
from cartlib.theme import Theme

Align = Literal["left", "centre", "right"]
SMALLEST_TEXT = 24
TEXT_Z = 50


class Style(TypedDict, total=False):
    opacity: float
    z: float
    entrance: Entrance


def _aligned(shaped: Shaped, size: float, align: Align) -> Array:
    shift = shaped.width * {"left": 0, "centre": 0.5, "right": 1}[align]
    return np.asarray((shaped.outline + np.array([-shift, CAP_HEIGHT / 2])) * size)


@lru_cache(maxsize=1024)
def _label(text: str, size: float, weight: Weight, align: Align, upright: bool, fonts: tuple[Path, ...]) -> Array:
    outline = _aligned(shape(text, weight, fonts), size, align)
    return outline[:, ::-1] * (1, -1) if upright else outline


class Pen:
    def __init__(self, theme: Theme, words: Words) -> None:
        self.theme, self.words, self.numbers = theme, words, words.numbers
        self.marks: dict[Hashable, Mark] = {}

    def put(self, key: Hashable, mark: Mark) -> None:
        if len(mark.outline):
            self.marks[key] = mark

    def comes_from(self, key: Hashable, *, at: XY | None = None, fill: str | None = None) -> None:
        """Makes a mark just drawn slide in from another place, or start in another colour."""
        if mark := self.marks.get(key):
            source = mark._replace(at=at, opacity=0) if at else mark._replace(fill=fill)
            self.marks[key] = mark._replace(source=source)

    def measure(self, text: str, size: float = SMALLEST_TEXT, weight: Weight = "Medium") -> float:
        return shape(text, weight, self.theme.fonts).width * size

    def elide(self, text: str, width: float, size: float = SMALLEST_TEXT, weight: Weight = "Medium") -> str:
        """Cuts from the middle, since long names often differ only at the end."""
        keep, shown = min(len(text), 200), text
        while keep > 2 and self.measure(shown, size, weight) > width:
            keep -= 1 + keep // 30
            shown = f"{text[: keep - keep // 3].rstrip()}…{text[len(text) - keep // 3 :].lstrip()}"
        return shown

    def wrap(self, text: str, width: float, size: float = SMALLEST_TEXT, weight: Weight = "Medium") -> list[str]:
        lines: list[str] = []
        for word in text.split(" "):
            if lines and self.measure(f"{lines[-1]} {word}", size, weight) <= width:
                lines[-1] += f" {word}"
            else:
                lines.append(self.elide(word, width, size, weight))
        return lines

    def text(
        self,
        key: Hashable,
        text: str,
        at: XY,
        size: float = SMALLEST_TEXT,
        colour: str | None = None,
        align: Align = "centre",
        weight: Weight = "Medium",
        upright: bool = False,
        **style: Unpack[Style],
    ) -> float:
        """One line, centred on `at` in height. Returns its width."""
        outline = _label(text, size, weight, align, upright, self.theme.fonts)
        style.setdefault("z", TEXT_Z)
        self.put(key, Mark(outline, at, colour or self.theme.text, text=text, size=size, **style))
        return self.measure(text, size, weight)

    def formula(
        self, key: Hashable, typst: str, at: XY, size: float = 36, colour: str | None = None, align: Align = "centre"
    ) -> float:
        """Typst maths. It is markup, so a user's text never goes in here."""
        shaped = typeset(typst)
        self.put(
            key, Mark(_aligned(shaped, size, align), at, colour or self.theme.text, z=TEXT_Z, text=typst, size=size)
        )
        return shaped.width * size

    def box(
        self,
        key: Hashable,
        rect: Rect,
        fill: str | None = None,
        stroke: str | None = None,
        width: float = 2,
        radius: float = 0,
        **style: Unpack[Style],
    ) -> None:
        outline = outlines.rectangle(rect.width, rect.height, radius)
        self.put(key, Mark(outline, rect.centre, fill, stroke, width if stroke else 0, **style))

    def path(self, key: Hashable, outline: Array, colour: str, width: float = 3, **style: Unpack[Style]) -> None:
        self.put(key, Mark(outline, stroke=colour, width=width, **style))

    def line(
        self,
        key: Hashable,
        points: ArrayLike,
        colour: str,
        width: float = 3,
        dashed: bool = False,
        **style: Unpack[Style],
    ) -> None:
        self.path(key, outlines.dashes(points) if dashed else outlines.polyline(points), colour, width, **style)

    def area(self, key: Hashable, corners: ArrayLike, colour: str, **style: Unpack[Style]) -> None:
        self.put(key, Mark(outlines.polyline(corners, closed=True), fill=colour, **style))

    def dots(
        self,
        key: Hashable,
        centres: ArrayLike,
        colour: str,
        radius: ArrayLike = 7,
        marker: int = 0,
        **style: Unpack[Style],
    ) -> None:
        """Markers as one path, edged in the background colour so that overlapping ones stay apart."""
        outline = outlines.stamp(outlines.marker(marker), centres, radius)
        self.put(key, Mark(outline, fill=colour, stroke=self.theme.background, width=1.2, **style))

    def specks(self, key: Hashable, centres: ArrayLike, colour: str, radius: float, **style: Unpack[Style]) -> None:
        """Dots that never overlap need no edge, which costs twice what the dot does."""
        self.put(key, Mark(outlines.stamp(outlines.circle(), centres, radius), fill=colour, **style))

    def symbol(self, key: Hashable, label: int, at: XY, radius: float = 8, **style: Unpack[Style]) -> None:
        """A class's marker, in its colour."""
        style.setdefault("z", TEXT_Z)
        self.put(key, Mark(outlines.marker(label) * radius, at, self.theme.of_class(label), **style))

    def rings(
        self,
        key: Hashable,
        centres: ArrayLike,
        colour: str,
        radius: ArrayLike = 15,
        width: float = 2,
        **style: Unpack[Style],
    ) -> None:
        self.path(key, outlines.stamp(outlines.circle(), centres, radius), colour, width, **style)

    def picture(self, key: Hashable, rect: Rect, pixels: NDArray[np.uint8], **style: Unpack[Style]) -> None:
        """RGB rows, top first, stretched over the rectangle."""
        self.put(key, Mark(outlines.rectangle(rect.width, rect.height), rect.centre, pixels=pixels, **style))
