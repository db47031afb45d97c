"""What each option may hold. The command line gives text and Python anything, and both end as one plain value."""

import math
import re
from collections.abc import Iterable
from numbers import Integral, Real
from os import PathLike
from typing import Any, NoReturn

from cartlib.errors import UsageError, suggestion
from cartlib.paths import user_path

FORMATS = ("mp4", "gif", "png", "svg", "pdf", "pptx", "html", "vtt")
CRITERIA = ("gini", "entropy", "squared_error")
TASKS = ("classification", "regression")

# The type and the closed range of each numeric option.
RANGES: dict[str, tuple[type, float, float]] = {
    "speed": (float, 0.1, 20),
    "test_size": (float, 0.01, 0.99),
    "flip": (int, 1, math.inf),
    "seed": (int, 0, 2**32 - 1),  # the most that scikit-learn accepts
    "max_depth": (int, 0, math.inf),
    "max_leaf_nodes": (int, 1, math.inf),
    "min_samples_leaf": (int, 1, math.inf),
    "min_samples_split": (int, 2, math.inf),
    "min_impurity_decrease": (float, 0, math.inf),
    "ccp_alpha": (float, 0, math.inf),
}


def checked(name: str, value: Any) -> Any:
    match name:
        case _ if name in RANGES:
            return _number(name, value)
        case "captions" | "ask" | "stills":
            return str(value) == "True" if str(value) in ("True", "False") else _refuse(name, "True or False", value)
        case "title" | "beats":
            return value if isinstance(value, str) else _refuse(name, "text", value)
        case "folder" | "wording" | "theme" | "deck":
            return _path(name, value)
        case "split" | "features" | "exclude":
            return _texts(value)
        case "target" | "sheet":
            return str(value)
        case "quality":
            return str(value).lower()
        case "formats":
            return tuple(dict.fromkeys(_one_of(name, each.lstrip("."), FORMATS) for each in _texts(value)))
        case "criterion":  # log_loss is scikit-learn's other name for entropy
            return _one_of(name, "entropy" if str(value) == "log_loss" else value, CRITERIA)
        case "task":
            return _one_of(name, value, TASKS)
        case "fps":
            return int(value) if _is_whole(value) else _refuse(name, "a whole number", value)
        case "lang":
            return _language(value)
        case "size":
            return _size(value)
        case "point":
            return _point(value)
    return value


def flag(name: str) -> str:
    """A field's spelling on the command line."""
    irregular = {"captions": "--no-captions", "folder": "--out", "formats": "--format"}
    return irregular.get(name, "--" + name.replace("_", "-"))


def _refuse(name: str, expected: str, value: object, hint: str = "") -> NoReturn:
    option = f"{name}=" if name == "captions" else flag(name)
    raise UsageError(f"{option} must be {expected}, not {value!r}.{hint}")


def _is_whole(value: object) -> bool:
    return isinstance(value, Integral) and not isinstance(value, bool)


def _number(name: str, value: Any) -> Any:
    kind, low, high = RANGES[name]
    typed = isinstance(value, Integral if kind is int else Real) and not isinstance(value, bool)
    if not (typed and low <= value <= high and value < math.inf):
        span = f"of {low} or more" if high == math.inf else f"from {low} to {high}"
        _refuse(name, f"a {'whole ' * (kind is int)}number {span}", value)
    return kind(value)


def _one_of(name: str, value: object, allowed: tuple[str, ...]) -> str:
    if (word := str(value).lower()) not in allowed:
        _refuse(name, f"one of {', '.join(allowed)}", value, suggestion(word, allowed))
    return word


def _texts(value: object) -> tuple[str, ...]:
    return tuple(map(str, value)) if isinstance(value, Iterable) and not isinstance(value, str) else (str(value),)


def _path(name: str, value: object) -> object:
    if not isinstance(value, str | PathLike):
        _refuse(name, "a path", value)
    path = user_path(value)
    if name == "deck" and path.suffix.lower() != ".pptx":
        _refuse(name, "a .pptx file", str(value))
    return str(path) if name == "theme" else path


def _language(value: object) -> str:
    parts = re.fullmatch(r"([A-Za-z]{2,3})((?:[-_][A-Za-z0-9]{2,8})*)", str(value))
    return parts[1].lower() + parts[2] if parts else _refuse("lang", "a language code such as en or es", value)


def _size(value: object) -> tuple[int, int]:
    sides = re.fullmatch(r"\s*([0-9]{1,9})\s*[xX×]\s*([0-9]{1,9})\s*", "x".join(_texts(value)))
    return (int(sides[1]), int(sides[2])) if sides else _refuse("size", "a width and a height such as 1280x720", value)


def _point(value: Any) -> str:
    """Python may give a list, a dict or a DataFrame's row, with None or NaN for a gap."""
    if isinstance(value, str) or not isinstance(value, Iterable):
        return str(value)
    cells = value.items() if hasattr(value, "items") else enumerate(value)
    return ";".join(
        f"{key}=" * isinstance(key, str) + ("?" if str(cell) in ("None", "nan", "<NA>", "NaT") else str(cell))
        for key, cell in cells
    )
