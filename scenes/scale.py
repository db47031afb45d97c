"""A tree sees only the order along each axis: a stretch keeps that order, and a turn does not."""

from functools import partial

from cartlib.datasets import Dataset
from cartlib.stage import LEFT, Axis, Diagram, Facts, Plane, Rect, Silhouette, Sketch, glide
from cartlib.stage.boundaries.stretching import bend, draw_shadows
from cartlib.stage.boundaries.triptych import show_triptych
from cartlib.stage.boundaries.turning import Turning, even_view
from cartlib.stage.boundaries.wide_legend import WideLegend
from cartlib.stage.growing_tree import Growing
from cartlib.stage.legend import Key
from cartlib.stage.table_story import TableStory
from cartlib.studies.films.scale import DEGREES, reshaping
from cartlib.studies.scoring import rows_right
from cartlib.tree import Tree

SHAPE = Rect(960, 210, 1840, 830)


class ScaleAndRotation(TableStory):
    heading = "scale-title"

    def construct(self) -> None:
        self.study = study = reshaping(self.options.data)
        self.results |= study.records()
        self.data = study.original.data
        self.names = self.use(self.data)
        self.plane = Plane.of(self.names, reveal=0, legend=False, radius=12 if len(self.data) <= 30 else 7)
        self.legend = WideLegend(self.plane)
        self.growing = Growing(self, self.plane, Diagram(self.data, study.original.tree))
        self.figure: Diagram | Silhouette = self.growing.diagram
        if not Diagram(study.logged.data, study.logged.tree).fits(self.pen(), named=False):
            # Folded in different places, equal trees would look different.
            self.figure = Silhouette(self.data, study.original.tree, SHAPE, label=self.words("scale-shape"))
        before, after = study.leaves
        self.leaves: Facts = {"before": before, "after": after, "change": study.change, "degrees": DEGREES}

        with self.beat("tree", "scale-tree", count=len(self.data), **self.leaves):
            self.show(self.plane, self.legend)
            self.sweep(1.2, glide(self.plane, reveal=1))
            self.adopt(study.original.tree, self.data)
            self.show(self.figure, self.growing.score)
            self.move(1.0)
        self.stretch()
        self.turn()
        with self.beat("answer", "scale-answer", **self.leaves):
            show_triptych(self, self.plane, study)

    def adopt(self, tree: Tree, data: Dataset, newest: str | None = None) -> None:
        self.plane.data = self.growing.diagram.data = data
        self.growing.set(tree, newest)
        self.figure.tree, self.plane.errors = tree, rows_right(tree, data) < len(data)

    def stretch(self) -> None:
        study, plane, feature = self.study, self.plane, self.names.feature(0)
        shift, same = self.numbers.exact(study.shift), study.log_changes_nothing
        name = self.words("scale-log", feature=feature, shifted=bool(study.shift), shift=shift)
        plain, logarithmic = plane.x, Axis.around(name, study.logged.data.X[:, 0])
        order = Sketch(partial(draw_shadows, plane))
        stretch, undo = (bend(plane, plain, logarithmic, study.shift, *amounts) for amounts in ((0, 1), (1, 0)))
        if self.options.ask:
            with self.ask("ask-log", "scale-ask-log", feature=feature, same=same):
                pass
        with self.beat("stretch", "scale-stretch", feature=feature):
            self.show(order)
            self.move(0.6)
            self.sweep(2.8, stretch)
        with self.beat("regrow", "scale-regrow", same=same):
            plane.x = logarithmic
            self.adopt(study.logged.tree, study.logged.named(name))
            self.growing.diagram.focus = study.logged.first_to_ask(0)
            self.move(1.0)
        with self.beat("order", "scale-order", feature=feature):
            self.adopt(study.original.tree, self.data)
            undo(0)
            self.move(0.7)
            self.sweep(2.4, undo)
        self.hide(order)
        plane.x = plain

    def turn(self) -> None:
        study, plane = self.study, self.plane
        turned = study.turned.named(self.words("scale-turned-across"), self.words("scale-turned-up"))
        turning = Turning(plane, study, turned)
        if self.options.ask:
            with self.ask("ask-turn", "scale-ask-turn", **self.leaves):
                pass
        with self.beat("turn", "scale-turn", own=self.options.data is not None, **self.leaves):
            turning.begin()
            self.growing.diagram.key = self.words("scale-old-tree")
            self.show_only(plane, self.legend, turning.boxes, self.figure)
            self.move(0.4)
            self.sweep(1.2, plane.zoom(*turning.room()))
            self.sweep(2.6, turning.pose)
        with self.beat("steps", "scale-steps", **self.leaves):
            turning.ghost = True
            self.legend.extra = [Key(self.words("scale-old-cuts"), self.theme.muted, "dashes")]
            self.sweep(1.1, plane.zoom(*even_view(turned.X, LEFT)))
            self.show(self.growing.score)
            for step in study.turned.milestones(6):
                self.adopt(step.tree, turned, step.node)
                self.move(0.8)
                self.pause(0.4)
            self.growing.set(study.turned.tree)
