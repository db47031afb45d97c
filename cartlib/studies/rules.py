"""What a user types about a table: a cut for `--split`, and a row for `--point`."""

import math
import re
from collections.abc import Sequence
from datetime import datetime, timedelta

import numpy as np
from numpy.typing import NDArray

from cartlib.datasets import Dataset, Feature
from cartlib.datasets.spelling import fold
from cartlib.errors import UsageError, suggestion
from cartlib.tree import Split

_OPERATOR = re.compile(r"<=|=<|≤|>=|≥|==|!=|[<>=∈]|\s(?:in|en)(?=[\s{(\[])|\sis\s+missing\s*$", re.IGNORECASE)
_AT_MOST = ("<=", "=<", "≤")
_ONE_OF = ("=", "==", "∈", "in", "en")
_GAPS = ("", "?", "nan")
_EPOCH = datetime(1970, 1, 1)


def parse_split(rule: str, data: Dataset) -> Split:
    """Reads 'petal_length<=2.45', 'day<=2024-03-01', 'colour in red,yellow', 'colour=red' or 'age is missing'."""
    context = f"--split '{rule}'"
    operators = list(_OPERATOR.finditer(rule))
    if not operators:
        raise UsageError(f"{context} is not a rule. Write it like '{_example(data.features[0])}', in quotes.")
    # A column's own name may hold an operator, as in "price in euros" or "age>=18".
    names = [feature.name for feature in data.features]
    found = next((match for match in reversed(operators) if _find(rule[: match.start()], names) is not None), None)
    found = found or next((match for match in operators if not match[0][0].isspace()), operators[0])
    index = _pick(rule[: found.start()], names, f"{context}: the tree has no column")
    feature, operator, value = data.features[index], found[0].strip().lower(), rule[found.end() :].strip()
    if operator.startswith("is"):
        return Split(index, None, missing_left=True)
    if feature.levels is None and operator in _AT_MOST:
        return Split(index, _value(value, feature, context))
    if feature.levels is not None and operator in _ONE_OF:
        return Split(index, None, _levels(value, feature.levels, f"{context}: '{feature.name}' has no level"))
    kind = "numbers, which a tree cuts with <=" if feature.levels is None else "categories"
    raise UsageError(f"{context}: '{feature.name}' holds {kind}. Write it like '{_example(feature)}'.")


def parse_point(text: str, data: Dataset) -> NDArray[np.float64]:
    """Reads '4.8,1.8', '4,8;1,8' or 'petal_length=4.8,petal_width=1.8' as a row of `data`. '?' is a gap."""
    context = f"--point '{text}'"
    names = [feature.name for feature in data.features]
    body = text.strip()
    if body.startswith("(") and body.endswith(")"):
        body = body[1:-1]
    if "=" in body:
        values = _named_values(body, names, context)
    else:
        readings = (body.split(";"), re.split(r",\s+", body), body.split(","))
        values = next((parts for parts in readings[: 1 if ";" in body else 3] if len(parts) == len(names)), [])
    if len(values) != len(names):
        raise UsageError(
            f"{context} needs one value for each of {', '.join(names)}. With decimal commas, part the values with ';'."
        )
    return np.array([_cell(value, feature, context) for value, feature in zip(values, data.features, strict=True)])


def _named_values(text: str, names: Sequence[str], context: str) -> list[str]:
    # In "a=4,8,b=1,8", what lies between two "=" is a value, a separator and the next name.
    name, *middles, last = text.split("=")
    pairs = []
    for middle in middles:
        breaks = [match.start() for match in re.finditer(r"[,;\s]", middle)]
        known = (place for place in breaks if _find(middle[place + 1 :], names) is not None)
        place = next(known, max(middle.rfind(","), middle.rfind(";")))
        pairs.append((name, middle[:place]))
        name = middle[place + 1 :]
    given: dict[int, str] = {}
    for typed, value in [*pairs, (name, last)]:
        index = _pick(typed, names, f"{context}: the tree has no column")
        if index in given:
            raise UsageError(f"{context} gives '{names[index]}' twice. Give it once.")
        given[index] = value
    if absent := [name for index, name in enumerate(names) if index not in given]:
        raise UsageError(f"{context} has no value for {', '.join(absent)}. Give each one, or '?' for a gap.")
    return [given[index] for index in range(len(names))]


def _loose(name: str) -> str:
    return fold(name).strip(" '\"`")


def _find(typed: str, known: Sequence[str]) -> int | None:
    """The name as typed, or else the only one that differs in nothing but case, accents and spacing."""
    if typed.strip() in known:
        return known.index(typed.strip())
    matches = [index for index, name in enumerate(known) if _loose(name) == _loose(typed)]
    return matches[0] if len(matches) == 1 else None


def _pick(typed: str, known: Sequence[str], complaint: str) -> int:
    index = _find(typed, known)
    if index is None:
        listing = f" It has {', '.join(known[:8])}{'…' if len(known) > 8 else '.'}"
        raise UsageError(f"{complaint} '{typed.strip()}'.{suggestion(typed.strip(), known) or listing}")
    return index


def _levels(text: str, known: Sequence[str], complaint: str) -> frozenset[int]:
    if _find(text, known) is None and text[:1] + text[-1:] in ("{}", "[]", "()"):
        text = text[1:-1]
    separator = ";" if ";" in text else ","
    parts, chosen = text.split(separator), set()
    while parts:
        # A level may hold the separator, so the longest run of parts that names one wins.
        runs = (size for size in range(len(parts), 1, -1) if _find(separator.join(parts[:size]), known) is not None)
        size = next(runs, 1)
        chosen.add(_pick(separator.join(parts[:size]), known, complaint))
        parts = parts[size:]
    return frozenset(chosen)


def _cell(text: str, feature: Feature, context: str) -> float:
    if text.strip().lower() in _GAPS and _find(text, feature.levels or ()) is None:
        return math.nan
    if feature.levels is not None:
        return _pick(text, feature.levels, f"{context}: '{feature.name}' has no level")
    return _value(text.strip(), feature, context)


def _value(text: str, feature: Feature, context: str) -> float:
    try:
        if feature.is_date:
            return (datetime.fromisoformat(text).replace(tzinfo=None) - _EPOCH) / timedelta(days=1)
        if math.isfinite(number := float(text.replace(",", ".").replace("−", "-"))):
            return number
    except ValueError:
        pass
    wanted = "a date, year first, like 2024-03-01" if feature.is_date else "a number, like 2.45"
    raise UsageError(f"{context}: '{feature.name}' needs {wanted}, not '{text}'.")


def _example(feature: Feature) -> str:
    if feature.levels is not None:
        return f"{feature.name} in {','.join(feature.levels[:2])}"
    return f"{feature.name}<={'2024-03-01' if feature.is_date else 2.45}"
