"""Bagged trees are alike; drawing features makes them differ, which lowers a floor and may or may not help."""

import numpy as np

from cartlib.stage import Axis, Bar, Bars, Chart, Curve, Facts, Guide, Rect, Sketch, Term
from cartlib.stage.forest.many_trees import Grove, Jury
from cartlib.stage.forest.model_scores import Ladder, Rung
from cartlib.stage.forest.story import EnsembleStory
from cartlib.studies.ensembles import verdict
from cartlib.studies.films.forest import USEFUL, USELESS, Contest, Openings, random_forest

OPENING_VIEW, GROVE = Rect(200, 170, 1720, 905), Rect(930, 170, 1840, 905)
GAINS, RHOS = Rect(370, 215, 760, 905), Rect(370, 290, 720, 650)
JURY, VARIANCE = Rect(1100, 220, 1840, 830), Rect(1040, 210, 1820, 830)
LADDERS = Rect(310, 230, 800, 830), Rect(1220, 230, 1710, 830)
MOST_BARS, MOST_TREES = 12, 1000


class RandomForest(EnsembleStory):
    heading = "forest-title"

    def construct(self) -> None:
        self.study = study = random_forest(self.options.data, self.seed)
        self.data, self.names = study.portion.data, self.work_on(study.portion)
        self.results = study.record()
        self.roots()
        self.correlate()
        self.both_sides()

    def roots(self) -> None:
        study, theme = self.study, self.theme
        favourite, ranked = int(study.bagged.roots.argmax()), np.argsort(-study.gains, kind="stable").tolist()
        feature = self.names.feature(favourite)
        grove = Grove(self.names, study.bagged.trees, OPENING_VIEW)
        bars = Bars([], GAINS, study.gains.max() or 1, self.words("forest-gains"), name_width=280)

        def count(openings: Openings) -> Facts:
            part = self.words("part-of-whole", part=openings.roots[favourite], whole=study.trees)
            self.score.terms = [Term(part, self.words("forest-open-on", feature=feature), theme.accent)]
            return {"count": openings.roots[favourite], "trees": study.trees, "feature": feature}

        def offer(features: list[int], everything: bool = False) -> None:
            """The best on offer wins. On a wide table, the bars are the leaders and the best of the offer."""
            listed = list(dict.fromkeys([*features[: MOST_BARS // 2], *ranked]))[:MOST_BARS]
            bars.bars = []
            for index in sorted(listed, key=ranked.index):
                offered, gain = everything or index in features, study.gains[index]
                colour = theme.accent if index == features[0] else theme.train if offered else theme.washed(theme.train)
                printed, ink = self.numbers.score(gain) * offered, None if offered else theme.muted
                bars.bars.append(Bar(self.names.feature(index), gain, colour, printed, id=str(index), ink=ink))

        with self.beat("trees", "forest-trees"):
            self.show_only(grove)
            self.move(1)
        with self.beat("alike", "forest-alike", best=ranked[0] == favourite, **count(study.bagged)):
            grove.area, grove.lit = GROVE, favourite
            self.move(1)
            offer(ranked[:1], everything=True)
            self.show(bars)
            self.move(1)
        with self.beat("draw", "forest-draw", drawn=study.own.drawn, features=study.own.features):
            grove.lit, self.score.terms = None, []
            for features in study.draws:
                offer(features.tolist())
                self.move(0.5)
                self.pause(0.8)
        roots = study.forest.roots
        with self.beat("differ", "forest-differ", kinds=int(np.count_nonzero(roots)), **count(study.forest)):
            grove.trees, grove.lit = study.forest.trees, favourite
            bars.high, bars.heading = roots.max() or 1, self.words("forest-roots", trees=study.trees)
            bars.bars = [
                Bar(self.names.feature(index), roots[index], colour, str(roots[index]), id=str(index))
                for index in sorted(sorted(ranked, key=lambda index: -roots[index])[:MOST_BARS], key=ranked.index)
                for colour in [theme.accent if index == favourite else theme.train]
            ]
            self.move(1.4)

    def setting(self, drawn: int, features: int) -> str:
        return self.words("forest-setting", drawn=drawn, features=features, all=drawn == features)

    def colours(self, settings: list[int]) -> dict[int, str]:
        return dict(zip(settings, (self.theme.muted, self.theme.low, self.theme.high), strict=False))

    def correlate(self) -> None:
        study, measured, features = self.study, self.study.correlations, self.study.own.features
        bagged, forest, colours = measured[features], measured[study.own.drawn], self.colours(list(measured))
        rhos = [
            Bar(self.setting(drawn, features), each.rho, colours[drawn], self.numbers.score(each.rho))
            for drawn, each in measured.items()
        ]
        high, heading = max(bar.value for bar in rhos) or 1, self.words("forest-rho-heading")
        bars = Bars(rhos, RHOS._replace(top=330, bottom=740), high, heading, size=30)
        with self.beat(
            "rho", "forest-rho", verdict=verdict(forest.rho, bagged.rho), shared=bagged.rho > 0, sets=study.sets
        ):
            self.score.terms = []
            self.show_only(Jury(self.data, bagged.example, JURY))
            self.move(1)
            self.pause(1.5)
            self.show(bars)
            self.move(1.2)
        trees = np.geomspace(1, MOST_TREES, 100)
        curves = {drawn: each.of_average(trees) for drawn, each in measured.items() if each.variance}
        span = np.r_[tuple(curves.values()) or 1]
        y = Axis(self.words("forest-variance"), 0.6 * span.min(), 1.3 * span.max(), log=True)
        chart = Chart(area=VARIANCE, x=self.trees_axis(1, MOST_TREES), y=y, reach=1)
        chart.put(**{f"curve {drawn}": Curve(trees, curve, colours[drawn]) for drawn, curve in curves.items()})
        floors: Facts = {"bagged": bagged.floor, "forest": forest.floor}
        if self.options.ask:
            with self.ask("ask-floor", "forest-ask", **floors):
                pass
        with self.beat("floor", "forest-floor", verdict=verdict(forest.floor, bagged.floor), **floors):
            formula = '"Var" = rho sigma^2 + ((1 - rho) sigma^2) / B'
            bars.area = RHOS
            self.show_only(bars, chart, Sketch(lambda pen: pen.formula("variance", formula, (470, 780), 52)))
            self.move(1)
            self.sweep(3, lambda progress: setattr(chart, "reach", MOST_TREES**progress))
            for drawn, each in measured.items():
                if each.floor > y.low:
                    chart.put(**{f"floor {drawn}": Guide("y", each.floor, colours[drawn], "ρσ²" * (each is bagged))})
            self.move(0.8)

    def ladder(self, contest: Contest, area: Rect, heading: str) -> Ladder:
        colours = self.colours(list(contest.scores))
        rungs = [
            Rung(self.setting(drawn, contest.features), scores, colours[drawn])
            for drawn, scores in contest.scores.items()
        ]
        return Ladder(rungs, area, self.metric_axis(contest.metric.name), heading, shown=0, linked=True)

    def both_sides(self) -> None:
        study = self.study
        own = self.ladder(study.own, LADDERS[0], self.table_name(self.data))
        noisy = self.ladder(study.noisy, LADDERS[1], self.words("forest-noisy", useful=USEFUL, useless=USELESS))

        def climb(ladder: Ladder) -> None:
            for shown in range(1, len(ladder.rungs) + 1):
                ladder.shown = shown
                self.move(0.8)

        def outcome(contest: Contest, drawn: int) -> Facts:
            before, after = (float(contest.scores[each].mean()) for each in (contest.features, drawn))
            return {"drawn": drawn, "before": before, "after": after, "verdict": verdict(after, before)}

        best = max(list(study.own.scores)[1:], key=lambda drawn: study.own.scores[drawn].mean())
        with self.beat(
            "helps", "forest-own", metric=self.metric_name(study.own.metric.name), **outcome(study.own, best)
        ):
            self.show_only(own, noisy)
            self.move(0.8)
            climb(own)
        misses: Facts = {"usual": study.noisy.drawn, "misses": self.numbers.percent(study.misses)}
        with self.beat("hurts", "forest-hurts", **misses, **outcome(study.noisy, 1)):
            climb(noisy)
        with self.beat("answer", "forest-answer"):
            for ladder in (own, noisy):
                ladder.lit = int(np.argmax([rung.scores.mean() for rung in ladder.rungs]))
            self.move(0.8)
