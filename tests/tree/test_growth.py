"""Properties of any tree, and what steps, stops and imposed cuts report."""

import pickle
from itertools import combinations

import numpy as np
import pytest

from cartlib.datasets import iris
from cartlib.tree import ImposedCutError, Limits, Split, grow, midpoint, prune, pruning_path, replay

PETALS = iris().columns("petal_width", "petal_length")
NAN = np.nan


@pytest.fixture(params=[(criterion, seed) for criterion in ("gini", "entropy", "squared_error") for seed in range(4)])
def case(request):
    criterion, seed = request.param
    rng = np.random.default_rng(seed)
    y = rng.integers(0, 3, 80)
    return rng, rng.integers(1, 12, (80, 2)) / 10, y * np.pi + 100 if criterion == "squared_error" else y, criterion


def story(growth):
    return [(step.node, step.taken.split) for step in growth.steps[1:]]


def test_row_order_changes_nothing(case):
    rng, X, y, criterion = case
    X = np.c_[X, rng.integers(0, 6, len(X))]
    X[rng.random(X.shape) < 0.1] = NAN
    weights, order = rng.integers(1, 4, len(y)) / 7, rng.permutation(len(y))
    first, second = (
        grow(X[rows], y[rows], criterion=criterion, categorical=[2], weights=weights[rows])
        for rows in (order, slice(None))
    )
    assert story(first) == story(second)


def test_rising_transforms_change_no_partition(case):
    _, X, y, criterion = case
    warped = np.c_[np.log(X[:, 0]), X[:, 1] ** 3 * 1e-9]
    plain, other = (grow(table, y, criterion=criterion).tree for table in (X, warped))
    assert np.array_equal(plain.apply(X), other.apply(warped))


def test_weights_count_as_repeated_rows(case):
    rng, X, y, criterion = case
    times = rng.integers(0, 4, len(y))
    weighted = grow(X, y, criterion=criterion, weights=times)
    assert story(weighted) == story(grow(X.repeat(times, axis=0), y.repeat(times), criterion=criterion))
    assert (weighted.tree.counting, weighted.tree.root.rows) == ("weighted", np.count_nonzero(times))


@pytest.mark.parametrize("criterion", ["gini", "entropy", "squared_error"])
@pytest.mark.parametrize("rare", [0.3, 0.0002])
def test_long_sums_do_not_decide_a_tie(criterion, rare):
    """Mirrored rows and a mirrored column tie four ways, each summed in another order."""
    for seed in range(4):
        rng = np.random.default_rng(seed)
        half = rng.random(20_000) < rare
        y, x = np.r_[half, half[::-1]], np.arange(40_000) - 19_999.5
        y = y * np.pi + 1 if criterion == "squared_error" else y ^ bool(seed % 2)
        weights = np.where(y == y.min(), 0.1, 0.7)
        step = grow(np.c_[x, -x], y, criterion=criterion, weights=weights, limits=Limits(max_depth=1)).steps[1]
        assert step.taken.split.threshold < 0
        assert (step.taken.split.feature, step.ties) == (0, (Split(1, step.taken.split.threshold),))


def test_regions_tile_the_plane(case):
    rng, X, y, criterion = case
    tree = grow(X, y, criterion=criterion).tree
    for bounds in ([[0, 1.2], [0, 1.2]], [[0.4, 0.7], [0.3, 0.9]]):
        boxes = np.array([tree.region(leaf.id, bounds) for leaf in tree.leaves])
        points = rng.uniform(*np.transpose(bounds), (300, 2))
        inside = ((boxes[:, :, 0] < points[:, None]) & (points[:, None] <= boxes[:, :, 1])).all(axis=2)
        assert np.array_equal(inside, np.eye(len(boxes), dtype=bool)[tree.apply(points)])
        assert np.diff(boxes).prod(axis=1).sum() == pytest.approx(np.diff(bounds).prod())


def test_each_step_is_the_tree_that_a_leaf_limit_gives(case):
    _, X, y, criterion = case
    steps = grow(X, y, criterion=criterion).steps
    for step in steps[:-1:9]:
        capped = grow(X, y, criterion=criterion, limits=Limits(max_leaf_nodes=step.index + 1))
        assert (capped.tree, capped.steps[-1].waiting) == (step.tree, step.waiting)
        assert step.waiting[0] == steps[step.index + 1].taken
        errors = step.tree.predict(X) - y
        scores = (0, pytest.approx((errors**2).sum())) if criterion == "squared_error" else ((errors == 0).sum(), 0)
        assert (step.correct, step.sse) == scores


def test_replay_retells_the_growth(case):
    _, X, y, criterion = case
    growth = grow(X, y, criterion=criterion)
    again = replay(growth.tree)
    assert story(again) == story(growth)
    assert [step.waiting for step in again.steps] == [step.waiting for step in growth.steps]


def test_pruning_minimises_cost_over_all_subtrees(case):
    _, X, y, criterion = case
    tree = grow(X, y, criterion=criterion, limits=Limits(max_leaf_nodes=8)).tree
    inner = [id for id, node in tree.nodes.items() if not node.is_leaf]
    subtrees = {tree.collapsed(ids) for size in range(5) for ids in combinations(inner, size)}

    def cost(subtree, alpha):
        return round(sum(leaf.impurity * leaf.weight / len(y) + alpha for leaf in subtree.leaves), 10)

    for alpha in [stage.alpha * factor for stage in pruning_path(tree)[1:] for factor in (0.99, 1)]:
        assert prune(tree, alpha) == min(subtrees, key=lambda subtree: (cost(subtree, alpha), len(subtree.leaves)))


