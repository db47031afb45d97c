"""However a table was saved, it reads as the clean one does."""

import datetime
import random

import numpy as np
import openpyxl
import pytest
from reader.support import column, contents, names, read, refusal

from cartlib.datasets.reader import read_file
from cartlib.datasets.reader.delimited import read_delimited
from cartlib.errors import UsageError
from cartlib.options import Columns

HEADER = ["año", "nota", "turno", "y"]


def rows(count):
    draw = random.Random(count)
    return [
        [2000 + row, draw.randrange(1000) / 100, ("mañana", "tarde")[row // 2 % 2], ("sí", "no")[row % 2]]
        for row in range(count)
    ]


def csv(count, separator=","):
    return "".join(separator.join(map(str, row)) + "\n" for row in [HEADER, *rows(count)])


SAVED = {
    "tabs": lambda text: text.replace(",", "\t"),
    "decimal commas": lambda text: text.replace(",", ";").replace(".", ","),
    "Windows line ends": lambda text: text.replace("\n", "\r\n"),
    "old Mac line ends": lambda text: text.replace("\n", "\r"),
    "padding": lambda text: text.replace(",", " , ").replace("\n", "\xa0\n"),
    "a title": lambda text: "Notas, curso 2026\n\n" + text,
    "a title that is the target": lambda text: "y,,,\n" + text,
    "export details": lambda text: "Autor,Ana\nFecha,2026-01-01\n" + text,
    "group names": lambda text: "Datos,,Otros,\n" + text,
    "a sep line": lambda text: "sep=,\n" + text,
    "empty rows": lambda text: text.replace("\n", "\n\n,,,\n  \n", 3) + ",,,\n\n",
    "trailing separators": lambda text: text.replace("\n", ",\n"),
    "a saved index": lambda text: "".join(f"{row or ''},{line}\n" for row, line in enumerate(text.splitlines())),
    "R's row names": lambda text: "".join(
        f"{row},{line}\n" if row else f"{line}\n" for row, line in enumerate(text.splitlines())
    ).replace(",", "\t"),
    "a total": lambda text: text + "Total,1234,,no\n",
    "an average and a source": lambda text: text + "Media,5,,no\nFuente: actas\n",
    "the header again": lambda text: text + ",".join(HEADER) + "\n",
    "decomposed accents": lambda text: text.replace("ñ", "n\u0303").replace("í", "i\u0301", 1),
    "one label typed otherwise": lambda text: text.replace("sí", "Si", 1).replace("tarde", "TARDE.", 1),
}


@pytest.mark.parametrize("count", [12, 300])  # long columns of plain numbers take another path
@pytest.mark.parametrize("change", SAVED)
def test_same_as_the_clean_file(tmp_path, change, count):
    clean = read(tmp_path, csv(count)).data
    assert clean.X[:, 1].tolist() == [row[1] for row in rows(count)]
    assert contents(read(tmp_path, SAVED[change](csv(count))).data) == contents(clean)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_short_files_keep_their_letters(tmp_path, encoding):
    words = ["año", "¿aprobó?", "Núñez", "€uro", "“sí”", "ÁÉ", "<b>$//"]
    words += ["−x", "赫葱匠犊", "Деги", "✅"] * (encoding != "cp1252")
    for word in words:
        data = read(tmp_path, f"x;y\n1;{word}\n2;no\n3;{word}\n", encoding=encoding).data
        assert set(data.classes) == {word, "no"}


def workbook(path, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, content in sheets.items():
        sheet = book.create_sheet(name)
        for row in content:
            sheet.append(row)
    book.save(path)
    return book


def test_workbook_sheets(tmp_path):
    path = tmp_path / "notas.xlsx"
    workbook(path, Portada=[["Curso"]], Enero=[["Notas"], [], HEADER, *rows(12)], Junio=[HEADER, *rows(20)])
    first = read_file(path, Columns("y"))
    assert contents(first.data) == contents(read(tmp_path, csv(12)).data)
    assert "sheet 'Enero'" in first.account[0]
    assert [len(read_file(path, Columns("y", sheet=sheet)).data) for sheet in ("junio", "3")] == [20, 20]
    with pytest.raises(UsageError, match="Did you mean 'Junio'"):
        read_file(path, Columns("y", sheet="Juno"))


def test_workbook_cells(tmp_path):
    path = tmp_path / "notas.xlsx"
    day = datetime.date(1970, 1, 3)
    body = [[1.234, day, "A", True], ["2,5", day, None, False], [3, None, "B", True], [4, day, None, False]]
    book = workbook(path, Hoja=[["x", "día", "grupo", "y"], *body])
    for cells in ("C2:C3", "C4:C5"):
        book["Hoja"].merge_cells(cells)
    book.save(path)
    data = read_file(path, Columns("y")).data
    np.testing.assert_equal(data.X, [[1.234, 2, 0], [2.5, 2, 0], [3, np.nan, 1], [4, 2, 1]])
    assert data.features[1].is_date
    assert data.classes == ("False", "True")


def test_stray_word_in_a_workbook_is_named_by_its_row(tmp_path):
    path = tmp_path / "notas.xlsx"
    workbook(path, Hoja=[[], ["x", "y"], [1, "a"], [2, "b"], ["NP", "a"]])
    with pytest.raises(UsageError, match="Row 5, column 'x': 'NP'"):
        read_file(path, Columns("y"))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "is empty"),
        ("\n\n", "is empty"),
        ("x,y\n", "no rows"),
        ("1,2,a\n3,4,b\n", "no header"),
        ("x y\n1 a\n", "Only one column"),
        ("x,y\n1,a\n2,5,b\n", "Row 3 has more cells"),
        ("x,y\n" + "1,a\n2,b\n" * 150 + "1,2,3,4,a\n", "Row 302 has more cells"),
        ('x,y\n1,a\n2,"b\n3,a\n', "never closed"),
        ("y,x,y\na,1,a\nb,2,b\n", "2 columns are called 'y'"),
        ("PK\x03\x04 cut short", "cannot be opened as a workbook"),
    ],
    ids=lambda value: value[:20],
)
def test_broken_files_name_the_cause(tmp_path, text, cause):
    assert cause in refusal(tmp_path, text)


