"""A new row drops through a tree, its path becomes a rule, and the held-out rows follow it."""

import numpy as np

from cartlib.stage import Facts, Story
from cartlib.stage.prediction.rule_text import spelt
from cartlib.stage.prediction.travelling_rows import MOST_FLOWING
from cartlib.stage.prediction.walk_board import WalkBoard
from cartlib.studies.films.walk import Answer, walk
from cartlib.studies.growing import split_records
from cartlib.studies.scoring import rows_right

NARRATED = 4  # questions


class PredictionWalk(Story):
    heading = "walk-title"

    def construct(self) -> None:
        self.walk = study = walk(self.options)
        self.names = self.about(study.train)
        self.results |= {"splits": split_records(study.growth, study.train), **study.records()}
        self.board = WalkBoard(self, self.names, study)
        self.setting: Facts = {
            "target": self.names.feature(None),
            "iris": self.options.data is None,
            "numeric": study.train.classes is None,
            "plane": study.plane is not None,
            "label": self.board.label,
        }

        self.opening()
        narrated = self.board.answers_in_view()[:NARRATED]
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
        with self.beat("tree", "walk-tree", count=len(study.train), leaves=len(study.tree.leaves), **self.setting):
            self.board.enter()
        with self.beat("new", "walk-new", **self.setting):
            self.board.introduce()
        if self.options.ask:
            answers = ", ".join(self.words("yes" if answer.yes else "no") for answer in study.answers)
            with self.ask("ask-leaf", "walk-ask-leaf", answers=answers, **self.setting):
                pass

    def question(self, number: int, answer: Answer) -> None:
        feature, query, tree = answer.split.feature, self.walk.query, self.walk.tree
        facts: Facts = {
            "rule": self.names.opening(self.names.rule(tree[answer.node].split or answer.split)),
            "value": spelt(self.names, feature, query),
            "gap": np.isnan(query[feature]),
            "yes": answer.yes,
            "count": tree[answer.child].rows,
        }
        with self.beat(f"question-{number}", "walk-question", tag=self.words("walk-tag", number=number), **facts):
            self.board.answer(answer)

    def verdict(self) -> None:
        count, agreeing = self.walk.leaf.rows, round(max(self.walk.leaf.counts, default=0))
        with self.beat("leaf", "walk-leaf", count=count, agreeing=agreeing, pure=agreeing == count, **self.setting):
            self.board.arrive()

    def rule(self) -> None:
        with self.beat("rule", "walk-rule"):
            self.board.spell_rule()
        if len(self.walk.conditions()) < len(self.walk.answers):
            with self.beat("merge", "walk-merge"):
                self.board.shorten_rule()
        with self.beat("rules", "walk-rules", count=len(self.walk.tree.leaves), **self.setting):
            self.board.paint_leaves()

    def held_out(self) -> None:
        study, count = self.walk, len(self.walk.test)
        with self.beat("held-out", "walk-held-out", count=count, shown=MOST_FLOWING, sampled=count > MOST_FLOWING):
            self.board.pour_test_rows()
        scores: Facts = {"train": study.score(study.train), "test": study.score(study.test)}
        right = rows_right(study.tree, study.test) if study.test.classes else 0
        with self.beat("score", "walk-score", right=right, count=count, **scores, **self.setting):
            self.board.show_scores()