def test_ccp_alpha_prunes_the_result_but_not_the_steps():
    growth = grow(PETALS.X, PETALS.y, limits=Limits(ccp_alpha=0.05))
    assert (len(growth.tree.leaves), len(growth.steps[-1].tree.leaves)) == (3, 8)


@pytest.mark.parametrize(
    ("rule", "value"),
    [
        ("max_depth", 2),
        ("max_leaf_nodes", 3),
        ("min_samples_split", 60),
        ("min_samples_leaf", 30),
        ("min_impurity_decrease", 0.1),
    ],
)
def test_stops_name_the_rule(rule, value):
    assert grow(PETALS.X, PETALS.y, limits=Limits(**{rule: value})).stops == {"L": "pure", "RL": rule, "RR": rule}


def test_imposed_cuts_take_their_best_leaf_and_ignore_the_floor():
    cuts = [Split(1, 4.0), Split(0, 1.75), Split(1, 6.5)]
    steps = grow(PETALS.X, PETALS.y, imposed=cuts, limits=Limits(min_impurity_decrease=0.05)).steps
    assert [(step.node, step.imposed) for step in steps[1:]] == [("", True), ("R", True), ("RR", True), ("L", False)]
    assert (steps[1].greedy.split, steps[2].greedy) == (Split(0, 0.8), steps[1].waiting[0])
    assert steps[3].taken.weighted_gain < 0.05


def test_an_imposed_cut_sends_gaps_to_the_better_side():
    growth = grow([[1], [2], [3], [NAN]], [0, 1, 1, 0], imposed=[Split(0, 1.5)])
    assert (growth.tree.root.split, growth.steps[1].correct) == (Split(0, 1.5, None, True), 4)


@pytest.mark.parametrize(
    ("second", "limits", "rule"),
    [
        (Split(0, 0.9), {}, None),
        (Split(0, None), {}, None),
        (Split(0, 1.75), {"max_depth": 1}, "max_depth"),
        (Split(0, 1.75), {"max_leaf_nodes": 2}, "max_leaf_nodes"),
        (Split(0, 2.45), {"min_samples_leaf": 10}, "min_samples_leaf"),
    ],
)
def test_a_cut_that_cannot_be_imposed_says_why(second, limits, rule):
    with pytest.raises(ImposedCutError) as raised:
        grow(PETALS.X, PETALS.y, imposed=[Split(0, 0.8), second], limits=Limits(**limits))
    assert (raised.value.index, raised.value.rule) == (1, rule)


@pytest.mark.parametrize("categorical", [(), (0,)])
def test_missing_can_be_the_signal(categorical):
    tree = grow([[1], [2], [NAN], [NAN], [NAN]], [0, 0, 1, 1, 1], categorical=categorical).tree
    assert tree.root.split == Split(0, None, None, True)
    assert tree.predict([[NAN], [7]]).tolist() == [1, 0]


@pytest.mark.parametrize("y", [[0, 0, 0, 1], [1, 1, 1, 0], [0, 1, 1, 1]])
def test_unseen_levels_and_gaps_follow_the_larger_side(y):
    X = [[0], [1], [2], [3]]
    majority = round(np.mean(y))
    assert grow(X, y, categorical=[0]).tree.predict([[9], [NAN]]).tolist() == [majority] * 2
    tree = grow(X, y).tree
    assert tree.path([NAN])[-1].prediction == majority
    assert tree.reaches(tree.path([NAN])[-1].id, [[NAN]]).all()


@pytest.mark.parametrize(
    ("low", "high", "expected"),
    [
        (4.6, 4.8, 4.7),
        (2021, 2022, 2021.5),
        (2e-6, 3e-6, 2.5e-6),
        (-1.1, 1.3, 0.1),
        (np.e, np.pi, 2.93),
        (1e308, 1.2e308, 1.1e308),
    ],
)
def test_thresholds_are_short_decimals(low, high, expected):
    assert midpoint(low, high) == expected


def test_a_threshold_parts_even_neighbouring_floats():
    rng = np.random.default_rng(0)
    for low in rng.normal(size=300) * 10.0 ** rng.integers(-30, 30, 300):
        for high in (np.nextafter(low, np.inf), low + abs(low) * 1e-9):
            assert low <= midpoint(low, high) < high


def test_a_tree_deeper_than_the_call_stack():
    X, y = np.arange(1500.0)[:, None], np.arange(1500) % 2
    growth = pickle.loads(pickle.dumps(grow(X, y)))
    tree = growth.tree
    assert tree.depth == len(tree.path([1499])) - 1 == len(replay(tree).steps) - 1 == 1499
    assert np.array_equal(tree.predict(X), y)
    assert tree.region(tree.leaves[-1].id, [[0, 2000]]).tolist() == [[1498.5, 2000]]
    assert (tree.truncated(1200).depth, growth.steps[1100].tree.depth, pruning_path(tree)[-1].n_leaves) == (
        1200,
        1100,
        1,
    )


@pytest.mark.parametrize(
    "arguments",
    [
        {"X": [[1], [np.inf]]},
        {"X": [1, 2]},
        {"y": [0]},
        {"y": [0, 0.5]},
        {"y": [0, NAN]},
        {"n_classes": 1},
        {"weights": [1, -1]},
        {"weights": [0, 0]},
        {"weights": [1, 1e-20]},
        {"criterion": "error"},
    ],
)
def test_nonsense_is_refused(arguments):
    with pytest.raises(ValueError, match=r"needs|indices|one of"):
        grow(**{"X": [[1], [2]], "y": [0, 1]} | arguments)
