"""Numbers as people write them: 1,5 and 1.234,5 and 1 234, −3 and (3), 45 % and 12 €."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray

WRITTEN = re.compile(
    r"(?P<open>\()?(?P<sign>[-+]?) ?(?P<before>[$€£¥]?) ?(?P<inner_sign>-?)"
    r"(?P<digits>[.,]?\d(?:[\d.,]|[ '’](?=\d{3}))*)(?P<exponent>[eE][-+]?\d+)?(?P<trailing_sign>-?)"
    r" ?(?P<after>[$€£¥%]|°?[^\W\d_]{1,12}[23]?(?:/[^\W\d_]{1,3}[23]?)?|°|)(?(open)\))"
)
WITH_DECIMAL = {
    mark: re.compile(rf"(\d*|[1-9]\d{{0,2}}([{group} '’]\d{{3}})+)(\{mark}\d*)?") for mark, group in (".,", ",.")
}


class Written(NamedTuple):
    """A number's value if the decimal mark is a point, and if it is a comma. None where it cannot be."""

    point: float | None
    comma: float | None
    unit: str = ""

    @property
    def mark(self) -> str | None:
        """The decimal mark that this number proves."""
        return "." if self.comma is None else "," if self.point is None else None

    @property
    def is_ambiguous(self) -> bool:
        return self.mark is None and self.point != self.comma

    def value(self, decimal: str | None) -> float:
        value = self.comma if (self.mark or decimal) == "," else self.point
        assert value is not None
        return value


def parse(text: str) -> Written | None:
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text).replace("−", "-").replace("–", "-")
    parts = WRITTEN.fullmatch(text)
    if not parts:
        return None
    negative = parts["open"] or "-" in parts["sign"] + parts["inner_sign"] + parts["trailing_sign"]

    def value(mark: str) -> float | None:
        if not WITH_DECIMAL[mark].fullmatch(parts["digits"]):
            return None
        digits = re.sub(rf"[^\d{mark}]", "", parts["digits"]).replace(",", ".")
        return float(f"{'-' if negative else ''}{digits}{parts['exponent'] or ''}")

    point, comma = value("."), value(",")
    return None if point is None and comma is None else Written(point, comma, parts["before"] + parts["after"])


def as_printed(cells: "pd.Series[Any]") -> NDArray[np.float64]:
    """A float32 0.1 is 0.1, and not the 0.10000000149 that widening it gives."""
    values: NDArray[np.float64] = cells.to_numpy(float, na_value=np.nan)
    if str(cells.dtype).lower() not in ("float32", "float[pyarrow]"):
        return values
    with np.errstate(all="ignore"):
        scale = 10 ** (5 - np.floor(np.log10(np.abs(values))))
        for digits in (100 * scale, 10 * scale, scale):  # 8, 7 and 6: the shortest that is the same float32 wins
            short = np.rint(values * digits) / digits
            values = np.where(short.astype(np.float32) == values.astype(np.float32), short, values)
    return values


def looks_numeric(text: str) -> bool:
    number = parse(text)
    return number is not None and not number.unit.isalpha()


def decimal_mark(texts: Iterable[str]) -> str | None:
    """The mark that these cells prove, if they prove just one."""
    marked = (text for text in texts if "." in text or "," in text)
    return proven_mark(number for number in map(parse, islice(marked, 5000)) if number)


def proven_mark(numbers: Iterable[Written]) -> str | None:
    marks = {number.mark for number in numbers} - {None}
    return marks.pop() if len(marks) == 1 else None


def likely_mark(numbers: Sequence[Written], usual: str) -> str | None:
    """The decimal mark of a column such as 1.250, 3.125, where nothing proves one. None if it is a toss-up."""
    doubtful = [number for number in numbers if number.is_ambiguous]
    written = {"." if abs(number.value(".")) < abs(number.value(",")) else "," for number in doubtful}
    if len(written) != 1 or any(number.mark for number in numbers):
        return None
    mark = written.pop()
    other = "," if mark == "." else "."
    # Whatever wrote 950 without decimals would not have padded 1.2 to 1.200.
    hundreds = any(100 <= abs(number.value(mark)) < 1000 for number in numbers if not number.is_ambiguous)
    if hundreds and any(number.value(other) % 10 == 0 for number in doubtful):
        return other
    return mark if mark == usual else None
