from cartlib.locales import Words
from cartlib.stage import LEFT, Axis, Chart, Pen
from cartlib.stage.names import date
from cartlib.theme import load_theme


def labels(low, high):
    pen = Pen(load_theme("dark"), Words())
    return [label for _, label in Axis("", low, high).labelled_ticks(pen, 300, across=False)]


def test_huge_ticks_take_an_exponent_only_where_it_is_shorter():
    assert labels(0, 3e12) == ["0", "1e12", "2e12", "3e12"]
    assert labels(0, 3000) == ["0", "1000", "2000", "3000"]
    assert not any("e" in label for label in labels(123_456_780, 123_456_783))


def test_an_upright_tick_keeps_clear_of_the_other_axis():
    pen = Pen(load_theme("dark"), Words())
    Chart(area=LEFT, x=Axis("", -2000, 0), y=Axis("", 19000, 19100, style="date")).draw(pen)
    ticks = [mark.bounds for mark in pen.marks.values() if mark.text]
    assert not any(one.overlaps(other) for one in ticks for other in ticks if one != other)


def test_whole_numbers_get_whole_ticks():
    assert Axis.around("", [2019, 2020, float("nan")]).round_ticks(9) == [2019, 2020]
    assert len(Axis.around("", [2019, 2019.5, 2020]).round_ticks(9)) > 2


def test_a_date_axis_may_pass_the_last_day_of_9999():
    assert [date(days) for days in (0, 19783.5, 2932896, 2932897)] == [
        "1970-01-01",
        "2024-03-01 12:00:00",
        "9999-12-31",
        "10000-01-01",
    ]
