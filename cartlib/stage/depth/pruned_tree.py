"""A tree being cut back: its branches fold up while their boxes merge and α moves along a chart."""

from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from cartlib.datasets import Dataset
from cartlib.stage import outlines
from cartlib.stage.axes import Axis
from cartlib.stage.chart import Chart, Curve, Guide
from cartlib.stage.figure import Sketch
from cartlib.stage.geometry import BESIDE, LEFT, XY, Array, Rect, ease, lerp
from cartlib.stage.names import Names
from cartlib.stage.pen import Pen
from cartlib.stage.plane import CUT_Z, Plane
from cartlib.stage.readouts import Score, Term
from cartlib.stage.silhouette import Level, Silhouette
from cartlib.stage.story import Story
from cartlib.studies.films.pruning import Pruned, Subtree
from cartlib.studies.scoring import score_of
from cartlib.tree import Tree

ABOVE_CHART, BELOW_TREE = Rect(960, 180, 1840, 470), Rect(1050, 550, 1840, 830)
WITHOUT_A_PLANE, FULL_HEIGHT = Rect(80, 200, 880, 860), Rect(1080, 220, 1840, 830)
MOST_TICKS = 6


@dataclass(eq=False)
class Branches(Silhouette):
    """What has been pruned from `within` stays as a faint trace."""

    doomed: tuple[str, ...] = ()  # the branches under these nodes are accented
    towards: Tree | None = None  # the subtree into which it folds
    fold: float = 0

    def places(self) -> dict[str, XY]:
        places = _outline(self.data, self.within or self.tree, self.area)[0]
        if self.towards is None:
            return places
        stubs: dict[str, XY] = {}
        for id in self.tree.nodes:
            stubs[id] = places[id] if id in self.towards.nodes else stubs[id[:-1]]
        return {
            id: (lerp(places[id][0], x, self.fold), lerp(places[id][1], y, self.fold)) for id, (x, y) in stubs.items()
        }

    def levels(self) -> list[Level]:
        """Folding moves the nodes of an unchanged tree."""
        return self.lay_out() if self.towards else super().levels()

    def draw(self, pen: Pen) -> None:
        super().draw(pen)
        trace = _outline(self.data, self.within or self.tree, self.area)[1]
        pen.path("trace", trace, pen.theme.washed(pen.theme.line, 2), 1.5, z=-1)
        places = self.places()
        below = [id for id in self.tree.nodes if id[:-1].startswith(self.doomed)]
        pen.path("doomed", _edges(places, below), pen.theme.accent, 5, z=1)
        pen.rings(("links", self.doomed), [places[id] for id in self.doomed], pen.theme.accent, 15, 3, z=3)


@lru_cache(maxsize=2)
def _outline(data: Dataset, whole: Tree, area: Rect) -> tuple[dict[str, XY], Array]:
    """The whole tree's places and edges, which no pruning moves."""
    places = Silhouette(data, whole, area).places()
    return places, _edges(places, list(whole.nodes))


def _edges(places: dict[str, XY], into: list[str]) -> Array:
    return outlines.segments([places[id[:-1]] for id in into if id], [places[id] for id in into if id])


