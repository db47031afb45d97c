"""The search for a split, threshold by threshold, on a table small enough to check by hand."""

from cartlib.stage import Facts, Story
from cartlib.stage.pointers import Pointer
from cartlib.stage.splits.gain_strip import Strip, point_at
from cartlib.stage.splits.search_board import SearchBoard
from cartlib.studies.films.sweep import search, winner
from cartlib.studies.growing import split_records
from cartlib.studies.thresholds import Scan
from cartlib.tree import Step

NARRATED = 3  # splits


class ThresholdSweep(Story):
    heading = "sweep-title"

    def construct(self) -> None:
        self.search = search(self.options)
        data, steps = self.search.data, list(self.search.growth.steps[1:])
        self.names = self.about(data)
        self.results |= {"splits": split_records(self.search.growth, data), "candidates": self.search.records()}
        self.board = SearchBoard(self, self.names, self.search)
        self.plane, self.growing = self.board.plane, self.board.growing
        first, second = self.board.strips

        self.opening()
        self.one_gain(first)
        self.first_feature(first)
        self.second_feature(first, second)
        self.choose(steps[0])
        for step in steps[:NARRATED]:
            self.split(step)
        self.ending(steps)

    def best(self, scan: Scan) -> Facts:
        return {"rule": self.names.rule(scan.best), "gain": scan.top, "count": len(scan.found.gains)}

    def opening(self) -> None:
        count, total = len(self.search.data), self.search.table_size
        width = len((self.options.data or self.search.data).features)
        facts: Facts = {"width": width, "numeric": self.search.data.classes is None}
        with self.beat("data", "sweep-data", count=count, total=total, sampled=count < total, **facts):
            self.board.enter()
        if (row := self.search.flipped) is not None:
            where = self.numbers.point(self.names.value(feature, value) for feature, value in enumerate(row.X[0]))
            with self.beat("flip", "sweep-flip", number=self.options.flip, point=where):
                self.show(Pointer(self.plane, row.X[0], int(row.y[0])))
        with self.beat("sort", "sweep-sort"):
            self.board.sort_rows()

    def one_gain(self, strip: Strip) -> None:
        scan = strip.scan
        with self.beat("threshold", "sweep-threshold", criterion=scan.criterion):
            self.board.try_cut(strip, scan.found.thresholds[len(scan.found.gains) // 2])
        with self.beat("gain", "sweep-gain"):
            self.board.show_gain()
        if self.options.ask:
            with self.ask("ask-count", "sweep-ask-count", feature=self.names.feature(0), **self.best(scan)):
                pass

    def first_feature(self, strip: Strip) -> None:
        scan, follow = strip.scan, self.board.follow(strip)
        with self.beat("sweep", "sweep-slide"):
            self.sweep(0.7, strip.slide(scan.edges[0]), follow)
            self.sweep(4.0, strip.cross, follow)
            self.sweep(0.8, strip.slide(scan.found.thresholds[scan.widest]), follow)
        with self.beat("flat", "sweep-flat"):
            self.board.wander(strip)
        with self.beat("midpoints", "sweep-midpoints", **self.best(scan)):
            strip.band, strip.midpoints = None, True
            follow(1)
            self.move(0.7)
            self.sweep(1.0, strip.slide(scan.best.threshold or 0), follow)

    def second_feature(self, first: Strip, second: Strip) -> None:
        self.show_only(self.plane, first, second)
        self.plane.probe, first.leading, second.midpoints = None, False, True
        with self.beat("second", "sweep-second", feature=self.names.feature(1), **self.best(second.scan)):
            self.move(0.8)
            self.sweep(2.2, second.cross)
            self.sweep(0.9, second.slide(second.scan.best.threshold or 0))

    def choose(self, step: Step) -> None:
        offer = step.greedy or step.taken
        assert offer and step.taken
        scans = [strip.scan for strip in self.board.strips]
        best = winner(scans, offer.split)
        (other,) = (scan for scan in scans if scan is not best)
        rival: Facts = {"runner": other.top, "other": self.names.rule(other.best)}
        tied = best.ties(other)
        with self.beat("winner", "sweep-winner", tied=tied, **rival, **self.best(best)):
            point_at(self.board.strips, best.best)
            self.move(0.8)
        if step.imposed:
            facts: Facts = {"rule": self.names.rule(step.taken.split), "gain": step.taken.gain, "best": best.top}
            with self.beat("imposed", "sweep-imposed", **facts):
                point_at(self.board.strips, step.taken.split)
                self.move(0.8)

    def split(self, step: Step) -> None:
        assert step.taken
        count, rule = step.tree[step.taken.node].rows, self.names.rule(step.taken.split)
        if step.index == 2 and not step.imposed:
            with self.beat("again", "sweep-again", count=count):
                self.board.search_leaf(step)
        facts: Facts = {"rule": rule, "gain": step.taken.gain, "count": count, "imposed": step.imposed}
        facts["tries"] = sum(record["node"] == step.node for record in self.results["candidates"])
        with self.beat(f"split-{step.index}", "sweep-split", tag=self.words("split-tag", number=step.index), **facts):
            self.board.split(step)

    def ending(self, steps: list[Step]) -> None:
        self.board.conclude()
        if steps[NARRATED:]:
            with self.beat("more", "sweep-more", count=len(steps) - NARRATED, capped=bool(steps[-1].waiting)):
                for step in steps[NARRATED:]:
                    self.growing.set(step.tree, step.node)
                    self.move(0.7)
        tree, (id, deepest) = self.search.growth.tree, self.search.largest_gain()
        facts: Facts = {"deepest": deepest, "gain": tree[id].gain, "count": tree[id].rows, "root": not id}
        with self.beat("gains", "sweep-gains", weighted=tree.weighted_gain(id), **facts):
            self.board.compare_gains(id)
        if len(steps) > 1:
            heaviest, *equals = self.search.heaviest()
            top = heaviest.node or ""
            lead = "shared" if equals else "same" if top == id else "new"
            with self.beat("weighted", "sweep-weighted", number=heaviest.index, lead=lead):
                self.board.weight_gains(top)
        with self.beat("answer", "sweep-answer", count=len(self.results["candidates"]), leaves=len(tree.leaves)):
            self.board.restore_plane()
