"""Three measures of a node's mix, and the split that only the curved ones can see."""

from cartlib.datasets.synthetic import ten_points
from cartlib.stage import Story
from cartlib.stage.splits.impurity_board import CLOSE, WHOLE, ImpurityBoard
from cartlib.studies.films.impurity import MEASURES, NEW_MAJORITY, SAME_MAJORITY, SIZE, Parting

RESTING = 0.3  # the share at which each curve is left


class Impurity(Story):
    heading = "impurity-title"

    def construct(self) -> None:
        self.names = self.about(ten_points())
        self.results["examples"] = [SAME_MAJORITY.record(), NEW_MAJORITY.record()]
        self.board = board = ImpurityBoard(self, self.names)
        self.chart = board.chart

        with self.beat("node", "impurity-node", count=SIZE):
            board.watch()
            self.move(0.6)
            self.sweep(1.6, board.shift(0.7))
            self.sweep(1.2, board.shift(RESTING))
        for measure in MEASURES:
            self.trace(measure)
        with self.beat("peak", "impurity-peak"):
            board.watch(*MEASURES)
            self.sweep(1.6, board.shift(0.5))
        self.split(SAME_MAJORITY)
        self.compare(SAME_MAJORITY)
        self.ending()

    def trace(self, measure: str) -> None:
        with self.beat(measure, f"impurity-{measure}"):
            self.board.watch(measure)
            self.move(0.5)
            for seconds, share in ((0.9, 0), (2.2, 1), (1.2, RESTING)):
                self.sweep(seconds, self.board.shift(share))

    def split(self, parting: Parting) -> None:
        first, second = parting.parent.counts
        with self.beat("split", "impurity-split", first=first, second=second):
            self.board.divide(parting)
        if self.options.ask:
            gains = {measure: parting.gain(measure) for measure in MEASURES}
            choices = [self.names.criterion(measure) for measure in MEASURES]
            with self.ask("ask-progress", "impurity-ask-progress", choices=choices, **gains):
                pass

    def compare(self, parting: Parting) -> None:
        with self.beat("error-stays", "impurity-error-stays", wrong=min(parting.parent.counts)):
            self.board.weigh(parting, "error")
            self.move(0.7)
            self.sweep(1.2, self.chart.zoom(*CLOSE))
            self.chart.labelled = True
        with self.beat("gini-falls", "impurity-gini-falls", **parting.fall("gini")):
            self.board.weigh(parting, "gini")
            self.move(1.0)
            self.chart.averaged = True
            self.move(0.6)
        with self.beat("chord", "impurity-chord", **parting.fall("gini")):
            self.chart.chords = True
            self.move(1.4)
        with self.beat("straight", "impurity-straight"):
            self.board.weigh(parting, "error")
            self.move(1.0)

    def ending(self) -> None:
        with self.beat("majority", "impurity-majority", **NEW_MAJORITY.fall("error")):
            self.chart.labelled = False  # the names would cross on the way
            self.sweep(1.0, self.chart.zoom(WHOLE[0], CLOSE[1]))
            self.sweep(2.4, self.board.reshuffle(SAME_MAJORITY, NEW_MAJORITY))
            self.chart.labelled = True
        with self.beat("answer", "impurity-answer", **SAME_MAJORITY.fall("entropy")):
            self.chart.labelled = False
            self.sweep(1.2, self.board.reshuffle(NEW_MAJORITY, SAME_MAJORITY))
            self.sweep(1.0, self.chart.zoom(CLOSE[0], WHOLE[1]))
            self.board.weigh(SAME_MAJORITY, *MEASURES)
            self.move(1.0)
