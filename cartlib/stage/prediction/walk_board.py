"""A new row's values, its box on the plane and its place in the tree, changing together."""

from dataclasses import replace
from functools import partial

import numpy as np

from cartlib.stage.axes import Axis
from cartlib.stage.diagram import Diagram
from cartlib.stage.figure import Sketch, glide
from cartlib.stage.fitting import said_within
from cartlib.stage.geometry import LEFT, Rect
from cartlib.stage.growing_tree import tree_scores
from cartlib.stage.growth.falling_rows import Stream
from cartlib.stage.growth.piled_rows import row_keys
from cartlib.stage.legend import colour_of, draw_legend
from cartlib.stage.names import Names
from cartlib.stage.pen import Pen
from cartlib.stage.plane import Plane
from cartlib.stage.pointers import Pointer, Veil
from cartlib.stage.prediction.rule_text import LINK_ROOM, SIZE, Clause, RowCard, Sentence, spelt
from cartlib.stage.prediction.travelling_rows import Traveller, arrivals
from cartlib.stage.readouts import Note, Score, Term
from cartlib.stage.story import Story
from cartlib.studies.films.walk import Answer, Walk
from cartlib.studies.scoring import Scorecard

TREE, CARD = Rect(920, 190, 1850, 800), Rect(100, 170, 820, 900)
RULE, WHOLE_TREE = Rect(910, 806, 1860, 912), Rect(80, 190, 1850, 800)


