"""What a storyboard asks of the picture beside a growing tree."""

from abc import ABC, abstractmethod
from typing import Any

from cartlib.datasets import Dataset
from cartlib.stage.axes import Axis
from cartlib.stage.figure import Figure
from cartlib.stage.geometry import Rect
from cartlib.stage.growing_tree import Growing
from cartlib.tree import Step, Tree

SQUEEZE = 170  # what the picture gives up to a tree that would not fit beside it


class View(ABC):
    """The motions that a storyboard asks of its picture."""

    kind: str  # plane, strip, steps or flow
    room: Rect  # for the diagram
    sampled: bool  # only some of the rows are drawn
    growing: Growing[Any]

    @abstractmethod
    def enter(self) -> None:
        """The rows appear, alone on the stage."""

    @abstractmethod
    def make_room(self) -> None:
        """They move aside for the tree."""

    def choices(self) -> list[Figure]:
        """What the first question could be about, where the picture does not already say."""
        return []

    def hides_rows(self) -> bool:
        """Whether some markers lie exactly on others."""
        return False

    def rivals(self, step: Step) -> list[Figure]:
        """A cut that tied with the first, where the picture has a place for it."""
        return []

    def zooms_in(self, step: Step, later: list[Step]) -> bool:
        """Whether `approach` is about to leave the whole picture for a part."""
        return False

    @abstractmethod
    def approach(self, step: Step, later: list[Step]) -> None:
        """Brings into sight the rows that the step is about to part."""

    @abstractmethod
    def axis(self, feature: int) -> Axis:
        """Of a feature that is in sight."""

    @abstractmethod
    def follow(self, step: Step) -> None:
        """Shows where the parted rows go."""

    @abstractmethod
    def stand_back(self) -> None:
        """From here on, the whole tree matters more than any one split."""

    @abstractmethod
    def conclude(self, tree: Tree, data: Dataset) -> None:
        """Shows how a finished tree does on these rows."""
