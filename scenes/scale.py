"""A tree sees only the order along each axis: a stretch keeps that order, and a turn does not."""

from dataclasses import replace
from functools import partial

import numpy as np

from cartlib.datasets import Dataset, Feature
from cartlib.stage import (
    LEFT,
    Axis,
    Diagram,
    Facts,
    Note,
    Plane,
    Rect,
    Silhouette,
    Sketch,
    Story,
    ease,
    glide,
)
from cartlib.stage.boundaries.warped_plane import Stretched, Tilted, draw_shadows, even_view, pane_like
from cartlib.stage.growing_tree import Growing
from cartlib.stage.legend import draw_legend, target_keys
from cartlib.studies.films.scale import DEGREES, reshaping
from cartlib.studies.scoring import rows_right
from cartlib.tree import Tree

SHAPE = Rect(960, 210, 1840, 830)
TRIPTYCH = Rect(80, 250, 1840, 754).grid(3, gap=(40, 0))


class ScaleAndRotation(Story):
    heading = "scale-title"

    def construct(self) -> None:
        self.study = study = reshaping(self.options.data)
        self.results |= study.records()
        self.data, self.own = study.original.data, self.options.data is not None
        self.names = self.about(self.data)
        self.plane = Plane.of(self.names, reveal=0, radius=12 if len(self.data) <= 30 else 7)
        self.x, self.y = self.plane.x, self.plane.y
        self.growing = Growing(self, self.plane, Diagram(self.data, study.original.tree))
        self.figure: Diagram | Silhouette = self.growing.diagram
        if not Diagram(study.logged.data, study.logged.tree).fits(self.pen(), named=False):
            # Folded in different places, equal trees would look different.
            self.figure = Silhouette(self.data, study.original.tree, SHAPE, label=self.words("scale-shape"))
        before, after = study.leaves
        self.leaves: Facts = {"before": before, "after": after, "change": study.change, "degrees": DEGREES}

        count, total = len(self.data), study.table_size
        width = len((self.options.data or self.data).features)
        with self.beat(
            "tree", "scale-tree", count=count, total=total, sampled=count < total, width=width, **self.leaves
        ):
            self.show(self.plane)
            self.sweep(1.2, glide(self.plane, reveal=1))
            self.adopt(study.original.tree, self.data)
            self.show(self.figure, self.growing.score)
            self.move(1.0)
        self.stretch()
        self.turn()
        self.ending()

    def adopt(self, tree: Tree, data: Dataset, newest: str | None = None) -> None:
        self.plane.data = self.growing.diagram.data = data
        self.growing.set(tree, newest)
        self.figure.tree, self.plane.errors = tree, rows_right(tree, data) < len(data)

    def stretch(self) -> None:
        study, plane, feature = self.study, self.plane, self.names.feature(0)
        name = self.words(
            "scale-log", feature=feature, shifted=bool(study.shift), shift=self.numbers.exact(study.shift)
        )
        logged = replace(study.logged.data, features=(Feature(name), self.data.features[1]))
        target, same = Axis.around(name, logged.X[:, 0]), study.log_changes_nothing
        order = Sketch(partial(draw_shadows, plane))
        axis = Stretched(self.x.label, *self.x.span, style=self.x.style, target=target, shift=study.shift, amount=0)

        def bend(amount: float) -> None:
            plane.x = replace(axis, amount=ease(amount))

        if self.options.ask:
            with self.ask("ask-log", "scale-ask-log", feature=feature, same=same):
                pass
        with self.beat("stretch", "scale-stretch", feature=feature):
            self.show(order)
            self.move(0.6)
            self.sweep(2.8, bend)
        with self.beat("regrow", "scale-regrow", same=same):
            plane.x = target
            self.adopt(study.logged.tree, logged)
            asking = (id for id, node in study.logged.tree.nodes.items() if node.split and node.split.feature == 0)
            self.growing.diagram.focus = next(asking, None)
            self.move(1.0)
        with self.beat("order", "scale-order", feature=feature):
            self.adopt(study.original.tree, self.data)
            bend(1)
            self.move(0.7)
            self.sweep(2.4, lambda progress: bend(1 - progress))
        self.hide(order)
        plane.x = self.x

    def turn(self) -> None:
        study, plane, view = self.study, self.plane, (self.x.span, self.y.span)
        names = [self.words(f"scale-turned-{axis}") for axis in ("across", "up")]
        turned = replace(study.turned.data, features=tuple(map(Feature, names)))
        tilted = Tilted(plane, study.original.tree, view, lambda X: X)

        corners = np.array([(x, y) for x in self.x.span for y in self.y.span])
        swept = np.vstack([study.turn(corners, degrees) for degrees in range(DEGREES + 1)])

        def spin(degrees: float) -> None:
            tilted.carry = lambda X: study.turn(X, degrees)
            plane.data = replace(turned, X=study.turn(self.data.X, degrees))

        if self.options.ask:
            with self.ask("ask-turn", "scale-ask-turn", **self.leaves):
                pass
        with self.beat("turn", "scale-turn", own=self.own, **self.leaves):
            spin(0)
            plane.x, plane.y = map(Axis, names, *study.turn(np.transpose(view), 0).tolist())
            plane.tree, self.growing.diagram.key = None, self.words("scale-old-tree")
            self.show_only(plane, Sketch(tilted.draw), self.figure)
            self.move(0.4)
            self.sweep(1.2, plane.zoom(*even_view(swept, LEFT, 0.005)))
            self.sweep(2.6, lambda progress: spin(DEGREES * ease(progress)))
        with self.beat("steps", "scale-steps", **self.leaves):
            tilted.ghost = True
            self.sweep(1.1, plane.zoom(*even_view(turned.X, LEFT, 0.07)))
            self.show(self.growing.score)
            steps = study.turned.growth.steps
            for index in np.unique(np.linspace(min(1, len(steps) - 1), len(steps) - 1, 6).round().astype(int)):
                self.adopt(steps[index].tree, turned, steps[index].node)
                self.move(0.8)
                self.pause(0.4)
            self.growing.set(study.turned.tree)

    def ending(self) -> None:
        study, plane = self.study, self.plane
        versions = {"original": study.original, "logged": study.logged, "turned": study.turned}
        with self.beat("answer", "scale-answer", **self.leaves):
            self.show_only(plane)
            plane.axes = plane.legend = False
            self.move(0.4)
            x, y = even_view(study.turned.data.X, TRIPTYCH[2], 0.07)
            self.sweep(1.1, glide(plane, area=TRIPTYCH[2], radius=0.85 * plane.radius), plane.zoom(x, y))
            fades = []
            for area, (name, version) in zip(TRIPTYCH, versions.items(), strict=True):
                if version is not study.turned:
                    self.show(pane := pane_like(plane, area, version.data, version.tree))
                    fades.append(glide(pane, opacity=1))
                leaves, middle = self.words("leaves-counted", count=len(version.tree.leaves)), area.centre[0]
                changed = version is study.turned and study.change != "same"
                self.show(
                    Note(self.words(f"scale-label-{name}", degrees=DEGREES), (middle, area.top - 44), 34),
                    Note(leaves, (middle, area.bottom + 70), 46, self.theme.accent if changed else None, weight="Bold"),
                )
            self.show(Sketch(lambda pen: draw_legend(pen, target_keys(pen, self.data), (84, 896), 1700)))
            self.sweep(0.6, *fades)
