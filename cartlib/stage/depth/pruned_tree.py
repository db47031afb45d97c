"""A tree being cut back: its branches fold up while their boxes merge and α moves along a chart."""

from dataclasses import dataclass

from cartlib.datasets import Dataset
from cartlib.stage.depth.branches import Branches
from cartlib.stage.depth.path_chart import PathChart
from cartlib.stage.diagram import Diagram
from cartlib.stage.figure import Figure, Sketch
from cartlib.stage.geometry import BESIDE, BODY, LEFT, Rect, ease, lerp
from cartlib.stage.legend import draw_legend, target_keys
from cartlib.stage.markers import MOST_DRAWN, draw_targets
from cartlib.stage.names import Names
from cartlib.stage.pen import Pen
from cartlib.stage.plane import CUT_Z, MARKER_Z, RING_Z, Plane
from cartlib.stage.readouts import Score, Term
from cartlib.stage.story import Facts, Story
from cartlib.studies.films.pruning import Pruned, Subtree
from cartlib.studies.scoring import score_of
from cartlib.tree import Tree

ABOVE_CHART, BELOW_TREE = Rect(960, 180, 1840, 420), Rect(1050, 500, 1840, 830)
WITHOUT_A_PLANE, FULL_HEIGHT = Rect(100, 230, 860, 860), Rect(1080, 220, 1840, 830)


@dataclass(eq=False)
class Mistakes(Figure):
    """A crowd of rows on a plane, faint except for those that the tree gets wrong."""

    plane: Plane
    rows: Dataset
    tree: Tree

    def draw(self, pen: Pen) -> None:
        rows, leaves = self.rows, len(self.tree.leaves)
        spots, wrong = self.plane.spots(rows.X), self.tree.predict(rows.X) != rows.y
        draw_targets(pen, "all", rows, rows.y, spots, 4.5, opacity=0.4, z=MARKER_Z)
        draw_targets(pen, ("wrong", leaves), rows, rows.y[wrong], spots[wrong], 6.5, z=MARKER_Z + 1)
        pen.rings(("rings", leaves), spots[wrong], pen.theme.text, 11, 1.6, z=RING_Z)


