"""What may truly be said as a tree grows: the placeholders and second line of each of grow.ftl's captions."""

from cartlib.stage.fitting import said_within
from cartlib.stage.growth.view import View
from cartlib.stage.names import Names
from cartlib.stage.story import Facts, Story
from cartlib.stage.sums import amount, digits_to_part, left_after
from cartlib.studies.films.grow import Unfolding
from cartlib.studies.scoring import Scorecard
from cartlib.studies.trials import Trials
from cartlib.tree import Node, Split, Step, Tree
from cartlib.tree.arrays import Floats

WIDEST_RULE = 640  # at the smallest size of text; the sentence round it takes the rest of a line
MOST_TALLIES = 3


class Narrator:
    def __init__(self, story: Story, names: Names, unfolding: Unfolding, view: View) -> None:
        self.words, self.numbers, self.pen = story.words, story.numbers, story.pen()
        self.names, self.unfolding, self.view = names, unfolding, view
        self.setting: Facts = {
            "criterion": names.criterion_phrase(unfolding.grown.criterion),
            "numeric": unfolding.data.classes is None,
            "replayed": unfolding.replayed,
            "view": view.kind,
        }

    def _amount(self, value: float, extra_digits: int = 0) -> str:
        return amount(self.numbers, self.unfolding.grown, value, extra_digits)

    def _fall(self, before: float, after: float) -> Facts:
        extra = digits_to_part(self.unfolding.grown, before, after)
        return {"before": self._amount(before, extra), "after": self._amount(after, extra)}

    def _rule(self, split: Split, short: bool = False) -> str:
        """A rule in words is quoted, to stand in a sentence."""

        def say(names: Names) -> str:
            if split.threshold is None or split.missing_left:
                return self.words("quoted", text=names.question(split, short=short))
            return names.rule(split, short=short)

        return said_within(self.pen, self.names, say, WIDEST_RULE)

    def data(self) -> Facts:
        unfolding, asides = self.unfolding, []
        if unfolding.test:
            asides.append(self.words("grow-held-out", count=len(unfolding.test.data)))
        if self.view.sampled:
            asides.append(self.words("grow-sampled"))
        elif self.view.hides_rows():
            asides.append(self.words("grow-stacked"))
        if self.words.has(caveat := f"{unfolding.table.glossary or 'table'}-caveat"):
            asides.append(self.words(caveat))
        about = {"count": len(unfolding.data), "features": len(unfolding.data.features)}
        target = self.names.feature(None)
        target = self.words("quoted", text=target) if "?" in target else target
        return self.setting | about | {"target": target, "detail": " ".join(asides)}

    def root(self) -> Facts:
        tree, facts = self.unfolding.grown, self.setting.copy()
        if tree.counting != "rows" or not self.unfolding.counts_these_rows:
            sizes = {"count": tree.root.rows, "draws": round(tree.root.weight)}
            facts["detail"] = self.words("grow-counting", counting=tree.counting, **sizes)
        counts = tree.root.counts
        return facts | {"label": self._answer(tree.root.prediction), "tied": counts.count(max(counts, default=0)) > 1}

    def _answer(self, prediction: float) -> str:
        label = self.names.label(prediction)
        return self.words("quoted", text=label) if self.names.data.classes else label

    def _ties(self, step: Step) -> Facts:
        first = self._rule(step.ties[0], short=True) if step.ties else ""
        many = len(step.ties) > 1
        ties = self.words("grow-ties", first=first, count=len(step.ties) - 1) if many else first
        return {"tied": bool(step.ties), "ties": ties}

    def first_question(self, step: Step) -> Facts:
        assert step.taken
        answer = {"rule": self._rule(step.taken.split), "gain": self._amount(step.taken.gain)}
        return self.setting | self._ties(step) | answer

    def search(self, trials: Trials) -> Facts:
        return self.setting | {"count": trials.count, "feature": self.names.feature(trials.feature)}

    def first_split(self, step: Step) -> Facts:
        root = step.tree.root
        fall = {"before": self._amount(root.impurity), "falls": root.gain > 0}
        detail = self.words("grow-tie", view=self.view.kind, **self._ties(step)) if step.ties else self._effect(step)
        tag = self.words("split-tag", number=1)
        return self.first_question(step) | fall | {"tag": tag, "detail": detail}

    def split(self, step: Step, zooming: bool, weighed: bool) -> Facts:
        """Once weighting has been explained, the gain that is quoted is the weighted one."""
        assert step.taken
        offer, tree, effect = step.taken, step.tree, self._effect(step)
        return {
            "tag": self.words("split-tag", number=step.index),
            "detail": self.words("grow-zooming", effect=effect) if zooming and not step.imposed else effect,
            "rule": self._rule(offer.split, short=True),
            "weighed": weighed and not step.imposed,
            "left": tree[offer.node + "L"].rows,
            "right": tree[offer.node + "R"].rows,
            "gain": self._amount(offer.gain),
            "weighted": self._amount(offer.weighted_gain),
        }

    def _effect(self, step: Step) -> str:
        assert step.taken
        if step.imposed:
            ours, best = step.taken.weighted_gain, step.greedy or step.taken
            verdict = "none" if not step.greedy else "other" if best.weighted_gain > ours * (1 + 1e-9) else "same"
            gains = self._fall(best.weighted_gain, ours if verdict == "other" else best.weighted_gain)
            weighted = gains["after"] if verdict == "other" else self._amount(ours)
            rival = {"rule": self._rule(best.split), "best": gains["before"]}
            return self.words("grow-imposed", weighted=weighted, greedy=verdict, **rival)
        previous, rows = self.unfolding.growth.steps[step.index - 1], len(self.unfolding.data)
        if fixed := step.correct - previous.correct:
            return self.words("grow-fixes" if fixed > 0 else "grow-spoils", count=abs(fixed))
        if not step.taken.gain:
            return self.words("grow-gains-nothing")
        if self.unfolding.data.classes is not None:
            same = len({step.tree[step.taken.node + side].prediction for side in ("", "L", "R")}) == 1
            return self.words("grow-fixes-none", same=same, **self.setting)
        if step.index == 1:
            return self.words("grow-means")
        way = "same" if step.sse == previous.sse else "down" if step.sse < previous.sse else "up"
        return self.words("grow-error", way=way, **self.setting, **self._fall(previous.sse / rows, step.sse / rows))

    def offers(self, step: Step) -> Facts:
        id, tree = step.waiting[0].node, self.unfolding.grown
        return self.setting | self._fall(tree[id].impurity, left_after(tree, id))

    def next_question(self, step: Step, letters: dict[str, str]) -> Facts:
        first, second = step.waiting[:2]
        gains = self._fall(first.weighted_gain, second.weighted_gain)
        facts: Facts = {"letter": letters[first.node], "second": letters[second.node], "choices": [*letters.values()]}
        tied = first.weighted_gain == second.weighted_gain
        return self.setting | facts | {"weighted": gains["before"], "runner": gains["after"], "tied": tied}

    def _score(self, tree: Tree, card: Scorecard) -> Facts:
        mean = card.mean(tree)
        score = self._amount(mean) if card.data.classes is None else self.numbers.percent(mean, 1)
        right = 0 if card.data.classes is None else round(card.total(tree))
        return self.setting | {"count": len(tree.leaves), "right": right, "total": len(card.data), "score": score}

    def grown(self) -> Facts:
        unfolding = self.unfolding
        facts = self._score(unfolding.grown, unfolding.train)
        detail = self.words("grow-stop", reason=unfolding.stop, **facts)
        if not (unfolding.replayed or unfolding.test):
            detail += " " + self.words("grow-caution")
        if unfolding.data.classes and facts["right"] < facts["total"]:
            label, missed, count = unfolding.most_missed()
            facts["notes"] = [self.words("grow-missed", label=self._answer(label), missed=missed, count=count)]
        return facts | {"detail": detail}

    def pruned(self, alpha: float) -> Facts:
        kept, grown = len(self.unfolding.growth.tree.leaves), len(self.unfolding.grown.leaves)
        return {"alpha": self.numbers.exact(alpha), "kept": kept, "grown": grown, "whole": kept == grown}

    def tested(self, test: Scorecard) -> Facts:
        tree = self.unfolding.growth.tree
        return self._score(tree, test) | {"training": self._score(tree, self.unfolding.train)["score"]}

    def limit(self, leaf: Node, point: Floats, features: tuple[int, int]) -> Facts:
        names = Names(self.names.data, self.words, 18)
        tallies = [
            self.words("grow-tally", count=round(count), label=names.label(label))
            for label, count in enumerate(leaf.counts)
            if count
        ]
        mix = self.words("list-and", first=", ".join(tallies[:-1]), last=tallies[-1])
        mix = self.words("grow-classes", count=len(tallies)) if len(tallies) > MOST_TALLIES else mix
        where = self.numbers.point([names.value(feature, point[feature]) for feature in features])
        return {"count": leaf.rows, "mix": mix, "point": where, "features": len(self.unfolding.data.features)}
