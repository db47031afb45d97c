import numpy as np
import pytest

from cartlib.datasets import Dataset, Feature, iris
from cartlib.errors import UsageError
from cartlib.studies.rules import parse_point, parse_split
from cartlib.tree import Split

FEATURES = (
    Feature("petal_length"),
    Feature("colour", ("blue", "red", "yellow", "red, dark", "<=5")),
    Feature("día", is_date=True),
    Feature("price in euros"),
    Feature("age>=18"),
)
TABLE = Dataset("table", np.empty((0, 5)), np.empty(0), FEATURES, "y")
PETALS = iris().columns("petal_length", "petal_width")


@pytest.mark.parametrize(
    ("rule", "expected"),
    [
        ("petal_length<=2.45", Split(0, 2.45)),
        (" Petal Length ≤ 2,45 ", Split(0, 2.45)),
        ("petal_length <= −2.5e-6", Split(0, -2.5e-6)),
        ("petal_length is missing", Split(0, None, None, True)),
        ("colour in red,yellow", Split(1, None, frozenset({1, 2}))),
        ("COLOUR IN {Red, Yellow}", Split(1, None, frozenset({1, 2}))),
        ("colour=red", Split(1, None, frozenset({1}))),
        ("colour in red, dark, blue", Split(1, None, frozenset({0, 3}))),
        ("colour = <=5", Split(1, None, frozenset({4}))),
        ("dia<=1970-02-01", Split(2, 31.0)),
        ("día <= 1970-01-02 12:00", Split(2, 1.5)),
        ("price in euros <= 10", Split(3, 10.0)),
        ("age>=18<=0.5", Split(4, 0.5)),
    ],
)
def test_rules_as_people_type_them(rule, expected):
    assert parse_split(rule, TABLE) == expected


@pytest.mark.parametrize(
    ("rule", "message"),
    [
        ("petal_lenght<=2", "Did you mean 'petal_length'"),
        ("prize in euros<=2", "Did you mean 'price in euros'"),
        ("zzz<=2", "It has petal_length, colour"),
        ("petal_length", "not a rule"),
        ("petal_length>2", "petal_length<=2.45"),
        ("petal_length<2", "cuts with <="),
        ("petal_length<=long", "needs a number"),
        ("petal_length<=inf", "needs a number"),
        ("petal_length<=1.000,5", "needs a number"),
        ("colour<=2", "holds categories"),
        ("colour in red,yelow", "Did you mean 'yellow'"),
        ("día<=01/02/2024", "year first"),
    ],
)
def test_a_bad_rule_says_how_to_write_it(rule, message):
    with pytest.raises(UsageError, match=message):
        parse_split(rule, TABLE)


@pytest.mark.parametrize(
    "text",
    [
        "4.8,1.8",
        "(4.8, 1.8)",
        "4,8;1,8",
        "4,8, 1,8",
        "petal_length=4.8,petal_width=1.8",
        "Petal width = 1,8, petal_length=4,8",
        "petal_length=4.8 petal_width=1.8",
    ],
)
def test_points_as_people_type_them(text):
    assert parse_point(text, PETALS).tolist() == [4.8, 1.8]


def test_a_point_takes_levels_dates_and_gaps():
    assert np.array_equal(parse_point("?,Yellow,1970-01-11,3,1", TABLE), [np.nan, 2, 10, 3, 1], equal_nan=True)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("4.8", "one value for each of petal_length, petal_width"),
        ("4,8,1,8", "part the values with ';'"),
        ("4.8,wide", "'petal_width' needs a number"),
        ("petal_length=4.8", "no value for petal_width"),
        ("petal_length=4.8,petal_widht=1", "Did you mean 'petal_width'"),
        ("petal_length=4.8,petal_length=1", "twice"),
    ],
)
def test_a_bad_point_says_what_is_wrong(text, message):
    with pytest.raises(UsageError, match=message):
        parse_point(text, PETALS)
