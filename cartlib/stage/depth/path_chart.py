"""The scores of a pruning path's subtrees. They stand evenly apart: on an axis of α, most would crowd into a corner."""

from collections.abc import Sequence
from dataclasses import replace

from cartlib.stage.axes import Axis
from cartlib.stage.chart import Chart, Curve, Guide, Points
from cartlib.stage.figure import glide
from cartlib.stage.geometry import Rect
from cartlib.stage.readouts import Note
from cartlib.stage.story import Story
from cartlib.studies.films.pruning import Pruned, Subtree
from cartlib.studies.scoring import score_of

MOST_TICKS, MOST_DOTS = 12, 30


class PathChart:
    def __init__(self, story: Story, study: Pruned, area: Rect) -> None:
        self.story, self.path, parts = story, study.path, study.parts
        self.train = [score_of(subtree.train_errors, parts.train) for subtree in self.path]
        self.validation = [score_of(subtree.validation_errors, parts.held) for subtree in self.path]
        self.chart = Chart(area=area, x=self._across(), y=self._up(percent=bool(parts.train.classes)), reach=0)
        self.price = Note("", (area.right, area.top - 30), 32, story.theme.accent, "right", "Bold")
        self.chart.put(train=self._curve(self.train, story.theme.train, "label-train"))

    def point_at(self, place: float) -> None:
        """The training curve is drawn as far as the guide has been."""
        self.chart.put(now=Guide("x", place, self.story.theme.accent))
        self.chart.reach = max(self.chart.reach, place)

    def draw_validation(self, seconds: float) -> None:
        chart, theme = self.chart, self.story.theme
        chart.put(train=replace(self._curve(self.train, theme.train, "label-train"), whole=True))
        chart.put(validation=self._curve(self.validation, theme.validation, "label-validation"))
        chart.reach = 0
        self.story.sweep(seconds, glide(chart, reach=len(self.path) - 1))

    def pin(self, subtrees: Sequence[Subtree]) -> None:
        places = list(map(self.path.index, subtrees))
        scores = [self.validation[place] for place in places]
        self.chart.put(chosen=Points(places, scores, self.story.theme.accent, radius=9, in_front=True))

    def _curve(self, scores: list[float], colour: str, label: str) -> Curve:
        return Curve(range(len(scores)), scores, colour, self.story.words(label), dots=len(scores) <= MOST_DOTS)

    def _across(self) -> Axis:
        path = self.path
        return Axis(
            self.story.words("pruning-axis-subtrees"),
            -0.5,
            len(path) - 0.5,
            ticks=range(len(path) - 1, -1, -1 - len(path) // MOST_TICKS)[::-1],
            spell=lambda place: str(path[int(place)].stage.n_leaves),
        )

    def _up(self, percent: bool) -> Axis:
        words, scores = self.story.words, self.train + self.validation
        if percent:
            axis = Axis(words("label-accuracy"), max(min(scores) - 0.06, 0), 1.03, style="percent")
        else:
            axis = Axis(words("criterion-squared-error"), 0, 1.1 * max(scores), spell=self.story.numbers.brief)
        return replace(axis, ticks=axis.round_ticks(7))
