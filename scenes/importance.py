"""A forest's gains pile into bars, noise earns one too, and shuffling held-out rows shows it up."""

from cartlib.stage import Facts, Names, Note, Rect, Term, glide
from cartlib.stage.forest.gains import Crown, Payments, ShareBars
from cartlib.stage.forest.shuffling import DropBars, Shuffle
from cartlib.stage.forest.story import EnsembleStory
from cartlib.studies.films.importance import importance

SHARES, DROPS = Rect(370, 215, 735, 875), Rect(1260, 215, 1700, 875)
CROWN, TABLE = Rect(880, 170, 1840, 865), Rect(960, 215, 1840, 875)


class FeatureImportance(EnsembleStory):
    heading = "importance-title"

    def construct(self) -> None:
        self.study = study = importance(self.options.data, self.seed, self.options.test_size)
        self.results = study.record()
        names, added = self.use(study.portion.data), self.words("importance-noise-name")
        self.labels = [*map(names.feature, range(study.noise)), added]
        self.short = [*map(names.short, range(study.noise)), added]
        self.crown = Crown(study.tree, self.short, CROWN)
        self.key = Note(self.words("importance-crown"), (CROWN.centre[0], 910), 24, self.theme.muted)
        high = max(*study.one_tree, *study.impurity) or 1
        self.bars = ShareBars(self.labels, sorted(study.shown), 0 * study.one_tree, SHARES, high)
        self.noise_share = self.numbers.percent(study.impurity[study.noise], 1)
        with self.beat("data", "importance-data", task=self.task(study.portion.data)):
            self.show_only(self.bars, self.crown, self.key)
            self.move(1)
        self.earn()
        self.average()
        self.shuffle()
        self.compare()

    def earn(self) -> None:
        study, bars, crown = self.study, self.bars, self.crown
        with self.beat("gains", "importance-gains"):
            self.key.text = self.words("importance-pieces")
            first = Payments(crown, bars, study.shares, named=True)
            self.show(first)
            self.move(0.6)
            self.pause(0.8)
            self.sweep(3.2, first.pose)
        if self.options.ask:
            with self.ask("ask-noise", "importance-ask", share=self.noise_share):
                pass
        with self.beat("tree", "importance-tree", count=len(study.shares)):
            self.key.text = self.words("importance-crown")
            rest = Payments(crown, bars, study.shares, named=False)
            self.show_only(bars, crown, self.key, rest)
            self.sweep(3, rest.pose)
            self.hide(rest)
            bars.shares, bars.printed, self.score.terms = study.one_tree, True, [self.trees_term(1)]

    def average(self) -> None:
        study, bars = self.study, self.bars
        with self.beat("forest", "importance-forest", count=study.trees, feature=self.labels[study.shown[0]]):
            bars.shares, self.score.terms = study.impurity, [self.trees_term(study.trees)]
            bars.printed = False  # or bars would slide through the numbers
            self.move(0.8)
            bars.listed = study.shown
            self.move(1)
            bars.printed = True
            self.move(0.4)
        with self.beat("noise", "importance-noise", share=self.noise_share, beaten=study.beaten, used=study.lucky):
            bars.lit = self.crown.lit = study.noise
            self.move(1)

    def shuffle(self) -> None:
        study, theme, test = self.study, self.theme, self.study.test
        columns = {feature: self.short[feature] for feature in (*study.leaders[:2], study.noise)}
        table = Shuffle(Names(study.excerpt, self.words), len(test), columns, TABLE)
        label = self.words("importance-intact", metric=self.metric_name(study.metric.name))
        intact, note = Term(self.numbers.score(study.score), label, theme.test), self.metric_note(study.metric, test)
        facts: Facts = {"target": table.names.feature(None), "count": len(test), "repeats": study.repeats}
        for id, feature in (("shuffle", study.leaders[0]), ("shuffle-noise", study.noise)):
            drop, name = float(study.drops[feature].mean()), self.labels[feature]
            change = self.numbers.fixed(abs(drop))
            with self.beat(id, f"importance-{id}", feature=name, rises=drop < 0, change=change, **facts):
                table.lit = self.bars.lit = feature
                table.progress, self.score.terms = 0, [intact]
                self.show_only(self.bars, table, note)
                self.move(0.9)
                self.sweep(1.6, glide(table, progress=1))
                signed = "+" * (drop < 0) + self.numbers.fixed(-drop)
                self.score.terms = [intact, Term(signed, self.words("importance-shuffled"), theme.accent)]

    def compare(self) -> None:
        study = self.study
        heading = self.words("importance-drops", metric=self.metric_name(study.metric.name))
        with self.beat("answer", "importance-answer", exposed=study.noise_is_exposed, share=self.noise_share):
            self.key.text, self.score.terms = self.words("importance-whiskers", repeats=study.repeats), []
            self.show_only(self.bars, DropBars(self.labels, study.drops, DROPS, heading, study.noise), self.key)
            self.move(1.4)
