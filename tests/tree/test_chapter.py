"""The figures that the chapter's readers can check by hand."""

import numpy as np
import pytest

from cartlib.datasets import hold_out, iris, pima
from cartlib.tree import Limits, Split, candidates, grow, impurity

TEN = np.array([(1, 4), (2, 1), (3, 9), (6, 5), (8, 3), (4, 8), (5, 10), (7, 2), (9, 6), (10, 7)], dtype=float)
TEN_CLASSES = np.repeat([0, 1], 5)
XOR = np.array([(-1, -1), (-1, 1), (1, -1), (1, 1)], dtype=float), [0, 1, 1, 0]


def test_iris():
    data = iris().columns("petal_width", "petal_length")
    growth = grow(data.X, data.y)
    told = [
        (
            split.feature,
            split.threshold,
            growth.tree[step.node].rows,
            round(step.taken.gain, 4),
            round(step.taken.weighted_gain, 4),
            step.correct,
        )
        for step in growth.steps[1:]
        for split in [step.taken.split]
    ]
    assert told == [
        (0, 0.8, 150, 0.3333, 0.3333, 100),
        (0, 1.75, 100, 0.3897, 0.2598, 144),
        (1, 4.95, 54, 0.0824, 0.0297, 146),
        (0, 1.65, 48, 0.0408, 0.0131, 147),
        (0, 1.55, 6, 0.2222, 0.0089, 148),
        (1, 5.45, 3, 0.4444, 0.0089, 149),
        (1, 4.85, 46, 0.0135, 0.0042, 149),
    ]
    assert (growth.tree.root.impurity, growth.steps[0].correct) == (pytest.approx(2 / 3), 50)
    assert growth.steps[1].ties == (Split(1, 2.45),)
    assert [offer.node for offer in growth.steps[3].waiting] == ["RLL", "RLR", "RR"]
    stuck = growth.tree.path([1.8, 4.8])[-1]
    assert (stuck.counts, growth.stops[stuck.id]) == ((0, 1, 2), "identical")


def test_pima_by_depth():
    train, test = hold_out(pima(), 0.3)
    whole = grow(train.X, train.y).tree
    trees = [whole.truncated(depth) for depth in range(1, 13)]

    def thousandths(data):
        return [round(1000 * np.mean(tree.predict(data.X) == data.y)) for tree in trees]

    assert [len(tree.leaves) for tree in trees] == [2, 4, 8, 16, 27, 40, 56, 69, 81, 87, 92, 94]
    assert thousandths(train) == [754, 754, 777, 823, 862, 875, 931, 959, 983, 989, 996, 998]
    assert thousandths(test) == [732, 732, 671, 736, 723, 701, 675, 658, 667, 667, 662, 662]


def test_pima_has_one_tie_at_depth_four():
    train, _ = hold_out(pima(), 0.3)
    growth = grow(train.X, train.y, limits=Limits(max_depth=4))
    (tied,) = [step for step in growth.steps if step.ties]
    assert (tied.taken.split, growth.tree[tied.node].rows) == (Split(5, 24.5), 30)


def test_ten_points():
    across, up = (candidates(TEN, TEN_CLASSES, feature) for feature in (0, 1))
    assert len(across.thresholds) == len(up.thresholds) == 9
    assert (across.thresholds[across.best], across.gains.max()) == (3.5, pytest.approx(3 / 14))
    assert (up.thresholds[up.best], up.gains.max()) == (5.5, pytest.approx(9 / 50))
    assert up.thresholds[up.gains == 0].tolist() == [2.5, 8.5]
    steps = grow(TEN, TEN_CLASSES).steps
    assert [step.taken.split for step in steps[1:]] == [Split(0, 3.5), Split(1, 5.5), Split(1, 2.5)]
    assert [step.taken.gain for step in steps[1:]] == pytest.approx([3 / 14, 32 / 147, 4 / 9])
    assert [step.correct for step in steps] == [5, 8, 9, 10]


def test_ten_points_turned_take_six_leaves():
    cos, sin = np.cos(np.pi / 6), np.sin(np.pi / 6)
    assert len(grow(TEN @ [[cos, sin], [-sin, cos]], TEN_CLASSES).tree.leaves) == 6


@pytest.mark.parametrize("criterion", ["gini", "entropy"])
def test_xor_grows_through_zero_gain(criterion):
    steps = grow(*XOR, criterion=criterion).steps
    assert (steps[1].taken.split, steps[1].taken.gain, steps[-1].correct) == (Split(0, 0.0), 0, 4)
    for floor in (0.01, 1e-300):
        stopped = grow(*XOR, criterion=criterion, limits=Limits(min_impurity_decrease=floor))
        assert (stopped.stops, stopped.steps[-1].correct) == ({"": "min_impurity_decrease"}, 2)


def test_eight_flats():
    area, rent = np.arange(1.0, 9)[:, None], [2, 3, 4, 5, 10, 11, 12, 13]
    left_over = 138 - 8 * candidates(area, rent, 0, "squared_error").gains
    assert left_over.round(2).tolist() == [103.43, 71.33, 40.80, 10.00, 40.80, 71.33, 103.43]
    steps = grow(area, rent, criterion="squared_error").steps
    assert (steps[0].tree.root.prediction, steps[1].taken.split) == (7.5, Split(0, 4.5))
    assert [leaf.prediction for leaf in steps[1].tree.leaves] == [3.5, 11.5]
    assert [steps[splits].sse for splits in (0, 1, 3, 7)] == [138, 10, 2, 0]


def test_error_misses_progress_that_gini_sees():
    def before_and_after(criterion):
        return impurity((80, 20), criterion), 0.6 * impurity((40, 20), criterion) + 0.4 * impurity((40, 0), criterion)

    assert before_and_after("error") == pytest.approx((0.2, 0.2))
    assert before_and_after("gini") == pytest.approx((0.32, 4 / 15))
    assert impurity((0.25, 0.25, 0.5, 0), "entropy") == 1.5
