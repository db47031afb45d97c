"""A tree's silhouette, its score and its two curves, all at one depth."""

import math
from collections.abc import Mapping

from cartlib.datasets import Dataset
from cartlib.stage.chart import Band, Guide
from cartlib.stage.depth.score_curves import Deepening
from cartlib.stage.depth.spreading_tree import SpreadingTree
from cartlib.stage.figure import Sketch
from cartlib.stage.geometry import Rect, ease, lerp
from cartlib.stage.legend import draw_legend, target_keys
from cartlib.stage.readouts import Note, Score
from cartlib.stage.silhouette import Silhouette
from cartlib.stage.story import Facts

TREE, PICKS = Rect(170, 220, 920, 890), Rect(80, 250, 920, 900)


class DepthBoard:
    def __init__(self, scores: Deepening, train: Dataset) -> None:
        self.story, self.scores, self.curve, self.train = scores.story, scores, scores.curve, train
        self.chart, self.score = scores.chart(baseline=True), Score()
        self.tree = SpreadingTree(train, self.curve.trees[-1], TREE, reach=1, ruler=True)
        self.key = Sketch(lambda pen: draw_legend(pen, target_keys(pen, train), (88, 170), 832))
        label = self.story.words("overfitting-baseline-label", **self.facts(0))
        self.baseline = Guide("y", self.curve.test[0], self.story.theme.muted, label, below=not self.curve.is_error)

    def facts(self, depth: int) -> Facts:
        train, test = (self.scores.printed(scores[depth]) for scores in (self.curve.train, self.curve.test))
        size: Facts = {"depth": depth, "count": self.curve.leaves(depth)}
        return size | {"measure": self.scores.measure, "train": train, "test": test}

    def show_at(self, depth: int) -> None:
        self.tree.reach, self.score.terms = depth, self.scores.terms(depth)
        self.story.show_only(self.chart, self.tree, self.score, self.key)

    def grow_to(self, depth: int, seconds: float, drawing: bool = False) -> None:
        """The tree, the score and perhaps the curves, all at one pace."""
        start = self.tree.reach

        def pose(progress: float) -> None:
            self.tree.reach = reach = lerp(start, depth, progress if drawing else ease(progress))
            if drawing:
                self.chart.reach = reach
            self.score.terms = self.scores.terms(math.floor(reach) if depth > start else math.ceil(reach))

        self.story.sweep(seconds, pose)

    def fill_gap(self) -> None:
        story, train, test = self.story, self.curve.train[1:], self.curve.test[1:]
        label = story.words("overfitting-gap-label")
        for edge, seconds in ((train, 0.4), (test, 1.1)):
            self.chart.put(gap=Band(self.curve.depths, edge, train, story.theme.accent, label=label))
            story.move(seconds)

    def pin_clear_of_gap(self, depth: int) -> None:
        """Labels the test score at this depth."""
        self.chart.put(**self.scores.pins(self.curve.test[1:], depth, side="above" if self.curve.is_error else "below"))

    def show_picks(self, headings: Mapping[int, str]) -> None:
        """In the deepening tree's place, the tree at each of these depths, under its heading's wording key."""
        story, cells = self.story, PICKS.grid(1, len(headings), (0, 70))
        story.show_only(self.chart, self.key)
        for (depth, key), cell in zip(reversed(list(headings.items())), cells, strict=True):
            area = cell._replace(top=cell.top + 50, bottom=min(cell.bottom, cell.top + 110 + 90 * depth))
            story.show(Note(story.words(key, **self.facts(depth)), (cell.centre[0], cell.top), weight="Bold"))
            story.show(Silhouette(self.train, self.curve.trees[depth], area))
