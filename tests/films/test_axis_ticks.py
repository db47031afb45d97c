from cartlib.locales import Words
from cartlib.stage import Axis, Pen
from cartlib.theme import load_theme


def labels(low, high):
    pen = Pen(load_theme("dark"), Words())
    return [label for _, label in Axis("", low, high).labelled_ticks(pen, 300, across=False)]


def test_huge_ticks_take_an_exponent_only_where_it_is_shorter():
    assert labels(0, 3e12) == ["0", "1e12", "2e12", "3e12"]
    assert labels(0, 3000) == ["0", "1000", "2000", "3000"]
    assert not any("e" in label for label in labels(123_456_780, 123_456_783))
