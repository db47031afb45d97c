"""A new row drops through a tree, its path becomes a rule, and the held-out rows follow it."""

import numpy as np

from cartlib.datasets import Dataset
from cartlib.stage import Facts, Note, Rect, Story, Term, glide
from cartlib.stage.pointers import Pointer
from cartlib.stage.prediction.rule_text import Sentence, spelt
from cartlib.stage.prediction.travelling_rows import Flow
from cartlib.stage.prediction.walk_board import CARD, TREE, WalkBoard
from cartlib.studies.films.walk import Answer, walk
from cartlib.studies.growing import split_records
from cartlib.studies.scoring import rows_right

RULE, WHOLE_TREE = Rect(910, 806, 1860, 912), Rect(80, 190, 1850, 800)
NARRATED = 4  # questions
MOST_COUNTED = 600  # past this many rows, a score is a percentage


class PredictionWalk(Story):
    heading = "walk-title"

    def construct(self) -> None:
        self.walk = study = walk(self.options)
        self.names = self.about(study.train)
        self.results |= {"splits": split_records(study.growth, study.train), **study.records()}
        self.board = board = WalkBoard(self, self.names, study)
        self.plane, self.diagram, self.score = board.plane, board.diagram, board.score
        self.opening()
        self.newcomer()
        narrated = board.answers_in_view()[:NARRATED]
        for number, answer in enumerate(narrated, start=1):
            self.question(number, answer)
        if rest := study.answers[len(narrated) :]:
            with self.beat("more", "walk-more", count=len(rest)):
                self.board.follow(*rest)
        self.verdict()
        self.rule()
        self.held_out()

    def opening(self) -> None:
        study = self.walk
        facts: Facts = {"target": self.names.feature(None), "iris": self.options.data is None}
        with self.beat("tree", "walk-tree", count=len(study.train), leaves=len(study.tree.leaves), **facts):
            self.show(self.diagram, self.score)
            if self.plane:
                self.show(self.plane)
                self.sweep(1.4, glide(self.plane, reveal=1))
            else:
                self.diagram.area = WHOLE_TREE

    def newcomer(self) -> None:
        plane, query = self.plane, self.walk.query
        with self.beat("new", "walk-new", target=self.names.feature(None), plane=bool(plane)):
            self.board.look_up(None)
            self.diagram.area = TREE
            self.show(Pointer(plane, query) if plane else self.board.card)
            self.move(0.8)
            self.show(self.board.token)
            self.sweep(1.3, glide(self.board.token, progress=1))
        if self.options.ask:
            answers = ", ".join(self.words("yes" if answer.yes else "no") for answer in self.walk.answers)
            with self.ask("ask-leaf", "walk-ask-leaf", label=self.board.label, answers=answers):
                pass

    def question(self, number: int, answer: Answer) -> None:
        feature, query, tree = answer.split.feature, self.walk.query, self.walk.tree
        facts: Facts = {"value": spelt(self.names, feature, query), "gap": np.isnan(query[feature]), "yes": answer.yes}
        facts["rule"] = self.names.opening(self.names.rule(tree[answer.node].split or answer.split))
        tag = self.words("walk-tag", number=number)
        with self.beat(f"question-{number}", "walk-question", tag=tag, count=tree[answer.child].rows, **facts):
            self.board.answer(answer)

    def verdict(self) -> None:
        leaf, data = self.walk.leaf, self.walk.train
        agreeing = round(leaf.counts[int(leaf.prediction)]) if data.classes else 0
        facts: Facts = {
            "label": self.board.label,
            "count": leaf.rows,
            "agreeing": agreeing,
            "numeric": not data.classes,
        }
        facts["pure"] = agreeing == leaf.rows
        with self.beat("leaf", "walk-leaf", **facts):
            self.board.arrive()

    def rule(self) -> None:
        study = self.walk
        sentence = Sentence(
            self.board.clauses([[a] for a in study.answers]), RULE if self.plane else CARD, not self.plane
        )
        with self.beat("rule", "walk-rule"):
            self.hide(self.board.card, self.board.token)
            self.move(0.4)
            self.show(sentence)
            self.sweep(0.7 * min(len(sentence.clauses), 6), lambda progress: setattr(sentence, "arrived", progress))
        if len(conditions := study.conditions()) < len(study.answers):
            with self.beat("merge", "walk-merge"):
                sentence.clauses = self.board.clauses(conditions)
                self.move(1.0)
        with self.beat("rules", "walk-rules", count=len(study.tree.leaves), plane=bool(self.plane)):
            if self.plane and self.board.veil:
                self.plane.tree, self.plane.focus = study.tree, study.leaf.id
                self.hide(self.board.veil)
                self.move(1.2)

    def held_out(self) -> None:
        study, test, plane = self.walk, self.walk.test, self.plane
        flow = Flow(self.diagram, test, plane)
        with self.beat(
            "held-out", "walk-held-out", count=len(test), shown=len(flow.rows), sampled=len(flow.rows) < len(test)
        ):
            self.diagram.lit, self.diagram.focus, self.score.terms = (), None, ()
            self.show_only(self.diagram, self.score, *([plane] if plane else []))
            if plane:
                plane.data, plane.focus = test, None
            else:
                self.diagram.area = WHOLE_TREE
            self.move(1.0)
            self.show(flow, Note(self.words("walk-key"), (self.diagram.area.centre[0], 910), 24, self.theme.muted))
            self.sweep(5.0, lambda progress: setattr(flow, "progress", progress))
        scores: Facts = {"train": study.score(study.train), "test": study.score(test)}
        right = rows_right(study.tree, test) if test.classes else 0
        with self.beat("score", "walk-score", right=right, count=len(test), numeric=not test.classes, **scores):
            self.score.terms = [
                Term.leaves(self.words, len(study.tree.leaves)),
                self.scored("train", study.train),
                self.scored("test", test),
            ]
            flow.errors = True
            if plane:
                plane.errors = True

    def scored(self, part: str, rows: Dataset) -> Term:
        study = self.walk
        if not rows.classes:
            value, kind = self.numbers.score(study.score(rows)), "mse"
        elif max(len(study.train), len(study.test)) > MOST_COUNTED:
            value, kind = self.numbers.percent(study.score(rows), 1), "accuracy"
        else:
            value, kind = self.words("part-of-whole", part=rows_right(study.tree, rows), whole=len(rows)), "correct"
        return Term(value, self.words(f"label-{part}-{kind}"), getattr(self.theme, part))
