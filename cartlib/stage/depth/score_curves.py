"""Training and test scores against depth: the chart, and the score that goes with it."""

import math
from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from cartlib.stage.axes import Axis
from cartlib.stage.chart import Chart, Curve, Pin, Side
from cartlib.stage.geometry import RIGHT
from cartlib.stage.readouts import Term
from cartlib.stage.story import Story
from cartlib.studies.depths import DepthCurve
from cartlib.tree.arrays import Floats

SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


class Deepening:
    def __init__(self, story: Story, curve: DepthCurve) -> None:
        self.story, self.curve = story, curve
        self.measure = "mse" if curve.is_error else "accuracy"
        # An error is in the target's units, squared, so prices give billions: those are shown in powers of ten.
        size = float(max(curve.train[0], curve.test[0]))
        self.power = math.floor(math.log10(size)) if curve.is_error and size and not 0.05 <= size < 1e4 else 0
        self.times = f" × 10{str(self.power).translate(SUPERSCRIPTS)}" if self.power else ""

    def printed(self, score: float) -> str:
        numbers = self.story.numbers
        if not self.curve.is_error:
            return numbers.percent(score, 1)
        return numbers.score(score / 10.0**self.power) + (self.times if score else "")

    def axis(self, scores: ArrayLike) -> Axis:
        label = self.story.words("label-mse" if self.curve.is_error else "label-accuracy")
        axis = Axis.of_scores(label + (self.times and f",{self.times}"), scores, percent=not self.curve.is_error)
        top = float(np.max(scores))
        axis = replace(axis, high=max(axis.high, top + 0.08 * (top - axis.low)))  # room for a pin's label at 100%
        if not self.power:
            return axis
        return replace(axis, spell=lambda tick: self.story.numbers.short(tick / 10.0**self.power, 6))

    def chart(self, baseline: bool = False) -> Chart:
        """Empty, and reaching to depth 1. It has room for both curves, and perhaps for the lone root's test score."""
        across = Axis.of_depths(self.story.words("label-depth"), self.curve.deepest)
        up = self.axis([*self.curve.train[1:], *self.curve.test[0 if baseline else 1 :]])
        return Chart(area=RIGHT, x=across, y=up, reach=1)

    def curves(self) -> dict[str, Curve]:
        curve, theme, words = self.curve, self.story.theme, self.story.words
        return {
            "train": Curve(curve.depths, curve.train[1:], theme.train, words("label-train"), dots=True),
            "test": Curve(curve.depths, curve.test[1:], theme.test, words("label-test"), dots=True),
        }

    def pins(self, scores: Floats, *depths: int, name: str = "pin", side: Side = "above") -> dict[str, Pin]:
        """On a curve that starts at depth 1. Of two, the higher is labelled on `side` and the lower below."""
        highest = max(depths, key=lambda depth: scores[depth - 1])
        return {
            f"{name} {depth}": Pin(
                depth,
                scores[depth - 1],
                self.story.theme.accent,
                self.printed(scores[depth - 1]),
                side if depth == highest else "below",
            )
            for depth in depths
        }

    def terms(self, depth: int) -> list[Term]:
        curve, theme, words = self.curve, self.story.theme, self.story.words
        return [
            Term.leaves(words, curve.leaves(depth)),
            Term(self.printed(curve.train[depth]), words(f"label-train-{self.measure}"), theme.train),
            Term(self.printed(curve.test[depth]), words(f"label-test-{self.measure}"), theme.test),
        ]
