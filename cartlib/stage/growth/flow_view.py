"""The view of a table that has no plane: each split's histogram, and rows that flow down the tree."""

from dataclasses import replace

import numpy as np

from cartlib.datasets import Dataset
from cartlib.stage.axes import Axis
from cartlib.stage.diagram import Diagram
from cartlib.stage.figure import Figure, Sketch
from cartlib.stage.geometry import BESIDE, BODY, LEFT, Array, Rect
from cartlib.stage.growing_tree import Growing
from cartlib.stage.growth.bins import Spread, Spreader, with_exponents
from cartlib.stage.growth.falling_rows import MOST_RUNNING, Stream
from cartlib.stage.growth.histogram import LEGEND_Y, Histogram
from cartlib.stage.growth.piled_rows import MOST_PILED, Sample, paired, row_keys
from cartlib.stage.growth.roster import Roster
from cartlib.stage.growth.view import SQUEEZE, View
from cartlib.stage.legend import Key, draw_legend
from cartlib.stage.names import Names
from cartlib.stage.pen import Pen
from cartlib.stage.story import Story
from cartlib.studies.films.grow import Unfolding
from cartlib.tree import Step, Tree

FLIGHTS = 2  # splits whose rows are seen to leave their leaf; after that the viewer knows
WHOLE_STAGE = Rect(80, 200, 1850, 920)


