"""Our tree and scikit-learn's are matched node by node, and part only at a tie."""

from cartlib.stage import Diagram, Facts, Figure, Note, Pen, Rect, Score, Sketch, Story, Term
from cartlib.stage.comparison.score_table import Standings
from cartlib.stage.comparison.sideways_tree import Sideways, card_widths, footnote
from cartlib.stage.comparison.tied_rows import Heaps, Lineup
from cartlib.stage.legend import draw_legend, target_keys
from cartlib.stage.sums import amount
from cartlib.studies.films.scratch import Tie, compare
from cartlib.studies.scoring import score_of

HALVES = Rect(80, 200, 936, 920), Rect(990, 200, 1846, 920)
ALONE = Rect.around((960, HALVES[0].centre[1]), HALVES[0].width, HALVES[0].height)
BADGES = {"forced": "✓", "tie": "=", "different": "≠"}


class ScratchVsSklearn(Story):
    heading = "scratch-title"

    def construct(self) -> None:
        self.study = compare(self.options)
        self.results |= self.study.results()
        self.train, self.test = self.study.parts.train, self.study.parts.held
        self.names, self.score = self.about(self.train), Score()
        trees = {"ours": self.study.growth.tree, "sklearn": self.study.theirs}
        self.depth = max(tree.depth for tree in trees.values())
        widths = card_widths(self.pen(), self.names, list(trees.values()), HALVES[0].width)
        self.pair = [
            Sideways(self.train, tree, area, widths, self.words(f"scratch-{name}"), reach=0)
            for (name, tree), area in zip(trees.items(), HALVES, strict=True)
        ]
        self.key = Sketch(self.legend)

        self.opening()
        self.match()
        if self.study.tie:
            self.show_tie(self.study.tie)
        self.scores()
        self.ending()

    def legend(self, pen: Pen) -> None:
        draw_legend(pen, target_keys(pen, self.train), (84, 160), 840)
        if self.pair[0] in self.canvas.figures:
            pen.text("footnote", footnote(pen, self.pair), (1840, 162), colour=self.theme.muted, align="right")

    def opening(self) -> None:
        parts, (ours, theirs) = self.study.parts, self.pair
        facts: Facts = {"count": len(self.train), "depth": self.depth, "target": self.names.feature(None)}
        with self.beat("ours", "scratch-opening", pima=self.options.data is None, **facts):
            ours.area = ALONE
            self.show(ours, self.score, self.key)
            self.unfold(ours, 0.6)
        if self.options.ask:
            with self.ask("ask-same", "scratch-ask-same", **self.counts()):
                pass
        facts |= {"sampled": parts.used < parts.total, "used": parts.used, "total": parts.total}
        with self.beat("trees", "scratch-trees", encoded=self.study.encoded, **facts):
            ours.area = HALVES[0]
            self.move(0.9)
            self.show(theirs)
            self.unfold(theirs, 0.4)

    def unfold(self, tree: Sideways, seconds: float) -> None:
        for depth in range(tree.levels + 1):
            tree.reach = depth
            self.move(seconds)

    def counts(self) -> Facts:
        tally = self.study.tally()
        return {"count": tally.total(), "forced": tally["forced"], "ties": tally["tie"]}

    def mark(self, depth: int) -> None:
        found = {id: match for id, match in self.study.matches.items() if len(id) <= depth and match.twin is not None}
        self.pair[0].badges = {id: BADGES[match.verdict] for id, match in found.items()}
        self.pair[1].badges = {match.twin or "": BADGES[match.verdict] for match in found.values()}
        tally = self.study.tally(depth)
        tally["unmatched"] = tally["below"] + tally["different"]
        self.score.terms = [
            Term(self.numbers.fixed(tally[kind], 0), self.words(f"scratch-label-{kind}", count=tally[kind]), colour)
            for kind, colour in (("forced", None), ("tie", self.theme.accent), ("unmatched", self.theme.muted))
            if tally[kind] or kind == "forced"
        ]

    def match(self) -> None:
        root, tally = self.study.growth.tree.root, self.study.tally()
        assert root.split
        with self.beat(
            "root", "scratch-root", verdict=self.study.matches[""].verdict, rule=self.names.rule(root.split)
        ):
            self.mark(0)
        with self.beat("match", "scratch-match", below=tally["below"], **self.counts()):
            for depth in (*range(1, self.pair[0].levels - 1), self.depth):
                self.mark(depth)
                self.move(0.5)
                self.pause(0.4)
        if tally["different"]:
            with self.beat("different", "scratch-different", count=tally["different"]):
                pass

    def show_tie(self, tie: Tie) -> None:
        stumps: list[Figure] = []
        lineups, splits = [], []
        for stump, half, name in zip(tie.stumps, HALVES, ("ours", "rival" if tie.agreed else "sklearn"), strict=True):
            assert stump.root.split
            gain = self.words("scratch-gain", gain=amount(self.numbers, stump, stump.root.gain))
            stumps += [
                Note(self.words(f"scratch-split-{name}"), (half.centre[0], 222), 34, weight="Bold"),
                Diagram(self.train, stump, half._replace(top=275, bottom=600), newest=""),
                Note(gain, (half.centre[0], 635), 36, self.theme.accent, weight="Bold"),
            ]
            lineups.append(Lineup(tie.rows, stump.root.split, Rect(half.left + 20, 730, half.right - 20, 820)))
            splits.append(stump.root.split)
        ours, rival = map(self.names.rule, splits)
        with self.beat("tie", "scratch-tie", count=len(tie.rows), ours=ours, rival=rival, same=tie.same_groups):
            self.show_only(self.score, self.key, *stumps)
            self.move(1.0)
            self.show(*lineups)
            self.move(1.0)
            self.pause(1.0)
        others = int((~tie.our_way).sum())
        tops = [(half.centre[0], 755.0) for half in HALVES]
        heaps = Heaps(0 * tie.our_way, ((960, 755),))
        within = splits[0].feature == splits[1].feature
        with self.beat("seeds", "scratch-seeds", others=others, count=len(tie.our_way), within=within):
            self.hide(*lineups)
            self.show(heaps)
            self.move(0.8)
            heaps.heap_of, heaps.tops = 1 - tie.our_way, tuple(tops)
            self.move(1.5)
            for (x, y), same, count in zip(tops, (True, False), (len(tie.our_way) - others, others), strict=True):
                self.show(Note(self.words("scratch-heap", count=count, ours=same), (x, y - 48)))
            self.move(0.4)

    def scores(self) -> None:
        ours, _, stump, constant = self.study.scored.values()
        standings = Standings(self, self.study)
        measure, same = "accuracy" if self.train.classes else "mse", self.study.same_predictions
        with self.beat(
            "scores", "scratch-scores", measure=measure, same=same, count=len(self.test), all=same == len(self.test)
        ):
            self.show_only(self.key)
            self.move(0.4)
            for name in ("ours", "sklearn"):
                standings.add(name, self.words(f"scratch-{name}"))
            standings.arrange(2)
            self.move(1.2)
        assert stump.tree.root.split
        rule, label = self.names.rule(stump.tree.root.split), self.names.label(constant.tree.root.prediction)
        lead = stump.test_errors - ours.test_errors
        facts: Facts = {"measure": measure, "count": round(abs(lead)), "total": len(self.test)}
        facts |= {"winner": "tree" if lead > 0 else "stump" if lead < 0 else "none"}
        if self.options.ask and self.depth > 1:
            with self.ask("ask-stump", "scratch-ask-stump", **facts):
                pass
        with self.beat("stump", "scratch-stump", **facts):
            standings.arrange(3)
            self.move(0.7)
            standings.add("stump", self.words("scratch-stump-row", rule=rule))
            standings.arrange(3)
            self.move(1.0)
        score = score_of(constant.test_errors, self.test)
        printed = self.numbers.percent(score, 1) if self.test.classes else self.numbers.short(score, 4)
        with self.beat("constant", "scratch-constant", label=label, score=printed, measure=measure):
            standings.arrange(4)
            self.move(0.7)
            standings.add("constant", self.words("scratch-constant-row", label=label))
            standings.arrange(4)
            self.move(1.0)

    def ending(self) -> None:
        tally = self.study.tally()
        verdict = "different" if tally["different"] else "ties" if tally["tie"] else "same"
        with self.beat("answer", "scratch-answer", verdict=verdict, **self.counts()):
            self.show_only(self.key)
            self.move(0.4)
            self.show_only(*self.pair, self.score, self.key)
            self.move(1.0)
