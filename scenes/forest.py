"""Bagged trees are alike; drawing features makes them differ, which lowers a floor and may or may not help."""

from cartlib.stage import Axis, Facts, Rect, Term, glide
from cartlib.stage.forest.many_trees import FeatureBars, Grove, Jury, Lottery
from cartlib.stage.forest.model_scores import Ladder, contest_rungs
from cartlib.stage.forest.story import EnsembleStory
from cartlib.stage.forest.variance import FloorChart, VarianceSum
from cartlib.stage.forest.vote_map import ClassLegend
from cartlib.studies.ensembles import verdict
from cartlib.studies.films.forest import USEFUL, USELESS, Contest, Openings, random_forest

OPENING_VIEW, GROVE, GAINS = Rect(360, 215, 1560, 905), Rect(930, 215, 1840, 905), Rect(370, 215, 760, 905)
LONE_JURY, JURIES = Rect(460, 260, 1460, 900), (Rect(230, 260, 850, 900), Rect(1070, 260, 1690, 900))
SUM, VARIANCE = Rect(80, 210, 800, 830), Rect(1000, 210, 1820, 830)
LADDERS = Rect(330, 220, 800, 790), Rect(1240, 220, 1710, 790)
LONE_LADDER, LOTTERY = Rect(500, 220, 1550, 790), Rect(1020, 220, 1690, 790)
DIMMED = 0.3


