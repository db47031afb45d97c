from pathlib import Path

import pytest

from cartlib.datasets.reader import read_file
from cartlib.errors import UsageError
from cartlib.options import Columns

INPUTS = Path(__file__).parent / "inputs"


def read(folder, text, target="y", encoding="utf-8", **choice):
    path = folder / "table.csv"
    path.write_bytes(text.encode(encoding))
    return read_file(path, Columns(target, **choice))


def refusal(folder, text, **choice):
    with pytest.raises(UsageError) as caught:
        read(folder, text, **choice)
    assert "\n" not in str(caught.value)
    return str(caught.value)


def column(cells, name="x", separator=";"):
    """A table of this column and a target that alternates."""
    return f"{name}{separator}y\n" + "".join(f'"{cell}"{separator}{"ab"[row % 2]}\n' for row, cell in enumerate(cells))


def names(reading):
    return [feature.name for feature in reading.data.features]


def contents(data):
    return repr((data.X.tolist(), data.y.tolist(), data.features, data.target, data.classes))
