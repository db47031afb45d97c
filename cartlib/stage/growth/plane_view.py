"""How a growing tree's rows are shown: on a plane if they have one, and otherwise one question at a time."""

import numpy as np

from cartlib.datasets import Dataset
from cartlib.stage.axes import Axis
from cartlib.stage.diagram import Diagram
from cartlib.stage.figure import Figure, Sketch, glide
from cartlib.stage.geometry import BESIDE, LEFT, Array, Rect
from cartlib.stage.growing_tree import Growing
from cartlib.stage.growth.bins import with_exponents
from cartlib.stage.growth.flow_view import FlowView
from cartlib.stage.growth.one_feature import FEW_ROWS, Lanes, lifted
from cartlib.stage.growth.roster import BESIDE_CLASSES, CLASSES, Roster
from cartlib.stage.growth.view import SQUEEZE, View
from cartlib.stage.growth.zoom import Window, ZoomSign, clear_of_markers
from cartlib.stage.legend import share_scale
from cartlib.stage.markers import MOST_DRAWN
from cartlib.stage.names import Names
from cartlib.stage.pen import Pen
from cartlib.stage.plane import CUT_Z, Plane
from cartlib.stage.story import Story
from cartlib.studies.films.grow import Unfolding, small_action
from cartlib.tree import Step, Tree

OPENING = Rect(400, 200, 1560, 830)
MOST_BOXES = 1000  # leaves; more would make a plane of specks


def view_for(story: Story, names: Names, unfolding: Unfolding, across_and_up: tuple[int, int] = (0, 1)) -> View:
    """A plane only where every cut is a line on it."""
    table = unfolding.table
    for card in filter(None, (unfolding.train, unfolding.test)):
        share_scale(table, card.data)
    numeric = len(table.features) <= 2 and all(feature.levels is None for feature in table.features)
    cuts = (node.split for node in unfolding.grown.nodes.values() if node.split)
    lines = len(unfolding.grown.leaves) <= MOST_BOXES and all(split.threshold is not None for split in cuts)
    if not (numeric and lines) or np.isnan(table.X).any():
        return FlowView(story, names, unfolding)
    single = len(table.features) == 1
    plane = Lanes.along(names, story.pen(), OPENING) if single else Plane.of(names, OPENING, across_and_up)
    plane.x, plane.y = (with_exponents(axis, story.numbers) for axis in (plane.x, plane.y))
    plane.seed = story.seed
    return PlaneView(story, plane, unfolding, Roster.of_classes(names, story.pen(), CLASSES))


class PlaneView(View):
    def __init__(self, story: Story, plane: Plane, unfolding: Unfolding, classes: Roster | None) -> None:
        self.story, self.plane, self.whole = story, plane, (plane.x.span, plane.y.span)
        self.kind = "plane" if not isinstance(plane, Lanes) else "strip" if plane.data.classes else "steps"
        self.sampled = len(unfolding.data) > MOST_DRAWN
        self.growing = Growing(story, plane, Diagram(unfolding.data, unfolding.growth.steps[0].tree), unfolding)
        self.table, self.radius = unfolding.table, 12 if len(unfolding.table) <= FEW_ROWS else 7.5
        self.room, self.area, plane.radius = BESIDE, LEFT, self.radius
        wider = BESIDE._replace(left=BESIDE.left - SQUEEZE)
        fits = [Diagram(self.table, unfolding.grown, room).fits(story.pen(), named=False) for room in (BESIDE, wider)]
        if fits == [False, True]:
            self.room, self.area = wider, LEFT._replace(right=LEFT.right - SQUEEZE)
        self._window, self.sign = self.whole, ZoomSign(plane, self.whole)
        self._show(unfolding.data)
        self.lists = [classes] if classes else []
        if classes:
            plane.area = BESIDE_CLASSES

    def _show(self, data: Dataset) -> None:
        self.growing.diagram.data = data
        self.plane.data = data if self.kind == "plane" else lifted(data)
        share_scale(self.table, self.plane.data)

    def enter(self) -> None:
        self.plane.reveal = 0
        self.story.show(self.plane, *self.lists)
        self.story.move(0.5)
        self.story.sweep(1.3, glide(self.plane, reveal=1))

    def make_room(self) -> None:
        self.story.hide(*self.lists)
        self.story.sweep(0.8, glide(self.plane, area=self.area))

    def hides_rows(self) -> bool:
        return len(np.unique(self.plane.data.X, axis=0)) < len(self.plane.data)

    def rivals(self, step: Step) -> list[Figure]:
        def draw(pen: Pen) -> None:
            ends, _ = self.plane.cut_across(step.ties[0], self.plane.area)
            pen.line("tie", ends, pen.theme.text, 2.5, dashed=True, z=CUT_Z, entrance="draw")

        return [Sketch(draw)] if step.ties else []

    def _window_for(self, step: Step, later: list[Step]) -> Window:
        """On the step's rows if they are few, taking in the later steps' too if that spares a move."""
        plane = self.plane
        rows = None if step.index == 1 else small_action(plane.data, step)
        if rows is None:
            return self.whole
        if self._window != self.whole and plane.shows(rows):
            return self._window
        for more in (small_action(plane.data, other) for other in later):
            joined = rows if more is None else np.concatenate([rows, more])
            rows = joined if plane.window(joined, 0.3, self.whole)[1] <= 0.55 else rows
        window, share = plane.window(rows, 0.3, self.whole)
        return clear_of_markers(plane, window, self.whole) if share <= 0.55 else self.whole

    def zooms_in(self, step: Step, later: list[Step]) -> bool:
        return self._window == self.whole != self._window_for(step, later)

    def approach(self, step: Step, later: list[Step]) -> None:
        window = self._window_for(step, later)
        self._zoom(window, self.radius + 3 * (window != self.whole))

    def _zoom(self, window: Window, radius: float, fan: float = 0, seconds: float = 1.2) -> None:
        if window != self._window:
            self._window = window
            self.growing.cool()
            self.story.hide(self.sign)
            if window != self.whole:
                self.sign.stand_clear(window)
                self.story.show(self.sign)
            self.story.sweep(seconds, self.plane.zoom(*window), glide(self.plane, radius=radius, fan=fan))

    def close_up(self, point: Array) -> None:
        """So near that the rows which share the point fan out."""
        window, _ = self.plane.window(point[None], 0.08, self.whole)
        self._zoom(clear_of_markers(self.plane, window, self.whole), radius=16, fan=2.6, seconds=1.6)

    def axis(self, feature: int) -> Axis:
        return self.plane.x if self.plane.features[0] == feature else self.plane.y

    def follow(self, step: Step) -> None:
        """The rows stay where they are: their box has parted."""

    def stand_back(self) -> None:
        self._zoom(self.whole, self.radius)

    def conclude(self, tree: Tree, data: Dataset) -> None:
        pruned = tree is not self.plane.tree
        self.growing.set(tree)
        self.stand_back()
        if small := tree.depth <= 1:  # it would look lost at the top
            self.growing.diagram.area, self.growing.diagram.leaf_width = self.room._replace(top=360), 290
        if data is not self.growing.diagram.data:
            self.story.sweep(0.6, glide(self.plane, reveal=0))
            self._show(data)
            self.story.sweep(1.0, glide(self.plane, reveal=1))
        elif pruned or small:
            self.story.move(1.2)
