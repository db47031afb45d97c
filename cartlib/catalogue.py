"""The films, in chapter order. Listing them needs no Manim."""

from dataclasses import dataclass
from pathlib import Path

from cartlib.paths import SCENES

STOP_RULES = ("max_depth", "max_leaf_nodes", "min_samples_leaf", "min_samples_split", "min_impurity_decrease")
TREE_OPTIONS = ("criterion", *STOP_RULES, "ccp_alpha")


@dataclass(frozen=True)
class Entry:
    name: str
    file: Path
    lesson: str
    takes: tuple[str, ...] = ()  # fields of Options, beyond the words, theme and pace that every film takes


CATALOGUE = (
    Entry(
        "GrowIris",
        SCENES / "grow.py",
        "A tree grows one cut at a time, always where it gains most.",
        (*TREE_OPTIONS, "split"),
    ),
)
