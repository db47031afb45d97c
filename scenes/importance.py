"""A forest's gains pile into bars, noise earns one too, and shuffling held-out rows shows it up."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from cartlib.stage import Bar, Bars, Facts, Names, Note, Rect, Term, glide
from cartlib.stage.forest.importances import NAMED_LEVELS, Crown, Payments, Shuffle
from cartlib.stage.forest.story import EnsembleStory
from cartlib.studies.films.importance import importance

SHARES, DROPS = Rect(370, 215, 735, 875), Rect(1260, 215, 1700, 875)
CROWN, TABLE = Rect(880, 170, 1840, 865), Rect(960, 215, 1840, 875)
SHUFFLED = (2, 4, 0, 6, 1, 7, 3, 5)  # where the values on screen go; none overtakes another going its way


class FeatureImportance(EnsembleStory):
    heading = "importance-title"

    def construct(self) -> None:
        self.study = study = importance(self.options.data, self.seed, self.options.test_size)
        self.results = study.record()
        names, added = self.work_on(study.portion), self.words("importance-noise-name")
        self.labels = [*map(names.feature, range(study.noise)), added]
        self.short = [*map(names.short, range(study.noise)), added]
        self.crown = Crown(study.tree, self.short, CROWN)
        self.key = Note(self.words("importance-crown"), (CROWN.centre[0], 910), 24, self.theme.muted)
        self.one_tree = study.tree.importances(len(self.labels))
        self.bars = Bars([], SHARES, max(self.one_tree.max(), study.impurity.max()) or 1, name_width=290)
        self.bars.heading, self.listed = self.words("importance-shares"), sorted(study.shown)
        self.noise_share = self.numbers.percent(study.impurity[study.noise], 1)
        with self.beat("data", "importance-data", task=self.task(study.portion.data)):
            self.fill(0 * self.one_tree)
            self.show_only(self.bars, self.crown, self.key)
            self.move(1)
        if self.options.ask:
            with self.ask("ask-noise", "importance-ask", share=self.noise_share):
                pass
        self.earn()
        self.shuffle()

    def fill(self, shares: NDArray[np.float64], printed: bool = False, lit: int | None = None) -> None:
        self.bars.bars = [
            self.bar(
                feature, shares[feature], self.numbers.percent(shares[feature], 1) * printed, self.theme.train, lit
            )
            for feature in self.listed
        ]

    def bar(self, feature: int, value: float, printed: str, colour: str, lit: int | None) -> Bar:
        ink = self.theme.accent if feature == lit else None
        return Bar(self.labels[feature], value, ink or colour, printed, id=str(feature), ink=ink)

    def pay(self, ids: Sequence[str], earned: NDArray[np.float64], seconds: float, named: bool) -> NDArray[np.float64]:
        """These splits' gains fly to the ends of their bars. Returns what each feature then has."""
        crown, lines, after, ends = self.crown, self.bars.rects(), earned.copy(), {}
        for id in (id for id in ids if crown.feature(id) in self.listed):
            feature, share = crown.feature(id), self.study.shares[id]
            left, right = (self.bars.across(after[feature] + part) for part in (0, share))
            ends[id] = lines[str(feature)]._replace(left=left, right=right)
            after[feature] += share
        starts = {id: (x, y + 36 * named) for id, (x, y) in crown.places.items()}
        payments = Payments(starts, ends, self.theme.accent, waiting=named)
        features, shares = (
            np.array([crown.feature(id) for id in ends], int),
            np.array([self.study.shares[id] for id in ends]),
        )

        def pose(progress: float) -> None:
            payments.progress = progress
            self.fill(earned + np.bincount(features, shares * (payments.flown() == 1), len(earned)))

        self.show_only(self.bars, crown, self.key, payments)
        if named:
            self.move(0.6)
            self.pause(0.8)
        self.sweep(seconds, pose)
        return after

    def earn(self) -> None:
        study, splits = self.study, sorted(self.study.shares, key=len)
        top = [id for id in splits if len(id) < NAMED_LEVELS]
        with self.beat("gains", "importance-gains"):
            self.key.text = self.words("importance-pieces")
            earned = self.pay(top, 0 * self.one_tree, 3.2, named=True)
        with self.beat("tree", "importance-tree", count=len(splits)):
            self.key.text = self.words("importance-crown")
            self.pay(splits[len(top) :], earned, 3, named=False)
            self.fill(self.one_tree, printed=True)
            self.score.terms = [self.trees_term(1)]
            self.show_only(self.bars, self.crown, self.key)
        leader = self.labels[study.shown[0]]
        with self.beat("forest", "importance-forest", count=study.trees, feature=leader):
            self.fill(study.impurity, printed=True)
            self.score.terms = [self.trees_term(study.trees)]
            self.move(1)
            self.listed = study.shown
            self.fill(study.impurity, printed=True)
            self.move(1.2)
        beaten = int((study.impurity < study.impurity[study.noise]).sum())
        used = sum(self.crown.feature(id) == study.noise for id in splits)
        with self.beat("noise", "importance-noise", share=self.noise_share, beaten=beaten, used=used):
            self.fill(study.impurity, printed=True, lit=study.noise)
            self.score.terms = []
            self.crown.lit = study.noise
            self.move(1)

    def shuffle(self) -> None:
        study, theme, metric = self.study, self.theme, self.metric_name(self.study.metric.name)
        real = [feature for feature in study.shown if feature != study.noise][:2]
        columns = {feature: self.short[feature] for feature in (*real, study.noise)}
        table = Shuffle(Names(study.test, self.words), columns, TABLE, SHUFFLED)
        intact = Term(self.numbers.score(study.score), self.words("importance-intact", metric=metric), theme.test)
        excerpt = self.words("importance-excerpt", shown=len(SHUFFLED), count=len(study.test))
        above, below = (
            Note(excerpt, (TABLE.centre[0], 185), 26, theme.muted),
            self.metric_note(study.metric, study.test),
        )
        for id, feature in (("shuffle", real[0]), ("shuffle-noise", study.noise)):
            after = study.score - float(study.drops[feature].mean())
            scores: Facts = {
                "before": study.score,
                "after": after,
                "target": table.names.feature(None),
                "feature": self.labels[feature],
            }
            with self.beat(id, f"importance-{id}", count=len(study.test), repeats=len(study.drops[feature]), **scores):
                table.lit, table.progress, self.score.terms = feature, 0, [intact]
                self.fill(study.impurity, printed=True, lit=feature)
                self.show_only(self.bars, table, above, below)
                self.move(0.9)
                self.sweep(1.6, glide(table, progress=1))
                self.score.terms = [
                    intact,
                    Term(self.numbers.score(after), self.words("importance-shuffled"), theme.accent),
                ]
        drops = [
            self.bar(feature, drop.mean(), self.numbers.fixed(drop.mean()), theme.test, study.noise)._replace(
                spread=(drop.min(), drop.max())
            )
            for feature, drop in study.drops.items()
        ]
        low, high = min(0, *(drop.min() for drop in study.drops.values())), max(0, *map(max, study.drops.values()))
        zero = DROPS.left - DROPS.width * low / (high - low or 1)
        bars = Bars(drops, DROPS._replace(left=zero), high or 1, name_width=290)
        bars.heading = self.words("importance-drops", metric=metric)
        self.key.text = self.words("importance-whiskers", repeats=len(study.drops[study.noise]))
        with self.beat("answer", "importance-answer", exposed=study.noise_is_exposed):
            self.score.terms = []
            self.show_only(self.bars, bars, self.key)
            self.move(1.4)
