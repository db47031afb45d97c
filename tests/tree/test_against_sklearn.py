"""The same trees as scikit-learn's, wherever no tie leaves it a choice."""

from itertools import pairwise

import numpy as np
import pytest
from sklearn.base import clone
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor

from cartlib.studies.fitted import read_tree
from cartlib.tree import Limits, grow, prune, pruning_path

CRITERIA = ["gini", "entropy", "squared_error"]


def table(criterion, rows=600, gaps=0.0):
    rng = np.random.default_rng(1)
    X = rng.normal(size=(rows, 4)).round(3)
    signal = X[:, 0] + X[:, 1] * X[:, 2] + rng.normal(size=rows)
    X[rng.random(X.shape) < gaps] = np.nan
    # Uneven weights leave no two different partitions with one gain.
    # These add up exactly, or scikit-learn splits pure nodes.
    return (
        X,
        signal if criterion == "squared_error" else np.digitize(signal, [-1, 1]),
        rng.integers(2**19, 2**21, rows) / 2**20,
    )


def theirs(criterion, **limits):
    kind = DecisionTreeRegressor if criterion == "squared_error" else DecisionTreeClassifier
    return kind(criterion=criterion, random_state=0, **limits)


def groups(leaves):
    return {tuple(np.flatnonzero(leaves == leaf)) for leaf in np.unique(leaves)}


@pytest.mark.parametrize("criterion", CRITERIA)
@pytest.mark.parametrize("gaps", [0.0, 0.15])
@pytest.mark.parametrize(
    "limits",
    [
        {"max_depth": 4},
        {"max_leaf_nodes": 13},
        {"min_samples_leaf": 15},
        {"min_samples_split": 70},
        {"min_impurity_decrease": 0.006},
        {"ccp_alpha": 0.01},
    ],
    ids=lambda limits: next(iter(limits)),
)
def test_each_stop_rule_gives_the_same_leaves(criterion, gaps, limits):
    X, y, weights = table(criterion, gaps=gaps)
    tree = grow(X, y, criterion=criterion, limits=Limits(**limits), weights=weights).tree
    model = theirs(criterion, **limits).fit(X, y, sample_weight=weights)
    assert groups(tree.apply(X)) == groups(model.apply(X))
    assert tree.predict(X) == pytest.approx(model.predict(X))


@pytest.mark.parametrize("criterion", CRITERIA)
def test_a_large_table_gives_the_same_predictions_and_importances(criterion):
    X, y, _ = table(criterion, rows=40_000)
    tree = grow(X, y, criterion=criterion, limits=Limits(max_leaf_nodes=12)).tree
    model = theirs(criterion, max_leaf_nodes=12).fit(X, y)
    unseen = np.random.default_rng(2).normal(size=(500, 4))
    unseen[::3, 0] = unseen[::4, 1] = np.nan
    assert tree.predict(unseen) == pytest.approx(model.predict(unseen))
    assert tree.importances(4) == pytest.approx(model.feature_importances_)
    if criterion != "squared_error":
        assert tree.predict_proba(unseen) == pytest.approx(model.predict_proba(unseen))


@pytest.mark.parametrize("criterion", CRITERIA)
@pytest.mark.parametrize("weighted", [False, True])
def test_pruning_path_on_the_same_tree(criterion, weighted):
    X, y, weights = table(criterion, rows=150)
    weights = weights if weighted else None
    model = theirs(criterion).fit(X, y, sample_weight=weights)
    expected = model.cost_complexity_pruning_path(X, y, sample_weight=weights)
    # scikit-learn lists equally weak links one by one.
    last_of_equals = np.r_[np.diff(expected.ccp_alphas) > 1e-13, True]
    tree = read_tree(model)
    path = pruning_path(tree)
    assert [stage.alpha for stage in path] == pytest.approx(expected.ccp_alphas[last_of_equals])
    assert [stage.impurity for stage in path] == pytest.approx(expected.impurities[last_of_equals])
    for before, (alpha, subtree, collapsed, _) in list(pairwise(path))[::4]:
        pruned = clone(model).set_params(ccp_alpha=alpha * (1 + 1e-7)).fit(X, y, sample_weight=weights)
        assert subtree == read_tree(pruned) == prune(tree, alpha) == before.tree.collapsed(collapsed)
    assert [stage.n_leaves for stage in path] == [len(stage.tree.leaves) for stage in path]
    assert (path[0].tree, path[-1].n_leaves) == (tree, 1)
