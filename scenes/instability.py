"""One row changes class and the tree changes with it; then four bootstrap samples give four trees."""

import numpy as np

from cartlib.stage import BESIDE, Diagram, Facts, Names, Rect, Silhouette, Term, glide
from cartlib.stage.forest.story import EnsembleStory
from cartlib.stage.forest.unsteady import RivalBars, halo
from cartlib.stage.forest.vote_map import ClassLegend, Map, marked
from cartlib.studies.films.instability import Dispute, instability
from cartlib.tree import Tree

RIVALS = Rect(1270, 260, 1700, 830).grid(1, 2, (0, 150))
TRIPTYCH = Rect(80, 260, 1840, 720).grid(3)
LOWERED, QUARTET = Rect(80, 330, 1840, 790).grid(4), Rect(80, 260, 1840, 670).grid(4)
SQUARE, OVERLAID = Rect(80, 220, 900, 905).grid(2, 2, (30, 30)), Rect(1020, 220, 1840, 905)
# On the way from a row to a square, the last two drop below the others before they slide across.
DROPPED = [new._replace(left=old.left, right=old.left + new.width) for old, new in zip(QUARTET, SQUARE, strict=True)]
NAME_IN_A_PAIR = 20  # letters, when a caption holds two rules


class Instability(EnsembleStory):
    heading = "instability-title"

    def construct(self) -> None:
        self.study = study = instability(self.options.data, self.seed, self.options.flip)
        self.data, self.names = study.portion.data, self.use(study.portion.data)
        self.results = study.record()
        self.few = len(self.data) <= 20
        self.plane = Map.over(self.names, study.window, radius=14 if self.few else 8, reveal=0)
        self.diagram, self.halo = Diagram(self.data, study.before.tree, BESIDE), halo(self.plane, study.index)
        self.legend = ClassLegend(self.data, (80, 170), 1220)
        brief = Names(self.data, self.words, NAME_IN_A_PAIR)
        old, new = (brief.rule(study.rivals[end].split) for end in (0, -1))
        self.roots: Facts = {"old": old, "new": new, "outcome": study.outcome}
        self.flip()
        self.regrow()
        self.compare()
        self.resample()

    def put(self, tree: Tree, newest: str | None = None) -> None:
        self.plane.tree = self.diagram.tree = tree
        self.plane.newest = self.diagram.newest = newest
        self.score.terms = [Term.leaves(self.words, len(tree.leaves))]

    def flip(self) -> None:
        study, plane = self.study, self.plane
        with self.beat("tree", "instability-tree", count=len(self.data)):
            self.show_only(plane)
            self.sweep(1.2, glide(plane, reveal=1))
            self.put(study.before.tree)
            self.show(self.diagram)
            self.move(1.2)
        self.show(self.halo)
        if self.options.ask:
            lead, second = study.rivals[0].before, study.rivals[-1].before
            with self.ask("ask-root", "instability-ask", lead=lead, second=second, **self.roots):
                pass
        point = self.numbers.point([self.names.value(*each) for each in enumerate(self.data.X[study.index])])
        label, searched = self.names.label(study.changed.y[study.index]), self.options.flip is None
        with self.beat("flip", "instability-flip", point=point, label=label, number=study.row, searched=searched):
            self.move(0.8)
            plane.data = self.diagram.data = study.changed
            self.move(1)

    def regrow(self) -> None:
        study, plane, rivals = self.study, self.plane, self.study.rivals
        with self.beat("root", "instability-root", **self.roots):
            plane.tree, plane.probe, self.score.terms = None, rivals[0].split, []
            self.show_only(plane, self.halo, RivalBars(self.data, rivals, RIVALS[0], after=False))
            self.move(0.9)
            self.pause(1.2)
            plane.probe = rivals[-1].split
            self.show(RivalBars(self.data, rivals, RIVALS[1], after=True))
            self.move(1.4)
        sizes: Facts = {"before": len(study.before.tree.leaves), "after": len(study.after.tree.leaves)}
        with self.beat("regrown", "instability-regrown", outcome=study.outcome, **sizes):
            plane.probe = None
            self.show_only(plane, self.halo, self.diagram)
            for step in study.regrowth:
                self.put(step.tree, step.node)
                self.move(0.8)
            self.put(study.after.tree, "")

    def small(self, area: Rect, **state: object) -> Map:
        return self.plane.bare(area, data=self.data, radius=15 if self.few else 5.5, **state)

    def outline(self, tree: Tree, panel: Map) -> Silhouette:
        return Silhouette(self.data, tree, panel.area.inset(40)._replace(top=panel.area.bottom + 35, bottom=900))

    def show_dispute(self, area: Rect, dispute: Dispute, rows: bool) -> None:
        self.score.terms = [Term(self.numbers.percent(dispute.share), self.words("instability-disputed"))]
        label = self.words("instability-where")
        self.show(self.small(area, pixels=marked(self.theme, dispute.pixels), label=label, markers=rows))

    def compare(self) -> None:
        study, plane = self.study, self.plane
        before = self.small(TRIPTYCH[0], tree=study.before.tree, markers=True, label=self.words("instability-before"))
        with self.beat("compare", "instability-compare", share=self.numbers.percent(study.flip_dispute.share)):
            plane.axes = plane.legend = plane.errors = False
            plane.newest, self.score.terms = None, []
            self.hide(self.diagram)
            self.sweep(1.1, glide(plane, area=TRIPTYCH[1], radius=before.radius, during=(0.3, 1)))
            plane.label = self.words("instability-after")
            self.show(
                before, self.legend, self.outline(study.before.tree, before), self.outline(study.after.tree, plane)
            )
            self.move(0.7)
            self.show_dispute(TRIPTYCH[2], study.flip_dispute, rows=False)
            self.move(0.8)

    def resample(self) -> None:
        study = self.study
        panels = [self.small(area, draws=np.ones(len(self.data))) for area in LOWERED]

        def arrange(areas: list[Rect]) -> None:
            self.sweep(0.6, *(glide(panel, area=area) for panel, area in zip(panels, areas, strict=True)))

        with self.beat("resample", "instability-resample", count=len(self.data)):
            self.score.terms = []
            self.show_only(self.legend, *panels)
            self.move(0.8)
            self.legend.undrawn = True
            for number, (panel, draws) in enumerate(zip(panels, study.draws, strict=True), start=1):
                panel.draws, panel.counted = draws, self.few
                panel.label = self.words("instability-sample", number=number)
                self.move(0.6)
        with self.beat("samples", "instability-samples", count=study.boundaries):
            arrange(QUARTET)
            for panel, tree in zip(panels, study.trees, strict=True):
                panel.tree, panel.newest = tree, ""
                panel.label = self.names.question(tree.root.split) if tree.root.split else panel.label
                self.show(self.outline(tree, panel))
                self.move(0.8)
        share = self.numbers.percent(study.sample_dispute.share)
        with self.beat("answer", "instability-answer", share=share, count=study.boundaries):
            self.show_only(self.legend, *panels)
            for panel in panels:
                panel.label, panel.newest = "", None
            self.move(0.4)
            arrange(DROPPED)
            arrange(SQUARE)
            self.show_dispute(OVERLAID, study.sample_dispute, rows=True)
            self.move(0.9)
