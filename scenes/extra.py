"""Thresholds drawn at random against searched ones: in one node, in the average, and on a ladder of models."""

from cartlib.stage import Axis, Chart, Curve, Facts, Pin, Rect, Sketch, Term, ease, glide, lerp
from cartlib.stage.forest.model_scores import Ladder, Rung
from cartlib.stage.forest.story import EnsembleStory
from cartlib.stage.forest.vote_map import Map, painted
from cartlib.stage.legend import draw_legend, target_keys
from cartlib.studies.ensembles import verdict
from cartlib.studies.films.extra import PRUNED_DEPTH, Cut, GainCurve, extra_trees
from cartlib.tree import Split

CHARTS = Rect(1080, 200, 1840, 830).grid(1, 2, (0, 130))
PAIR = Rect(110, 250, 1770, 910).grid(2, gap=(50, 0))
LADDER = Rect(480, 170, 1700, 795)


class ExtraTrees(EnsembleStory):
    heading = "extra-title"

    def construct(self) -> None:
        self.study = study = extra_trees(self.options.data, self.seed)
        self.results = study.record()
        self.names = self.work_on(study.plane)
        if study.made_up and self.options.data:
            self.source.text = self.words("extra-made-up")
        self.plane = Map.over(self.names, study.window, reveal=0, radius=7.5)
        gain = Axis(self.words("label-gain"), 0, 1.35 * max(curve.best.gain for curve in study.curves) or 1)
        self.charts = [
            Chart(area=area, x=x, y=gain) for area, x in zip(CHARTS, (self.plane.x, self.plane.y), strict=True)
        ]
        with self.beat("data", "extra-data", count=len(study.plane.data), simulated=study.made_up):
            self.show_only(self.plane, *self.charts)
            self.sweep(1.4, glide(self.plane, reveal=1))
        self.search()
        self.gamble()
        self.average()
        self.climb()

    def point_at(self, cut: Cut, chosen: bool = True) -> None:
        colour = self.theme.accent if chosen else self.theme.text
        self.charts[cut.feature].put(cut=Pin(cut.threshold, cut.gain, colour, self.numbers.score(cut.gain)))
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

    def scan(self, curve: GainCurve) -> None:
        chart, (low, high) = self.charts[curve.feature], curve.edges[[0, -1]]
        chart.put(gain=Curve(curve.edges, curve.gains, self.theme.muted, steps=True, width=3))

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
            self.move(0.6)

    def gamble(self) -> None:
        study = self.study
        best, gain = max(curve.best.gain for curve in study.curves), max(cut.gain for cut in study.draws[-1])
        with self.beat("draw", "extra-draw", best=best, gain=gain, verdict=verdict(gain, best)):
            for chart, curve in zip(self.charts, study.curves, strict=True):
                chart.put(gain=Curve(curve.edges, curve.gains, self.theme.line, steps=True, width=3))
            for cuts in study.draws:
                self.choose(cuts, len(cuts))
                self.move(0.6)
                self.pause(0.7)

    def average(self) -> None:
        study, searched, data = self.study, self.plane, self.study.plane.data
        drawn = Map.over(self.names, study.window, PAIR[1], axes=False, legend=False, radius=7.5, scale=True)

        def grow_to(index: int) -> None:
            searched.pixels, drawn.pixels = (
                painted(self.theme, data, maps[index]) for maps in (study.searched, study.drawn)
            )
            self.score.terms = [self.trees_term(study.sizes[index])]

        with self.beat("tree", "extra-tree"):
            searched.probe, searched.axes, searched.legend, self.score.terms = None, False, False, []
            self.show_only(searched)
            self.sweep(1, glide(searched, area=PAIR[0], during=(0.3, 1)))
            searched.label, drawn.label = self.words("extra-searched"), self.words("extra-drawn")
            grow_to(0)
            self.show(drawn, Sketch(lambda pen: draw_legend(pen, target_keys(pen, data), (110, 172), 1600)))
            self.move(1)
        smoother = study.roughness[1] < study.roughness[0]
        if self.options.ask:
            with self.ask("ask-average", "extra-ask", count=study.sizes[-1], smoother=smoother):
                pass
        with self.beat("average", "extra-average", count=study.sizes[-1], smoother=smoother):
            self.step_through(4.5, range(len(study.sizes)), grow_to)

    def climb(self) -> None:
        study, scores, theme = self.study, self.study.ladder, self.theme
        self.work_on(study.portion)
        settings: Facts = {
            "depth": PRUNED_DEPTH,
            "drawn": study.max_features,
            "classes": bool(study.portion.data.classes),
        }
        names = {model: self.words(f"extra-model-{model}", **settings) for model in scores}
        rungs = [
            Rung(names[model], own, theme.validation, self.words(f"extra-model-{model}.detail", **settings))
            for model, own in scores.items()
        ]
        data, folds = study.portion.data, len(scores["tree"])
        axis = self.words("extra-axis", metric=self.metric_name(study.metric.name), folds=folds)
        ladder = Ladder(rungs, LADDER, axis, shown=0)
        means = {model: float(own.mean()) for model, own in scores.items()}

        def reveal(rungs: range) -> None:
            for rung in rungs:
                ladder.shown = rung + 1
                self.move(0.9)

        with self.beat("singles", "extra-singles", table=self.table_name(data), task=self.task(data)):
            self.score.terms = []
            self.show_only(ladder, self.metric_note(study.metric, data))
            self.move(0.8)
            reveal(range(3))
        with self.beat(
            "ensembles",
            "extra-ensembles",
            count=study.sizes[-1],
            tree=means["tree"],
            best=max(list(means.values())[3:]),
        ):
            reveal(range(3, 6))
        gap: Facts = {"extra": means["extra"], "forest": means["forest"]}
        with self.beat("answer", "extra-answer", verdict=study.standing, wins=study.wins, folds=folds, **gap):
            ladder.linked, ladder.lit = 3, 5
            self.move(0.8)
