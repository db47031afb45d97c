"""Sorting finds the best grouping of categories, and a column with many of them wins by luck."""

from collections.abc import Collection

from cartlib.stage import Bar, Bars, Facts, Pen, Rect, Score, Sketch, Story, Term, Working
from cartlib.stage.legend import Key, draw_legend, target_keys
from cartlib.stage.splits.category_bars import Stacks
from cartlib.studies.films.categorical import Column, Grouping, study_groupings

ALONE, BESIDE_GAINS = Rect(410, 290, 1510, 860), Rect(80, 290, 960, 860)
NARROW, BROAD = Rect(80, 290, 680, 730), Rect(760, 290, 1840, 730)
GAINS = Rect(1270, 215, 1730, 905)
VERDICT_Y = 846


class CategoricalSplit(Story):
    heading = "categorical-title"

    def construct(self) -> None:
        self.study = study_groupings(self.seed)
        self.results |= self.study.results()
        self.names, self.real, self.noise = self.about(self.study.train), self.study.real, self.study.noise
        regions = self.study.train.features[self.real.feature].levels or ()
        self.regions = self.stacks(self.real, [self.words(f"categorical-level-{name}") for name in regions], ALONE)
        self.gains = Bars((), GAINS, self.real.gain or 1, self.words("categorical-gains"))
        self.score = Score()
        self.sizes: Facts = {"levels": len(regions), "count": self.real.partitions, "cuts": len(self.real.cuts)}

        with self.beat("data", "categorical-data", count=len(self.study.train)):
            self.show(self.regions, self.score, Sketch(self.legend))
            self.move(1.0)
        if self.options.ask:
            with self.ask("ask-count", "categorical-ask-count", **self.sizes):
                pass
        self.brute_force()
        self.shortcut()
        self.raffle()

    def stacks(self, column: Column, labels: list[str], area: Rect) -> Stacks:
        data, rates, order = self.study.train, column.rates.by_level, range(len(labels))
        return Stacks(data=data, feature=column.feature, labels=labels, rates=rates, order=order, area=area)

    def legend(self, pen: Pen) -> None:
        line = [] if self.regions.pooled is None else [Key(self.words("categorical-pooled"), self.theme.text, "line")]
        draw_legend(pen, target_keys(pen, self.study.train), (84, 168), 1100, line)

    def count(self, pen: Pen) -> None:
        pen.formula("count", f"2^(k-1) - 1 = {self.real.partitions}", (780, 196), 42, align="right")
        pen.text("counted", self.words("categorical-label-groupings"), (796, 200), 28, self.theme.muted, "left")

    def printed(self, gain: float) -> str:
        """With a fourth decimal if the winner needs it to stand out."""
        best = self.real.gain
        rivals = (self.noise.gain, *(grouping.gain for grouping in self.study.every))
        close = any(1e-9 < abs(best - rival) < 1e-3 for rival in rivals)
        return self.numbers.fixed(gain, 3 + close)

    def list_gains(self, tried: Collection[Grouping], lit: Grouping | None, listed: int | None = None) -> None:
        """Groupings that have not been tried are dimmed."""
        every, sides = self.study.every, [grouping.side for grouping in tried]
        self.gains.area = GAINS._replace(bottom=GAINS.top + GAINS.height * len(every[:listed]) / len(every))
        self.gains.bars = [
            Bar(
                " + ".join(self.regions.labels[level] for level in side),
                gain,
                self.theme.accent if lit and side == lit.side else self.theme.muted if side in sides else self.dim,
                self.printed(gain) if side in sides else "",
            )
            for side, gain in every[:listed]
        ]
        best = self.printed(max((grouping.gain for grouping in tried), default=0))
        terms = Term(str(len(tried)), self.words("categorical-tried")), Term(best, self.words("categorical-best"))
        self.score.terms = terms if tried else ()

    @property
    def dim(self) -> str:
        return self.theme.washed(self.theme.line, 1.5)

    def brute_force(self) -> None:
        every = self.study.every
        formula = Sketch(self.count)
        with self.beat("groupings", "categorical-groupings", **self.sizes):
            self.regions.area = BESIDE_GAINS
            self.move(0.7)
            self.show(self.gains)
            for count, grouping in enumerate(every, start=1):
                self.regions.lit = grouping.side
                self.list_gains(every[:count], grouping, count)
                self.move(0.5 if count < 3 else 0.1)
                self.pause(0.3)
            winner = self.real.cuts[self.real.best]
            self.regions.lit = winner.side
            self.list_gains(every, winner)
            self.show(formula)
            self.move(0.6)
            self.pause(1.0)
        self.hide(formula)

    def shortcut(self) -> None:
        cuts, best = self.real.cuts, self.real.best
        with self.beat("sort", "categorical-sort"):
            self.regions.lit, self.regions.named = (), False  # names would tangle as they cross
            self.list_gains((), None)
            self.move(0.5)
            self.regions.order = self.real.order
            self.move(1.2)
            self.regions.named = True
        with self.beat("cuts", "categorical-cuts", **self.sizes):
            for count, cut in enumerate(cuts, start=1):
                self.regions.cut = count
                self.list_gains(cuts[:count], cut)
                self.move(0.5)
                self.pause(0.3)
            self.regions.cut = None
            self.list_gains(cuts, None)
        with self.beat("winner", "categorical-winner", **self.sizes):
            self.regions.cut = best + 1
            self.list_gains(cuts, cuts[best])
            self.move(0.8)
        alone = [grouping for grouping in self.study.every if len(grouping.side) == 1]
        top = max(alone, key=lambda grouping: grouping.gain)
        gains: Facts = {"alone": self.printed(top.gain), "best": self.printed(self.real.gain)}
        with self.beat("encoded", "categorical-encoded", less=top.gain < self.real.gain - 1e-9, **gains):
            self.regions.cut, self.regions.lit = None, top.side
            self.list_gains(alone, top)
            self.move(0.8)

    def raffle(self) -> None:
        real, noise, regions = self.real, self.noise, self.regions
        raffle = self.stacks(noise, list(self.study.train.features[noise.feature].levels or ()), BROAD)
        self.verdicts = {
            column: Working((), (area.centre[0], VERDICT_Y), area.width + 70)
            for column, area in ((real, NARROW), (noise, BROAD))
        }
        with self.beat("noise", "categorical-noise", levels=len(noise.order), count=noise.partitions):
            self.hide(self.gains, self.score)
            regions.area, regions.cut, regions.lit = NARROW, real.best + 1, ()
            regions.heading, raffle.heading = (self.names.opening(self.names.feature(c.feature)) for c in self.verdicts)
            self.move(0.9)
            raffle.dealt_from = regions
            self.show(raffle)
            self.move(1.6)
            raffle.dealt_from = None
        gains: Facts = {"noise": self.printed(noise.gain), "real": self.printed(real.gain)}
        with self.beat("lucky", "categorical-lucky", wins=self.study.noise_wins, **gains):
            raffle.named = False
            self.move(0.4)
            raffle.order = noise.order
            self.move(1.2)
            raffle.cut, raffle.named = noise.best + 1, True
            self.move(0.5)
            regions.pooled, raffle.pooled = real.rates.by_side, noise.rates.by_side
            self.judge(tested=False)
            self.move(0.8)
        scores: Facts = {"noise": self.percent(noise.test_accuracy), "real": self.percent(real.test_accuracy)}
        scores |= {"fails": noise.test_accuracy < real.test_accuracy, "count": len(self.study.test)}
        if self.options.ask:
            with self.ask("ask-test", "categorical-ask-test", choices=[regions.heading, raffle.heading], **scores):
                pass
        with self.beat("test", "categorical-test", **scores):
            regions.markers = raffle.markers = False
            self.score.terms = [Term(self.words.rows(len(self.study.test)), self.words("label-test"), self.theme.test)]
            self.show(self.score)
            self.move(0.6)
            regions.rates, regions.pooled = real.test_rates
            raffle.rates, raffle.pooled = noise.test_rates
            self.move(1.6)
            self.judge(tested=True)
            self.move(0.6)
        with self.beat("answer", "categorical-answer"):
            pass

    def percent(self, share: float) -> str:
        return self.numbers.percent(share, 1)

    def judge(self, tested: bool) -> None:
        """Under each column: its training accuracy, beside its gain or else its test accuracy."""
        for column, verdict in self.verdicts.items():
            train = Term(self.percent(column.train_accuracy), self.words("label-train-accuracy"), self.theme.train)
            test = Term(self.percent(column.test_accuracy), self.words("label-test-accuracy"), self.theme.test)
            gain = Term(self.printed(column.gain), self.words("label-gain"))
            verdict.terms = [train, Term(""), test if tested else gain]
            self.show(verdict)
