"""Thresholds drawn at random against searched ones: in one node, in the average, and on a ladder of models."""

from cartlib.stage import Axis, Facts, Rect, Term, ease, glide, lerp
from cartlib.stage.forest.model_scores import Ladder, Rung
from cartlib.stage.forest.story import EnsembleStory
from cartlib.stage.forest.thresholds import ThresholdChart
from cartlib.stage.forest.vote_map import ClassLegend, Map, painted
from cartlib.studies.ensembles import verdict
from cartlib.studies.films.extra import ENSEMBLES, PRUNED_DEPTH, SINGLES, Cut, GainCurve, extra_trees
from cartlib.tree import Split

CHARTS = Rect(1080, 200, 1840, 830).grid(1, 2, (0, 130))
PAIR = Rect(110, 250, 1760, 910).grid(2, gap=(60, 0))  # wider, a map's cells would need smoothing, which is slow
LADDER = Rect(500, 170, 1700, 795)


class ExtraTrees(EnsembleStory):
    heading = "extra-title"

    def construct(self) -> None:
        self.study = study = extra_trees(self.options.data, self.seed)
        self.results = study.record()
        names = self.use(study.plane.data)
        if study.made_up and self.options.data:
            self.source.text = self.words("extra-made-up")
        self.plane = Map.over(names, study.window, reveal=0, radius=7.5)
        gain = Axis(self.words("label-gain"), 0, 1.35 * study.searched_gain or 1)
        self.charts = [
            ThresholdChart(area=area, x=x, y=gain, curve=curve)
            for area, x, curve in zip(CHARTS, (self.plane.x, self.plane.y), study.curves, strict=True)
        ]
        with self.beat("data", "extra-data", count=len(study.plane.data), simulated=study.made_up):
            self.show_only(self.plane, *self.charts)
            self.sweep(1.4, glide(self.plane, reveal=1))
        self.search()
        self.gamble()
        self.average()
        self.climb()

    def point_at(self, cut: Cut, chosen: bool = True) -> None:
        chart = self.charts[cut.feature]
        chart.tried, chart.chosen = cut, chosen
        if chosen:
            self.plane.probe = Split(cut.feature, cut.threshold)

    def choose(self, cuts: list[Cut], tried: int) -> None:
        best = max(cuts, key=lambda cut: cut.gain)
        for cut in cuts:
            self.point_at(cut, cut is best)
        self.score.terms = [
            Term(self.numbers.fixed(tried, 0), self.words("extra-tried")),
            Term(self.numbers.score(best.gain), self.words("label-gain"), self.theme.accent),
        ]
        self.move(0.6)

    def scan(self, curve: GainCurve) -> None:
        chart, (low, high) = self.charts[curve.feature], curve.edges[[0, -1]]

        def forwards(progress: float) -> None:
            chart.reach = lerp(low, high, progress)
            self.point_at(curve.at(chart.reach))

        self.sweep(1.6, forwards)
        self.sweep(0.6, lambda progress: self.point_at(curve.at(lerp(high, curve.best.threshold, ease(progress)))))
        self.point_at(curve.best, chosen=False)

    def search(self) -> None:
        curves = self.study.curves
        tried = sum(len(curve.gains) for curve in curves)
        with self.beat("search", "extra-search", count=tried):
            for curve in curves:
                self.scan(curve)
            self.choose([curve.best for curve in curves], tried)

    def gamble(self) -> None:
        best, gain = self.study.searched_gain, self.study.drawn_gains[-1]
        with self.beat("draw", "extra-draw", best=best, gain=gain, verdict=verdict(gain, best)):
            for chart in self.charts:
                chart.faint = True
            for cuts in self.study.draws:
                self.choose(cuts, len(cuts))
                self.pause(0.7)

    def average(self) -> None:
        study, searched, data = self.study, self.plane, self.study.plane.data
        drawn = searched.bare(PAIR[1], markers=True, scale=True, label=self.words("extra-drawn"))

        def grow_to(index: int) -> None:
            searched.pixels = painted(self.theme, data, study.searched[index])
            drawn.pixels = painted(self.theme, data, study.drawn[index])
            self.score.terms = [self.trees_term(study.sizes[index])]

        with self.beat("tree", "extra-tree"):
            searched.probe, searched.axes, searched.legend, self.score.terms = None, False, False, []
            self.show_only(searched)
            self.sweep(1, glide(searched, area=PAIR[0], during=(0.3, 1)))
            searched.label = self.words("extra-searched")
            grow_to(0)
            self.show(drawn, ClassLegend(data, (PAIR[0].left, 172), 1600))
            self.move(1)
        if self.options.ask:
            with self.ask("ask-average", "extra-ask", count=study.sizes[-1], smoother=study.smoother):
                pass
        with self.beat("average", "extra-average", count=study.sizes[-1], smoother=study.smoother):
            self.step_through(4.5, range(len(study.sizes)), grow_to)

    def rung(self, model: str) -> Rung:
        study = self.study
        facts: Facts = {"depth": PRUNED_DEPTH, "drawn": study.max_features, "classes": bool(study.portion.data.classes)}
        name, detail = (self.words(f"extra-model-{model}{part}", **facts) for part in ("", ".detail"))
        return Rung(name, study.ladder[model], self.theme.validation, detail)

    def climb(self) -> None:
        study, data, folds = self.study, self.study.portion.data, self.study.folds
        self.use(study.portion.data)
        axis = self.words("extra-axis", metric=self.metric_name(study.metric.name), folds=folds)
        ladder = Ladder([self.rung(model) for model in study.ladder], LADDER, axis)

        def reveal(rungs: int) -> None:
            for _ in range(rungs):
                ladder.shown += 1
                self.move(0.9)

        with self.beat("singles", "extra-singles", table=self.table_name(data), task=self.task(data)):
            self.score.terms = []
            self.show_only(ladder, self.metric_note(study.metric, data))
            self.move(0.8)
            reveal(len(SINGLES))
        means: Facts = {model: study.ladder[model].mean() for model in ENSEMBLES}
        with self.beat("ensembles", "extra-ensembles", count=study.sizes[-1], **means):
            reveal(len(ENSEMBLES))
        with self.beat("answer", "extra-answer", verdict=study.standing, wins=study.wins, folds=folds, **means):
            ladder.linked, ladder.lit = len(SINGLES), len(ladder.rungs) - 1
            self.move(0.8)
