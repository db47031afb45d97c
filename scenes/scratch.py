"""Our tree and scikit-learn's are matched node by node, and part only at a tie."""

from cartlib.stage import Facts
from cartlib.stage.comparison.score_table import Standings
from cartlib.stage.comparison.tie_board import TieBoard
from cartlib.stage.comparison.tree_pair import TreePair
from cartlib.stage.table_story import TableStory
from cartlib.studies.films.scratch import Tie, compare


class ScratchVsSklearn(TableStory):
    heading = "scratch-title"

    def construct(self) -> None:
        self.study = study = compare(self.options)
        self.results |= study.results()
        self.train, self.test = study.parts.train, study.parts.held
        self.names = self.use(self.train, self.test)
        self.pair, self.standings = TreePair(self, study, self.names), Standings(self, study)
        self.tally = tally = study.tally()
        self.counts: Facts = {"count": tally.total(), "forced": tally["forced"], "ties": tally["tie"]}
        self.measure = "accuracy" if self.train.classes else "mse"

        self.opening()
        self.match()
        if study.tie:
            self.show_tie(study.tie)
        self.scores()
        self.baselines()
        self.ending()

    def opening(self) -> None:
        pair = self.pair
        facts: Facts = {"count": len(self.train), "depth": self.study.depth, "target": self.names.feature(None)}
        with self.beat("ours", "scratch-opening", pima=self.options.data is None, **facts):
            self.show(pair.ours, pair.score, pair.key)
            pair.unfold(pair.ours, 0.6)
        if self.options.ask:
            with self.ask("ask-same", "scratch-ask-same", **self.counts):
                pass
        with self.beat("trees", "scratch-trees", encoded=self.study.encoded):
            pair.make_room()
            self.move(0.9)
            self.show(pair.theirs)
            pair.unfold(pair.theirs, 0.4)

    def match(self) -> None:
        study, split = self.study, self.study.growth.tree.root.split
        assert split
        with self.beat("root", "scratch-root", verdict=study.matches[""].verdict, rule=self.names.rule(split)):
            self.pair.mark(0)
        with self.beat("match", "scratch-match", below=self.tally["below"], **self.counts):
            for depth in (*range(1, self.pair.ours.levels - 1), study.depth):
                self.pair.mark(depth)
                self.move(0.5)
                self.pause(0.4)
        if self.tally["different"]:
            with self.beat("different", "scratch-different", count=self.tally["different"]):
                pass

    def show_tie(self, tie: Tie) -> None:
        board, (ours, rival) = TieBoard(self, self.train, tie), map(self.names.rule, tie.splits)
        with self.beat("tie", "scratch-tie", count=len(tie.rows), ours=ours, rival=rival, same=tie.same_groups):
            self.show_only(self.pair.score, self.pair.key, *board.stumps)
            self.move(1.0)
            self.show(*board.lineups)
            self.move(1.0)
            self.pause(1.0)
        within = tie.splits[0].feature == tie.splits[1].feature
        with self.beat("seeds", "scratch-seeds", others=tie.other_way, count=len(tie.our_way), within=within):
            self.hide(*board.lineups)
            self.show(board.runs)
            self.move(0.8)
            board.sort_runs()
            self.move(1.5)
            board.count_runs()
            self.move(0.4)

    def scores(self) -> None:
        same, count = self.study.same_predictions, len(self.test)
        with self.beat("scores", "scratch-scores", measure=self.measure, same=same, count=count, all=same == count):
            self.show_only(self.pair.key)
            for name in ("ours", "sklearn"):
                self.standings.add(name, self.words(f"scratch-{name}"))
            self.standings.arrange(2)
            self.move(1.2)

    def baselines(self) -> None:
        root, lead = self.study.growth.tree.root, self.study.lead
        assert root.split
        facts: Facts = {"measure": self.measure, "count": round(abs(lead)), "total": len(self.test)}
        facts["winner"] = "tree" if lead > 0 else "stump" if lead < 0 else "none"
        if self.options.ask and self.study.depth > 1:
            with self.ask("ask-stump", "scratch-ask-stump", **facts):
                pass
        with self.beat("stump", "scratch-stump", **facts):
            self.standings.enter("stump", self.words("scratch-stump-row", rule=self.names.rule(root.split)))
        label = self.names.label(root.prediction)
        score = self.standings.printed(self.study.scored["constant"].test_errors, self.test)
        with self.beat("constant", "scratch-constant", label=label, score=score, measure=self.measure):
            self.standings.enter("constant", self.words("scratch-constant-row", label=label))

    def ending(self) -> None:
        pair = self.pair
        verdict = "different" if self.tally["different"] else "ties" if self.tally["tie"] else "same"
        with self.beat("answer", "scratch-answer", verdict=verdict, **self.counts):
            self.show_only(pair.ours, pair.theirs, pair.score, pair.key)
            self.move(1.0)
