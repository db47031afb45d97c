"""What the colours and shapes mean, in one row above a plot."""

from collections.abc import Sequence
from typing import Literal, NamedTuple
from weakref import WeakKeyDictionary

from cartlib.datasets import Dataset
from cartlib.stage.geometry import XY
from cartlib.stage.names import Names
from cartlib.stage.pen import Pen
from cartlib.theme import Theme

SYMBOL_WIDTH, SPACING = 28, 26
_SPANS: WeakKeyDictionary[Dataset, tuple[float, float]] = WeakKeyDictionary()


class Key(NamedTuple):
    label: str
    colour: str
    symbol: Literal["marker", "ring", "line", "dashes", "none"] = "marker"
    marker: int = 0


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
        return [Key(names.label(index), pen.theme.of_class(index), marker=index) for index in range(len(data.classes))]
    low, high = target_span(data)
    scale = [Key(names.label(value), colour_of(pen.theme, data, value)) for value in (low, (low + high) / 2, high)]
    return [Key(f"{names.feature(None)}:", pen.theme.muted, "none"), *scale]


def _is_name(key: Key) -> bool:
    """A number with its middle cut out would be another number."""
    return any(map(str.isalpha, key.label.replace("e", ""))) or len(key.label) > 20


def draw_legend(pen: Pen, keys: Sequence[Key], at: XY, room: float, kept: Sequence[Key] = ()) -> None:
    """Long labels are cut short, and keys that still do not fit are counted. Those in `kept` always show."""

    def width(row: Sequence[Key]) -> float:
        return sum(SYMBOL_WIDTH + pen.measure(key.label) + SPACING for key in row) - SPACING

    row = [*keys, *kept]
    for longest in (260, 200, 150, 110) if len(keys) <= 4 else (260, 200, 150):
        if width(row) > room:
            keys = [key._replace(label=pen.elide(key.label, longest)) if _is_name(key) else key for key in keys]
            row = [*keys, *kept]
    for shown in range(len(keys) - 1, 0, -1):
        if width(row) > room:
            more = Key(pen.words("label-more-classes", count=len(keys) - shown), pen.theme.muted, "none")
            row = [*keys[:shown], more, *kept]
    x, y = at
    for key in row:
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
        x += 0 if key.symbol == "none" else SYMBOL_WIDTH
        colour = key.colour if key.symbol == "none" else pen.theme.muted if key.symbol == "ring" else pen.theme.text
        x += pen.text(name, key.label, (x, y), colour=colour, align="left") + SPACING
