"""Colours by role, read from a TOML file."""

import re
import tomllib
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

from cartlib.errors import UsageError, suggestion
from cartlib.paths import DATA, is_file, user_path
from cartlib.textfile import read_settings

BUILT_IN = ("dark", "light")
VERSION = 1


@lru_cache(maxsize=4096)
def rgb(colour: str) -> tuple[float, float, float]:
    red, green, blue = bytes.fromhex(colour[1:])
    return red / 255, green / 255, blue / 255


@lru_cache(maxsize=4096)
def mix(start: str, end: str, amount: float) -> str:
    return "#" + bytes(round(255 * (a + (b - a) * amount)) for a, b in zip(rgb(start), rgb(end), strict=True)).hex()


@dataclass(frozen=True)
class Theme:
    background: str
    panel: str
    line: str
    text: str
    muted: str
    accent: str
    train: str
    test: str
    validation: str
    low: str
    high: str
    classes: tuple[str, ...]
    wash: float
    fonts: tuple[Path, ...]

    def of_class(self, index: int) -> str:
        return self.classes[index % len(self.classes)]

    def of_value(self, position: float) -> str:
        """The colour of a number, by its position from 0 to 1 in the target's range."""
        return mix(self.low, self.high, min(max(position, 0.0), 1.0))

    def washed(self, colour: str, strength: float = 1.0) -> str:
        """A region's fill. It is opaque, so that flat colour stays flat in a GIF."""
        return mix(self.background, colour, min(self.wash * strength, 1.0))


def theme_text(theme: str) -> str:
    """A theme as a file to edit."""
    if theme in BUILT_IN:
        return (DATA / "themes" / f"{theme}.toml").read_text(encoding="utf-8")
    if not is_file(theme):
        raise UsageError(f"No theme '{theme}': give dark, light or a TOML file.{suggestion(theme, BUILT_IN)}")
    return read_settings(Path(theme))


def load_theme(theme: str) -> Theme:
    text = theme_text(theme)
    try:
        given = tomllib.loads(text)
    except (ValueError, RecursionError) as error:  # a vast number and deep brackets are not TOMLDecodeErrors
        raise UsageError(f"{theme} is not valid TOML: {error}. --print-theme writes a file to start from.") from None
    base = given.get("base", "dark")
    if base not in BUILT_IN:
        raise UsageError(f'{theme}: base must be "dark" or "light", not {base!r}.')
    values = tomllib.loads(theme_text(base))
    for key, value in given.items():
        if key not in values:
            raise UsageError(f"{theme}: unknown key '{key}'.{suggestion(key, values)}")
        if expected := _expectation(key, value):
            raise UsageError(f"{theme}: {key} must be {expected}, not {value!r}.")
    values |= given
    del values["version"], values["base"]
    fonts = tuple(Path(theme).parent / user_path(font) for font in values["fonts"])
    for font in fonts:
        if not is_file(font):
            raise UsageError(f"{theme}: there is no font file '{font}'.")
        if not _is_font(font):
            raise UsageError(f"{theme}: '{font}' is not a font that cartlib can read. Give a .ttf or .otf file.")
    values.update(classes=tuple(values["classes"]), fonts=fonts)
    return Theme(**values)


def _is_font(file: Path) -> bool:
    import uharfbuzz as hb  # few themes name a font

    return bool(hb.Face(file.read_bytes()).glyph_count)


def _is_colour(value: Any) -> bool:
    return isinstance(value, str) and re.fullmatch("#[0-9a-fA-F]{6}", value) is not None


def _expectation(key: str, value: Any) -> str | None:
    """What the key should hold, if this value is not that."""
    match key:
        case "base":
            return None
        case "version":
            return None if value == VERSION else f"{VERSION} (a later version needs a later cartlib)"
        case "wash":
            return None if isinstance(value, int | float) and 0 <= value <= 1 else "a number from 0 to 1"
        case "fonts":
            return None if isinstance(value, list) and all(isinstance(v, str) for v in value) else "a list of files"
        case "classes":
            valid = isinstance(value, list) and len(value) > 1 and all(map(_is_colour, value))
            return None if valid else 'a list of two or more colours like "#4CC9F0"'
        case _:
            return None if _is_colour(value) else 'a colour like "#4CC9F0"'
