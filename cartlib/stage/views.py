"""How a growing tree's rows are shown: on a plane if they have one, and otherwise one question at a time."""

from abc import ABC, abstractmethod
from dataclasses import replace
from typing import Any

import numpy as np

from cartlib.datasets import Dataset
from cartlib.stage.axes import Axis
from cartlib.stage.diagram import Diagram
from cartlib.stage.figure import Sketch, glide
from cartlib.stage.geometry import BESIDE, BODY, LEFT, Array, Rect
from cartlib.stage.growing import Growing
from cartlib.stage.histogram import LEGEND_Y, Histogram
from cartlib.stage.lanes import Lanes, lifted
from cartlib.stage.legend import Key, draw_legend
from cartlib.stage.names import Names
from cartlib.stage.pen import Pen
from cartlib.stage.piles import MOST_PILED, Sample, row_keys
from cartlib.stage.plane import Plane
from cartlib.stage.spots import MOST_DRAWN
from cartlib.stage.spreads import Spread, Spreader
from cartlib.stage.story import Story
from cartlib.stage.stream import Stream
from cartlib.studies.unfolding import Unfolding, small_action
from cartlib.tree import Step, Tree

OPENING = Rect(400, 200, 1560, 830)
MOST_BOXES = 1000  # leaves; more would make a plane of specks
WHOLE_STAGE = Rect(80, 200, 1850, 920)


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


def view_for(story: Story, names: Names, unfolding: Unfolding, across_and_up: tuple[int, int] = (0, 1)) -> View:
    """A plane only where every cut is a line on it."""
    table = unfolding.table
    numeric = len(table.features) <= 2 and all(feature.levels is None for feature in table.features)
    cuts = (node.split for node in unfolding.grown.nodes.values() if node.split)
    lines = len(unfolding.grown.leaves) <= MOST_BOXES and all(split.threshold is not None for split in cuts)
    if not (numeric and lines) or np.isnan(table.X).any():
        return FlowView(story, names, unfolding)
    if len(table.features) == 1:
        return PlaneView(story, Lanes.along(names, story.pen(), OPENING), unfolding)
    return PlaneView(story, Plane.of(names, OPENING, across_and_up), unfolding)


class PlaneView(View):
    room = BESIDE

    def __init__(self, story: Story, plane: Plane, unfolding: Unfolding) -> None:
        self.story, self.plane, self.whole = story, plane, (plane.x.span, plane.y.span)
        self.kind = "plane" if not isinstance(plane, Lanes) else "strip" if plane.data.classes else "steps"
        self.sampled = len(unfolding.data) > MOST_DRAWN
        self.growing = Growing(story, plane, Diagram(unfolding.data, unfolding.growth.steps[0].tree), unfolding)
        self._show(unfolding.data)

    def _show(self, data: Dataset) -> None:
        self.growing.diagram.data = data
        self.plane.data = data if self.kind == "plane" else lifted(data)

    def enter(self) -> None:
        self.plane.reveal = 0
        self.story.show(self.plane)
        self.story.move(0.5)
        self.story.sweep(1.3, glide(self.plane, reveal=1))

    def make_room(self) -> None:
        self.story.sweep(0.8, glide(self.plane, area=LEFT))

    def approach(self, step: Step, later: list[Step]) -> None:
        """Zooms to the step's rows if they are few, taking in the later steps' too if that spares a move."""
        plane = self.plane
        rows = None if step.index == 1 else small_action(plane.data, step)
        if rows is None:
            self.stand_back()
        elif not (plane.fan and plane.shows(rows)):
            for more in (small_action(plane.data, other) for other in later):
                joined = rows if more is None else np.concatenate([rows, more])
                rows = joined if plane.window(joined, 0.3, self.whole)[1] <= 0.55 else rows
            window, share = plane.window(rows, 0.3, self.whole)
            self._zoom(window if share <= 0.55 else self.whole)

    def _zoom(self, window: tuple[tuple[float, float], tuple[float, float]]) -> None:
        if window != (self.plane.x.span, self.plane.y.span):
            close = window != self.whole
            self.growing.cool()
            markers = glide(self.plane, radius=10 if close else 8, fan=float(close))
            self.story.sweep(1.2, self.plane.zoom(*window), markers)

    def close_up(self, point: Array) -> None:
        """So near that the rows which share the point fan out."""
        window, _ = self.plane.window(point[None], 0.08, self.whole)
        self.story.sweep(1.6, self.plane.zoom(*window), glide(self.plane, radius=16, fan=2.6))

    def axis(self, feature: int) -> Axis:
        return self.plane.x if self.plane.features[0] == feature else self.plane.y

    def follow(self, step: Step) -> None:
        """The rows stay where they are: their box has parted."""

    def stand_back(self) -> None:
        self._zoom(self.whole)

    def conclude(self, tree: Tree, data: Dataset) -> None:
        pruned = tree is not self.plane.tree
        self.growing.set(tree)
        self.stand_back()
        if data is not self.growing.diagram.data:
            self.story.sweep(0.6, glide(self.plane, reveal=0))
            self._show(data)
            self.story.sweep(1.0, glide(self.plane, reveal=1))
        elif pruned:
            self.story.move(1.2)


