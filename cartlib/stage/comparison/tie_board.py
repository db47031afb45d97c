"""A tie: the two splits as stumps, the rows that each parts, and how often scikit-learn takes each."""

from cartlib.datasets import Dataset
from cartlib.stage.comparison.tied_rows import Heaps, Lineup
from cartlib.stage.comparison.tree_pair import HALVES
from cartlib.stage.diagram import Diagram
from cartlib.stage.figure import Figure
from cartlib.stage.geometry import Rect
from cartlib.stage.readouts import Note
from cartlib.stage.story import Story
from cartlib.stage.sums import amount
from cartlib.studies.films.scratch import Tie

HEAPS_Y = 755.0


class TieBoard:
    def __init__(self, story: Story, train: Dataset, tie: Tie) -> None:
        self.story, self.tie = story, tie
        self.stumps: list[Figure] = []
        for stump, half, name in zip(tie.stumps, HALVES, ("ours", "rival" if tie.agreed else "sklearn"), strict=True):
            gain = story.words("scratch-gain", gain=amount(story.numbers, stump, stump.root.gain))
            self.stumps += [
                Note(story.words(f"scratch-split-{name}"), (half.centre[0], 222), 34, weight="Bold"),
                Diagram(train, stump, half._replace(top=275, bottom=600), newest=""),
                Note(gain, (half.centre[0], 635), 36, story.theme.accent, weight="Bold"),
            ]
        self.lineups = [
            Lineup(tie.rows, split, Rect(half.left + 20, 730, half.right - 20, 820), tie.set_apart)
            for split, half in zip(tie.splits, HALVES, strict=True)
        ]
        self.runs = Heaps(0 * tie.our_way, ((960, HEAPS_Y),))

    def sort_runs(self) -> None:
        """Each run goes under the split that it made."""
        self.runs.heap_of = 1 - self.tie.our_way
        self.runs.tops = tuple((half.centre[0], HEAPS_Y) for half in HALVES)

    def count_runs(self) -> None:
        story, counts = self.story, (int(self.tie.our_way.sum()), self.tie.other_way)
        for (x, y), ours, count in zip(self.runs.tops, (True, False), counts, strict=True):
            story.show(Note(story.words("scratch-heap", count=count, ours=ours), (x, y - 48)))
