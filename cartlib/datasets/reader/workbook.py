"""Excel and OpenDocument workbooks."""

from pathlib import Path
from typing import Any

import pandas as pd
from python_calamine import CalamineError, CalamineWorkbook, MergedCellsNotSupported, SheetTypeEnum, SheetVisibleEnum

from cartlib.datasets.reader.header import HEAD_ROWS, filled, header_row
from cartlib.datasets.reader.numbers import decimal_mark
from cartlib.datasets.reader.sheet import Sheet, check_size
from cartlib.datasets.reader.text import find, listing, matches, tidy
from cartlib.errors import UsageError

SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # a zip archive; the container of .xls


def read_workbook(path: Path, target: str, wanted: str | None) -> Sheet:
    """The sheet that was asked for, or else the first that has the target."""
    try:
        with path.open("rb") as file, CalamineWorkbook.from_filelike(file) as book:
            fullest = Sheet([], pd.DataFrame())
            for name in _candidates(book, wanted):
                sheet = _read_sheet(book, name, target)
                if matches(target, sheet.names):
                    return sheet
                fullest = max(fullest, sheet, key=lambda each: each.cells.size)
            return fullest
    except CalamineError as error:
        raise UsageError(
            f"'{path.name}' cannot be opened as a workbook ({error}). "
            "Copy the table alone to a new .xlsx file, with no password."
        ) from None


def _candidates(book: CalamineWorkbook, wanted: str | None) -> list[str]:
    sheets = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    names = [sheet.name for sheet in sheets]
    if wanted is None:
        return [sheet.name for sheet in sheets if sheet.visible == SheetVisibleEnum.Visible]
    if wanted not in names and wanted.isdecimal() and 1 <= int(wanted) <= len(names):
        return [names[int(wanted) - 1]]
    return [names[find(wanted, names, "sheet")]]


def _as_shown(cell: Any) -> Any:
    """A formula's result is stored as 4.999999999999999, and shown, compared and exported with 15 digits, as 5."""
    return float(f"{cell:.15g}") if isinstance(cell, float) else cell


def _read_sheet(book: CalamineWorkbook, name: str, target: str) -> Sheet:
    try:
        source = book.get_sheet_by_name(name, load_merged_cells=True)
        merged = source.merged_cell_ranges
    except MergedCellsNotSupported:  # OpenDocument
        source, merged = book.get_sheet_by_name(name, load_merged_cells=False), []
    check_size(columns=source.width)
    rows = [list(map(_as_shown, row)) for row in source.to_python(skip_empty_area=False)]
    for (top, left), (bottom, _) in merged:
        for row in rows[top + 1 : bottom + 1]:  # a cell merged downwards belongs to each of its rows
            row[left : left + 1] = rows[top][left : left + 1]
    head = [[tidy(cell) for cell in row] for row in rows[:HEAD_ROWS]]
    if not any(map(filled, head)):
        return Sheet([], pd.DataFrame())
    header = header_row(head, target)
    body = rows[header + 1 :]
    cells = pd.DataFrame(body, index=range(header + 2, len(rows) + 1), columns=range(len(head[header])), dtype=object)
    decimal = decimal_mark(cell for row in body[:HEAD_ROWS] for cell in row if isinstance(cell, str))
    others = [other for other in book.sheet_names if other != name]
    remark = f"sheet '{name}' (--sheet chooses another: {listing(others)})" if others else ""
    return Sheet(head[header], cells.mask(cells == "").infer_objects(), decimal, remark=remark)