class FlowView(View):
    kind, room = "flow", BESIDE._replace(left=820)

    def __init__(self, story: Story, names: Names, unfolding: Unfolding) -> None:
        data = self.data = unfolding.data
        self.story, self.everyone, self.sampled = story, Sample.of(data), len(data) > MOST_PILED
        blank = Axis("", 0, 1, ticks=())
        self.spreader = Spreader(
            story.pen(), names, Rect(BODY.left if data.classes else LEFT.left, 240, 770, 800), blank
        )
        opening = self._spreader(self.everyone, OPENING)
        spread = opening.block(self.everyone, sorted_by_class=False)
        self.histogram = Histogram(area=OPENING, x=blank, y=opening.height, data=data, spread=spread, arrival=0)
        self.diagram = Diagram(data, unfolding.growth.steps[0].tree, self.room)
        self.growing = Growing(story, self.histogram, self.diagram, unfolding)
        self.key = Sketch(self._draw_key)
        self.piles: Stream | None = None

    def _spreader(self, sample: Sample, area: Rect | None = None) -> Spreader:
        """With the target's axis fitted to these rows."""
        spreader = replace(self.spreader, area=area or self.spreader.area)
        if self.data.classes is not None:
            return spreader
        heights = (sample.rows if sample.count else self.everyone.rows).y
        return replace(spreader, height=Axis.around(spreader.names.axis(None), heights))

    def _rearrange(self, spread: Spread, seconds: float, origin: Array | None = None) -> None:
        """The rows on show move to new places; other rows fly in from `origin`."""
        histogram, old = self.histogram, self.histogram.spread
        histogram.origin, histogram.origin_radius = (old.spots, old.radius) if origin is None else (origin, 0)
        histogram.spread, histogram.area, histogram.y = spread, spread.area, self._spreader(spread.sample).height
        self.story.sweep(seconds, self._arrive)

    def _arrive(self, progress: float) -> None:
        self.histogram.arrival = progress

    def enter(self) -> None:
        self.story.show(self.histogram)
        self.story.move(0.5)
        self.story.sweep(1.3, self._arrive)

    def make_room(self) -> None:
        self._rearrange(self._spreader(self.everyone).block(self.everyone, sorted_by_class=True), 1.1)

    def approach(self, step: Step, later: list[Step]) -> None:
        assert step.taken
        id, tree = step.taken.node, step.tree
        sample = Sample.of(self.data, tree.reaches(id, self.data.X)) if id else self.everyone
        spread = self._spreader(sample).along(id, sample, step.taken.split, tree.reaches(id + "L", sample.rows.X))
        self.growing.cool()
        self.growing.light(id or None)
        card = next(id[:depth] for depth in range(len(id), -1, -1) if id[:depth] in self.diagram.rects)
        self._rearrange(spread, 1.1, np.array(self.diagram.rects[card].centre) if id else None)

    def axis(self, feature: int) -> Axis:
        assert self.histogram.spread.axis
        return self.histogram.spread.axis

    def follow(self, step: Step) -> None:
        id = self.histogram.spread.node
        few = Sample.of(self.data, step.tree.reaches(id, self.data.X), most=40)
        if id + "L" in self.diagram.rects and few.count:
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
            self.piles = Stream.into_piles(self.diagram, data, BODY.bottom + 6)
        self._pour(self.piles or Stream.down(self.diagram, Sample.of(data, most=200)), 2.6)

    def _draw_key(self, pen: Pen) -> None:
        keys, kept = row_keys(pen, self.diagram.data, self.piles is not None and self.data.classes is not None)
        if self.piles and (note := self.piles.sample.note(pen)):
            kept.append(Key(note, pen.theme.muted, "none"))
        draw_legend(pen, keys, (BODY.left, LEGEND_Y), 1240 if self.piles else 980, kept)
