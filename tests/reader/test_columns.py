"""What each column is taken to hold, in files and in DataFrames."""

import datetime
import io
import random
from decimal import Decimal

import numpy as np
import pandas as pd
import pytest
from babel.numbers import format_decimal
from reader.support import column, contents, names, read, refusal

from cartlib.datasets.reader import read_arrays
from cartlib.errors import UsageError
from cartlib.options import Columns

NAN = np.nan


@pytest.mark.parametrize(
    ("cells", "separator", "values"),
    [
        (["1,5", "2.5", "-3"], ";", [1.5, 2.5, -3]),
        (["1.234,5", "2.000", "7"], ";", [1234.5, 2000, 7]),
        (["1,234.5", "2,000", "7"], ",", [1234.5, 2000, 7]),
        (["950", "1.200", "2.345"], ";", [950, 1200, 2345]),
        (["950", "1,200", "2,345"], ",", [950, 1200, 2345]),
        (["1.234", "2.345"], ",", [1.234, 2.345]),
        (["1,234", "2,345"], ";", [1.234, 2.345]),
        (["1.234", "0.345"], ";", [1.234, 0.345]),
        (["−1", "(2)", "3-", "+4", "５", "1E-3", ".5"], ";", [-1, -2, -3, 4, 5, 0.001, 0.5]),
        (["12 €", "13,5 €", "14"], ";", [12, 13.5, 14]),
        (["$1,200.50", "-$3"], ",", [1200.5, -3]),
        (["45%", "7,5 %"], ";", [45, 7.5]),
        (["70 kg", "82kg"], ";", [70, 82]),
        (["1", "", "NA", "-", "?", "None", "#N/D", "2"], ";", [1, NAN, NAN, NAN, NAN, NAN, NAN, 2]),
    ],
)
def test_numbers(tmp_path, cells, separator, values):
    data = read(tmp_path, column(cells, separator=separator)).data
    assert data.features[0].levels is None
    np.testing.assert_equal(data.X[:, 0], values)


@pytest.mark.parametrize("locale", ["en_US", "es_ES", "fr_FR", "de_CH", "sv_SE"])
def test_numbers_as_each_locale_writes_them(tmp_path, locale):
    draw = random.Random(0)
    values = [round(draw.uniform(-1, 1) * 10 ** draw.randrange(8), draw.randrange(4)) for _ in range(400)]
    data = read(tmp_path, column([format_decimal(value, locale=locale) for value in values])).data
    assert data.X[:, 0].tolist() == values


def test_thousands_far_down_a_column_of_plain_numbers(tmp_path):
    data = read(tmp_path, column(["2,5"] * 300 + ["1.234"])).data
    assert data.X[-2:, 0].tolist() == [2.5, 1234]


@pytest.mark.parametrize(
    ("cells", "message"),
    [
        (["1", "2", "ausente", "4"], "Row 4, column 'x': 'ausente' is not a number"),
        (["1", "2"] * 200 + ["l3"], "Row 402, column 'x': 'l3' is not a number"),
        (["NP"] * 9 + ["1", "2", "3"], "Row 2, column 'x': 'NP' is not a number"),
        (["8:30", "9:00", "9:15", "tarde", *(f"10:{minute}" for minute in range(10, 20))], "'tarde' is not a time"),
        (["58:10", "1:02:10"], "'58:10' could be hours:minutes or minutes:seconds"),
        (["1", "2"] * 200 + ["1.234"], "'1.234' could be 1.234 or 1234"),
        (["1", "#DIV/0!", "3"], "'#DIV/0!' is not a number"),
        (["1", "2"] * 200 + ["inf"], "Row 402, column 'x': 'inf' is not a finite number"),
        (["45%", "50%", "0.5"], "'0.5' is not a number in %"),
        (["1.234", "2.345"], "'1.234' could be 1.234 or 1234"),
        (["01/02/2024", "03/04/2024"], "'01/02/2024' could be day/month or month/day"),
        (["2024-01-31", "2024-02-31", "2024-03-31"], "Row 3, column 'x': '2024-02-31' is not a date"),
    ],
)
def test_doubtful_cells_are_named(tmp_path, cells, message):
    assert message in refusal(tmp_path, column(cells))


@pytest.mark.parametrize(
    "cells",
    [
        ["2024-02-01", "2024-03-25"],
        ["2024/2/1", "2024/3/25"],
        ["01/02/2024", "25/03/2024"],
        ["2/1/24", "3/25/24"],
        ["01.02.2024", "25.03.2024"],
        ["1 Feb 2024", "March 25, 2024"],
        ["1-feb-24", "25 de marzo de 2024"],
        ["2024-02-01T01:00:00+01:00", "3/25/2024 12:00 AM"],
    ],
)
def test_dates(tmp_path, cells):
    data = read(tmp_path, column(cells)).data
    assert data.features[0].is_date
    assert data.X[:, 0].tolist() == np.array(["2024-02-01", "2024-03-25"], "datetime64[D]").astype(int).tolist()


