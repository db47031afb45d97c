"""What a film shows (`Options`), which files it becomes (`Output`) and how a table is read (`Columns`).

Each checks its own values, so the command line and the Python API refuse the same things.
"""

from __future__ import annotations

import math
import re
from collections.abc import Iterable
from dataclasses import dataclass, fields
from numbers import Integral, Real
from pathlib import Path
from typing import TYPE_CHECKING, Any

from cartlib.errors import UsageError, suggestion

if TYPE_CHECKING:
    from cartlib.datasets import Dataset
    from cartlib.tree import Growth

FORMATS = ("mp4", "gif", "png", "svg", "pdf", "pptx", "html", "vtt")
CRITERIA = ("gini", "entropy", "squared_error")
TASKS = ("classification", "regression")
PRESENTATION = ("lang", "theme", "wording", "title", "speed", "captions", "ask")  # what every cartlib film takes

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


@dataclass(frozen=True)
class Options:
    """The one argument that a scene takes. None leaves the choice to the film."""

    lang: str = "en"
    theme: str = "dark"
    wording: Path | None = None
    title: str | None = None
    speed: float = 1.0
    captions: bool = True
    ask: bool = False

    data: Dataset | None = None  # a user's table, already read
    model: Growth | None = None  # a fitted model's own growth, to replay on `data`
    test_size: float | None = None
    split: tuple[str, ...] = ()
    flip: int | None = None
    point: str | None = None
    seed: int | None = None

    criterion: str | None = None
    max_depth: int | None = None
    max_leaf_nodes: int | None = None
    min_samples_leaf: int | None = None
    min_samples_split: int | None = None
    min_impurity_decrease: float | None = None
    ccp_alpha: float | None = None

    def __post_init__(self) -> None:
        for name, value in chosen(self).items():
            if name in RANGES:
                _settle(self, name, _number(name, value))
            elif name in ("title", "point") and not isinstance(value, str):
                raise UsageError(f"{flag(name)} must be text, not {value!r}.")
        if not re.fullmatch(r"[a-z]{2,3}([-_][A-Za-z0-9]{2,8})*", str(self.lang)):
            raise UsageError(f"--lang must be a language code such as en or es, not {self.lang!r}.")
        if self.criterion == "log_loss":  # scikit-learn's other name for it
            _settle(self, "criterion", "entropy")
        _one_of("criterion", self.criterion, CRITERIA)
        _settle(self, "theme", str(self.theme))
        _settle(self, "wording", None if self.wording is None else Path(self.wording))
        _settle(self, "split", texts(self.split))


@dataclass(frozen=True)
class Output:
    """`cartlib.film.sizes` checks the quality, size and rate, whose limits are the encoders'."""

    folder: Path = Path("media")
    formats: tuple[str, ...] = ("mp4", "gif")
    quality: str = "hd"
    size: tuple[int, int] | None = None
    fps: int | None = None
    stills: bool = False
    beats: str | None = None  # FROM:TO
    deck: Path | None = None

    def __post_init__(self) -> None:
        _settle(self, "formats", tuple(dict.fromkeys(name.lower().lstrip(".") for name in texts(self.formats))))
        for name in self.formats:
            _one_of("formats", name, FORMATS)
        if isinstance(self.size, str):
            sides = re.fullmatch(r"\s*([0-9]{1,9})\s*[xX×]\s*([0-9]{1,9})\s*", self.size)
            if not sides:
                raise UsageError(f"--size must be a width and a height such as 1280x720, not {self.size!r}.")
            _settle(self, "size", (int(sides[1]), int(sides[2])))
        if self.size is not None and not (isinstance(self.size, tuple) and len(self.size) == 2):
            raise UsageError(f"size must be a width and a height such as (1280, 720), not {self.size!r}.")
        if self.deck and Path(self.deck).suffix.lower() != ".pptx":
            raise UsageError(f"--deck must name a .pptx file, not '{self.deck}'.")


@dataclass(frozen=True)
class Columns:
    """Which parts of a user's table to learn from."""

    target: str | None = None
    features: tuple[str, ...] = ()
    exclude: tuple[str, ...] = ()
    sheet: str | None = None
    task: str | None = None

    def __post_init__(self) -> None:
        _one_of("task", self.task, TASKS)
        for name in ("target", "sheet"):
            if getattr(self, name) is not None:
                _settle(self, name, str(getattr(self, name)))
        _settle(self, "features", texts(self.features))
        _settle(self, "exclude", texts(self.exclude))


def chosen(settings: Options | Output | Columns) -> dict[str, Any]:
    """The fields that differ from their defaults."""
    values = ((field, getattr(settings, field.name)) for field in fields(settings))
    return {field.name: value for field, value in values if value != field.default}


def flag(name: str) -> str:
    """A field's spelling on the command line."""
    irregular = {"captions": "--no-captions", "folder": "--out", "formats": "--format"}
    return irregular.get(name, "--" + name.replace("_", "-"))


def texts(value: str | Iterable[object] | None) -> tuple[str, ...]:
    return (value,) if isinstance(value, str) else () if value is None else tuple(map(str, value))


def _settle(settings: object, name: str, value: object) -> None:
    object.__setattr__(settings, name, value)


def _one_of(name: str, value: str | None, allowed: tuple[str, ...]) -> None:
    if value is not None and value not in allowed:
        hint = suggestion(str(value), allowed)
        raise UsageError(f"{flag(name)} must be one of {', '.join(allowed)}, not {value!r}.{hint}")


def _number(name: str, value: Any) -> Any:
    kind, low, high = RANGES[name]
    typed = isinstance(value, Integral if kind is int else Real) and not isinstance(value, bool)
    if not (typed and low <= value <= high and value < math.inf):
        span = f"of {low} or more" if high == math.inf else f"from {low} to {high}"
        raise UsageError(f"{flag(name)} must be a {'whole ' * (kind is int)}number {span}, not {value!r}.")
    return kind(value)
