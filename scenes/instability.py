"""One row changes class and the tree changes with it; then four bootstrap samples give four trees."""

import numpy as np

from cartlib.stage import BESIDE, Bar, Bars, Diagram, Facts, Names, Pen, Rect, Silhouette, Sketch, Term, glide
from cartlib.stage.forest.story import EnsembleStory
from cartlib.stage.forest.vote_map import Map, marked
from cartlib.stage.legend import Key, draw_legend, target_keys
from cartlib.studies.films.instability import Dispute, instability
from cartlib.tree import Tree

TRIPTYCH = Rect(80, 260, 1840, 890).grid(3)
QUARTET = Rect(80, 260, 1840, 670).grid(4)
LOWERED = Rect(80, 330, 1840, 790).grid(4)
SQUARE = Rect(80, 220, 900, 905).grid(2, 2, (30, 30))
OVERLAID = Rect(1020, 220, 1840, 905)
RIVALS = Rect(1270, 260, 1700, 830).grid(1, 2, (0, 150))
NAME_IN_A_PAIR = 20  # letters, when a caption holds two rules


class Instability(EnsembleStory):
    heading = "instability-title"

    def construct(self) -> None:
        self.study = study = instability(self.options.data, self.seed, self.options.flip)
        self.data, self.names = study.portion.data, self.work_on(study.portion)
        self.results = study.record()
        self.few = len(self.data) <= 20
        self.plane = Map.over(self.names, study.window, radius=14 if self.few else 8, reveal=0)
        self.diagram = Diagram(self.data, study.before.tree, BESIDE)
        self.legend = Sketch(lambda pen: draw_legend(pen, self.keys(pen), (80, 170), 1100))
        self.extra_keys: list[Key] = []
        self.flip()
        self.regrow()
        self.compare()
        self.resample()

    def keys(self, pen: Pen) -> list[Key]:
        return [*target_keys(pen, self.data), *self.extra_keys]

    def put(self, tree: Tree, newest: str | None = None) -> None:
        self.plane.tree = self.diagram.tree = tree
        self.plane.newest = self.diagram.newest = newest
        self.score.terms = [Term.leaves(self.words, len(tree.leaves))]

    def flip(self) -> None:
        study, plane, index = self.study, self.plane, self.study.index
        with self.beat("tree", "instability-tree", count=len(self.data)):
            self.show_only(plane)
            self.sweep(1.2, glide(plane, reveal=1))
            self.put(study.before.tree)
            self.show(self.diagram)
            self.move(1.2)
        spot = self.data.X[[index]]
        self.halo = Sketch(
            lambda pen: pen.dots(
                "halo", plane.spots(spot), self.theme.accent, 2.2 * plane.radius + 6, opacity=0.5, z=19
            )
        )
        self.show(self.halo)
        old, new = study.rivals[0], study.rivals[-1]
        brief = Names(self.data, self.words, NAME_IN_A_PAIR)
        self.roots: Facts = {"old": brief.rule(old.split), "new": brief.rule(new.split)}
        self.roots["outcome"] = "held" if old is new else "tied" if study.tied else "won"
        if self.options.ask:
            with self.ask("ask-root", "instability-ask", **self.roots):
                pass
        point = self.numbers.point([self.names.value(feature, spot[0, feature]) for feature in (0, 1)])
        label, searched = self.names.label(study.changed.y[index]), self.options.flip is None
        with self.beat("flip", "instability-flip", point=point, label=label, number=study.row, searched=searched):
            self.move(0.8)
            plane.data = self.diagram.data = study.changed
            self.move(1)

    def regrow(self) -> None:
        study, theme = self.study, self.theme
        high = max(max(rival.before, rival.after) for rival in study.rivals) or 1

        def weigh(gains: list[float], moment: str, area: Rect, winner: int) -> Bars:
            bars = [
                Bar(
                    self.names.rule(rival.split, short=True), gain, theme.muted, self.numbers.score(gain), id=str(place)
                )
                for place, (rival, gain) in enumerate(zip(study.rivals, gains, strict=True))
            ]
            bars[winner], self.plane.probe = bars[winner]._replace(colour=theme.accent), study.rivals[winner].split
            return Bars(bars, area, high, self.words(f"instability-gain-{moment}"), 340, 32)

        with self.beat("root", "instability-root", **self.roots):
            self.plane.tree, self.score.terms = None, []
            self.show_only(
                self.plane, self.halo, weigh([rival.before for rival in study.rivals], "before", RIVALS[0], 0)
            )
            self.move(0.9)
            self.pause(1.2)
            self.show(weigh([rival.after for rival in study.rivals], "after", RIVALS[1], -1))
            self.move(1.4)
        sizes: Facts = {"before": len(study.before.tree.leaves), "after": len(study.after.tree.leaves)}
        with self.beat("regrown", "instability-regrown", outcome=self.roots["outcome"], **sizes):
            self.show_only(self.plane, self.halo, self.diagram)
            steps = study.after.steps[1:]
            self.plane.probe = None
            for index in np.unique(np.linspace(0, len(steps) - 1, 5).round().astype(int)):
                self.put(steps[index].tree, steps[index].node)
                self.move(0.8)
            self.put(study.after.tree, "")

    def small(self, area: Rect, **state: object) -> Map:
        plain = {"axes": False, "legend": False, "errors": False, "radius": 15 if self.few else 5.5}
        return Map.over(self.names, self.study.window, area, **plain | state)

    def disputed(self, area: Rect, dispute: Dispute, rows: bool = False) -> Map:
        self.score.terms = [Term(self.numbers.percent(dispute.share), self.words("instability-disputed"))]
        return self.small(
            area, pixels=marked(self.theme, dispute.pixels), label=self.words("instability-where"), markers=rows
        )

    def compare(self) -> None:
        study, plane = self.study, self.plane
        before = self.small(TRIPTYCH[0], tree=study.before.tree, label=self.words("instability-before"))
        with self.beat("compare", "instability-compare", share=self.numbers.percent(study.flip_dispute.share)):
            plane.axes = plane.legend = plane.errors = False
            plane.newest, self.score.terms = None, []
            self.hide(self.diagram)
            self.sweep(1.1, glide(plane, area=TRIPTYCH[1], radius=before.radius, during=(0.3, 1)))
            plane.label = self.words("instability-after")
            self.show(before, self.legend)
            self.move(0.7)
            self.show(self.disputed(TRIPTYCH[2], study.flip_dispute))
            self.move(0.8)

    def resample(self) -> None:
        study, trees = self.study, self.study.trees
        panels = [self.small(area, markers=False, draws=np.ones(len(self.data))) for area in LOWERED]

        def arrange(areas: list[Rect]) -> None:
            self.sweep(0.6, *(glide(panel, area=area) for panel, area in zip(panels, areas, strict=True)))

        with self.beat("resample", "instability-resample", count=len(self.data)):
            self.score.terms = []
            self.show_only(self.legend, *panels)
            self.move(0.8)
            self.extra_keys = [Key(self.words("ensemble-never-drawn"), self.theme.text, "ring")]
            for number, (panel, draws) in enumerate(zip(panels, study.draws, strict=True), start=1):
                panel.draws, panel.counted = draws, self.few
                panel.label = self.words("instability-sample", number=number)
                self.move(0.6)
        with self.beat("samples", "instability-samples", count=study.boundaries):
            arrange(QUARTET)
            for panel, tree in zip(panels, trees, strict=True):
                panel.tree, panel.newest = tree, ""
                panel.label = self.names.question(tree.root.split) if tree.root.split else panel.label
                self.show(Silhouette(self.data, tree, panel.area.inset(40)._replace(top=705, bottom=900)))
                self.move(0.8)
        share = self.numbers.percent(study.sample_dispute.share)
        with self.beat("answer", "instability-answer", share=share, count=study.boundaries):
            self.show_only(self.legend, *panels)
            for panel in panels:
                panel.label, panel.newest = "", None
            self.move(0.4)
            # The last two drop below the others before they slide across.
            dropped = [
                new._replace(left=old.left, right=old.left + new.width)
                for old, new in zip(QUARTET, SQUARE, strict=True)
            ]
            arrange(dropped)
            arrange(SQUARE)
            self.show(self.disputed(OVERLAID, study.sample_dispute, rows=True))
            self.move(0.9)