class FlowView(View):
    kind = "flow"

    def __init__(self, story: Story, names: Names, unfolding: Unfolding) -> None:
        data = self.data = unfolding.data
        self.story, self.everyone, self.sampled = story, Sample.of(data, story.seed), len(data) > MOST_PILED
        blank = Axis("", 0, 1, ticks=())
        self.room, narrated = BESIDE._replace(left=820), unfolding.growth.steps[:8][-1].tree
        if not Diagram(data, narrated, self.room).fits(story.pen(), tallied=data.classes is not None):
            self.room = self.room._replace(left=self.room.left - SQUEEZE * 0.7)
        panel = Rect(BODY.left if data.classes else LEFT.left, 240, self.room.left - 50, 800)
        self.spreader, self.seed = Spreader(story.pen(), names, panel, blank), story.seed if self.sampled else 0
        lists = self.room._replace(top=170, bottom=880, left=self.room.left + 50)
        classes = Roster.of_classes(names, story.pen(), lists._replace(left=lists.right - 600))
        self.roster = Roster.of_features(names, lists._replace(right=classes.area.left) if classes else lists)
        if not classes and len(data.features) <= 14:  # one column, in the middle of the tree's room
            self.roster.area, self.roster.alone = lists._replace(left=lists.centre[0] - 300), True
        self.lists = [self.roster, *filter(None, [classes])]
        self.held_out = unfolding.test.data if unfolding.test else None
        opening = self._spreader(self.everyone)
        spread = opening.block(self.everyone, sorted_by_class=False)
        self.histogram = Histogram(area=panel, x=blank, y=opening.height, data=data, spread=spread, arrival=0)
        self.diagram = Diagram(data, unfolding.growth.steps[0].tree, self.room)
        self.growing = Growing(story, self.histogram, self.diagram, unfolding)
        self.key = Sketch(self._draw_key)
        self.piles: Stream | None = None

    def _spreader(self, sample: Sample) -> Spreader:
        """With the target's axis fitted to these rows."""
        spreader = self.spreader
        if self.data.classes is not None:
            return spreader
        heights = (sample.rows if sample.total else self.everyone.rows).y
        height = with_exponents(Axis.around(spreader.names.axis(None), heights), self.story.numbers)
        return replace(spreader, height=height)

    def _rearrange(self, spread: Spread, seconds: float, origin: Array | None = None) -> None:
        """The rows on show move to new places. Other rows fly in from `origin`, or else pop in."""
        histogram, old = self.histogram, self.histogram.spread
        histogram.origin, histogram.origin_radius = origin, 0
        if spread.sample is old.sample:
            histogram.origin = paired(old.spots, spread.spots, old.sample.shades) if self.data.classes else old.spots
            histogram.origin_radius = old.radius
        histogram.spread, histogram.y = spread, self._spreader(spread.sample).height
        self.story.sweep(seconds, self._arrive)

    def _arrive(self, progress: float) -> None:
        self.histogram.arrival = progress

    def enter(self) -> None:
        self.story.show(self.histogram, *self.lists)
        self.story.move(0.5)
        self.story.sweep(1.3, self._arrive)

    def choices(self) -> list[Figure]:
        return [replace(self.roster, alone=False, area=Rect(self.room.left + 90, 630, self.room.right, 910))]

    def make_room(self) -> None:
        self.story.hide(*self.lists)
        if self.data.classes:
            self._rearrange(self.spreader.block(self.everyone, sorted_by_class=True), 1.1)

    def approach(self, step: Step, later: list[Step]) -> None:
        assert step.taken
        id, tree = step.taken.node, step.tree
        sample = Sample.of(self.data, self.seed, tree.reaches(id, self.data.X)) if id else self.everyone
        spread = self._spreader(sample).along(id, sample, step.taken.split, tree.reaches(id + "L", sample.rows.X))
        spread = replace(spread, whose=self._whose(tree, id, sample))
        self.growing.cool()
        self.growing.light(id or None)
        if step.index <= FLIGHTS:
            self._rearrange(spread, 1.1, np.array(self.diagram.rects[self.diagram.card_for(id)].centre))
        else:
            self._rearrange(spread, 0.8)

    def _whose(self, tree: Tree, id: str, sample: Sample) -> str:
        """Names a node's rows by the answers that lead there, if those fit under the picture."""
        pen, words, names = self.spreader.pen, self.story.words, self.spreader.names
        if note := sample.note(pen):
            return words("grow-rows-sampled", sample=note) if id and sample.total else note
        if not id:
            return words("grow-rows-all", count=sample.total)
        path = ((tree[id[:depth]].split, side == "L") for depth, side in enumerate(id))
        rule = ", ".join(names.rule(split, short=True, answer=yes) for split, yes in path if split)
        exact = words("grow-rows-with", count=sample.total, rule=rule)
        return exact if pen.measure(exact) <= self.spreader.area.width else words("grow-rows-here", count=sample.total)

    def axis(self, feature: int) -> Axis:
        assert self.histogram.spread.axis
        return self.histogram.spread.axis

    def follow(self, step: Step) -> None:
        id = self.histogram.spread.node
        few = Sample.of(self.data, self.seed, step.tree.reaches(id, self.data.X), most=40)
        if id + "L" in self.diagram.rects and few.total:
            self._pour(Stream.down(self.diagram, few, id), 1.0)

    def _pour(self, stream: Stream, seconds: float) -> None:
        self.story.show(stream)
        self.story.sweep(seconds, stream.flow)
        if not stream.resting_radius:
            self.story.hide(stream)

    def stand_back(self) -> None:
        self.piles, self.diagram.leaf_width = None, 0
        self.diagram.area, self.diagram.columns = WHOLE_STAGE, False
        self.story.show_only(self.key, self.diagram, self.growing.score)

    def conclude(self, tree: Tree, data: Dataset) -> None:
        self.stand_back()
        self.growing.set(tree)
        self.diagram.data = data
        for pile_height in (220, 130, 70):
            raised = replace(self.diagram, area=WHOLE_STAGE._replace(bottom=BODY.bottom - pile_height), columns=True)
            if not self.diagram.columns and raised.fits(self.story.pen()):
                self.diagram.area, self.diagram.columns = raised.area, True
        self.story.move(0.9)
        if self.diagram.columns:
            self.piles = Stream.into_piles(self.diagram, data, BODY.bottom + 6, self.seed)
        self._pour(self.piles or Stream.down(self.diagram, Sample.of(data, self.seed, most=MOST_RUNNING)), 2.2)
        if self.piles:
            self.piles.ring_errors(tree)

    def _draw_key(self, pen: Pen) -> None:
        keys, kept = row_keys(pen, self.diagram.data, self.piles is not None and self.data.classes is not None)
        if self.piles and self.diagram.data is self.held_out:
            kept.append(Key(pen.words("grow-piles-held-out"), pen.theme.test, "none"))
        if self.piles and (note := self.piles.sample.note(pen)):
            kept.append(Key(note, pen.theme.muted, "none"))
        draw_legend(pen, keys, (BODY.left, LEGEND_Y), 1200 if self.piles else 980, kept)
