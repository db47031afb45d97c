"""Test errors as a table of bars that fills in row by row, and the score of the tree on show."""

from collections.abc import Sequence

from cartlib.stage.bars import Bar, Bars
from cartlib.stage.geometry import Rect
from cartlib.stage.readouts import Score, Term
from cartlib.stage.story import Story

AREA = Rect(1230, 680, 1550, 920)


class ErrorTable:
    def __init__(self, story: Story, tested: int, worst: float, promised: Sequence[str]) -> None:
        """The rows named in `promised` stand empty until they are added. `worst` is the lowest accuracy."""
        self.story, self.tested, self.promised = story, tested, promised
        self.bars = Bars([], AREA, 1 - worst, heading=story.words("staircase-table", count=tested))
        self.score = Score()

    def keep_score(self, leaves: int, accuracy: float) -> None:
        story = self.story
        tested = Term(story.numbers.percent(accuracy, 1), story.words("label-test-accuracy"), story.theme.test)
        self.score.terms = [Term.leaves(story.words, leaves), tested]

    def add(self, leaves: int, accuracy: float, name: str = "") -> None:
        """Without a name, it is the next of the promised rows."""
        self.keep_score(leaves, accuracy)
        printed = self.story.words("staircase-result", errors=round((1 - accuracy) * self.tested), count=leaves)
        done, colour = [bar for bar in self.bars.bars if bar.printed], self.story.theme.test
        done.append(Bar(name or self.promised[len(done)], 1 - accuracy, colour, printed))
        self.bars.bars = done + [Bar(waiting, 0, colour) for waiting in self.promised[len(done) :]]
