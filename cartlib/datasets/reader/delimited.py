"""CSV and TSV files."""

import csv
import io
import re
import warnings
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

import pandas as pd

from cartlib.datasets.reader.header import HEAD_ROWS, filled, header_row
from cartlib.datasets.reader.numbers import decimal_mark
from cartlib.datasets.reader.sheet import MAX_COLUMNS, MAX_ROWS, Sheet, check_size
from cartlib.datasets.reader.text import NUMBER_GAPS, matches, tidy
from cartlib.errors import UsageError
from cartlib.textfile import read_text

SEPARATORS = "\t;,|"
NO_MARK = "\x01"  # a decimal mark that no number has, so that pandas leaves 1.200 for `numbers` to judge
SHEET_WIDTH = 16_384  # the columns that a spreadsheet has
SAVE_AGAIN = "Save it again as CSV UTF-8 or as an Excel workbook."
UNEVEN = "has more cells than the header has names. Put quotes around values that contain '{}'."


@dataclass(frozen=True)
class Head:
    """The top of a file, as one separator divides it."""

    separator: str
    names: list[str]
    rows: list[list[str]]  # below the header
    first_row: int  # the number of the first of them
    offset: int  # where it starts in the file
    unread: int = 0  # the cells of a line too wide to be worth reading

    def fit(self, target: str) -> tuple[bool, bool, float]:
        lengths = [len(row) for row in self.rows if any(row)]
        even = lengths.count(len(self.names)) / max(len(lengths), 1)
        return filled(self.names) > 1, bool(matches(target, self.names)), even


def read_delimited(path: Path, target: str) -> Sheet:
    content = _without_padding(read_text(path, SAVE_AGAIN).encode().replace(b"\0", b""))
    heads = [head for separator in SEPARATORS if (head := _head(content, separator, target))]
    if not heads:
        raise UsageError(f"'{path.name}' is not a table, or a quote in it is never closed. {SAVE_AGAIN}")
    head = max(heads, key=lambda each: each.fit(target))
    check_size(columns=head.unread or filled(head.names))
    decimal = decimal_mark(cell for row in head.rows for cell in row)
    try:
        cells = _cells(content, head, decimal)
    except pd.errors.ParserError as error:
        uneven = re.search(r"fields in line (\d+)", str(error))
        if uneven:
            raise UsageError(f"Row {head.first_row + int(uneven[1]) - 1} {UNEVEN.format(head.separator)}") from None
        raise UsageError(f"A quote in '{path.name}' is never closed. {SAVE_AGAIN}") from None
    return Sheet(_names(head, cells), cells, decimal, usual_decimal="," if head.separator == ";" else ".")


def _without_padding(content: bytes) -> bytes:
    """Where whole rows were formatted, a spreadsheet ends each line with thousands of empty cells."""
    for separator in SEPARATORS:
        if (run := separator.encode() * MAX_COLUMNS) in content[: 4 * SHEET_WIDTH]:
            return b"\n".join(
                line.rstrip(separator.encode()) if line.endswith(run) else line for line in content.splitlines()
            )
    return content


def _head(content: bytes, separator: str, target: str) -> Head | None:
    stream = io.BytesIO(content)
    reader = csv.reader(map(bytes.decode, stream), delimiter=separator, skipinitialspace=True)
    rows, ends = [], []
    try:
        for row in islice(reader, HEAD_ROWS):
            if len(row) > SHEET_WIDTH:  # refused for its width, unless another separator fits better
                return Head(separator, ["some", "names"], [], 0, 0, unread=len(row))
            rows.append([tidy(cell) for cell in row])
            ends.append(stream.tell())
            if filled(rows[-1]) > MAX_COLUMNS + 1:  # enough to refuse it
                break
    except csv.Error:
        return None
    if not rows:
        return None
    header = header_row(rows, target)
    return Head(separator, rows[header], rows[header + 1 :], header + 2, ends[header])


def _cells(content: bytes, head: Head, decimal: str | None) -> pd.DataFrame:
    width = max(map(len, [head.names, *head.rows])) + 1  # room for a trailing separator further down

    def read(**options: Any) -> pd.DataFrame:
        stream = io.BytesIO(content)
        stream.seek(head.offset)
        with warnings.catch_warnings(action="ignore", category=pd.errors.DtypeWarning):  # mixed columns are typed later
            frame: pd.DataFrame = pd.read_csv(
                stream, sep=head.separator, header=None, skipinitialspace=True, keep_default_na=False, **options
            )
        return frame

    if content.count(b"\n") > MAX_ROWS:
        check_size(rows=len(read(usecols=[0], dtype="S1", nrows=MAX_ROWS + 1)))
    # pandas converts plain numbers many times faster than `numbers` can, and keeps no text of them.
    mark = decimal if decimal and decimal != head.separator else NO_MARK
    numeric = {column for column in range(width) if _is_plain(head, column, mark)}
    gaps = [spelling for gap in NUMBER_GAPS for spelling in (gap, gap.upper())] + ["NaN", "None"]
    cells = read(
        names=range(width),
        dtype={column: object for column in range(width) if column not in numeric},
        na_values={column: gaps if column in numeric else [""] for column in range(width)},
        decimal=mark,
        skip_blank_lines=False,
    )
    cells.index += head.first_row
    return cells


def _is_plain(head: Head, column: int, mark: str) -> bool:
    plain = re.compile(rf"-?(0|[1-9]\d*)({re.escape(mark)}\d+)?([eE][-+]?\d+)?", re.ASCII)
    cells = [row[column] for row in head.rows if column < len(row) and row[column].lower() not in NUMBER_GAPS]
    return len(cells) > HEAD_ROWS / 10 and all(map(plain.fullmatch, cells))


def _names(head: Head, cells: pd.DataFrame) -> list[str]:
    """A name for every column. Cells beyond the header mean that a row has slipped."""
    names = head.names
    if head.separator != "," and {len(row) for row in head.rows if any(row) and row[-1]} == {len(names) + 1}:
        names = ["", *names]  # R writes row names with no header cell
    for column in cells.columns[len(names) :]:
        for row, cell in cells[column].dropna().items():
            if tidy(cell):
                raise UsageError(f"Row {row} {UNEVEN.format(head.separator)}")
    return names + [""] * (cells.shape[1] - len(names))
