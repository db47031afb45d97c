"""Decides what one column holds: numbers, dates, times or categories."""

from collections import Counter
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from typing import Any, NoReturn

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from pandas.api.types import is_any_real_numeric_dtype, is_datetime64_any_dtype, is_timedelta64_dtype

from cartlib.datasets.dataset import Feature
from cartlib.datasets.reader import dates, labels, numbers, times
from cartlib.datasets.reader.sheet import LARGEST, Sheet
from cartlib.datasets.reader.text import NUMBER_GAPS, listing, short, tidy
from cartlib.errors import UsageError

FEW = 10  # distinct values
GLANCE = 200  # distinct values, enough to see that a column is words


@dataclass(frozen=True, eq=False)
class Typed:
    feature: Feature
    values: NDArray[np.float64]
    remark: str = ""


class Column:
    """Text is examined once for each distinct cell, however many rows repeat it."""

    def __init__(self, name: str, cells: "pd.Series[Any]", sheet: Sheet, way_out: str = "") -> None:
        self.name, self.cells, self.sheet, self.way_out = name, cells, sheet, way_out

    @cached_property
    def _factorized(self) -> tuple[NDArray[np.intp], list[Any]]:
        try:
            codes, distinct = pd.factorize(self.cells, use_na_sentinel=False)
        except TypeError:
            raise UsageError(f"Column '{self.name}' holds lists or the like. Give each cell a single value.") from None
        return codes, distinct.tolist()

    @cached_property
    def texts(self) -> list[str]:
        return [tidy(cell) for cell in self._factorized[1]]

    @cached_property
    def counts(self) -> NDArray[np.intp]:
        return np.bincount(self._factorized[0], minlength=len(self.texts))

    @cached_property
    def present(self) -> list[int]:
        return [index for index, text in enumerate(self.texts) if text.lower() not in NUMBER_GAPS]

    def typed(self) -> Typed:
        return self.measured() or self.categories()

    def measured(self) -> Typed | None:
        """The column as numbers or dates, or None if it is words."""
        if isinstance(self.cells.dtype, pd.CategoricalDtype):
            return None
        if is_datetime64_any_dtype(self.cells):
            return Typed(Feature(self.name, is_date=True), dates.days(self.cells.dt.tz_localize(None)))
        if isinstance(self.cells.dtype, pd.PeriodDtype):
            return Typed(Feature(self.name, is_date=True), dates.days(self.cells.dt.start_time))
        if is_timedelta64_dtype(self.cells):
            lengths, unit = times.lengths(self.cells)
            return Typed(Feature(self.name), lengths, f"in {unit}")
        if is_any_real_numeric_dtype(self.cells):
            typed: Typed | None = Typed(Feature(self.name), numbers.as_printed(self.cells))
        else:
            typed = self._numbers() or self._dates() or self._times()
        if typed is None or typed.feature.is_date:
            return typed
        if (beyond := np.abs(typed.values) > LARGEST).any():
            self._refuse_row(int(beyond.argmax()), f"is not a finite number within ±{LARGEST:g}. Correct or empty it")
        if not typed.remark and (days := dates.from_serials(self.name, typed.values)) is not None:
            return Typed(Feature(self.name, is_date=True), days, "from a spreadsheet's day numbers")
        return typed

    def categories(self) -> Typed:
        counts: Counter[str] = Counter()
        for text, count, gap in zip(self.texts, self.counts.tolist(), labels.is_gap(self.texts), strict=True):
            if not gap:
                counts[text] += count
        spelling = labels.common_spellings(counts)
        levels = sorted(set(spelling.values()), key=labels.reading_order)
        if isinstance(self.cells.dtype, pd.CategoricalDtype):
            declared = {tidy(level): rank for rank, level in enumerate(self.cells.dtype.categories)}
            levels.sort(key=declared.__getitem__)
        code = {level: index for index, level in enumerate(levels)}
        values = [code[spelling[text]] if text in spelling else np.nan for text in self.texts]
        merged = [f"'{text}' as '{label}'" for text, label in spelling.items() if text != label]
        remark = f"read {listing(merged, 3)}" if merged else ""
        return Typed(Feature(self.name, tuple(levels)), np.array(values, float)[self._factorized[0]], remark)

    def _numbers(self) -> Typed | None:
        if not any(map(self._number, self.present[:GLANCE])):
            return None
        parsed = {index: number for index in self.present if (number := self._number(index))}
        units: Counter[str] = Counter()
        for index, number in parsed.items():
            units[number.unit] += int(self.counts[index])
        unit = units.most_common(1)[0][0]
        if unit.isalpha() and len(self.present) <= FEW and (len(units) > 1 or len(parsed) < len(self.present)):
            return None  # groups such as 1A, 1B, 2A
        agreeing = {unit, ""} if unit in "$€£¥" else {unit}
        good = {index: number for index, number in parsed.items() if number.unit in agreeing}
        if not self._fits(list(good), f"a number{f' in {unit}' if unit else ''}"):
            return None
        decimal = self._decimal_mark(good)
        values = self._spread(list(good), [number.value(decimal) for number in good.values()])
        return Typed(Feature(self.name), values, f"in {unit}" if unit else "")

    def _number(self, index: int) -> numbers.Written | None:
        cell = self._factorized[1][index]
        if isinstance(cell, int | float | Decimal | np.integer | np.floating) and not isinstance(cell, bool):
            # By way of its text, a float32 is what it prints as, and a vast integer is infinite.
            value = float(cell if isinstance(cell, float) else self.texts[index])
            return numbers.Written(value, value)
        return numbers.parse(self.texts[index])

    def _decimal_mark(self, parsed: dict[int, numbers.Written]) -> str | None:
        doubtful = next((index for index, number in parsed.items() if number.is_ambiguous), None)
        if doubtful is None:
            return None
        found = list(parsed.values())
        mark = numbers.proven_mark(found) or self.sheet.decimal or numbers.likely_mark(found, self.sheet.usual_decimal)
        if mark is None:
            low, high = sorted((parsed[doubtful].value(each) for each in ".,"), key=abs)
            self.refuse(doubtful, f"could be {low:g} or {high:g}. Save it as .xlsx or without thousands separators")
        return mark

    def _dates(self) -> Typed | None:
        texts = [self.texts[index] for index in self.present]
        if np.isnan(dates.read_dates(texts[:GLANCE])).all():
            return None
        day_first, month_first = dates.read_dates(texts)
        failures = [int(np.isnan(reading).sum()) for reading in (day_first, month_first)]
        best = day_first if failures[0] <= failures[1] else month_first
        if not self._fits(np.array(self.present)[~np.isnan(best)].tolist(), "a date"):
            return None
        if failures[0] == failures[1] and (day_first != month_first).any():
            doubtful = self.present[int((day_first != month_first).argmax())]
            self.refuse(doubtful, "could be day/month or month/day. Write dates as 2024-12-31")
        return Typed(Feature(self.name, is_date=True), self._spread(self.present, best))

    def _times(self) -> Typed | None:
        if not any(times.parse(self.texts[index]) for index in self.present[:GLANCE]):
            return None
        good = {index: time for index in self.present if (time := times.parse(self.texts[index]))}
        if len(good) < len(self.present) <= FEW or not self._fits(list(good), "a time"):
            return None  # dilutions such as 1:10, 1:50, 1:100
        if any(time.has_seconds for time in good.values()):
            for index in (index for index, time in good.items() if time.hours > 24 and not time.has_seconds):
                self.refuse(index, "could be hours:minutes or minutes:seconds. Write every time as 0:59:30")
        hours = self._spread(list(good), [time.hours for time in good.values()])
        return Typed(Feature(self.name), hours, "from times: 8:30 is 8.5")

    def _fits(self, good: list[int], kind: str) -> bool:
        """Whether every cell is of the kind. A column that mostly is, but for some strays, is an error."""
        strays = sorted(set(self.present) - set(good))
        if not strays:
            return True
        good_rows, stray_rows = self.counts[good].sum(), self.counts[strays].sum()
        mostly = good_rows >= stray_rows or len(good) > 2 * len(strays)
        codes = len(strays) > FEW and stray_rows > good_rows / 10  # tickets such as 17599 and PC 17599
        if mostly and not codes:
            self.refuse(strays[0], f"is not {kind} like the cells around it. Correct or empty it")
        return False

    def _spread(self, indices: list[int], values: Any) -> NDArray[np.float64]:
        distinct = np.full(len(self.texts), np.nan)
        distinct[indices] = values
        return distinct[self._factorized[0]]

    def refuse(self, index: int, problem: str) -> NoReturn:
        """Names the first cell that holds one of the distinct values."""
        self._refuse_row(int((self._factorized[0] == index).argmax()), problem)

    def _refuse_row(self, position: int, problem: str) -> NoReturn:
        cell, row = short(tidy(self.cells.iloc[position])), self.cells.index[position]
        raise UsageError(f"Row {row}, column '{self.name}': '{cell}' {problem}{self.way_out}.")
