"""Finds the table among what surrounds it: titles above, totals and notes below."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from statistics import median_high
from typing import Any

import pandas as pd
from pandas.api.types import is_numeric_dtype

from cartlib.datasets.reader.numbers import looks_numeric
from cartlib.datasets.reader.sheet import Sheet
from cartlib.datasets.reader.text import matches, tidy
from cartlib.datasets.spelling import fold

HEAD_ROWS = 200  # the header must be among these
TOTAL = re.compile(r"(grand |sub)?total(s|es| general)?:?|suma?:?")
AVERAGE = re.compile(r"(mean|average|media|promedio):?")

Rows = Sequence[Sequence[str]]


def filled(row: Sequence[str]) -> int:
    return sum(map(bool, row))


def header_row(rows: Rows, target: str) -> int:
    """The row that names the target or, if none does, the first that is as full as the data."""
    width = median_high([count for count in map(filled, rows) if count] or [0])
    wide = [index for index, row in enumerate(rows) if filled(row) > width / 2]
    for index in wide:
        if _names_target(rows, index, target, wide[0]):
            return index
    return next((index for index in wide[:20] if filled(rows[index]) >= width and _all_words(rows[index])), 0)


def _all_words(row: Sequence[str]) -> bool:
    return not any(map(looks_numeric, row))


def _names_target(rows: Rows, index: int, target: str, first: int) -> bool:
    """`--target aprobado` may be a value of some column, and its row is then no header."""
    row = rows[index]
    found = matches(target, row) if target else []
    if not found or filled(row) < 2:
        return False
    column = found[0]
    recurs = any(other != row and other[column : column + 1] == [row[column]] for other in rows[index + 1 :])
    if index == first:  # only a header merged over two rows gives way to the row below
        below = rows[index + 1] if index + 1 < len(rows) else []
        return not (recurs and row[column] in below and filled(below) > filled(row) and _all_words(below))
    return not recurs and (_all_words(row) or filled(row) > filled(rows[first]))


def _rows_where_all(cells: pd.DataFrame, columns: Iterable[int], test: Callable[[int, Any], Any]) -> "pd.Index[int]":
    """Each column is tested only on the rows that passed so far, which are soon none."""
    rows = cells.index
    for column in columns:
        if rows.empty:
            break
        rows = rows[test(column, cells[column].loc[rows])]
    return rows


def without_empty_rows(sheet: Sheet) -> Sheet:
    def is_blank(_: int, values: "pd.Series[Any]") -> "pd.Series[bool]":
        return values.isna() if is_numeric_dtype(values) else values.map(tidy) == ""

    empty = _rows_where_all(sheet.cells, range(sheet.cells.shape[1]), is_blank)
    return replace(sheet, cells=sheet.cells.drop(index=empty)) if len(empty) else sheet


def rows_that_are_not_data(sheet: Sheet) -> dict[int, str]:
    """Repeats of the header, and totals and notes at the foot, each with what it is."""
    cells = sheet.cells
    names = {column: name for column, name in enumerate(sheet.names) if name}
    repeats = _rows_where_all(cells, names, lambda column, values: values.isin([names[column]]))
    found = dict.fromkeys(repeats, "the header again") if names else {}
    for position in range(len(cells) - 1, max(len(cells) - 10, 1), -1):
        kind = _footer(cells, position)
        if not kind:
            break
        found[cells.index[position]] = kind
    return found


def _footer(cells: pd.DataFrame, position: int) -> str | None:
    row = [tidy(cell) for cell in cells.iloc[position]]
    column = next((index for index, cell in enumerate(row) if cell), 0)
    label, above = row[column], cells[column].iloc[:position].dropna()
    if is_numeric_dtype(above) or looks_numeric(label) or above.isin([label]).any():
        return None
    if TOTAL.fullmatch(fold(label)):
        return "a total"
    words = [word for word in map(tidy, above.iloc[:HEAD_ROWS]) if word and not looks_numeric(word)]
    if AVERAGE.fullmatch(fold(label)) and len(set(words)) == len(words):  # unlike alta, media, baja
        return "an average"
    alone = filled(row) == 1 and column == 0
    return "a note" if alone and (len(row) > 2 or label.startswith(("#", "```"))) else None
