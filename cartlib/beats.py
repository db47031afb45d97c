"""A beat is one teaching step: a caption, some motion, then a hold on the finished picture."""

from dataclasses import dataclass
from typing import Protocol, runtime_checkable


@dataclass(frozen=True)
class Question:
    """What the class is asked. The beat's caption is the prompt; the answer stays off the screen."""

    answer: str
    choices: tuple[str, ...] = ()


@dataclass(frozen=True)
class Beat:
    id: str
    headline: str
    detail: str = ""
    tag: str = ""  # an accented label before the headline, such as "Split 3"
    notes: tuple[str, ...] = ()
    question: Question | None = None
    aside: bool = False  # it explains rather than advances, so the short loop of stills leaves it out

    @property
    def lines(self) -> tuple[str, ...]:
        first = f"{self.tag}: {self.headline}" if self.tag else self.headline
        return tuple(line for line in (first, self.detail) if line)

    @property
    def caption(self) -> str:
        return " ".join(self.lines)


@runtime_checkable
class BeatListener(Protocol):
    """A renderer that wants to know where the beats fall. Stock Manim's does not."""

    def begin_beat(self, beat: Beat) -> None:
        """Called before the beat's first motion. The previous beat ends here."""

    def rest_beat(self, beat: Beat) -> None:
        """Called when the picture is finished. One still wait follows, and it ends the beat."""