class Cutback:
    """A table that no plane can show gives the plane's place to the tree."""

    def __init__(self, story: Story, study: Pruned) -> None:
        self.story, self.study, self.subtree = story, study, study.path[0]
        train, full = study.parts.train, study.growth.tree
        self.plane = Plane.of(Names(flat, story.words), LEFT) if (flat := study.flat) else None
        self.tall = BESIDE.inset(30) if self.plane else WITHOUT_A_PLANE
        self.alone = self.tall if self.plane else Rect(200, 220, 1720, 880)
        self.short = ABOVE_CHART if self.plane else WITHOUT_A_PLANE
        self.branches = Branches(train, full, self.tall, within=full)
        self.backdrop = (self.plane, Sketch(self._mark_boxes)) if self.plane else (Sketch(self._name_colours),)
        self.scores = PathChart(story, study, BELOW_TREE if self.plane else FULL_HEIGHT)
        self.score, self.validated = Score(), False
        self.mistakes: Mistakes | None = None
        if self.plane:
            self.plane.data, self.plane.radius = train, _radius(train)

    def rest(self, subtree: Subtree) -> None:
        """Puts every figure at this subtree; the story's next motion shows it."""
        self._paint(subtree)
        self._read_out(subtree)
        if self.plane:
            self.plane.newest = None
        self.branches.tree, self.branches.towards, self.branches.doomed = subtree.stage.tree, None, ()

    def go(self, subtree: Subtree, seconds: float, alpha: float | None = None) -> None:
        """Folds or unfolds to this subtree, while the chart's guide slides to it and the score follows the guide."""
        branches, start, end = self.branches, self.subtree.stage.tree, subtree.stage.tree
        pruning = len(end.leaves) <= len(start.leaves)
        larger, smaller = (start, end) if pruning else (end, start)
        first, last = map(self.study.path.index, (self.subtree, subtree))
        leaping = abs(last - first) > 1  # the plane then shows each subtree on the way, instead of fading to the last

        def pose(progress: float) -> None:
            amount = ease(progress)
            branches.tree = start if progress == 0 else end if progress == 1 else larger
            branches.towards = smaller if 0 < progress < 1 else None
            branches.fold = amount if pruning else 1 - amount
            place = lerp(first, last, amount)
            nearest = self.study.path[round(place)]
            self._read_out(nearest, alpha if nearest is subtree else None)
            if leaping and nearest is not self.subtree:
                self._paint(nearest)
            if "now" in self.scores.chart.layers:
                self.scores.point_at(place)

        if not leaping:
            self._paint(subtree)
        self.story.sweep(seconds, pose)
        branches.doomed = ()

    def doom(self, subtree: Subtree) -> None:
        """Accents the branches that this subtree lacks."""
        leaves = subtree.stage.tree.leaves
        self.branches.doomed = tuple(leaf.id for leaf in leaves if self.branches.tree[leaf.id].split)

    def show_chart(self) -> None:
        self.scores.point_at(self.study.path.index(self.subtree))
        self.story.show(self.scores.chart, self.scores.price)

    def show_cards(self) -> Diagram:
        """The subtree's cards replace its shape. They count training rows, so those return to the plane."""
        train = self.study.parts.train
        if self.plane:
            self.plane.data = self.branches.data = train
            self.plane.markers, self.plane.radius = True, _radius(train)
        if self.mistakes:
            self.story.hide(self.mistakes)
        self.story.hide(self.branches, *((self.scores.chart, self.scores.price) if self.plane else ()))
        self.story.move(0.4)
        cards = Diagram(train, self.subtree.stage.tree, self.tall.inset(-20)._replace(top=270))
        self.story.show(cards)
        return cards

    def validate(self) -> None:
        """The validation rows take the training rows' place, and join the score."""
        self.validated, held, plane = True, self.study.parts.held, self.plane
        if plane and held.classes and len(held) <= MOST_DRAWN:
            plane.markers, self.mistakes = False, Mistakes(plane, held, self.subtree.stage.tree)
            self.story.show(self.mistakes)
        elif plane:
            plane.data = self.branches.data = held
            plane.radius = _radius(held)
        self._read_out(self.subtree)

    def facts(self, subtree: Subtree) -> Facts:
        """The subtree against the full tree, on the validation rows."""
        held, full = self.study.parts.held, self.study.path[0]
        before, after = (self._printed(each.validation_errors, held) for each in (full, subtree))
        return {
            "count": subtree.stage.n_leaves,
            "grown": full.stage.n_leaves,
            "measure": "accuracy" if held.classes else "mse",
            "same": before == after,
            "before": before,
            "after": after,
        }

    def _printed(self, errors: float, rows: Dataset) -> str:
        if rows.classes is None:
            return self.story.numbers.brief(score_of(errors, rows))
        return self.story.numbers.percent(score_of(errors, rows), 1)

    def _paint(self, subtree: Subtree) -> None:
        self.subtree = subtree
        if self.plane:
            self.plane.tree = subtree.stage.tree
        if self.mistakes:
            self.mistakes.tree = subtree.stage.tree

    def _read_out(self, subtree: Subtree, alpha: float | None = None) -> None:
        story, parts = self.story, self.study.parts
        self.scores.price.text = f"α = {story.numbers.exact(subtree.alpha if alpha is None else alpha)}"
        leaves, kind = subtree.stage.n_leaves, "accuracy" if parts.train.classes else "mse"
        scores = (
            (subtree.train_errors, parts.train, f"pruning-train-{kind}", story.theme.train),
            (subtree.validation_errors, parts.held, f"pruning-validation-{kind}", story.theme.validation),
        )
        self.score.terms = [Term.leaves(story.words, leaves)] + [
            Term(self._printed(errors, rows), story.words(label), colour)
            for errors, rows, label, colour in scores[: 1 + self.validated]
        ]

    def _mark_boxes(self, pen: Pen) -> None:
        branches, accent = self.branches, pen.theme.accent
        if not (self.plane and (branches.doomed or branches.lit)):
            return
        boxes = self.plane.boxes()
        for id in (*branches.doomed, *branches.lit):
            if id in branches.lit and (split := branches.tree[id].split):
                pen.line(("cut", id), self.plane.cut_across(split, boxes[id])[0], accent, 4.5, z=CUT_Z + 1)
            elif id in boxes:
                pen.box(id, boxes[id], None, accent, 4, z=CUT_Z + 1)

    def _name_colours(self, pen: Pen) -> None:
        beside_chart = self.scores.chart in self.story.canvas.figures
        draw_legend(pen, target_keys(pen, self.branches.data), (80, 170), 940 if beside_chart else BODY.width)


def _radius(rows: Dataset) -> float:
    return 8 if len(rows) <= 200 else 5.5
