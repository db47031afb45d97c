"""What a film shows (`Options`), which files it becomes (`Output`) and how a table is read (`Columns`).

Each has `values` check what it is given, so the command line and the Python API refuse the same things.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, fields
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from cartlib.values import FORMATS, checked, flag

if TYPE_CHECKING:
    from cartlib.datasets import Dataset
    from cartlib.tree import Growth

__all__ = ["FORMATS", "PRESENTATION", "Columns", "Options", "Output", "chosen", "flag", "settings"]

PRESENTATION = ("lang", "theme", "wording", "title", "speed", "captions", "ask")  # what every cartlib film takes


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
        _settle(self)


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
        _settle(self)


@dataclass(frozen=True)
class Columns:
    """Which parts of a user's table to learn from."""

    target: str | None = None
    features: tuple[str, ...] = ()
    exclude: tuple[str, ...] = ()
    sheet: str | None = None
    task: str | None = None

    def __post_init__(self) -> None:
        _settle(self)


Settings = TypeVar("Settings", Options, Output, Columns)


def chosen(settings: Options | Output | Columns) -> dict[str, Any]:
    """The fields that differ from their defaults."""
    values = ((field, getattr(settings, field.name)) for field in fields(settings))
    return {field.name: value for field, value in values if value != field.default}


def settings(kind: type[Settings], given: Mapping[str, Any]) -> Settings:
    """The part of what was given that belongs to one kind of settings."""
    return kind(**{field.name: given[field.name] for field in fields(kind) if field.name in given})


def _settle(settings: Options | Output | Columns) -> None:
    for field in fields(settings):
        value = getattr(settings, field.name)
        if value is not field.default:
            object.__setattr__(settings, field.name, field.default if value is None else checked(field.name, value))
