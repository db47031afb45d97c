"""Text as outlines, shaped by HarfBuzz. It takes any string literally and needs no font to be installed."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from typing import Literal, NamedTuple

import numpy as np
import uharfbuzz as hb

from cartlib.errors import UsageError
from cartlib.paths import DATA
from cartlib.stage import outlines
from cartlib.stage.geometry import Array

Weight = Literal["Regular", "Medium", "Bold"]
CAP_HEIGHT = 0.727  # Inter's, in ems
SYSTEM_FONT_FOLDERS = (
    "/usr/share/fonts",
    "/usr/local/share/fonts",
    "~/.local/share/fonts",
    "/System/Library/Fonts",
    "/Library/Fonts",
    "~/Library/Fonts",
    "C:/Windows/Fonts",
)
_LEFTWARD = (
    "[\u0590-\u065f\u066e-\u06ef\u06fa-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]+"  # Hebrew, Arabic and kin, less digits
)
_LEFTWARD_PHRASE = re.compile(f"({_LEFTWARD}(?:[ _\u200c-]+{_LEFTWARD})*)")


class Shaped(NamedTuple):
    """In ems, from the left end of the baseline."""

    outline: Array
    width: float


class _Tracer:
    """The pen that HarfBuzz draws a glyph with; it chooses the method names."""

    def __init__(self) -> None:
        self.curves: list[Array] = []
        self.start = self.here = np.zeros(2)

    def moveTo(self, point: Array) -> None:
        self.start = self.here = np.array(point)

    def lineTo(self, point: Array) -> None:
        self.curveTo(*outlines.segments(self.here, point)[1:])

    def qCurveTo(self, handle: Array, point: Array) -> None:
        pull = 2 * np.array(handle)
        self.curveTo((self.here + pull) / 3, (pull + point) / 3, point)

    def curveTo(self, *points: Array) -> None:
        self.curves.append(np.array([self.here, *points]))
        self.here = self.curves[-1][-1]

    def closePath(self) -> None:
        if (self.here != self.start).any():
            self.lineTo(self.start)


@cache
def _font(file: Path) -> hb.Font:
    return hb.Font(hb.Face(hb.Blob.from_file_path(str(file))))


@cache
def _glyph(file: Path, glyph: int) -> Array:
    tracer = _Tracer()
    _font(file).draw_glyph_with_pen(glyph, tracer)
    return np.concatenate([outlines.EMPTY, *tracer.curves])


def _fonts(preferred: tuple[Path, ...]) -> Iterator[Path]:
    yield from preferred
    for folder in SYSTEM_FONT_FOLDERS:
        files = Path(folder).expanduser().rglob("*.[oOtT][tT][fFcC]")
        yield from sorted(
            files, key=lambda file: ("Sans" not in file.name, "Regular" not in file.name, len(file.name), file)
        )


@cache
def _font_for(letter: str, preferred: tuple[Path, ...]) -> Path:
    if unicodedata.category(letter) in ("Zs", "Cf") or "VARIATION SELECTOR" in unicodedata.name(letter, ""):
        return preferred[0]  # they have no ink, and HarfBuzz spaces them itself
    for file in _fonts(preferred):
        glyph = _font(file).get_nominal_glyph(ord(letter))
        if glyph and "LastResort" not in file.name and len(_glyph(file, glyph)):
            return file
    raise UsageError(
        f"No font has the letter '{letter}' (U+{ord(letter):04X}). "
        'Install a font that has it, or give --theme a file with the line: fonts = ["path/to/font.ttf"]'
    )


def _left_to_right(text: str, preferred: tuple[Path, ...]) -> Iterator[tuple[Path, str]]:
    """Runs of one font. Only the words of a right-to-left name change places, so that "name ≤ 3" keeps its sense."""
    for position, part in enumerate(_LEFTWARD_PHRASE.split(text)):
        runs = [(file, "".join(run)) for file, run in groupby(part, lambda letter: _font_for(letter, preferred))]
        yield from reversed(runs) if position % 2 else runs


@lru_cache(maxsize=2048)
def shape(text: str, weight: Weight, fallbacks: tuple[Path, ...] = (), tabular: bool = False) -> Shaped:
    preferred = (DATA / "fonts" / f"Inter-{weight}.otf", *fallbacks)
    letters = (" " if unicodedata.category(c) in ("Cc", "Zl", "Zp") else c for c in unicodedata.normalize("NFC", text))
    glyphs, x = [outlines.EMPTY], 0.0
    for file, run in _left_to_right("".join(letters), preferred):
        font, buffer = _font(file), hb.Buffer()
        buffer.add_str(run)
        buffer.guess_segment_properties()
        # Contextual alternates would redraw a user's "->" as an arrow and "2x3" as a product.
        hb.shape(font, buffer, {"calt": False, "tnum": tabular})
        em = np.array([1, -1]) / font.face.upem
        for info, position in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
            offset = np.array([position.x_offset, position.y_offset])
            glyphs.append((_glyph(file, info.codepoint) + offset) * em + np.array([x, 0]))
            x += position.x_advance * em[0]
    return Shaped(np.concatenate(glyphs), float(x))


@cache
def typeset(formula: str) -> Shaped:
    """A Typst formula. Never a user's text: Typst would read it as markup."""
    from manim import MathTypst

    # The leading H gives the baseline and the scale, and is then dropped.
    gauge, *parts = MathTypst(f'upright("H") quad display({formula})').family_members_with_points()
    # Fraction bars arrive as stroked lines, whose width would vary with the resolution.
    points = np.concatenate(
        [
            outlines.rectangle(part.width, gauge.height / 14) + part.get_center()[:2]
            if part.get_stroke_width()
            else part.points[:, :2]
            for part in parts
        ]
    )
    points = (points - (points[:, 0].min(), gauge.get_bottom()[1])) * (1, -1) * CAP_HEIGHT / gauge.height
    return Shaped(points, float(points[:, 0].max()))
