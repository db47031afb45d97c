"""The rows, their tree and the sum under it: where each stands, and how it moves, at each stage of growth."""

from collections.abc import Sequence

import numpy as np

from cartlib.stage.figure import Figure
from cartlib.stage.growth.gain_chart import search
from cartlib.stage.growth.plane_view import PlaneView, view_for
from cartlib.stage.names import Names
from cartlib.stage.readouts import Term, Working
from cartlib.stage.story import Story
from cartlib.stage.sums import gain_sum, impurity_sum, weighted_gain_sum
from cartlib.studies.films.grow import Unfolding
from cartlib.studies.trials import Trials
from cartlib.tree import Node, Step
from cartlib.tree.arrays import Floats

LAPSE_PICTURES = 12
MOST_TAGS = 5  # waiting leaves; more gains than that crowd the tree
STEADY_LEAF = 290  # wide enough to keep still while its counts change


class GrowthBoard:
    def __init__(self, story: Story, names: Names, unfolding: Unfolding, across_and_up: tuple[int, int]) -> None:
        self.story, self.unfolding = story, unfolding
        self.view = view_for(story, names, unfolding, across_and_up)
        self.growing, self.diagram, self.room = self.view.growing, self.view.growing.diagram, self.view.room
        self.criterion = names.criterion(unfolding.grown.criterion)
        self._passing: Sequence[Figure] = ()

    def _show_in_passing(self, *figures: Figure) -> None:
        """In place of the last figures that were shown so."""
        self.story.hide(*self._passing)
        self.story.show(*figures)
        self._passing = figures

    def _sum(self, terms: Sequence[Term], y: float) -> Working:
        return Working(terms, (self.room.centre[0], y))

    def _clear(self) -> None:
        """The tree has its room to itself again."""
        self._show_in_passing()
        self.diagram.area = self.room
        if self.diagram.leaf_width:
            self.diagram.leaf_width, self.diagram.tags = 0, {}

    def plant(self, root: Step) -> None:
        terms = impurity_sum(self.story.words, root.tree, self.criterion, self.story.theme.accent)
        self.view.make_room()
        self.growing.set(root.tree)
        self.growing.tag_impurities(self.criterion)
        self.diagram.area, self.diagram.leaf_width = self.room._replace(top=330 if terms else 410), STEADY_LEAF
        self.story.show(self.diagram, self.growing.score)
        self._show_in_passing(self._sum(terms, 640))
        self.story.move(0.8)

    def offer_choices(self) -> None:
        self._show_in_passing(*self.view.choices())

    def search(self, step: Step, trials: Trials) -> None:
        self._show_in_passing()
        self.growing.plane.errors = False
        self.view.approach(step, [])
        self.diagram.area = self.room._replace(bottom=610)
        self._passing = [search(self.view, trials, self.criterion)]

    def work_out(self, step: Step, searched: bool) -> None:
        """The first split, with the sum behind its gain. After a search its cut is already there."""
        self._show_in_passing()
        if searched:
            self.growing.set(step.tree, "")
            self.growing.plane.errors = True
        else:
            self.view.approach(step, [])
            self.diagram.area = self.room._replace(bottom=680)
            self.growing.split(step)
        self.growing.tag_impurities(self.criterion)
        terms = gain_sum(self.story.words, step.tree, "", self.story.theme.accent)
        self.story.show(self.growing.score)
        self._show_in_passing(self._sum(terms, 720), *self.view.rivals(step))
        self.story.move(1.2)
        self.view.follow(step)

    def split(self, step: Step, later: list[Step], gains: bool) -> None:
        """With `gains`, the leaves then show what each has to offer."""
        self._clear()
        self.diagram.room_for = step.tree
        self.view.approach(step, later)
        seconds = 1.4 if self.view.kind == "flow" else 2.0 if step.index < 5 else 1.7
        self.growing.split(step, seconds, gains and len(step.waiting) <= MOST_TAGS)
        self.view.follow(step)

    def letter_leaves(self, step: Step) -> dict[str, str]:
        self._clear()
        self.growing.cool()
        return self.growing.tag_letters(step.waiting)

    def weigh(self, step: Step) -> None:
        self._clear()
        self.diagram.area = self.room._replace(bottom=812)
        self.growing.show_queue(step)
        terms = weighted_gain_sum(self.story.words, step.tree, step.waiting[0], self.story.theme.accent)
        self._show_in_passing(self._sum(terms, 862))
        self.story.move(0.8)

    def time_lapse(self, steps: list[Step]) -> None:
        self._clear()
        self.view.stand_back()
        for count in np.unique(np.geomspace(1, len(steps), LAPSE_PICTURES).round().astype(int)):
            self.growing.set(steps[count - 1].tree, steps[count - 1].node)
            self.story.move(0.5)

    def conclude(self) -> None:
        self._clear()
        self.view.conclude(self.unfolding.grown, self.unfolding.data)

    def clash(self) -> tuple[Node, Floats] | None:
        """A leaf whose rows no cut can part, and their point, if the picture shows every row where it lies."""
        return self.unfolding.inseparable() if self.view.kind == "plane" and not self.view.sampled else None

    def close_up(self, leaf: Node, point: Floats) -> None:
        assert isinstance(self.view, PlaneView), "only a plane has a clash"
        self.growing.set(self.unfolding.growth.tree)
        self.diagram.focus = leaf.id
        self.view.close_up(point)