class RandomForest(EnsembleStory):
    heading = "forest-title"

    def construct(self) -> None:
        self.study = study = random_forest(self.options.data, self.seed)
        self.data, self.names = study.portion.data, self.use(study.portion.data)
        self.results = study.record()
        self.bagged, self.forest = (study.correlations[drawn] for drawn in (study.own.features, study.own.drawn))
        self.roots()
        self.correlate()
        self.floor()
        self.both_sides()

    def show_roots(self, openings: Openings) -> Facts:
        study, grove, feature = self.study, self.grove, self.names.feature(self.study.favourite)
        grove.tops, grove.heading, count = openings.tops, self.tops_heading, openings.roots[study.favourite]
        grove.lit = frozenset((index, "") for index, top in enumerate(grove.tops) if top.get("") == study.favourite)
        part = self.words("part-of-whole", part=count, whole=study.trees)
        self.score.terms = [Term(part, self.words("forest-open-on", feature=feature), self.theme.accent)]
        return {"count": count, "trees": study.trees, "feature": feature}

    def roots(self) -> None:
        study, bars, tops = self.study, FeatureBars(self.names, self.study.ranked, GAINS), self.study.bagged.tops
        self.tops_heading = self.words("forest-tops", shown=len(tops), trees=study.trees)
        self.grove = grove = Grove(self.names, [dict.fromkeys(top) for top in tops], OPENING_VIEW, self.tops_heading)
        with self.beat("trees", "forest-trees", task=self.task(self.data)):
            self.show_only(grove)
            self.move(1)
        with self.beat(
            "alike", "forest-alike", best=study.ranked[0] == study.favourite, **self.show_roots(study.bagged)
        ):
            self.move(0.8)
            self.sweep(0.8, glide(grove, area=GROVE))
            bars.weigh(self.words("forest-gains", root=True), study.gains, study.ranked)
            self.show(bars)
            self.move(0.8)
        with self.beat("draw", "forest-draw", drawn=study.own.drawn, features=study.own.features):
            top: dict[str, int | None] = {offer.node: None for offer in study.offers}
            grove.tops, grove.heading, self.score.terms = [top], self.words("forest-one-tree"), []
            for node, gains, offered in study.offers:
                grove.lit = frozenset({(0, node)})
                bars.weigh(self.words("forest-gains", root=False), gains, offered)
                self.move(0.8)
                top[node] = offered[0]
                self.move(0.4)
                self.pause(0.6)
        with self.beat("differ", "forest-differ", kinds=study.forest.kinds, **self.show_roots(study.forest)):
            bars.count(self.words("forest-roots"), study.forest.roots, study.favourite)
            self.move(1.4)

    def correlate(self) -> None:
        bagged = Jury(self.names, self.study.polls[0], LONE_JURY, self.words("ensemble-bagging"))
        forest = Jury(self.names, self.study.polls[1], JURIES[1], self.words("ensemble-forest"), numbered=False)
        first = Term(self.numbers.score(self.bagged.rho), self.words("forest-rho-bagging"))
        second = Term(self.numbers.score(self.forest.rho), self.words("forest-rho-forest"), self.theme.accent)
        sets, trees = bagged.poll.votes.shape
        with self.beat("sets", "forest-sets", sets=sets, trees=trees):
            self.score.terms = []
            self.show_only(bagged, ClassLegend(self.data, (80, 176), 1700))
            self.move(1)
        with self.beat("rho", "forest-rho", shared=self.bagged.rho > 0, rho=self.bagged.rho):
            self.sweep(1.6, glide(bagged, gathered=1))
            bagged.averaged, self.score.terms = True, [first]
        with self.beat("rho-forest", "forest-apart", verdict=verdict(self.forest.rho, self.bagged.rho)):
            self.sweep(0.8, glide(bagged, area=JURIES[0]))
            self.score.terms = [first, second]
            self.show(forest)
            self.move(0.6)
            self.sweep(1.2, glide(forest, gathered=1))
            forest.averaged = True

    def floor(self) -> None:
        bagged, forest = self.bagged, self.forest
        floors: Facts = {"bagged": bagged.floor, "forest": forest.floor}
        if self.options.ask:
            with self.ask("ask-floor", "forest-ask", **floors):
                pass
        y = Axis(self.words("forest-variance"), 0, 1.05 * max(bagged.variance, forest.variance) or 1)
        chart = FloorChart(area=VARIANCE, x=self.trees_axis(1, 1000), y=y, reach=1, measured=[bagged])
        with self.beat("variance", "forest-sum", variance=bagged.variance):
            self.show_only(chart, VarianceSum(SUM))
            self.move(0.8)
            self.sweep(3, chart.add_trees)
        with self.beat("floor", "forest-floor", verdict=verdict(forest.floor, bagged.floor), **floors):
            self.sweep(1.4, chart.close_in(max(floors.values())))
            chart.measured = [bagged, forest]
            self.move(1.2)
            chart.floors = True
            self.move(0.8)

    def climb(self, contest: Contest, area: Rect, heading: str, colour: str, dots: str) -> Ladder:
        label = self.words(dots, metric=self.metric_name(contest.metric.name))
        ladder = Ladder(contest_rungs(contest, self.words, colour), area, label, heading, linked=0)
        self.show(ladder)
        for shown in range(len(ladder.rungs) + 1):
            ladder.shown = shown
            self.move(0.6)
        ladder.lit = 1
        return ladder

    def both_sides(self) -> None:
        study, theme, own, noisy = self.study, self.theme, self.study.own, self.study.noisy
        note = self.metric_note(own.metric, self.data)
        with self.beat("helps", "forest-own", **own.outcome()):
            self.score.terms = []
            self.show_only(note)
            ladder = self.climb(own, LONE_LADDER, self.table_name(self.data), theme.validation, "forest-folds")
        lottery = Lottery(study.noisy_offers, LOTTERY)
        mix: Facts = {"useful": USEFUL, "useless": USELESS}
        with self.beat("noise", "forest-noise", drawn=noisy.drawn, misses=self.numbers.percent(study.misses), **mix):
            self.sweep(0.8, glide(ladder, area=LADDERS[0], opacity=DIMMED), glide(note, opacity=DIMMED))
            self.show(lottery)
            for shown in range(len(lottery.offers) + 1):
                lottery.shown = shown
                self.move(0.4)
        with self.beat("hurts", "forest-hurts", **noisy.outcome()):
            self.hide(lottery)
            self.move(0.4)
            other = self.climb(noisy, LADDERS[1], self.words("forest-noisy", **mix), theme.test, "forest-repeats")
        with self.beat("answer", "forest-answer"):
            ladder.opacity = note.opacity = 1
            ladder.conclude()
            other.conclude()
            self.move(0.8)
