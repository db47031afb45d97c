"""Dates as people write them, in English and Spanish, as days since 1970."""

import re
from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from cartlib.datasets.reader.text import words_of

MONTH_NAMES = (
    "january february march april may june july august september october november december",
    "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre",
)
MONTHS = {
    spelling: str(number)
    for names in MONTH_NAMES
    for number, name in enumerate(names.split(), 1)
    for spelling in (name, name[:3], name[:4])
}
BETWEEN = r"(?: de |[-/. ]|[.,] )"
HALF_DAY = r"([ap])\.? ?m\.?"
DATE = re.compile(
    rf"(\d{{4}}|\d\d?|[a-z]{{3,10}}){BETWEEN}(\d\d?|[a-z]{{3,10}}){BETWEEN}(\d{{4}}|\d\d?)"
    rf"(?:,?[ t](\d\d?)(:\d\d(?::\d\d(?:\.\d+)?)?) ?(?:{HALF_DAY})? ?(?:utc|(z|[-+]\d\d:?\d\d))?)?"
)

DATE_HEADER = re.compile(r"(fecha|date|dob)( .*)?|.*(?<!\bto) date")  # "sales to date" is a sum
SPREADSHEET_EPOCH = -25569  # 30 December 1899


def from_serials(header: str, values: NDArray[np.float64]) -> NDArray[np.float64] | None:
    """A spreadsheet's day numbers, if the header says date and no other program's count of days would fit.

    The latest must fall from 1990 to 2099. Counted from 1960 or 1970, as Stata and R do, it would be past 2050.
    """
    known = values[~np.isnan(values)]
    fits = len(known) and known.min() > 3000 and 32874 <= known.max() <= 73050
    return values + SPREADSHEET_EPOCH if fits and DATE_HEADER.fullmatch(words_of(header)) else None


def read_dates(texts: Sequence[str]) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """Each text's date if days come before months, and if they come after. NaN where it is none."""
    pairs = [_iso_readings(text.lower()) for text in texts]
    day_first, month_first = ([pair[order] for pair in pairs] for order in (0, 1))
    first = days(day_first)
    return first, first if month_first == day_first else days(month_first)


def days(moments: Any) -> NDArray[np.float64]:
    stamps = pd.to_datetime(pd.Series(moments), format="ISO8601", utc=True, errors="coerce").dt.tz_localize(None)
    return np.asarray((stamps.to_numpy("datetime64[us]") - np.datetime64(0, "us")) / np.timedelta64(1, "D"))


def hour_of_day(hour: str, half: str | None) -> int:
    return int(hour) % 12 + 12 * (half == "p") if half else int(hour)


def _iso_readings(text: str) -> tuple[str, str]:
    parts = DATE.fullmatch(text)
    if not parts:
        return "", ""
    first, second, year, hour, minutes, half, zone = parts.groups()
    time = ""
    if hour:
        time = f"T{hour_of_day(hour, half):02}{minutes}{(zone or '').upper()}"
    if first.isdecimal() and len(first) == 4:
        year, orders = first, [(second, year)]
    elif first.isalpha():
        orders = [(first, second)]
    elif second.isalpha() or text[len(first)] == ".":  # nobody writes month.day.year
        orders = [(second, first)]
    else:
        orders = [(second, first), (first, second)]
    if len(year) == 2:
        year = ("20" if year < "30" else "19") + year  # as Excel does
    readings = [f"{year}-{MONTHS.get(month, month):0>2}-{day:0>2}{time}" for month, day in orders]
    return (readings[0], readings[-1]) if len(year) == 4 else ("", "")
