"""From a sheet of cells to a dataset, with an account of every decision."""

from collections import Counter
from dataclasses import dataclass
from itertools import chain, count

import numpy as np
import pandas as pd

from cartlib.datasets.dataset import Dataset
from cartlib.datasets.reader import identifiers
from cartlib.datasets.reader.columns import Column, Typed
from cartlib.datasets.reader.header import filled
from cartlib.datasets.reader.numbers import looks_numeric
from cartlib.datasets.reader.sheet import Sheet, check_size
from cartlib.datasets.reader.target import read_target
from cartlib.datasets.reader.text import counted, find, listing, matches
from cartlib.errors import UsageError
from cartlib.options import Columns

MOST_LISTED = 30  # columns


@dataclass(frozen=True)
class Reading:
    data: Dataset
    account: tuple[str, ...]  # what was understood and what was left out, a line each


def assemble(name: str, sheet: Sheet, choice: Columns, not_data: dict[int, str]) -> Reading:
    position = _target_position(sheet, choice.target)
    cells = sheet.cells.drop(index=list(not_data)) if not_data else sheet.cells
    check_size(len(cells), filled(sheet.names))
    if cells.empty:
        raise UsageError("The table has a header and no rows. Check that it was saved whole.")
    way_out = "" if choice.task else ", or add --task classification"
    target = read_target(Column(sheet.names[position], cells[position], sheet, way_out), choice.task)
    known = ~np.isnan(target.values)
    features, unused = _features(sheet, cells if known.all() else cells[known], position, choice)
    if not features:
        reasons = f" Left out: {listing(unused, 4)}. Name a column in --features to use it anyway."
        raise UsageError(f"The table has no column to learn from besides the target.{reasons if unused else ''}")

    classes = target.feature.levels
    y = target.values[known].astype(np.intp if classes else float)
    X = np.column_stack([each.values for each in features])
    data = Dataset(name, X, y, tuple(each.feature for each in features), target.feature.name, classes)

    dropped = [f"row {row} ({why})" for row, why in not_data.items()]
    if not known.all():
        rows = [str(row) for row in cells.index[~known]]
        dropped.append(f"{counted(len(rows), 'row')} with no target ({listing(rows, 5)})")
    return Reading(data, _account(data, sheet, target, features, [*unused, *dropped]))


def _target_position(sheet: Sheet, target: str | None) -> int:
    named = [name for name in sheet.names if name]
    if not named:
        raise UsageError("The table is empty. Check that it was saved whole.")
    if len(named) == 1:
        raise UsageError(f"Only one column was found: {listing(named)}. Separate columns with ',', ';' or tabs.")
    if target is None:
        raise UsageError(f"Say which column to predict with --target. The columns are {listing(named)}.")
    if not matches(target, named) and sum(map(looks_numeric, named)) >= len(named) / 2:
        raise UsageError(f"The table seems to have no header: it starts {listing(named, 5)}. Add a row of names.")
    return find(target, sheet.names, "column")


def _features(sheet: Sheet, cells: pd.DataFrame, target: int, choice: Columns) -> tuple[list[Typed], list[str]]:
    """The columns to learn from, and the others with their reasons."""
    wanted, excluded = (_positions(names, sheet.names) for names in (choice.features, choice.exclude))
    if target in wanted + excluded:
        raise UsageError(f"'{sheet.names[target]}' is the target. Take it out of --features and --exclude.")
    for position in set(wanted) & set(excluded):
        raise UsageError(f"'{sheet.names[position]}' is in both --features and --exclude. Keep it in one.")
    features: dict[int, Typed] = {}
    unused = []
    for position, name in enumerate(_distinct_names(sheet.names)):
        header = sheet.names[position]
        if position == target or (not header and cells[position].isna().all()):
            continue
        column = Column(name, cells[position], sheet, ", or leave the column out with --exclude")
        outcome: Typed | str
        if position in wanted:
            outcome = column.typed()
        elif wanted or position in excluded:
            outcome = "--exclude" if position in excluded else "not in --features"
        else:
            outcome = _typed_or_reason(column, header)
        if isinstance(outcome, Typed) and _is_empty(column, outcome):
            if position in wanted:
                raise UsageError(f"Column '{name}' is empty. Take it out of --features.")
            outcome = "empty"
        if isinstance(outcome, Typed) and not wanted and outcome.feature.levels and not outcome.values.any():
            outcome = "the same word in every row"
        if isinstance(outcome, Typed):
            features[position] = outcome
        else:
            unused.append(f"{name} ({outcome})")
    return [features[position] for position in wanted or features], unused


def _typed_or_reason(column: Column, header: str) -> Typed | str:
    return (
        identifiers.by_header(column, header)
        or column.measured()
        or identifiers.by_values(column)
        or column.categories()
    )


def _is_empty(column: Column, typed: Typed) -> bool:
    return bool(np.isnan(typed.values).all()) or (typed.feature.levels is not None and not column.present)


def _positions(asked: tuple[str, ...], names: list[str]) -> list[int]:
    distinct = _distinct_names(names)
    return list(dict.fromkeys(find(name, distinct, "column") for name in asked))


def _distinct_names(names: list[str]) -> list[str]:
    """A repeated or missing header gets a name that no other column has."""
    taken, distinct = set(names), dict[str, None]()
    for number, header in enumerate(names, 1):
        name = header
        if not header or header in distinct:
            stem = header or f"column {number}"
            name = next(each for each in chain([stem], (f"{stem} ({copy})" for copy in count(2))) if each not in taken)
            taken.add(name)
        distinct[name] = None
    return list(distinct)


def _account(data: Dataset, sheet: Sheet, target: Typed, features: list[Typed], left_out: list[str]) -> tuple[str, ...]:
    task = f"classification of '{data.target}' into {listing(data.classes)}" if data.classes else ""
    opening = f"{counted(len(data), 'row')}; {task or f'regression on {data.target!r}'}"
    lines = ["; ".join(filter(None, [f"{data.name}: {opening}", target.remark, sheet.remark]))]
    lines += [f"  {each.feature.name}: {_describe(each)}" for each in features[:MOST_LISTED]]
    if len(features) > MOST_LISTED:
        kinds = Counter(_kind(each) for each in features[MOST_LISTED:])
        lines.append("  and " + ", ".join(f"{many} more of {kind}" for kind, many in kinds.items()))
    lines += [f"  left out: {what}" for what in left_out[:MOST_LISTED]]
    if len(left_out) > MOST_LISTED:
        lines.append(f"  left out: {len(left_out) - MOST_LISTED} more")
    return tuple(lines)


def _kind(typed: Typed) -> str:
    return "categories" if typed.feature.levels else "dates" if typed.feature.is_date else "numbers"


def _describe(typed: Typed) -> str:
    """The range shows at a glance whether decimal marks and dates were read as meant."""
    ends = np.nanmin(typed.values), np.nanmax(typed.values)
    if typed.feature.levels:
        span = f"({listing(typed.feature.levels, 6)})"
    elif typed.feature.is_date:
        span = "from {} to {}".format(*(np.datetime64(int(np.floor(end)), "D") for end in ends))
    else:
        span = "from {:.10g} to {:.10g}".format(*ends)
    gaps = int(np.isnan(typed.values).sum())
    return ", ".join(filter(None, [f"{_kind(typed)} {span}", typed.remark, f"{gaps:,} missing" if gaps else ""]))
