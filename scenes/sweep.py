"""The search for a split, threshold by threshold, on a table small enough to check by hand."""

import numpy as np

from cartlib.stage import (
    BESIDE,
    LEFT,
    Bar,
    Bars,
    Diagram,
    Facts,
    Plane,
    Rect,
    Story,
    Working,
    glide,
    lerp,
)
from cartlib.stage.growing import Growing
from cartlib.stage.strip import Strip, point_at, strips_for
from cartlib.stage.sums import gain_sum
from cartlib.stage.veil import Pointer, Veil
from cartlib.studies.growing import split_records
from cartlib.studies.sweeping import Scan, search, winner
from cartlib.tree import Step

OPENING_VIEW = Rect(560, 200, 1360, 830)
SUM_AT = (1385, 862)
STUMP = Rect(920, 548, 1850, 820)
BARS = Rect(370, 290, 760, 800)
NARRATED = 3  # splits


class ThresholdSweep(Story):
    heading = "sweep-title"

    def construct(self) -> None:
        self.search = search(self.options)
        data, (root, *steps) = self.search.data, self.search.growth.steps
        self.names = self.about(data)
        self.results |= {"splits": split_records(self.search.growth, data), "candidates": self.search.records()}
        self.criterion = self.names.criterion(root.tree.criterion)
        self.plane = Plane.of(self.names, OPENING_VIEW, reveal=0, radius=13 if len(data) <= 30 else 8)
        self.growing = Growing(self, self.plane, Diagram(data, root.tree))
        self.strips = first, second = strips_for(self.plane, self.search.scans(steps[0]), self.words("label-gain"))

        self.opening()
        self.one_gain(first)
        self.first_feature(first)
        self.second_feature(first, second)
        self.choose(steps[0])
        for step in steps[:NARRATED]:
            if step.index == 2 and not step.imposed:
                self.again(step)
            self.split(step)
        self.ending(steps)

    def best(self, scan: Scan) -> Facts:
        return {"rule": self.names.rule(scan.best), "gain": scan.top, "count": len(scan.found.gains)}

    def opening(self) -> None:
        count, total = len(self.search.data), self.search.table_size
        with self.beat("data", "sweep-data", count=count, total=total, sampled=count < total):
            self.show(self.plane)
            self.move(0.5)
            self.sweep(1.2, glide(self.plane, reveal=1))
        if (row := self.search.flipped) is not None:
            where = self.numbers.point(self.names.value(feature, value) for feature, value in enumerate(row.X[0]))
            with self.beat("flip", "sweep-flip", number=self.options.flip, point=where):
                self.show(Pointer(self.plane, row.X[0], int(row.y[0])))
        with self.beat("sort", "sweep-sort"):
            self.show_only(self.plane)
            self.sweep(0.8, glide(self.plane, area=LEFT))
            for strip in self.strips:
                self.show(strip)
                self.sweep(1.5, glide(strip, landed=1))

    def show_stump(self, scan: Scan, threshold: float) -> None:
        self.growing.diagram.tree = stump = scan.stump(scan.found.thresholds[scan.at(threshold)])
        self.growing.tag_impurities(self.criterion)
        self.working.terms = gain_sum(self.words, stump, "", self.theme.accent)

    def one_gain(self, strip: Strip) -> None:
        scan, diagram = strip.scan, self.growing.diagram
        threshold = scan.found.thresholds[len(scan.found.gains) // 2]
        self.working = Working([], SUM_AT, size=36)
        with self.beat("gain", "sweep-gain", criterion=self.criterion):
            strip.set(threshold)
            diagram.area, diagram.largest_scale, diagram.leaf_width = STUMP, 1, 220
            self.show_stump(scan, threshold)
            self.show_only(self.plane, strip, diagram, self.working)
            self.move(1.0)
        if self.options.ask:
            with self.ask("ask-count", "sweep-ask-count", feature=self.names.feature(0), **self.best(scan)):
                pass

    def first_feature(self, strip: Strip) -> None:
        scan = strip.scan

        def follow(_: float) -> None:
            self.show_stump(scan, strip.threshold or 0)

        with self.beat("sweep", "sweep-slide"):
            self.sweep(0.7, strip.slide(scan.edges[0]), follow)
            self.sweep(4.5, strip.cross, follow)
            self.sweep(0.8, strip.slide(scan.found.thresholds[scan.widest]), follow)
        low, high = scan.edges[scan.widest : scan.widest + 2]
        with self.beat("flat", "sweep-flat"):
            strip.band = scan.widest
            for share in (0.1, 0.9, 0.5):
                self.sweep(0.7, strip.slide(lerp(low, high, share)))
        with self.beat("midpoints", "sweep-midpoints", **self.best(scan)):
            strip.band, strip.midpoints = None, True
            self.move(0.7)
            self.sweep(1.0, strip.slide(scan.best.threshold or 0), follow)

    def second_feature(self, first: Strip, second: Strip) -> None:
        self.show_only(self.plane, first, second)
        self.plane.probe, first.leading, second.midpoints = None, False, True
        with self.beat("second", "sweep-second", feature=self.names.feature(1), **self.best(second.scan)):
            self.move(0.8)
            self.sweep(3.0, second.cross)
            self.sweep(0.9, second.slide(second.scan.best.threshold or 0))

    def choose(self, step: Step) -> None:
        offer = step.greedy or step.taken
        assert offer and step.taken
        scans = [strip.scan for strip in self.strips]
        best = winner(scans, offer.split)
        (other,) = (scan for scan in scans if scan is not best)
        rival: Facts = {"runner": other.top, "other": self.names.rule(other.best)}
        tied = bool(np.isclose(best.top, other.top, atol=0))
        with self.beat("winner", "sweep-winner", tied=tied, **rival, **self.best(best)):
            point_at(self.strips, best.best)
            self.move(0.8)
        if step.imposed:
            facts: Facts = {"rule": self.names.rule(step.taken.split), "gain": step.taken.gain, "best": best.top}
            with self.beat("imposed", "sweep-imposed", **facts):
                point_at(self.strips, step.taken.split)
                self.move(0.8)

    def again(self, step: Step) -> None:
        assert step.taken
        plane = self.plane
        self.strips = strips_for(plane, self.search.scans(step), self.words("label-gain"))
        with self.beat("again", "sweep-again", count=step.tree[step.taken.node].rows):
            plane.newest, plane.errors, plane.focus = None, False, step.taken.node
            self.show_only(plane, Veil(plane, plane.boxes()[step.taken.node]))
            self.move(0.5)
            self.show(*self.strips)
            self.sweep(1.3, *(glide(strip, landed=1) for strip in self.strips))
            for strip in self.strips:
                strip.midpoints = True
                self.sweep(1.3, strip.cross)
                strip.threshold, strip.leading = None, False
            point_at(self.strips, step.taken.split)
            self.move(0.8)

    def split(self, step: Step) -> None:
        assert step.taken
        rule, tag = self.names.rule(step.taken.split), self.words("split-tag", number=step.index)
        facts: Facts = {"gain": step.taken.gain, "count": step.tree[step.taken.node].rows, "imposed": step.imposed}
        with self.beat(f"split-{step.index}", "sweep-split", tag=tag, rule=rule, **facts):
            if step.index == 1:
                self.growing.diagram = Diagram(self.search.data, step.tree, BESIDE._replace(top=190, bottom=825))
            self.plane.errors = True
            if self.plane.probe:
                self.show_only(self.plane, self.growing.diagram, self.growing.score)
                self.growing.set(step.tree, step.node)
                self.move(1.2)
            else:
                self.hide(self.working)
                self.growing.split(step)
            self.working.terms = gain_sum(self.words, step.tree, step.taken.node, self.theme.accent)
            self.working.at = (SUM_AT[0], min(440 + 180 * step.tree.depth, SUM_AT[1]))
            self.show(self.working)

    def bar(self, step: Step, largest: bool) -> Bar:
        assert step.taken
        name = self.words("sweep-bar", number=step.index, rule=self.names.rule(step.taken.split))
        colour = self.theme.accent if largest else self.theme.line
        return Bar(name, step.taken.gain, colour, self.numbers.score(step.taken.gain))

    def ending(self, steps: list[Step]) -> None:
        self.hide(self.working)
        self.growing.diagram.area = BESIDE
        if steps[NARRATED:]:
            with self.beat("more", "sweep-more", count=len(steps) - NARRATED, capped=bool(steps[-1].waiting)):
                for step in steps[NARRATED:]:
                    self.growing.set(step.tree, step.node)
                    self.move(0.7)
        tree, (id, deepest) = self.search.growth.tree, self.search.largest_gain()
        facts: Facts = {"deepest": deepest, "gain": tree[id].gain, "count": tree[id].rows, "root": not id}
        with self.beat("gains", "sweep-gains", weighted=tree.weighted_gain(id), **facts):
            self.growing.set(tree)
            self.growing.light(id)
            self.move(0.6)
            self.sweep(0.4, glide(self.plane, opacity=0))
            self.show(bars := Bars([self.bar(step, step.node == id) for step in steps], BARS, tree[id].gain or 1))
            bars.heading = self.words("label-gain")
            self.move(0.9)
        with self.beat("answer", "sweep-answer", count=len(self.results["candidates"]), leaves=len(tree.leaves)):
            self.growing.light(None)
            self.hide(bars)
            self.move(0.4)
            self.sweep(0.4, glide(self.plane, opacity=1))
