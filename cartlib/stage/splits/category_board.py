"""Two columns of categories as bars, the gains of their groupings and the scores under them, changing together."""

from collections.abc import Collection

from cartlib.stage.bars import Bar, Bars
from cartlib.stage.figure import Sketch
from cartlib.stage.geometry import Rect
from cartlib.stage.legend import Key, draw_legend, target_keys
from cartlib.stage.names import Names
from cartlib.stage.pen import Pen
from cartlib.stage.readouts import Score, Term, Working
from cartlib.stage.splits.category_bars import Stacks
from cartlib.stage.story import Story
from cartlib.studies.films.categorical import Column, Grouping, Groupings

ALONE, BESIDE_GAINS = Rect(410, 290, 1510, 860), Rect(80, 290, 960, 860)
NARROW, BROAD = Rect(80, 290, 680, 720), Rect(760, 290, 1840, 720)
GAINS = Rect(1270, 215, 1730, 905)
VERDICT_Y = 848


class CategoryBoard:
    def __init__(self, story: Story, names: Names, study: Groupings) -> None:
        self.story, self.names, self.study, self.real, self.noise = story, names, study, study.real, study.noise
        regions, numbers = (study.train.features[column.feature].levels or () for column in (study.real, study.noise))
        self.regions = self._stacks(study.real, [story.words(f"categorical-level-{name}") for name in regions], ALONE)
        self.raffle = self._stacks(study.noise, list(numbers), BROAD)
        self.gains = Bars((), GAINS, study.real.gain or 1, story.words("categorical-gains"))
        self.score, self.formula = Score(), Sketch(self._draw_formula)
        self.verdicts = {
            column: Working((), (area.centre[0], VERDICT_Y), area.width + 70)
            for column, area in ((study.real, NARROW), (study.noise, BROAD))
        }

    def _stacks(self, column: Column, labels: list[str], area: Rect) -> Stacks:
        data, rates, order = self.study.train, column.rates.by_level, range(len(labels))
        return Stacks(data=data, feature=column.feature, labels=labels, rates=rates, order=order, area=area)

    def _draw_legend(self, pen: Pen) -> None:
        line = [] if self.regions.pooled is None else [Key(pen.words("categorical-pooled"), pen.theme.text, "line")]
        draw_legend(pen, target_keys(pen, self.study.train), (84, 168), 1100, line)

    def _draw_formula(self, pen: Pen) -> None:
        pen.formula("count", f"2^(k-1) - 1 = {self.real.partitions}", (790, 166), 42, align="right")
        pen.text("counted", pen.words("categorical-label-groupings"), (806, 168), 28, pen.theme.muted, "left")

    def printed(self, gain: float) -> str:
        """With a fourth decimal if the winner needs it to stand out."""
        return self.story.numbers.fixed(gain, 3 + self.study.close_call)

    def _list_gains(self, tried: Collection[Grouping], lit: Grouping | None, listed: int | None = None) -> None:
        """Groupings that have not been tried are dimmed."""
        theme, words = self.story.theme, self.story.words
        every, sides, dim = self.study.every, [grouping.side for grouping in tried], theme.washed(theme.line, 1.5)
        self.gains.area = GAINS._replace(bottom=GAINS.top + GAINS.height * len(every[:listed]) / len(every))
        self.gains.bars = [
            Bar(
                " + ".join(self.regions.labels[level] for level in side),
                gain,
                theme.accent if lit and side == lit.side else theme.muted if side in sides else dim,
                self.printed(gain) if side in sides else "",
            )
            for side, gain in every[:listed]
        ]
        best = self.printed(max((grouping.gain for grouping in tried), default=0))
        terms = Term(str(len(tried)), words("categorical-tried")), Term(best, words("categorical-best"))
        self.score.terms = terms if tried else ()

    def enter(self) -> None:
        self.story.show(self.regions, self.score, Sketch(self._draw_legend))
        self.story.move(1.0)

    def try_every_grouping(self) -> None:
        story, every = self.story, self.study.every
        self.regions.area = BESIDE_GAINS
        story.move(0.7)
        story.show(self.gains)
        for count, grouping in enumerate(every, start=1):
            self.regions.lit = grouping.side
            self._list_gains(every[:count], grouping, count)
            story.move(0.5 if count < 3 else 0.1)
            story.pause(0.3)
        self.regions.lit = self.real.winner.side
        self._list_gains(every, self.real.winner)
        story.show(self.formula)
        story.move(0.6)
        story.pause(1.0)

    def sort_regions(self) -> None:
        self.story.hide(self.formula)
        self.regions.lit = ()
        self._list_gains((), None)
        self._sort(self.regions, self.real)
        self.regions.named = True

    def _sort(self, stacks: Stacks, column: Column) -> None:
        stacks.named = False  # names would tangle as they cross
        self.story.move(0.4)
        stacks.order = column.order
        self.story.move(1.2)

    def try_cuts(self) -> None:
        cuts = self.real.cuts
        for count, cut in enumerate(cuts, start=1):
            self.regions.cut = count
            self._list_gains(cuts[:count], cut)
            self.story.move(0.5)
            self.story.pause(0.3)
        self.regions.cut = None
        self._list_gains(cuts, None)

    def point_at_winner(self) -> None:
        self.regions.cut = self.real.best + 1
        self._list_gains(self.real.cuts, self.real.winner)
        self.story.move(0.8)

    def try_regions_alone(self) -> None:
        self.regions.cut, self.regions.lit = None, self.study.best_alone.side
        self._list_gains(self.study.alone, self.study.best_alone)
        self.story.move(0.8)

    def deal_raffle(self) -> None:
        """The regions step aside, and the same rows fly to their raffle numbers."""
        story, names, regions, raffle = self.story, self.names, self.regions, self.raffle
        story.hide(self.gains, self.score)
        regions.area, regions.cut, regions.lit = NARROW, self.real.best + 1, ()
        for stacks in (regions, raffle):
            stacks.heading = names.opening(names.feature(stacks.feature))
        story.move(0.9)
        raffle.dealt_from = regions
        story.show(raffle)
        story.move(1.6)
        raffle.dealt_from = None

    def cut_raffle(self) -> None:
        self._sort(self.raffle, self.noise)
        self.raffle.cut = self.noise.best + 1
        self.story.move(0.5)
        self.regions.pooled, self.raffle.pooled = self.real.rates.by_side, self.noise.rates.by_side
        self.regions.answers, self.raffle.answers = self.real.answers, self.noise.answers
        self._judge(tested=False)
        self.story.move(0.8)

    def test(self) -> None:
        """The bars keep their places and take the test rows' shares."""
        story, regions, raffle = self.story, self.regions, self.raffle
        regions.markers = raffle.markers = False
        story.move(0.6)
        self.score.terms = [Term(story.words.rows(len(self.study.test)), story.words("label-test"), story.theme.test)]
        story.show(self.score)
        regions.rates, regions.pooled = self.real.test_rates
        raffle.rates, raffle.pooled = self.noise.test_rates
        story.move(1.6)
        self._judge(tested=True)
        story.move(0.6)

    def _judge(self, tested: bool) -> None:
        """Under each column: its training accuracy, beside its gain or else its test accuracy."""
        words, theme, percent = self.story.words, self.story.theme, self.story.numbers.percent
        for column, verdict in self.verdicts.items():
            train = Term(percent(column.train_accuracy, 1), words("label-train-accuracy"), theme.train)
            test = Term(percent(column.test_accuracy, 1), words("label-test-accuracy"), theme.test)
            gain = Term(self.printed(column.gain), words("label-gain"))
            verdict.terms = [train, Term(""), test if tested else gain]
            self.story.show(verdict)