class WalkBoard:
    """Where there is no plane, a card of the row's values takes its place."""

    def __init__(self, story: Story, names: Names, walk: Walk) -> None:
        self.story, self.names, self.walk = story, names, walk
        self.label = names.label(walk.leaf.prediction)
        self.diagram, self.score = Diagram(walk.train, walk.tree, TREE, largest_scale=1.125), Score()
        asked = [answer.split.feature for answer in walk.answers]
        self.card = RowCard(names, walk.query, list(dict.fromkeys([*asked, *range(len(walk.query))])), CARD)
        self.plane = plane = self._plane(walk.plane) if walk.plane else None
        self.rule_area = RULE if plane else CARD
        self.legend = Sketch(self._draw_legend)
        self.stream: Stream | None = None
        self.veil = Veil(plane, plane.area) if plane else None
        self.token = Traveller(self.diagram, plane.spots(walk.query[None])[0] if plane else np.array([CARD.right, 300]))

    def _plane(self, features: tuple[int, int]) -> Plane:
        train = self.walk.train
        X = np.vstack([train.X, self.walk.test.X, self.walk.query])
        x, y = (Axis.around(self.names.axis(j), X[:, j], is_date=train.features[j].is_date) for j in features)
        return Plane(area=LEFT, x=x, y=y, data=train, features=features, reveal=0, errors=False)

    def _draw_legend(self, pen: Pen) -> None:
        """A plane has its own."""
        ringed = bool(self.stream and self.stream.wrong is not None and self.walk.train.classes)
        keys, kept = row_keys(pen, self.walk.train, ringed)
        draw_legend(pen, keys, (84, 158), 1400, kept)

    def enter(self) -> None:
        self.story.show(self.diagram, self.score)
        if self.plane:
            self.story.show(self.plane)
            self.story.sweep(1.4, glide(self.plane, reveal=1))
        else:
            self.story.show(self.legend)
            self.diagram.area = WHOLE_TREE

    def introduce(self) -> None:
        """The new row appears, and goes to the root."""
        self._look_up(None)
        self.diagram.area = TREE
        self.story.show(Pointer(self.plane, self.walk.query) if self.plane else self.card)
        self.story.move(0.8)
        self.story.show(self.token)
        self.story.sweep(1.3, glide(self.token, progress=1))

    def answers_in_view(self) -> list[Answer]:
        """As much of the path as a folded diagram shows."""
        whole_path = replace(self.diagram, focus=self.walk.leaf.id)
        whole_path.draw(self.story.pen())
        return [answer for answer in self.walk.answers if answer.child in whole_path.rects]

    def _look_up(self, feature: int | None) -> None:
        self.card.asked, pen = feature, self.story.pen()
        self.score.terms = [
            Term(
                pen.elide(spelt(self.names, j, self.walk.query), 330, 46, "Bold"),
                pen.elide(self.names.axis(j), 330),
                self.story.theme.accent if j == feature else None,
            )
            for j in self.walk.plane or ()
        ]

    def follow(self, *answers: Answer) -> None:
        """The row takes these edges while its box closes in."""
        token, end = self.token, answers[-1].child
        token.start, token.end, token.progress = answers[0].node, end, 0
        self.diagram.lit = [end[:depth] for depth in range(len(end) + 1)]
        self.diagram.unasked = end
        poses = [glide(token, progress=1)]
        if self.plane and self.veil:
            poses.append(glide(self.veil, box=self.plane.boxes(self.walk.tree)[end]))
        self.story.sweep(1.4, *poses)

    def answer(self, answer: Answer) -> None:
        """The question lights up with the value and the cut that it is about, and then the row moves on."""
        self.diagram.focus = answer.node
        self._look_up(answer.split.feature)
        if self.veil:
            self.story.show(self.veil)
            self.veil.cut = answer.split
        self.story.move(0.9)
        self.follow(answer)
        if self.veil:
            self.veil.cut = None

    def arrive(self) -> None:
        self._look_up(None)
        self.diagram.focus = self.walk.leaf.id
        if self.veil:
            theme = self.story.theme
            self.veil.fill = theme.washed(colour_of(theme, self.walk.train, self.walk.leaf.prediction))

    def spell_rule(self) -> None:
        """Each answer leaves its card and takes its place in a sentence."""
        clauses = self._clauses([[answer] for answer in self.walk.answers])
        self.sentence = Sentence(clauses, self.rule_area, stacked=not self.plane, arrived=0)
        self.story.hide(self.card, self.token)
        self.story.move(0.4)
        self.story.show(self.sentence)
        self.story.sweep(0.7 * min(len(clauses), 6), self.sentence.arrive)

    def shorten_rule(self) -> None:
        """The clauses that merge leave before the others move, so that none passes over another."""
        shorter = self._clauses(self.walk.conditions())
        self.sentence.gone = {clause.text for clause in self.sentence.clauses} - {clause.text for clause in shorter}
        self.story.move(0.5)
        self.sentence.clauses = shorter
        self.story.move(0.8)

    def paint_leaves(self) -> None:
        if self.plane and self.veil:
            self.plane.tree, self.plane.focus = self.walk.tree, self.walk.leaf.id
            self.story.hide(self.veil)
            self.story.move(1.2)

    def pour_test_rows(self) -> None:
        story, diagram, plane = self.story, self.diagram, self.plane
        diagram.lit, diagram.focus, self.score.terms = (), None, ()
        story.show_only(diagram, self.score, plane or self.legend)
        if plane:
            plane.data, plane.focus = self.walk.test, None
        else:
            diagram.area = WHOLE_TREE
        story.move(1.0)
        self.stream = arrivals(diagram, self.walk.test, plane)
        story.show(self.stream, Note(story.words("walk-key"), (diagram.area.centre[0], 910), 24, story.theme.muted))
        story.sweep(5.0, self.stream.flow)

    def show_scores(self) -> None:
        tree = self.walk.tree
        self.score.terms = tree_scores(
            self.story, tree, Scorecard(tree, self.walk.train), Scorecard(tree, self.walk.test)
        )
        if self.stream:
            self.stream.ring_errors(tree)
        if self.plane:
            self.plane.errors = True

    def _clauses(self, conditions: list[list[Answer]]) -> list[Clause]:
        names, leaf, rects = self.names, self.walk.leaf, self.diagram.rects
        clauses = []
        room = self.rule_area.width - LINK_ROOM
        for index, condition in enumerate(conditions):
            text = said_within(self.story.pen(), names, partial(_spell, condition), room, SIZE)
            source = rects[condition[0].node].centre if condition[0].node in rects else None
            link = self.story.words("walk-and" if index else "walk-if")
            clauses.append(Clause(link, text, self.story.theme.accent, source))
        colour, card = colour_of(self.story.theme, names.data, leaf.prediction), rects.get(leaf.id)
        return [*clauses, Clause(self.story.words("walk-then"), self.label, colour, card.centre if card else None)]


def _spell(condition: list[Answer], names: Names) -> str:
    """One answer, or a lower and an upper bound."""
    split = condition[0].split
    if len(condition) == 1:
        return names.rule(split, answer=condition[0].yes)
    low, high = (names.value(split.feature, answer.split.threshold or 0) for answer in condition)
    return names.words("walk-between", low=low, feature=names.feature(split.feature), high=high)