@pytest.mark.parametrize(
    ("cells", "levels"),
    [
        (["1A", "1B", "2A", "10A"], ("1A", "1B", "2A", "10A")),
        (["1:10", "1:50", "1:100"], ("1:10", "1:50", "1:100")),
        (["AA", "Aa", "aa"], ("AA", "Aa", "aa")),
        (["EU", "NA", "AS"], ("AS", "EU", "NA")),
        (["red", "NA", "None"], ("None", "red")),
        (["M"] * 6 + ["F", "m"], ("F", "M")),
        (["baja", "alta", "baja", "alta"], ("alta", "baja")),
    ],
)
def test_categories(tmp_path, cells, levels):
    assert read(tmp_path, column(cells * 2)).data.features[0].levels == levels


@pytest.mark.parametrize("header", ["Apellidos, Nombre", "Apellido(s)", "Dirección de correo", "FirstName"])
def test_names_are_left_out_even_when_they_repeat(tmp_path, header):
    text = f"{header};x;y\n" + "Paz;1;a\nGil;2;b\nRey;3;a\n" * 5
    assert names(read(tmp_path, text)) == ["x"]


def test_a_last_row_that_is_middling_is_no_average(tmp_path):
    assert len(read(tmp_path, column(["alta", "baja", "alta", "media"])).data) == 4


@pytest.mark.parametrize(
    ("header", "cell", "kept"),
    [
        ("PassengerId", "{}", False),
        ("id_alumno", "{}", False),
        ("DNI", "4800{}", False),
        ("Nº expediente", "{}", False),
        ("Unnamed: 0", "{}", False),
        ("Nombre", "Ana {}", False),
        ("comment", "remark {}", False),
        ("Ticket", "PC {}", False),
        ("salary", "{}", True),
        ("humid", "{}", True),
        ("índice", "{}.5", True),
        ("número de hijos", "{}", True),
    ],
)
def test_identifiers(tmp_path, header, cell, kept):
    text = f"{header},x,y\n" + "".join(f"{cell.format(row)},{row % 3},{'ab'[row % 2]}\n" for row in range(20))
    reading = read(tmp_path, text)
    assert names(reading) == [header] * kept + ["x"]
    assert any(line.startswith(f"  left out: {header} (") for line in reading.account) != kept
    assert names(read(tmp_path, text, features=[header])) == [header]


@pytest.mark.parametrize(
    ("values", "task", "classes"),
    [
        ([*range(10)] * 2, None, 10),
        ([*range(10), *range(9)], None, None),
        ([*range(11)] * 3, None, None),
        ([*range(11)], "classification", 11),
        ([0, 1] * 5, "regression", None),
        ([1, 2, 2, "3 o más"], "classification", 3),
    ],
)
def test_task(tmp_path, values, task, classes):
    data = read(tmp_path, column(values), target="x", features=["y"], task=task).data
    assert (data.classes and len(data.classes)) == classes
    if classes:
        assert [data.classes[index] for index in data.y] == list(map(str, values))
    else:
        assert data.y.tolist() == values


def test_words_cannot_be_regressed(tmp_path):
    assert "Row 2, column 'y': 'a' is not a number" in refusal(tmp_path, column([1, 2]), task="regression")


TABLE = """id,hours,day,group,room,y
1,1.5,2024-01-31,a,4,no
2,,2024-02-01,b,4,yes
3,9,2024-02-02,c,5,
4,3,2024-02-03,a,5,yes
"""


def test_account(tmp_path):
    assert read(tmp_path, TABLE, exclude=["room"]).account == (
        "table: 3 rows; classification of 'y' into no, yes",
        "  hours: numbers from 1.5 to 3, 1 missing",
        "  day: dates from 2024-01-31 to 2024-02-03",
        "  group: categories (a, b)",
        "  left out: id (an identifier)",
        "  left out: room (--exclude)",
        "  left out: 1 row with no target (4)",
    )


@pytest.mark.parametrize("how", [{}, {"dtype": str}, {"parse_dates": ["day"]}, {"dtype_backend": "numpy_nullable"}])
def test_frames_are_typed_as_files_are(tmp_path, how):
    frame = pd.read_csv(io.StringIO(TABLE), **how).set_axis([7, 7, 2, 0])
    before = frame.copy()
    expected = contents(read(tmp_path, TABLE).data)
    assert contents(read_arrays(frame, None, Columns("y")).data) == expected
    assert contents(read_arrays(frame.drop(columns="y"), frame["y"], Columns()).data) == expected
    pd.testing.assert_frame_equal(frame, before)


def test_declared_categories_keep_their_order():
    sizes = pd.Categorical(["low", "high", None, "low"], categories=["low", "mid", "high"])
    data = read_arrays(pd.DataFrame({"size": sizes, "y": [1, 2, 3, 4]}), [0, 1, 0, 1], Columns()).data
    assert data.features[0].levels == ("low", "high")
    np.testing.assert_equal(data.X, [[0, 1], [1, 2], [NAN, 3], [0, 4]])


