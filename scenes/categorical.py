"""Sorting finds the best grouping of categories, and a column with many of them wins by luck."""

from cartlib.stage import Facts, Story
from cartlib.stage.splits.category_board import CategoryBoard
from cartlib.studies.films.categorical import study_groupings


class CategoricalSplit(Story):
    heading = "categorical-title"

    def construct(self) -> None:
        self.study = study_groupings(self.seed)
        self.results |= self.study.results()
        self.board = CategoryBoard(self, self.about(self.study.train), self.study)
        self.real, self.noise = self.study.real, self.study.noise
        self.sizes: Facts = {"levels": len(self.real.order), "count": self.real.partitions, "cuts": len(self.real.cuts)}

        with self.beat("data", "categorical-data", count=len(self.study.train)):
            self.board.enter()
        self.brute_force()
        self.shortcut()
        self.raffle()
        self.test()
        with self.beat("answer", "categorical-answer"):
            pass

    def brute_force(self) -> None:
        if self.options.ask:
            with self.ask("ask-count", "categorical-ask-count", **self.sizes):
                pass
        with self.beat("groupings", "categorical-groupings", **self.sizes):
            self.board.try_every_grouping()

    def shortcut(self) -> None:
        with self.beat("sort", "categorical-sort"):
            self.board.sort_regions()
        with self.beat("cuts", "categorical-cuts", **self.sizes):
            self.board.try_cuts()
        with self.beat("winner", "categorical-winner", **self.sizes):
            self.board.point_at_winner()
        alone, best = self.board.printed(self.study.best_alone.gain), self.board.printed(self.real.gain)
        with self.beat("encoded", "categorical-encoded", less=self.study.grouping_pays, alone=alone, best=best):
            self.board.try_regions_alone()

    def raffle(self) -> None:
        with self.beat("noise", "categorical-noise", levels=len(self.noise.order), count=self.noise.partitions):
            self.board.deal_raffle()
        noise, real = self.board.printed(self.noise.gain), self.board.printed(self.real.gain)
        with self.beat("lucky", "categorical-lucky", wins=self.study.noise_wins, noise=noise, real=real):
            self.board.cut_raffle()

    def test(self) -> None:
        scores: Facts = {
            "noise": self.numbers.percent(self.noise.test_accuracy, 1),
            "real": self.numbers.percent(self.real.test_accuracy, 1),
            "fails": self.noise.test_accuracy < self.real.test_accuracy,
            "count": len(self.study.test),
        }
        if self.options.ask:
            columns = [self.board.regions.heading, self.board.raffle.heading]
            with self.ask("ask-test", "categorical-ask-test", choices=columns, **scores):
                pass
        with self.beat("test", "categorical-test", **scores):
            self.board.test()
