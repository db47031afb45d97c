"""Times of day and durations, as numbers of hours: 8:30 is 8.5."""

import re
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from cartlib.datasets.reader.dates import HALF_DAY, hour_of_day

TIME = re.compile(
    r"(?:(?P<days>\d{1,6}) days?,? )?(?P<hours>\d{1,4})(?::| ?h ?)(?P<minutes>[0-5]\d)(?::(?P<seconds>[0-5]\d))?"
    rf"(?P<fraction>[.,]\d+)? ?(?:{HALF_DAY}|h|hrs?\.?|horas)?"
)


class Time(NamedTuple):
    hours: float
    has_seconds: bool


def parse(text: str) -> Time | None:
    parts = TIME.fullmatch(text.lower())
    if not parts:
        return None
    days, hours, minutes, seconds, fraction, half = parts.groups()
    last = float((seconds or minutes) + (fraction or "").replace(",", "."))
    past = (60 * int(minutes) + last) / 3600 if seconds else last / 60
    return Time(24 * int(days or 0) + hour_of_day(hours, half) + past, seconds is not None)


def lengths(durations: "pd.Series[Any]") -> tuple[NDArray[np.float64], str]:
    """With their unit. The time between two dates is in days."""
    hours = durations.dt.total_seconds().to_numpy(float, na_value=np.nan) / 3600
    return (hours, "hours") if (hours % 24 > 0).any() else (hours / 24, "days")