@pytest.mark.parametrize(
    ("X", "y", "cause"),
    [
        (np.ones((4, 2)), [0, 1], "each of X's 4 rows"),
        (np.ones((4, 2)), np.eye(4), "each of X's 4 rows"),
        (np.ones((4, 2, 2)), [0, 1, 0, 1], "X must be"),
        (np.ones((4, 0)), [0, 1, 0, 1], "X is empty"),
        ({"x": [[1], [2]]}, [0, 1], "'x' holds lists"),
        ({"x": [1, -1e300]}, [0, 1], "Row 1, column 'x'"),
        ({"x": pd.Series([1, 10**400], dtype=object)}, [0, 1], "Row 1, column 'x'"),
        ({"x": [1, 2]}, [1e200, 1], "Row 0, column 'y'"),
        (np.ones((4, 2)), None, "either y"),
        (pd.DataFrame({"x": [1, 2], "z": [0, 1]}), pd.Series([0, 1], name="z"), "holds the target"),
    ],
)
def test_bad_arrays(X, y, cause):
    with pytest.raises(UsageError, match=cause):
        read_arrays(X, y, Columns())


@pytest.mark.parametrize("name", ["Fecha de alta", "birthDate", "date"])
def test_a_spreadsheets_day_numbers_are_dates(tmp_path, name):
    written = read(tmp_path, column(["1960-05-17", "2024-03-25 12:00", ""], name)).data
    assert contents(read(tmp_path, column([22053, 45376.5, ""], name)).data) == contents(written)


@pytest.mark.parametrize(
    ("name", "cells"),
    [
        ("salary", [45376, 45000]),
        ("sales to date", [45376, 45000]),
        ("date", [1999, 2024]),
        ("date", [19807, 19000]),  # as R counts days
        ("date", [20240325, 20240101]),
    ],
)
def test_other_numbers_are_not_dates(tmp_path, name, cells):
    data = read(tmp_path, column(cells, name)).data
    assert (data.features[0].is_date, data.X[:, 0].tolist()) == (False, cells)


def test_a_frames_dates_are_read_in_their_own_time_zone():
    days = pd.date_range("1970-01-02", periods=2, tz="Europe/Madrid")
    assert read_arrays({"day": days}, ["a", "b"], Columns()).data.X[:, 0].tolist() == [1, 2]


def test_float32_is_read_as_it_prints():
    typed = [0.1, -4.7, 0, 1234.567, 2.5e-6, NAN]
    data = read_arrays(np.float32(typed), np.float32([0.1, 0.7] * 3), Columns()).data
    np.testing.assert_equal(data.X[:, 0], typed)
    assert data.classes == ("0.1", "0.7")
    noise = np.random.default_rng(0).lognormal(0, 9, 5000).astype(np.float32)
    assert np.array_equal(read_arrays(noise, noise > 1, Columns()).data.X[:, 0].astype(np.float32), noise)


def test_thousands_far_down_a_column_of_whole_numbers(tmp_path):
    assert read(tmp_path, column([950] * 300 + ["1.200"])).data.X[-1, 0] == 1200


@pytest.mark.parametrize(
    "cells",
    [
        ["00:15", "08:30", "", "13:45"],
        ["0:15:00", "8:30:00.0", "-", "13:45:00"],
        ["12:15 AM", "8:30 a. m.", "NA", "1:45pm"],
        ["0:15 h", "8h30", "", "13:45 hrs"],
    ],
)
def test_times_are_hours(tmp_path, cells):
    reading = read(tmp_path, column(cells))
    np.testing.assert_equal(reading.data.X[:, 0], [0.25, 8.5, NAN, 13.75])
    assert "8:30 is 8.5" in reading.account[1]


@pytest.mark.parametrize(
    ("cells", "values"),
    [
        ([Decimal("1.200"), Decimal(950)], [1.2, 950]),
        (pd.Series([np.float32(0.1), "2"], dtype=object), [0.1, 2]),
        ([datetime.time(8, 30, 36), None], [8.51, NAN]),
        (pd.to_timedelta(["90min", None]), [1.5, NAN]),
        (pd.to_timedelta([-1, 30], unit="D"), [-1, 30]),
        (pd.period_range("1970-01", periods=2, freq="M"), [0, 31]),
        (np.array([b"1.5", b"2"]), [1.5, 2]),
    ],
)
def test_a_frames_own_types_keep_their_values(cells, values):
    np.testing.assert_allclose(read_arrays({"x": cells}, ["a", "b"], Columns()).data.X[:, 0], values, rtol=1e-15)


def test_bytes_are_their_text():
    assert read_arrays([1, 2], [b"no", "sí".encode()], Columns()).data.classes == ("no", "sí")


def test_repeated_headers_never_share_a_name(tmp_path):
    assert names(read(tmp_path, "x,x,x (2),y\n1,2,3,a\n4,5,6,b\n")) == ["x", "x (3)", "x (2)"]