class Cutback:
    """A table that no plane can show gives the plane's place to the tree."""

    def __init__(self, story: Story, study: Pruned) -> None:
        self.story, self.study, self.subtree = story, study, study.path[0]
        train, full = study.parts.train, study.growth.tree
        self.plane = Plane.of(Names(flat, story.words), LEFT) if (flat := study.flat) else None
        self.tall = BESIDE.inset(30) if self.plane else WITHOUT_A_PLANE
        self.short = ABOVE_CHART if self.plane else WITHOUT_A_PLANE
        self.branches = Branches(train, full, self.tall, within=full)
        self.backdrop = (self.plane, Sketch(self._outline_doomed)) if self.plane else ()
        self.chart, self.score, self.validated = self._chart(), Score(), False
        self.view(train)

    def rest(self, subtree: Subtree) -> None:
        """Puts every figure at this subtree; the story's next motion shows it."""
        self._tell(subtree)
        self.branches.tree, self.branches.towards, self.branches.doomed = subtree.stage.tree, None, ()

    def go(self, subtree: Subtree, seconds: float, alpha: float | None = None) -> None:
        """Folds or unfolds to this subtree, while the chart's guide slides to α."""
        branches, start, end = self.branches, self.subtree.stage.tree, subtree.stage.tree
        pruning = len(end.leaves) <= len(start.leaves)
        larger, smaller = (start, end) if pruning else (end, start)
        guide = self.chart.layers.get("alpha")
        low, high = self.chart.x.span
        target = min(max(subtree.alpha if alpha is None else alpha, low), high)

        def pose(progress: float) -> None:
            amount = ease(progress)
            branches.tree = start if progress == 0 else end if progress == 1 else larger
            branches.towards = smaller if 0 < progress < 1 else None
            branches.fold = amount if pruning else 1 - amount
            if isinstance(guide, Guide):
                value = guide.value * (target / guide.value) ** amount
                self.chart.put(alpha=replace(guide, value=value))
                self.chart.reach = max(self.chart.reach, value)

        self._tell(subtree)
        self.story.sweep(seconds, pose)
        self.rest(subtree)

    def view(self, rows: Dataset) -> None:
        self.branches.data = rows
        if self.plane:
            self.plane.data, self.plane.radius = rows, 8 if len(rows) <= 200 else 5.5

    def curve(self, validation: bool) -> Curve:
        theme, path, parts = self.story.theme, self.study.path, self.study.parts
        edges = np.clip([*(subtree.stage.alpha for subtree in path), np.inf], *self.chart.x.span)
        if validation:
            scores = [score_of(subtree.validation_errors, parts.held) for subtree in path]
            return Curve(edges, scores, theme.validation, self.story.words("label-validation"), steps=True)
        scores = [score_of(subtree.train_errors, parts.train) for subtree in path]
        return Curve(edges, scores, theme.train, self.story.words("label-train"), steps=True)

    def printed(self, errors: float, rows: Dataset) -> str:
        if rows.classes is None:
            return self.story.numbers.brief(score_of(errors, rows))
        return self.story.numbers.percent(score_of(errors, rows), 1)

    def _tell(self, subtree: Subtree) -> None:
        self.subtree, story, parts = subtree, self.story, self.study.parts
        if self.plane:
            self.plane.tree = subtree.stage.tree
        leaves, kind = subtree.stage.n_leaves, "accuracy" if parts.train.classes else "mse"
        scores = (
            (subtree.train_errors, parts.train, f"pruning-train-{kind}", story.theme.train),
            (subtree.validation_errors, parts.held, f"pruning-validation-{kind}", story.theme.validation),
        )
        self.score.terms = [Term.leaves(story.words, leaves)] + [
            Term(self.printed(errors, rows), story.words(label), colour)
            for errors, rows, label, colour in scores[: 1 + self.validated]
        ]

    def _chart(self) -> Chart:
        words, path, parts = self.story.words, self.study.path, self.study.parts
        weakest = min(subtree.stage.alpha for subtree in path if subtree.stage.alpha)
        x = Axis(
            words("pruning-axis-alpha"),
            weakest / 1.8,
            1.8 * path[-1].stage.alpha,
            log=True,
            spell=self.story.numbers.brief,
        )
        ticks = [float(f"{tick:.1g}") for tick in x.round_ticks(MOST_TICKS) if x.low <= tick <= x.high]
        x = replace(x, ticks=ticks[:: 1 + (len(ticks) - 1) // MOST_TICKS])
        scores = [score_of(subtree.train_errors, parts.train) for subtree in path]
        scores += [score_of(subtree.validation_errors, parts.held) for subtree in path]
        if parts.train.classes:
            y = Axis(words("label-accuracy"), max(min(scores) - 0.06, 0), 1.03, style="percent")
        else:
            y = Axis(words("criterion-squared-error"), 0, 1.1 * max(scores), spell=self.story.numbers.brief)
        y = replace(y, ticks=y.round_ticks(7))
        return Chart(area=BELOW_TREE if self.plane else FULL_HEIGHT, x=x, y=y, reach=x.low)

    def _outline_doomed(self, pen: Pen) -> None:
        boxes = self.plane.boxes() if self.plane and self.branches.doomed else {}
        for id in self.branches.doomed:
            pen.box(id, boxes[id], None, pen.theme.accent, 4, z=CUT_Z + 1)
