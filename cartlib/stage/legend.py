"""What the colours and shapes mean, in a row above a plot."""

from collections.abc import Sequence
from typing import Literal, NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from cartlib.datasets import Dataset
from cartlib.stage.geometry import XY, Rect
from cartlib.stage.names import Names
from cartlib.stage.pen import Pen
from cartlib.theme import Theme

SYMBOL_WIDTH, BAND_WIDTH, SPACING = 28, 54, 26
_SIZES: WeakKeyDictionary[Dataset, list[int]] = WeakKeyDictionary()
_SPANS: WeakKeyDictionary[Dataset, tuple[float, float]] = WeakKeyDictionary()


class Key(NamedTuple):
    label: str
    colour: str
    symbol: Literal["marker", "ring", "line", "dashes", "band", "none"] = "marker"
    marker: int = 0
    rows: int = 0  # where not every key fits, those with most rows stay


def target_span(data: Dataset) -> tuple[float, float]:
    """The two ends of a numeric target's colour scale. Every frame asks, so the rows are read only once."""
    if data not in _SPANS:
        _SPANS[data] = float(data.y.min()), float(data.y.max())
    return _SPANS[data]


def share_scale(table: Dataset, part: Dataset) -> None:
    """Colours some of a table's rows as they would be coloured in the whole."""
    _SPANS[part] = target_span(table)


def colour_of(theme: Theme, data: Dataset, prediction: float) -> str:
    if data.classes is not None:
        return theme.of_class(int(prediction))
    low, high = target_span(data)
    return theme.of_value((prediction - low) / (high - low or 1))


def target_keys(pen: Pen, data: Dataset) -> list[Key]:
    names = Names(data, pen.words)
    if data.classes is not None:
        if data not in _SIZES:
            _SIZES[data] = np.bincount(data.y, minlength=len(data.classes)).tolist()
        sizes = enumerate(_SIZES[data])
        return [Key(names.label(index), pen.theme.of_class(index), "marker", index, rows) for index, rows in sizes]
    low, high = target_span(data)
    scale = [Key(names.label(value), colour_of(pen.theme, data, value)) for value in (low, (low + high) / 2, high)]
    return [Key(f"{names.feature(None)}:", pen.theme.muted, "none"), *scale]


def _is_name(key: Key) -> bool:
    """A number with its middle cut out would be another number."""
    return any(map(str.isalpha, key.label.replace("e", ""))) or len(key.label) > 20


def _symbol_width(key: Key) -> float:
    return BAND_WIDTH if key.symbol == "band" else SYMBOL_WIDTH


def _width(pen: Pen, row: Sequence[Key]) -> float:
    return sum(_symbol_width(key) + pen.measure(key.label) + SPACING for key in row) - SPACING


def fitted(pen: Pen, keys: Sequence[Key], room: float, kept: Sequence[Key] = ()) -> list[Key]:
    """Long labels are cut short, and keys that still do not fit are counted. Those in `kept` always show."""
    row = [*keys, *kept]
    for longest in (260, 200, 150, 110) if len(keys) <= 4 else (260, 200, 150):
        if _width(pen, row) <= room:
            return row
        keys = [key._replace(label=pen.elide(key.label, longest)) if _is_name(key) else key for key in keys]
        row = [*keys, *kept]
    commonest = sorted(range(len(keys)), key=lambda index: -keys[index].rows)
    for shown in range(len(keys) - 1, 0, -1):
        if _width(pen, row) <= room:
            break
        more = Key(pen.words("label-more-classes", count=len(keys) - shown), pen.theme.muted, "none")
        row = [*(keys[index] for index in sorted(commonest[:shown])), more, *kept]
    return row


def draw_tall_legend(pen: Pen, keys: Sequence[Key], at: XY, room: float, kept: Sequence[Key] = ()) -> None:
    """Where there is space above, keys that do not fit one row take two."""
    row = fitted(pen, keys, 1.8 * room, kept)
    if _width(pen, row) <= room:
        draw_legend(pen, row, at, room)
        return
    cut = min(range(1, len(row)), key=lambda cut: max(_width(pen, row[:cut]), _width(pen, row[cut:])), default=1)
    for part, drop in ((row[:cut], -24), (row[cut:], 10)):
        draw_legend(pen, (), (at[0], at[1] + drop), room, part)


def draw_legend(pen: Pen, keys: Sequence[Key], at: XY, room: float, kept: Sequence[Key] = ()) -> None:
    x, y = at
    for key in fitted(pen, keys, room, kept):
        name = "legend", key.label, key.colour, key.marker
        match key.symbol:
            case "marker":
                pen.dots((name, "symbol"), [(x + 9, y)], key.colour, 9, key.marker)
            case "ring":
                pen.rings((name, "symbol"), [(x + 9, y)], key.colour, 10)
            case "line":
                pen.line((name, "symbol"), [(x, y), (x + 19, y)], key.colour, 5)
            case "dashes":
                pen.line((name, "symbol"), [(x, y), (x + 5, y)], key.colour, 3)
                pen.line((name, "second dash"), [(x + 14, y), (x + 19, y)], key.colour, 3)
            case "band":  # long, so as not to pass for a class's square
                pen.box((name, "symbol"), Rect(x, y - 9, x + BAND_WIDTH - 10, y + 9), key.colour)
        x += 0 if key.symbol == "none" else _symbol_width(key)
        colour = key.colour if key.symbol == "none" else pen.theme.muted if key.symbol == "ring" else pen.theme.text
        x += pen.text(name, key.label, (x, y), colour=colour, align="left") + SPACING
