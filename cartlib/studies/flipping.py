"""What if one row had another class: `--flip ROW`, which counts rows from 1."""

from dataclasses import replace

from cartlib.datasets import Dataset
from cartlib.errors import UsageError


def flipped(data: Dataset, row: int) -> Dataset:
    """The table with this row in the other class; of three or more classes, in the next one."""
    if data.classes is None:
        raise UsageError(f"--flip changes a row's class, but '{data.target}' is a number. Leave --flip out.")
    if not 1 <= row <= len(data):
        raise UsageError(f"--flip {row} names no row. Give a number from 1 to {len(data)}.")
    y = data.y.copy()
    y[row - 1] = (y[row - 1] + 1) % len(data.classes)
    return replace(data, y=y)
