"""A tree grows best-first, among its rows and as a diagram at once."""

from typing import Any

from cartlib.datasets import Dataset, iris, pima
from cartlib.options import Options
from cartlib.stage import Story
from cartlib.stage.growth.board import GrowthBoard
from cartlib.stage.growth.captions import Narrator
from cartlib.studies.films.grow import report_idle_seed, unfold
from cartlib.tree import Step

NARRATED = 7  # splits; the rest go by in a time-lapse


class GrowIris(Story):
    heading = "grow-title"
    default_leaves: int | None = None
    # The root is an exact tie and the chapter tells the horizontal cut, so width is searched first but drawn upwards.
    across_and_up = (1, 0)

    def table(self) -> Dataset:
        return iris().columns("petal_width", "petal_length")

    def construct(self) -> None:
        table = self.table()
        names = self.about(table)
        self.unfolding = unfold(table, self.options, self.default_leaves)
        self.board = GrowthBoard(self, names, self.unfolding, self.across_and_up)
        self.view = self.board.view
        self.say = Narrator(self, names, self.unfolding, self.view)
        self.results |= self.unfolding.results() | {"view": self.view.kind}
        if self.options.seed is not None and not (self.view.sampled or self.unfolding.test):
            report_idle_seed(self.unfolding)
        root, *steps = self.unfolding.growth.steps

        with self.beat("data", "grow-data", aside=True, **self.say.data()):
            self.view.enter()
        with self.beat("root", "grow-root", **self.say.root()):
            self.board.plant(root)
        self.narrate(steps[:NARRATED])
        if rest := steps[NARRATED:]:
            with self.beat("more", "grow-more", count=len(rest), **self.say.setting):
                self.board.time_lapse(rest)
        self.ending()

    def narrate(self, steps: list[Step]) -> None:
        contest = self.unfolding.contest
        for step in steps:
            if step.index == 1:
                self.first_split(step)
            else:
                self.next_split(step, steps[step.index :], weighed=contest is not None and step.index > contest.index)
            if step is contest:
                self.which_leaf(step)

    def first_split(self, step: Step) -> None:
        if self.options.ask and not step.imposed:
            with self.ask("ask-first", "grow-ask-first", **self.say.first_question(step)):
                self.board.offer_choices()
        if trials := self.unfolding.trials:
            with self.beat("search", "grow-sweep", aside=True, **self.say.search(trials)):
                self.board.search(step, trials)
        with self.beat("split-1", "grow-first", **self.say.first_split(step)):
            self.board.work_out(step, searched=trials is not None)

    def next_split(self, step: Step, later: list[Step], weighed: bool) -> None:
        facts = self.say.split(step, self.view.zooms_in(step, later), weighed)
        with self.beat(f"split-{step.index}", "grow-split", **facts):
            self.board.split(step, later, gains=weighed and bool(later))

    def which_leaf(self, step: Step) -> None:
        if self.options.ask:
            letters = self.board.letter_leaves(step)
            with self.ask("ask-next", "grow-ask-next", **self.say.next_question(step, letters)):
                pass
        with self.beat("weigh", "grow-weigh", aside=True, **self.say.offers(step)):
            self.board.weigh(step)

    def ending(self) -> None:
        unfolding, view, tree = self.unfolding, self.view, self.unfolding.growth.tree
        with self.beat("grown", "grow-grown", **self.say.grown()):
            self.board.conclude()
        if self.options.ccp_alpha:
            with self.beat("pruned", "grow-pruned", **self.say.pruned(self.options.ccp_alpha)):
                view.conclude(tree, unfolding.data)
        if clash := self.board.clash():
            with self.beat("limit", "grow-limit", aside=True, **self.say.limit(*clash, self.across_and_up)):
                self.board.close_up(*clash)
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
