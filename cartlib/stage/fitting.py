"""Long names give way to fit a rule in its place: cut in the middle, the rule might lose its "not" or its sign."""

from collections.abc import Callable, Iterator

from cartlib.stage.names import Names
from cartlib.stage.pen import SMALLEST_TEXT, Pen

NAME_LENGTHS = (26, 21, 18, 15, 12, 8)


def ever_shorter(names: Names) -> Iterator[Names]:
    yield names
    yield from (Names(names.data, names.words, longest) for longest in NAME_LENGTHS)


def said_within(pen: Pen, names: Names, say: Callable[[Names], str], room: float, size: float = SMALLEST_TEXT) -> str:
    """With the longest names that fit, or else the shortest."""
    for text in map(say, ever_shorter(names)):
        if pen.measure(text, size) <= room:
            break
    return text
