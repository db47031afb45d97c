"""On XOR no first cut gains anything, yet two levels are perfect."""

from cartlib.stage import BESIDE, LEFT, Diagram, Facts, Plane, Rect, Story, Term, Working, glide
from cartlib.stage.boundaries.gain_search import GainSearch
from cartlib.stage.growing_tree import Growing
from cartlib.studies.films.xor import FLOOR, xor_study

OPENING_VIEW = Rect(460, 200, 1500, 830)


class XorFailure(Story):
    heading = "xor-title"

    def construct(self) -> None:
        self.study = study = xor_study(self.seed)
        self.results.update(study.results())
        self.names = self.about(study.data)
        self.criterion = self.names.criterion(study.floored.criterion)
        self.plane = Plane.of(self.names, area=OPENING_VIEW, reveal=0, errors=False)
        self.diagram = Diagram(study.data, study.floored, BESIDE._replace(bottom=560), leaf_width=290)
        self.growing = Growing(self, self.plane, self.diagram)
        self.search = GainSearch(self.growing, self.criterion)

        self.opening()
        if self.options.ask:
            with self.ask("ask-first", "xor-ask-first"):
                pass
        self.try_every_cut(0)
        self.try_every_cut(1)
        self.floor()
        self.impose()
        self.grow_freely()
        self.lesson()

    def opening(self) -> None:
        with self.beat("data", "xor-data"):
            self.show(self.plane)
            self.move(0.5)
            self.sweep(1.2, glide(self.plane, reveal=1))
        with self.beat("root", "xor-root", criterion=self.names.criterion_phrase(self.study.floored.criterion)):
            self.sweep(0.8, glide(self.plane, area=LEFT))
            self.growing.set(self.study.floored)
            self.growing.tag_impurities(self.criterion)
            self.show(self.diagram, self.growing.score, self.search.chart)
            self.move(0.8)

    def try_every_cut(self, feature: int) -> None:
        scan, column = self.study.scans[feature], self.study.data.features[feature].name
        facts: Facts = {"feature": self.names.feature(feature), "count": len(scan.found.gains), "gain": scan.top}
        with self.beat(f"sweep-{column}", f"xor-sweep-{column}", **facts):
            self.hide(self.growing.score)
            self.search.begin(scan)
            self.move(0.7)
            self.sweep(3.2, self.search.along(scan))
            self.sweep(0.6, self.search.back(scan))

    def floor(self) -> None:
        tree, floor = self.study.floored, self.numbers.exact(FLOOR)
        accuracy = self.numbers.percent(self.study.accuracy(tree))
        with self.beat("floor", "xor-floor", floor=floor, count=len(tree.leaves), accuracy=accuracy):
            self.growing.set(tree)
            self.show(self.growing.score)
            self.search.mark_floor(FLOOR, self.words("xor-floor-label", floor=floor))
            self.plane.errors = True
            self.move(0.6)

    def impose(self) -> None:
        _, first, *rest = self.study.imposed.steps
        assert first.taken and rest[0].taken
        with self.beat("imposed", "xor-imposed", rule=self.names.rule(first.taken.split), gain=first.taken.gain):
            self.hide(self.search.chart)
            self.diagram.area = BESIDE._replace(top=330)
            self.growing.split(first, 1.8)
            self.tag_gains()
        facts: Facts = {"rule": self.names.rule(rest[0].taken.split), "gain": rest[0].taken.gain}
        if self.options.ask:
            with self.ask("ask-next", "xor-ask-next", **facts):
                pass
        accuracy = self.numbers.percent(self.study.accuracy(rest[-1].tree))
        with self.beat("perfect", "xor-perfect", count=len(rest[-1].tree.leaves), accuracy=accuracy, **facts):
            self.diagram.area, self.diagram.leaf_width = BESIDE._replace(top=260), 0
            for step in rest:
                self.growing.split(step, 1.5)
            self.growing.cool()
            self.plane.probe, self.diagram.lit = rest[0].taken.split, [id for id in rest[-1].tree.nodes if id]
            self.tag_gains()
        self.diagram.lit = ()

    def tag_gains(self) -> None:
        nodes = self.diagram.tree.nodes.items()
        self.diagram.tags = {id: self.words("xor-gain-tag", gain=node.gain) for id, node in nodes if node.split}

    def grow_freely(self) -> None:
        study = self.study
        root, first, *rest = study.free.steps
        assert first.taken
        with self.beat("free", "xor-free", rule=self.names.rule(first.taken.split)):
            self.growing.set(root.tree)
            self.move(0.8)
            self.growing.split(first, 1.6)
            self.tag_gains()
        tipping = study.tipping
        assert tipping.taken
        with self.beat("tipped", "xor-tipped", rule=self.names.rule(tipping.taken.split), gain=tipping.taken.gain):
            for step in rest[: tipping.index - 1]:
                self.growing.split(step, 1.3)
            self.diagram.tags = {tipping.taken.node: self.words("xor-gain-tag", gain=tipping.taken.gain)}
        sizes: Facts = {"count": len(study.free.tree.leaves), "fewest": len(study.imposed.tree.leaves)}
        with self.beat("grown", "xor-grown", accuracy=self.numbers.percent(study.accuracy(study.free.tree)), **sizes):
            self.diagram.area = BESIDE
            for step in rest[tipping.index - 1 :]:
                self.growing.split(step, 1.3)
            self.growing.cool()

    def lesson(self) -> None:
        study, gain, floor = self.study, self.study.free.tree.root.gain, self.numbers.exact(FLOOR)
        sizes: Facts = {"kept": len(study.pruned.leaves), "count": len(study.free.tree.leaves)}
        with self.beat("lesson", "xor-lesson", gain=gain, total=study.total_gain, floor=floor, **sizes):
            self.growing.set(study.pruned)
            self.diagram.lit = list(study.pruned.nodes)
            self.diagram.area = BESIDE._replace(bottom=780)
            alone = Term(self.numbers.score(gain), self.words("xor-alone"))
            together = Term(self.numbers.score(study.total_gain), self.words("xor-together"), self.theme.accent)
            self.show(Working([alone, Term("→"), together], (BESIDE.centre[0], 848)))
            self.move(1.0)
