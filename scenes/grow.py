"""A tree grows best-first, among its rows and as a diagram at once."""

from typing import Any

import numpy as np

from cartlib.datasets import Dataset, iris, pima
from cartlib.options import Options
from cartlib.stage import Story, Working
from cartlib.stage.growth.captions import Narrator
from cartlib.stage.growth.gain_chart import search
from cartlib.stage.growth.plane_view import PlaneView, view_for
from cartlib.stage.sums import gain_sum, impurity_sum, weighted_gain_sum
from cartlib.studies.films.grow import unfold
from cartlib.studies.trials import root_trials
from cartlib.tree import Step

NARRATED = 7  # splits; the rest go by in a time-lapse
LAPSE_PICTURES = 12
MOST_TAGS = 5  # waiting leaves; more gains than that crowd the tree


class GrowIris(Story):
    heading = "grow-title"
    default_leaves: int | None = None
    # The root is an exact tie and the chapter tells the horizontal cut, so width is searched first but drawn upwards.
    across_and_up = (1, 0)

    def table(self) -> Dataset:
        return iris().columns("petal_width", "petal_length")

    def construct(self) -> None:
        table = self.table()
        self.names = self.about(table)
        self.unfolding = unfold(table, self.options, self.default_leaves)
        self.view = view_for(self, self.names, self.unfolding, self.across_and_up)
        self.growing, self.diagram = self.view.growing, self.view.growing.diagram
        self.say = Narrator(self, self.names, self.unfolding, self.view)
        self.results |= self.unfolding.results() | {"view": self.view.kind}
        root, *steps = self.unfolding.growth.steps

        self.opening(root)
        self.narrate(steps[:NARRATED])
        if steps[NARRATED:]:
            self.time_lapse(steps[NARRATED:])
        self.ending()

    def opening(self, root: Step) -> None:
        with self.beat("data", "grow-data", aside=True, **self.say.data()):
            self.view.enter()
        room = self.view.room
        working = Working(impurity_sum(self.words, root.tree, self.say.criterion, self.theme.accent), self.under(640))
        with self.beat("root", "grow-root", **self.say.root()):
            self.view.make_room()
            self.growing.set(root.tree)
            self.growing.tag_impurities(self.say.criterion)
            self.diagram.area, self.diagram.leaf_width = room._replace(top=330 if working.terms else 410), 290
            self.show(self.diagram, self.growing.score, working)
            self.move(0.8)
        self.hide(working)

    def under(self, y: float) -> tuple[float, float]:
        """A place for a sum, under the tree."""
        return self.view.room.centre[0], y

    def narrate(self, steps: list[Step]) -> None:
        worked = max(self.unfolding.contests, key=lambda step: len(step.waiting), default=None)
        for step in steps:
            if step.index == 1:
                self.first_split(step)
            else:
                explained = worked is not None and step.index > worked.index
                self.next_split(step, steps[step.index :], explained and step is not steps[-1])
            if step is worked and self.options.ask:
                self.ask_next(step)
            if step is worked:
                self.weigh(step)

    def first_split(self, step: Step) -> None:
        if self.options.ask and not step.imposed:
            choices = self.view.choices()
            with self.ask("ask-first", "grow-ask-first", **self.say.first_question(step)):
                self.show(*choices)
            self.hide(*choices)
        # A fitted model's search is not on record, and it need not have been ours.
        least = self.options.min_samples_leaf or 1
        trials = None if self.unfolding.replayed else root_trials(self.unfolding.data, step, least)
        if trials:
            tried = self.names.feature(trials.feature)
            with self.beat("search", "grow-sweep", aside=True, count=trials.count, feature=tried, **self.say.setting):
                self.view.approach(step, [])
                self.diagram.area = self.view.room._replace(bottom=610)
                chart = search(self.view, trials, self.say.criterion)
            self.hide(chart)
        working = Working(gain_sum(self.words, step.tree, "", self.theme.accent), self.under(720))
        rivals = self.view.rivals(step)
        with self.beat("split-1", "grow-first", **self.say.first_split(step)):
            if trials:
                self.growing.set(step.tree, "")
                self.growing.plane.errors = True
            else:
                self.view.approach(step, [])
                self.diagram.area = self.view.room._replace(bottom=680)
                self.growing.split(step)
            self.growing.tag_impurities(self.say.criterion)
            self.show(working, self.growing.score, *rivals)
            self.move(1.2)
            self.view.follow(step)
        self.hide(working, *rivals)
        self.diagram.area, self.diagram.leaf_width, self.diagram.tags = self.view.room, 0, {}

    def next_split(self, step: Step, later: list[Step], gains: bool) -> None:
        gains = gains and len(step.waiting) <= MOST_TAGS
        with self.beat(f"split-{step.index}", "grow-split", **self.say.split(step, self.view.zooms_in(step, later))):
            self.view.approach(step, later)
            self.growing.split(step, 1.4 if self.view.kind == "flow" else 2.0 if step.index < 5 else 1.7, gains)
            self.view.follow(step)

    def ask_next(self, step: Step) -> None:
        letters = self.growing.tag_letters(step.waiting)
        with self.ask("ask-next", "grow-ask-next", **self.say.next_question(step, letters)):
            self.growing.cool()

    def weigh(self, step: Step) -> None:
        working = Working(weighted_gain_sum(self.words, step.tree, step.waiting[0], self.theme.accent), self.under(862))
        with self.beat("weigh", "grow-weigh", aside=True, **self.say.offers(step)):
            self.diagram.area = self.view.room._replace(bottom=812)
            self.growing.show_queue(step)
            self.show(working)
            self.move(0.8)
        self.hide(working)
        self.diagram.area = self.view.room

    def time_lapse(self, steps: list[Step]) -> None:
        with self.beat("more", "grow-more", count=len(steps), **self.say.setting):
            self.view.stand_back()
            for count in np.unique(np.geomspace(1, len(steps), LAPSE_PICTURES).round().astype(int)):
                self.growing.set(steps[count - 1].tree, steps[count - 1].node)
                self.move(0.5)

    def limit(self) -> None:
        view, clash = self.view, self.unfolding.inseparable()
        if clash and isinstance(view, PlaneView) and view.kind == "plane" and not view.sampled:
            leaf, point = clash
            with self.beat("limit", "grow-limit", aside=True, **self.say.limit(leaf, point, view.plane.features)):
                self.growing.set(self.unfolding.growth.tree)
                self.diagram.focus = leaf.id
                view.close_up(point)

    def ending(self) -> None:
        unfolding, view, tree = self.unfolding, self.view, self.unfolding.growth.tree
        with self.beat("grown", "grow-grown", **self.say.grown()):
            view.conclude(unfolding.grown, unfolding.data)
        if self.options.ccp_alpha:
            with self.beat("pruned", "grow-pruned", **self.say.pruned(self.options.ccp_alpha)):
                view.conclude(tree, unfolding.data)
        self.limit()
        if unfolding.test:
            with self.beat("test", "grow-test", **self.say.tested(unfolding.test)):
                view.conclude(tree, unfolding.test.data)


class GrowTree(GrowIris):
    default_leaves = 8
    across_and_up = (0, 1)

    def __init__(self, options: Options = Options(), **scene_arguments: Any) -> None:  # noqa: B008
        self.heading = "grow-title-table" if options.model is None else "grow-title-model"
        super().__init__(options, **scene_arguments)

    def table(self) -> Dataset:
        return pima() if self.options.data is None else self.options.data
