"""Cells as people type them: padding, gaps, and one name spelt several ways."""

import re
import unicodedata
from collections.abc import Sequence

import pandas as pd

from cartlib.datasets.spelling import fold
from cartlib.errors import UsageError, suggestion

# "None" or "-" can be a category, so they count as gaps only among numbers and dates.
GAPS = frozenset({"", "na", "n/a", "nan", "null", "<na>", "#n/a", "#n/d"})
NUMBER_GAPS = GAPS | {"none", "nat", "n.a.", "n/d", "nd", "s/d", "?", ".", "-", "--", "–", "—"}
INVISIBLE = re.compile(r"\x1b\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f\xad\u200b\ud800-\udfff\ufeff]")


def tidy(cell: object) -> str:
    """What the cell looks like in a spreadsheet, on one line."""
    if isinstance(cell, bytes):  # as SciPy reads an ARFF file's categories
        cell = cell.decode(errors="replace")
    if not isinstance(cell, str):
        if isinstance(cell, float) and cell.is_integer() and abs(cell) < 1e15:
            return str(int(cell))
        return "" if cell is None or cell is pd.NA or cell != cell else str(cell)
    if not cell.isprintable():
        cell = INVISIBLE.sub("", cell)
    return unicodedata.normalize("NFC", " ".join(cell.split()))


def words_of(header: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", fold(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", header))))


def matches(name: str, names: Sequence[str]) -> list[int]:
    """The positions of a name as typed or, failing that, as folded."""
    name = tidy(name)
    exact = [index for index, other in enumerate(names) if other == name]
    return exact or [index for index, other in enumerate(names) if fold(other) == fold(name)]


def find(name: str, names: Sequence[str], kind: str) -> int:
    found = matches(name, names) if name.strip() else []
    if len(found) > 1:
        raise UsageError(f"{len(found)} {kind}s are called '{name}'. Give them different names.")
    if not found:
        hint = suggestion(name, filter(None, names)) or f" The {kind}s are {listing(names)}."
        raise UsageError(f"There is no {kind} '{name}'.{hint}")
    return found[0]


def listing(names: Sequence[str], most: int = 12) -> str:
    shown = [short(name) for name in names[:most] if name]
    return ", ".join(shown) + (f" and {len(names) - most:,} more" if len(names) > most else "")


def short(text: str) -> str:
    return text if len(text) <= 40 else text[:39] + "…"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"
