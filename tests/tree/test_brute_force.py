"""Small tables full of ties, against exact fractions."""

import numpy as np
import pytest
from tree.oracle import Oracle

from cartlib.tree import EXHAUSTIVE_LEVELS, Limits, candidates, category_cuts, grow

CRITERIA = ["gini", "entropy", "squared_error"]


def table(seed, criterion, gaps=0.0, classes=None):
    rng = np.random.default_rng(seed)
    rows = rng.integers(6, 26)
    X = rng.integers(0, 5, (rows, 3)).astype(float)
    X[rng.random(X.shape) < gaps] = np.nan
    y = rng.integers(0, classes or rng.integers(2, 5), rows)
    return rng, X, y / 10 if criterion == "squared_error" else y


def rows_of(tree, id, X):
    return frozenset(np.flatnonzero(tree.reaches(id, X)).tolist())


def assert_same_growth(growth, oracle):
    expected = list(oracle.grow())
    assert len(growth.steps) == len(expected) + 1
    for step, (id, feature, threshold, left, gain) in zip(growth.steps[1:], expected, strict=True):
        assert (step.node, step.taken.split.feature, step.taken.split.threshold) == (id, feature, threshold)
        assert rows_of(growth.tree, id + "L", oracle.X) == left
        assert step.taken.gain == pytest.approx(gain, rel=1e-11, abs=0)


@pytest.mark.parametrize("criterion", CRITERIA)
@pytest.mark.parametrize("gaps", [0.0, 0.25])
@pytest.mark.parametrize("weighted", [False, True])
def test_every_step_and_tie_matches(criterion, gaps, weighted):
    for seed in range(25):
        rng, X, y = table(seed, criterion, gaps)
        X = (X + 44) / 10
        weights, min_rows = rng.integers(1, 4, len(y)) if weighted else None, 1 + seed % 3
        limits = Limits(min_samples_leaf=min_rows)
        growth = grow(X, y, criterion=criterion, limits=limits, weights=weights * 0.1 if weighted else None)
        assert_same_growth(growth, Oracle(X, y, criterion, weights, min_rows=min_rows))


@pytest.mark.parametrize(
    "written", ["1000000000.{}", "-98765432101.0{}", "{}e-12", "{}e-100", "{}e40", "1.000000{}e-9"]
)
def test_squared_error_survives_any_offset_or_scale(written):
    for seed in range(12):
        _, X, digits = table(seed, "gini")
        y = np.array([float(written.format(digit)) for digit in digits])
        growth = grow(X, y, criterion="squared_error")
        assert_same_growth(growth, Oracle(X, y, "squared_error"))
        assert growth.steps[0].sse == pytest.approx(
            float(Oracle(X, y, "squared_error").cost(range(len(y)))), abs=0, rel=1e-9
        )


@pytest.mark.parametrize("criterion", CRITERIA)
@pytest.mark.parametrize("gaps", [0.0, 0.2])
@pytest.mark.parametrize("weighted", [False, True])
def test_categories_find_the_best_partition(criterion, gaps, weighted):
    for seed in range(15):
        rng, X, y = table(seed, criterion, gaps)
        weights, min_rows = rng.integers(1, 4, len(y)) if weighted else None, 1 + seed % 3
        limits = Limits(min_samples_leaf=min_rows)
        tree = grow(X, y, criterion=criterion, limits=limits, categorical=(0, 2), weights=weights).tree
        oracle = Oracle(X, y, criterion, weights, (0, 2), min_rows)
        for id, node in tree.nodes.items():
            rows = rows_of(tree, id, X)
            best = oracle.best(rows)
            assert len(rows) == node.rows >= min_rows
            assert node.is_leaf == (best is None)
            if best:
                left = rows_of(tree, id + "L", X)
                assert (oracle.merit(rows, left), node.split.feature) == best[:2]
                assert node.gain == pytest.approx(oracle.gain(rows, left), rel=1e-11, abs=0)


@pytest.mark.parametrize("criterion", CRITERIA)
def test_ordered_cuts_hold_the_best_partition(criterion):
    for seed in range(10):
        _, X, y = table(seed, criterion, gaps=0.1, classes=2)
        cuts, oracle, rows = (
            category_cuts(X, y, 0, criterion),
            Oracle(X[:, :1], y, criterion, None, (0,)),
            frozenset(range(len(y))),
        )
        assert len(cuts.gains) == len(cuts.levels) - 1
        assert (np.diff(cuts.rates) > -1e-12).all()
        assert cuts.gains[cuts.best] == pytest.approx(oracle.gain(rows, oracle.best(rows)[3]))
        assert cuts.splits[cuts.best] == grow(X[:, :1], y, criterion=criterion, categorical=[0]).tree.root.split


def test_many_levels_and_classes_try_each_class_against_the_rest():
    levels = np.arange(4 * EXHAUSTIVE_LEVELS).repeat(2)
    y = np.array([0, 1, 2, 2])[levels % 4]
    tree = grow(levels[:, None], y, categorical=[0]).tree
    assert tree.root.split.categories == {level for level in levels if level % 4 < 2}
    assert len(tree.leaves) == 3


@pytest.mark.parametrize("criterion", CRITERIA)
@pytest.mark.parametrize("gaps", [0.0, 0.2])
def test_candidates_list_every_midpoint(criterion, gaps):
    for seed in range(15):
        _, X, y = table(seed, criterion, gaps)
        found, oracle, rows = candidates(X, y, 1, criterion, 4), Oracle(X, y, criterion), frozenset(range(len(y)))
        cuts = [cut for cut in oracle.cuts(rows, 1) if cut[0] is not None]
        assert found.thresholds.tolist() == sorted({threshold for threshold, _ in cuts})
        for threshold, gain, left, right in zip(found.thresholds, found.gains, found.left, found.right, strict=True):
            side = max((side for at, side in cuts if at == threshold), key=lambda side: oracle.merit(rows, side))
            assert gain == pytest.approx(oracle.gain(rows, side), rel=1e-11, abs=0)
            for counts, part in ((left, side), (right, rows - side)):
                expected = len(part) if criterion == "squared_error" else np.bincount(y[list(part)], minlength=4)
                assert np.array_equal(counts, expected)
