"""Named columns of untyped cells, wherever they came from, and the limits on their size."""

from dataclasses import dataclass

import pandas as pd

from cartlib.errors import UsageError

MAX_BYTES = 10**9
MAX_ROWS = 2_000_000
MAX_COLUMNS = 1_000
MAX_CLASSES = 30
LARGEST = 1e38  # scikit-learn holds values as float32, and an error must be squared


@dataclass(frozen=True, eq=False)
class Sheet:
    names: list[str]  # "" where a column has no header
    cells: pd.DataFrame  # columns numbered from 0; the index is each row's number, as its owner sees it
    decimal: str | None = None  # the decimal mark that the file is seen to use
    usual_decimal: str = "."  # the one that goes with its separator
    remark: str = ""


def check_size(rows: int = 0, columns: int = 0) -> None:
    if rows > MAX_ROWS:
        raise UsageError(f"The table has more than {MAX_ROWS:,} rows, which is the limit. Use a sample of them.")
    if columns > MAX_COLUMNS:
        raise UsageError(f"The table has {columns:,} columns and the limit is {MAX_COLUMNS:,}. Keep those you need.")


def check_classes(target: str, count: int) -> None:
    if count > MAX_CLASSES:
        raise UsageError(
            f"The target '{target}' has more than {MAX_CLASSES} classes, which is the limit. "
            "Group them, or choose another target."
        )
