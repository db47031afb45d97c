"""What a film shows (`Options`) and which files it becomes (`Output`)."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cartlib.datasets import Dataset
    from cartlib.tree import Growth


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


@dataclass(frozen=True)
class Output:
    folder: Path = Path("media")
    formats: tuple[str, ...] = ("mp4", "gif")
    quality: str = "hd"
    size: tuple[int, int] | None = None
    fps: int | None = None
    stills: bool = False
    beats: str | None = None  # FROM:TO