def test_wrong_names_get_the_nearest(tmp_path):
    assert "Did you mean 'turno'" in refusal(tmp_path, csv(12), target="turnos")
    assert "Did you mean 'nota'" in refusal(tmp_path, csv(12), features=["notas"])
    assert "no column 'sí'" in refusal(tmp_path, csv(12), target="sí")  # a value, so its row is no header
    assert "--target. The columns are año, nota" in refusal(tmp_path, csv(12), target=None)
    assert "no sheets" in refusal(tmp_path, csv(12), sheet="Hoja")
    assert names(read(tmp_path, csv(12), features=["NOTA", "ano"])) == ["nota", "año"]
    with pytest.raises(UsageError, match=r"Did you mean 'table\.csv'"):
        read_file(tmp_path / "tabel.csv", Columns("y"))


def test_lines_padded_to_a_spreadsheet_s_width_cost_no_columns(tmp_path):
    padded = "".join(f"{line}{',' * 16_381}\r\n" for line in csv(12).splitlines())
    plain, wide = read(tmp_path, csv(12)).data, read(tmp_path, padded).data
    assert (wide.X.tolist(), wide.y.tolist()) == (plain.X.tolist(), plain.y.tolist())
    assert len(read_delimited(tmp_path / "table.csv", "y").names) < 10


def test_a_line_wider_than_any_spreadsheet_is_refused_though_mostly_empty(tmp_path):
    assert "20,001 columns" in refusal(tmp_path, "x" + "," * 20_000 + "y\n1\n")
    tabbed = "x\tnote\ty\n" + f"1\t{'a,' * 20_000}\tp\n" + "2\tb\tq\n" * 9
    assert len(read(tmp_path, tabbed, features=["x"]).data) == 10


def test_limits(tmp_path):
    assert "2,000,000 rows" in refusal(tmp_path, "x,y\n" + "1,a\n" * 2_000_001)
    assert "more than 30 classes" in refusal(tmp_path, column([f"c{n}" for n in range(31)]), target="x")
    assert len(read(tmp_path, column([f"c{n}" for n in range(30)]), target="x").data.classes) == 30
    wide = ",".join(f"c{n}" for n in range(1000)) + ",y\n" + "1," * 1000 + "a\n"
    assert "1,001 columns" in refusal(tmp_path, wide)
    with (tmp_path / "huge.csv").open("wb") as huge:
        huge.truncate(10**9 + 1)
    with pytest.raises(UsageError, match="1 GB"):
        read_file(tmp_path / "huge.csv", Columns("y"))


def test_numbers_keep_their_last_digit(tmp_path):
    values = np.random.default_rng(0).normal(size=100).tolist()
    assert read(tmp_path, column(values, separator=",")).data.X[:, 0].tolist() == values


def test_a_workbook_reads_as_the_spreadsheet_shows_it(tmp_path):
    path = tmp_path / "notas.xlsx"
    body = [
        [4.999999999999999, datetime.time(8, 30), datetime.timedelta(hours=42), "a"],
        [5.000000000000001, datetime.time(0), datetime.timedelta(minutes=15), "b"],
    ]
    workbook(path, Hoja=[["nota", "llegada", "estudio", "y"], *body])
    assert read_file(path, Columns("y")).data.X.tolist() == [[5, 8.5, 42], [5, 0, 0.25]]
