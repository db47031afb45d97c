"""Reads a user's table, from a file or from memory, as a `Dataset`. docs/own-data.md has the rules."""

from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from cartlib.datasets.reader.assemble import Reading, assemble
from cartlib.datasets.reader.delimited import read_delimited
from cartlib.datasets.reader.header import rows_that_are_not_data, without_empty_rows
from cartlib.datasets.reader.sheet import MAX_BYTES, Sheet, check_size
from cartlib.datasets.reader.text import matches, tidy
from cartlib.datasets.reader.workbook import SIGNATURES, read_workbook
from cartlib.errors import UsageError, suggestion
from cartlib.options import Columns

__all__ = ["Reading", "read_arrays", "read_file"]


def read_file(path: Path, choice: Columns) -> Reading:
    try:
        sheet = without_empty_rows(_open(path, choice))
    except FileNotFoundError:
        hint = suggestion(path.name, (other.name for other in path.parent.glob("*.*")))
        raise UsageError(f"There is no file '{path}'.{hint or ' Check the path in --data.'}") from None
    except OSError as error:
        raise UsageError(f"Cannot read '{path}': {error.strerror}. --data takes a CSV, TSV or Excel file.") from None
    return assemble(tidy(path.stem), sheet, choice, rows_that_are_not_data(sheet))


def _open(path: Path, choice: Columns) -> Sheet:
    if path.stat().st_size > MAX_BYTES:
        raise UsageError(f"'{path.name}' is over the limit of {MAX_BYTES // 10**9} GB. Use a sample of its rows.")
    if not path.is_file():
        raise UsageError(f"'{path}' is not a file. --data takes a CSV, TSV or Excel file.")
    with path.open("rb") as file:
        start = file.read(4)
    if not start:
        raise UsageError(f"'{path.name}' is empty. Check that it was saved whole.")
    if start in SIGNATURES:
        return read_workbook(path, choice.target or "", choice.sheet)
    if choice.sheet is not None:
        raise UsageError(f"'{path.name}' is not a workbook, so it has no sheets. Leave out --sheet.")
    return read_delimited(path, choice.target or "")


def read_arrays(X: Any, y: Any, choice: Columns) -> Reading:
    """A DataFrame or array, with its targets in `y` or in the column that `choice` names. Rows count from 0."""
    if choice.sheet is not None:
        raise UsageError("sheet= is for a workbook given as data=. Leave it out.")
    if (y is None) == (choice.target is None):
        raise UsageError("Give either y, the values to predict, or target=, the name of their column in X.")
    frame = _frame(X, "X")
    check_size(*frame.shape)
    if frame.empty:
        raise UsageError(f"X is empty: its shape is {frame.shape}. It needs a row and a column at least.")
    unnamed = frame.columns.equals(pd.RangeIndex(frame.shape[1]))
    names = [f"x{number + 1}" if unnamed else tidy(name) for number, name in enumerate(frame.columns)]
    columns = [frame.iloc[:, position] for position in range(len(names))]
    if y is not None:
        targets = _targets(y, len(frame))
        name = (isinstance(targets.name, str) and tidy(targets.name)) or "y"
        for position in matches(name, names):
            if columns[position].reset_index(drop=True).equals(targets.reset_index(drop=True)):
                raise UsageError(f"X holds the target '{name}' too. Drop it, or give target='{name}' in place of y.")
        name += " (target)" * (name in names)
        names, columns, choice = [*names, name], [*columns, targets], replace(choice, target=name)
    cells = pd.DataFrame(dict(enumerate(column.reset_index(drop=True) for column in columns))).infer_objects()
    return assemble("data", Sheet(names, cells), choice, {})


def _frame(values: Any, role: str) -> pd.DataFrame:
    if hasattr(values, "toarray"):
        check_size(*values.shape)
        values = values.toarray()
    elif hasattr(values, "columns") and not isinstance(values, pd.DataFrame):  # another library's frame
        values = {name: np.asarray(values[name]) for name in values.columns}
    try:
        return pd.DataFrame(values)
    except (ValueError, TypeError):
        raise UsageError(f"{role} must be a DataFrame, or an array with a row for each example.") from None


def _targets(y: Any, rows: int) -> "pd.Series[Any]":
    frame = _frame(y, "y")
    if frame.shape != (rows, 1):
        raise UsageError(f"y must hold one value for each of X's {rows:,} rows, but its shape is {frame.shape}.")
    return frame.iloc[:, 0]
