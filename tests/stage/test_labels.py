from itertools import pairwise

import numpy as np

from cartlib.datasets.synthetic import points
from cartlib.locales import Words
from cartlib.stage import Axis, Pen
from cartlib.stage.sums import gain_sum
from cartlib.studies.thresholds import one_cut
from cartlib.theme import load_theme
from cartlib.tree import Split


def test_long_tick_labels_never_touch():
    pen, rng = Pen(load_theme("dark"), Words()), np.random.default_rng(0)
    for _ in range(300):
        low, length = 10 ** rng.uniform(9, 14), rng.uniform(300, 900)
        axis = Axis("", low, low * (1 + 10 ** rng.uniform(-3, 1)))
        ticks = axis.labelled_ticks(pen, length, across=True)
        assert ticks
        for (left, one), (right, other) in pairwise(ticks):
            assert (axis.share(right) - axis.share(left)) * length > (pen.measure(one) + pen.measure(other)) / 2


def test_a_gain_of_nothing_equals_zero():
    # Gini is 4/9 on either side, so the printed digits leave a rounding error.
    for copies in range(1, 8):
        data = points([[0]] * 3 + [[1]] * 3 * copies, [0, 0, 1] * (1 + copies))
        *_, equals, gain = gain_sum(Words(), one_cut(data, Split(0, 0.5)).tree, "", "#ffffff")
        assert (equals.value, gain.value) == ("=", "0")
