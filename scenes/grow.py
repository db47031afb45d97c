"""A tree grows best-first, on the plane and as a diagram at once."""

from collections import Counter

import numpy as np

from cartlib.datasets import Dataset, iris
from cartlib.stage import (
    BESIDE,
    LEFT,
    Axis,
    Chart,
    Curve,
    Diagram,
    Facts,
    Pin,
    Plane,
    Rect,
    Story,
    Working,
    ease,
    glide,
    lerp,
)
from cartlib.stage.growing import Growing
from cartlib.stage.sums import gain_sum, impurity_sum, weighted_gain_sum
from cartlib.studies.growing import grow_on, split_records
from cartlib.studies.unfolding import Trials, contests, inseparable, root_trials, rows_right, small_action
from cartlib.tree import Split, Step

NARRATED = 7  # splits; the rest go by in a time-lapse
OPENING_VIEW = Rect(400, 200, 1560, 830)
SUM_AT = (1385, 862)
GAIN_CHART = Rect(1060, 650, 1780, 830)


class GrowIris(Story):
    heading = "grow-title"

    def table(self) -> tuple[Dataset, tuple[int, int]]:
        # The root is an exact tie and the chapter tells the level cut, so width is searched first but drawn upwards.
        return iris().columns("petal_width", "petal_length"), (1, 0)

    def construct(self) -> None:
        self.data, across_and_up = self.table()
        self.names = self.about(self.data)
        self.growth = grow_on(self.data, self.options)
        self.results["splits"] = split_records(self.growth, self.data)
        root, *steps = self.growth.steps
        self.criterion = self.names.criterion(root.tree.criterion)
        self.plane = Plane.of(self.names, features=across_and_up, area=OPENING_VIEW, reveal=0)
        self.whole_view = self.plane.x.span, self.plane.y.span
        self.growing = Growing(self, self.plane, Diagram(self.data, root.tree))

        self.opening(root)
        contested = contests(self.growth)
        worked = max(contested, key=lambda step: len(step.waiting), default=None)
        for step in steps[:NARRATED]:
            if step.index == 1:
                self.first_split(step)
            else:
                self.next_split(step, gains=bool(contested) and step.index > contested[0].index and step is not worked)
            if step is worked and self.options.ask:
                self.ask_next(step)
            if step in contested[:1]:
                self.offers(step)
            if step is worked:
                self.weigh(step)
        if steps[NARRATED:]:
            self.time_lapse(steps[NARRATED:])
        self.ending()

    def opening(self, root: Step) -> None:
        working = Working(impurity_sum(self.words, root.tree, self.criterion, self.theme.accent), (SUM_AT[0], 640))
        with self.beat("data", "grow-data", count=len(self.data), target=self.names.feature(None)):
            self.show(self.plane)
            self.move(0.5)
            self.sweep(1.3, glide(self.plane, reveal=1))
        with self.beat(
            "root", "grow-root", label=self.names.label(root.tree.root.prediction), criterion=self.criterion
        ):
            self.sweep(0.8, glide(self.plane, area=LEFT))
            self.growing.set(root.tree)
            self.growing.tag_impurities(self.criterion)
            self.growing.diagram.area, self.growing.diagram.leaf_width = BESIDE._replace(top=330), 290
            self.show(self.growing.diagram, self.growing.score, working)
            self.move(0.8)
        self.hide(working)
        self.growing.diagram.area = BESIDE

    def first_split(self, step: Step) -> None:
        assert step.taken
        root, rule = step.tree.root, self.names.rule(step.taken.split)
        ties = ", ".join(map(self.names.rule, step.ties))
        if self.options.ask and not step.imposed:
            with self.ask("ask-first", "grow-ask-first", rule=rule, gain=root.gain, tied=bool(ties), ties=ties):
                pass
        if trials := root_trials(self.data, step, self.options.min_samples_leaf or 1):
            self.search(trials, step)
        working = Working(gain_sum(self.words, step.tree, "", self.theme.accent), (SUM_AT[0], 720))
        detail = self.words("grow-tie", ties=ties) if ties else self.effect(step)
        drop: Facts = {"criterion": self.criterion, "before": root.impurity, "after": root.impurity - root.gain}
        with self.beat(
            "split-1", "grow-first", tag=self.words("split-tag", number=1), detail=detail, rule=rule, **drop
        ):
            self.show_only(self.plane, self.growing.diagram, self.growing.score)
            if trials:
                self.growing.set(step.tree, "")
            else:
                self.growing.split(step)
            self.growing.tag_impurities(self.criterion)
            self.show(working)
            self.move(1.2)
        self.hide(working)
        self.growing.diagram.leaf_width, self.growing.diagram.tags = 0, {}

    def search(self, trials: Trials, step: Step) -> None:
        """A threshold crosses the plane once, its gain drawn as it goes, and comes back to the best."""
        plane, diagram, accent = self.plane, self.growing.diagram, self.theme.accent
        x = plane.x if plane.features[0] == trials.feature else plane.y
        chart = Chart(area=GAIN_CHART, x=x, y=Axis(self.words("label-gain"), 0, 1.3 * trials.gains.max() or 1))
        chart.put(gain=Curve(trials.edges, trials.gains, self.theme.text, steps=True, width=3))
        assert step.taken and step.taken.split.threshold is not None
        low, high, best = trials.edges[0], np.nextafter(trials.edges[-1], -np.inf), step.taken.split.threshold

        def try_at(threshold: float) -> None:
            trial = trials.at(threshold)
            plane.probe, diagram.tree = Split(trials.feature, threshold), trials.stumps[trial]
            self.growing.tag_impurities(self.criterion)
            chart.reach = max(chart.reach, threshold)
            chart.put(now=Pin(threshold, trials.gains[trial], accent, self.numbers.score(trials.gains[trial])))

        feature = self.names.feature(trials.feature)
        with self.beat("search", "grow-sweep", criterion=self.criterion, count=trials.count, feature=feature):
            plane.errors, diagram.key, chart.reach = False, self.words("grow-trying"), low
            try_at(low)
            self.show(chart)
            self.move(0.7)
            self.sweep(2.8, lambda progress: try_at(lerp(low, high, progress)))
            self.sweep(0.9, lambda progress: try_at(lerp(high, best, ease(progress))))
        plane.errors = True

    def next_split(self, step: Step, gains: bool) -> None:
        assert step.taken
        offer, tag = step.taken, self.words("split-tag", number=step.index)
        sizes = {"left": step.tree[offer.node + "L"].rows, "right": step.tree[offer.node + "R"].rows}
        rule = self.names.opening(self.names.rule(offer.split))
        facts: Facts = {"rule": rule, "gain": offer.gain, "weighted": offer.weighted_gain, **sizes}
        with self.beat(f"split-{step.index}", "grow-split", tag=tag, detail=self.effect(step), **facts):
            self.look_at(step)
            self.growing.split(step, 2.0 if step.index < 5 else 1.7, gains)

    def effect(self, step: Step) -> str:
        assert step.taken
        if step.imposed:
            best = step.greedy or step.taken
            verdict = (
                "none" if not step.greedy else "other" if best.weighted_gain > step.taken.weighted_gain else "same"
            )
            rival = {"rule": self.names.rule(best.split), "best": best.weighted_gain}
            return self.words("grow-imposed", weighted=step.taken.weighted_gain, greedy=verdict, **rival)
        if fixed := step.correct - self.growth.steps[step.index - 1].correct:
            return self.words("grow-fixes", count=fixed)
        if not step.taken.gain:
            return self.words("grow-gains-nothing")
        same = len({step.tree[step.taken.node + side].prediction for side in ("", "L", "R")}) == 1
        return self.words("grow-fixes-none", criterion=self.criterion, same=same)

    def look_at(self, step: Step | None) -> None:
        """Zooms to the step's rows if they are few, taking in the next steps' too if that spares a move."""
        view = self.whole_view
        if step and (rows := small_action(self.data, step)) is not None:
            if self.plane.fan and self.plane.shows(rows):
                return
            for later in self.growth.steps[step.index + 1 : NARRATED + 1]:
                if (more := small_action(self.data, later)) is not None:
                    joined = np.concatenate([rows, more])
                    rows = joined if self.plane.window(joined, 0.3, view)[1] <= 0.55 else rows
            window, share = self.plane.window(rows, 0.3, view)
            view = window if share <= 0.55 else view
        if view != (self.plane.x.span, self.plane.y.span):
            close = view != self.whole_view
            self.plane.newest = self.growing.diagram.newest = None
            self.sweep(1.2, self.plane.zoom(*view), glide(self.plane, radius=10 if close else 8, fan=float(close)))

    def ask_next(self, step: Step) -> None:
        letters = self.growing.tag_letters(step.waiting)
        first, second = step.waiting[:2]
        ranking: Facts = {"letter": letters[first.node], "weighted": first.weighted_gain}
        ranking |= {"second": letters[second.node], "runner": second.weighted_gain}
        tied = first.weighted_gain == second.weighted_gain
        with self.ask("ask-next", "grow-ask-next", choices=list(letters.values()), tied=tied, **ranking):
            self.plane.newest = self.growing.diagram.newest = None

    def show_queue(self, step: Step) -> None:
        self.growing.set(step.tree)
        self.growing.tag_gains(step.waiting)
        self.move(0.7)
        self.growing.light(step.waiting[0].node)

    def offers(self, step: Step) -> None:
        with self.beat("queue", "grow-queue"):
            self.show_queue(step)

    def weigh(self, step: Step) -> None:
        working = Working(weighted_gain_sum(self.words, step.tree, step.waiting[0], self.theme.accent), SUM_AT)
        diagram, area = self.growing.diagram, self.growing.diagram.area
        with self.beat("weigh", "grow-weigh"):
            diagram.area = area._replace(bottom=SUM_AT[1] - 50)
            self.show_queue(step)
            self.show(working)
            self.move(0.8)
        self.hide(working)
        diagram.area = area

    def time_lapse(self, steps: list[Step]) -> None:
        with self.beat("more", "grow-more", count=len(steps)):
            self.look_at(None)
            for index in np.unique(np.linspace(0, len(steps) - 1, 12).round().astype(int)):
                self.growing.set(steps[index].tree, steps[index].node)
                self.move(0.5)

    def ending(self) -> None:
        tree, grown = self.growth.tree, self.growth.steps[-1].tree
        reasons = Counter(self.growth.stops.values())
        reason = max(reasons, key=lambda reason: (reason != "pure", reason != "identical", reasons[reason]))
        score: Facts = {"count": len(grown.leaves), "right": rows_right(grown, self.data), "total": len(self.data)}
        with self.beat("grown", "grow-grown", detail=self.words("grow-stop", reason=reason), **score):
            self.growing.set(grown)
            self.look_at(None)
        if len(tree.leaves) < len(grown.leaves):
            sizes: Facts = {"kept": len(tree.leaves), "grown": len(grown.leaves)}
            with self.beat("pruned", "grow-pruned", alpha=self.numbers.exact(self.options.ccp_alpha or 0), **sizes):
                self.growing.set(tree)
                self.move(1.2)
        if clash := inseparable(self.data, self.growth):
            leaf, point = clash
            tallies = [
                self.words("grow-tally", count=round(count), label=self.names.label(label))
                for label, count in enumerate(leaf.counts)
                if count
            ]
            mix = self.words("list-and", first=", ".join(tallies[:-1]), last=tallies[-1])
            where = self.numbers.point([self.names.value(feature, point[feature]) for feature in self.plane.features])
            with self.beat("limit", "grow-limit", count=leaf.rows, mix=mix, point=where):
                window, _ = self.plane.window(point[None], 0.08, self.whole_view)
                self.growing.diagram.focus = leaf.id
                self.sweep(1.6, self.plane.zoom(*window), glide(self.plane, radius=16, fan=2.6))
