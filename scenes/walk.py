"""A new row drops through a tree, its path becomes a rule, and the held-out rows follow it."""

from dataclasses import replace

import numpy as np

from cartlib.stage import LEFT, Axis, Diagram, Facts, Plane, Rect, Score, Story, Term, glide
from cartlib.stage.descent import Flow, Traveller
from cartlib.stage.legend import colour_of
from cartlib.stage.sentence import Clause, RowCard, Sentence, spelt
from cartlib.stage.veil import Pointer, Veil
from cartlib.studies.growing import split_records
from cartlib.studies.walking import Answer, walk

TREE, RULE = Rect(920, 190, 1850, 800), Rect(910, 822, 1860, 928)
CARD, WHOLE_TREE = Rect(100, 170, 820, 900), Rect(80, 190, 1850, 830)
NARRATED = 4  # questions


class PredictionWalk(Story):
    heading = "walk-title"

    def construct(self) -> None:
        self.walk = study = walk(self.options)
        self.names = self.about(study.train)
        self.results |= {"splits": split_records(study.growth, study.train), **study.records()}
        self.diagram, self.score = Diagram(study.train, study.tree, TREE, largest_scale=1.125), Score()
        self.label = self.names.label(study.leaf.prediction)
        self.opening()
        self.newcomer()
        whole_path = replace(self.diagram, focus=study.leaf.id)
        whole_path.draw(self.pen())  # to learn how much of the path a folded diagram shows
        narrated = [answer for answer in study.answers[:NARRATED] if answer.child in whole_path.rects]
        for number, answer in enumerate(narrated, start=1):
            self.question(number, answer)
        if rest := study.answers[len(narrated) :]:
            with self.beat("more", "walk-more", count=len(rest)):
                self.follow(*rest)
        self.verdict()
        self.rule()
        self.held_out()

    def opening(self) -> None:
        study, self.plane = self.walk, None
        asked = [answer.split.feature for answer in study.answers]
        self.card = RowCard(self.names, study.query, list(dict.fromkeys([*asked, *range(len(study.query))])), CARD)
        with self.beat("tree", "walk-tree", count=len(study.train), leaves=len(study.tree.leaves)):
            self.show(self.diagram, self.score)
            if study.plane:
                X, dated = np.vstack([study.train.X, study.test.X, study.query]), study.train.features
                x, y = (Axis.around(self.names.axis(j), X[:, j], is_date=dated[j].is_date) for j in study.plane)
                self.plane = Plane(area=LEFT, x=x, y=y, data=study.train, features=study.plane, reveal=0, errors=False)
                self.show(self.plane)
                self.sweep(1.4, glide(self.plane, reveal=1))
            else:
                self.diagram.area = WHOLE_TREE

    def look_up(self, feature: int | None) -> None:
        self.card.asked, pen = feature, self.pen()
        self.score.terms = [
            Term(
                pen.elide(spelt(self.names, j, self.walk.query), 330, 46, "Bold"),
                pen.elide(self.names.axis(j), 330),
                self.theme.accent if j == feature else None,
            )
            for j in self.walk.plane or ()
        ]

    def newcomer(self) -> None:
        plane, query = self.plane, self.walk.query
        self.token = Traveller(self.diagram, plane.spots(query[None])[0] if plane else np.array([CARD.right, 300]))
        with self.beat("new", "walk-new", target=self.names.feature(None)):
            self.look_up(None)
            self.diagram.area = TREE
            self.show(Pointer(plane, query) if plane else self.card)
            self.move(0.8)
            self.show(self.token)
            self.sweep(1.3, glide(self.token, progress=1))
        if self.options.ask:
            with self.ask("ask-leaf", "walk-ask-leaf", label=self.label, count=len(self.walk.answers)):
                pass
        self.veil = Veil(plane, plane.area) if plane else None

    def follow(self, *answers: Answer) -> None:
        """The row takes these edges while its box closes in."""
        token, end = self.token, answers[-1].child
        token.start, token.end, token.progress = answers[0].node, end, 0
        self.diagram.lit = [end[:depth] for depth in range(len(end) + 1)]
        poses = [glide(token, progress=1)]
        if self.plane and self.veil:
            poses.append(glide(self.veil, box=self.plane.boxes(self.walk.tree)[end]))
        self.sweep(1.4, *poses)

    def question(self, number: int, answer: Answer) -> None:
        feature, query, tree = answer.split.feature, self.walk.query, self.walk.tree
        facts: Facts = {"value": spelt(self.names, feature, query), "gap": np.isnan(query[feature]), "yes": answer.yes}
        facts["rule"] = self.names.opening(self.names.rule(tree[answer.node].split or answer.split))
        tag = self.words("walk-tag", number=number)
        with self.beat(f"question-{number}", "walk-question", tag=tag, count=tree[answer.child].rows, **facts):
            self.diagram.focus = answer.node
            self.look_up(feature)
            if self.veil:
                self.show(self.veil)
                self.veil.cut = answer.split
            self.move(0.9)
            self.follow(answer)
            if self.veil:
                self.veil.cut = None

    def verdict(self) -> None:
        leaf, data = self.walk.leaf, self.walk.train
        agreeing = round(leaf.counts[int(leaf.prediction)]) if data.classes else 0
        facts: Facts = {"label": self.label, "count": leaf.rows, "agreeing": agreeing, "numeric": not data.classes}
        facts["pure"] = agreeing == leaf.rows
        with self.beat("leaf", "walk-leaf", **facts):
            self.look_up(None)
            self.diagram.focus = leaf.id
            if self.veil:
                self.veil.fill = self.theme.washed(colour_of(self.theme, data, leaf.prediction))

    def clauses(self, conditions: list[list[Answer]]) -> list[Clause]:
        names, leaf, rects = self.names, self.walk.leaf, self.diagram.rects
        clauses = []
        for index, (first, *upper) in enumerate(conditions):
            text = names.rule(first.split, answer=first.yes)
            if upper:
                low, high = (names.value(a.split.feature, a.split.threshold or 0) for a in (first, *upper))
                text = self.words("walk-between", low=low, feature=names.feature(first.split.feature), high=high)
            source = rects[first.node].centre if first.node in rects else None
            clauses.append(Clause(self.words("walk-and" if index else "walk-if"), text, self.theme.accent, source))
        colour, card = colour_of(self.theme, names.data, leaf.prediction), rects.get(leaf.id)
        return [*clauses, Clause(self.words("walk-then"), self.label, colour, card.centre if card else None)]

    def rule(self) -> None:
        study = self.walk
        sentence = Sentence(self.clauses([[a] for a in study.answers]), RULE if self.plane else CARD, not self.plane)
        with self.beat("rule", "walk-rule"):
            self.hide(self.card, self.token)
            self.move(0.4)
            self.show(sentence)
            self.sweep(0.7 * min(len(sentence.clauses), 6), lambda progress: setattr(sentence, "arrived", progress))
        with self.beat("rules", "walk-rules", count=len(study.tree.leaves), plane=bool(self.plane)):
            sentence.clauses = self.clauses(study.conditions())
            self.move(1.0)
            if self.plane and self.veil:
                self.plane.tree, self.plane.focus = study.tree, study.leaf.id
                self.hide(self.veil)
                self.move(1.2)

    def held_out(self) -> None:
        study, test, plane = self.walk, self.walk.test, self.plane
        flow = Flow(self.diagram, test, plane)
        with self.beat(
            "held-out", "walk-held-out", count=len(test), shown=len(flow.rows), sampled=len(flow.rows) < len(test)
        ):
            self.diagram.lit, self.diagram.focus, self.score.terms = (), None, ()
            self.diagram.key = self.words("walk-key")
            self.show_only(self.diagram, self.score, *([plane] if plane else []))
            if plane:
                plane.data, plane.focus = test, None
            else:
                self.diagram.area = WHOLE_TREE
            self.move(1.0)
            self.show(flow)
            self.sweep(5.0, lambda progress: setattr(flow, "progress", progress))
        scores: Facts = {"train": study.score(study.train), "test": study.score(test)}
        right = round(scores["test"] * len(test)) if test.classes else 0
        with self.beat("score", "walk-score", right=right, count=len(test), numeric=not test.classes, **scores):
            spell, kind = (self.numbers.percent, "accuracy") if test.classes else (self.numbers.score, "mse")
            self.score.terms = [
                Term(spell(score), self.words(f"label-{part}-{kind}"), getattr(self.theme, part))
                for part, score in scores.items()
            ]
            if plane:
                plane.errors = True
