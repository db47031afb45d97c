"""The one adapter from scikit-learn's fitted trees to ours. Nothing here fits anything."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd
from sklearn.base import is_classifier, is_regressor
from sklearn.pipeline import Pipeline
from sklearn.tree import BaseDecisionTree

from cartlib.datasets import Dataset
from cartlib.datasets.reader.sheet import LARGEST, check_classes
from cartlib.datasets.reader.text import tidy
from cartlib.errors import UsageError
from cartlib.studies.pipelines import View, as_frame, views
from cartlib.studies.questions import Question, exact_questions, questions_in
from cartlib.tree import Growth, Node, Tree, replay
from cartlib.tree.target import NOISE
from cartlib.tree.tree import Counting

_ACCEPTED = "a fitted scikit-learn decision tree, one tree of a forest, or a pipeline that ends in a tree"
_CRITERIA = {
    "gini": "gini",
    "entropy": "entropy",
    "log_loss": "entropy",
    "squared_error": "squared_error",
    "friedman_mse": "squared_error",
}


def read_tree(estimator: Any, X: Any = None) -> Tree:
    """A fitted tree that predicts what `estimator` does.

    Alone, it keeps the model's own boundaries, which are right for every input but long (2.449999928…).
    To print thresholds, hand in rows: each is then a short decimal that sends those rows the model's way.
    """
    _check(estimator)
    if X is None:
        return _assemble(estimator, exact_questions(estimator.tree_), None)
    return _read(estimator, None, as_frame(X, estimator))[1]


def read_model(model: Any, X: Any, y: Any) -> tuple[Dataset, Growth]:
    """The rows as the model's tree sees them, and its splits replayed best first and scored on those rows."""
    estimator, steps = model, []
    while isinstance(estimator := getattr(estimator, "best_estimator_", estimator), Pipeline):
        *earlier, estimator = (step for _, step in estimator.steps)
        steps += [step for step in earlier if step not in (None, "passthrough")]
    _check(estimator, piped=bool(steps))
    if X is None or y is None:
        raise UsageError("A film of a model shows rows passing through it. Pass X and y as well.")
    frame = as_frame(X, steps[0] if steps else estimator)
    target, truth, classes = _target(y, estimator, len(frame))
    view, tree = _read(estimator, steps, frame)
    return Dataset("model", view.X, truth, view.features, target, classes), replay(tree, (view.X, truth))


def _check(estimator: Any, *, piped: bool = False) -> None:
    if isinstance(estimator, type):
        raise UsageError(f"{estimator.__name__} is a class: make one and fit it first. Pass {_ACCEPTED}.")
    kind = type(estimator).__name__
    if not isinstance(estimator, BaseDecisionTree):
        raise UsageError(f"Cannot replay a {kind}. Pass {_ACCEPTED}.{_first_tree(estimator, piped)}")
    if not hasattr(estimator, "tree_"):
        raise UsageError(f"This {kind} is not fitted: call its fit(X, y) first. Pass {_ACCEPTED}.")
    if estimator.n_outputs_ > 1:
        raise UsageError(f"This {kind} predicts {estimator.n_outputs_} targets. Pass a tree that predicts one.")
    if estimator.criterion not in _CRITERIA:
        raise UsageError(f"Cannot replay criterion '{estimator.criterion}'. Fit with one of {', '.join(_CRITERIA)}.")
    if not _adds_up(estimator.tree_):
        raise UsageError(
            f"This {kind}'s nodes no longer hold their rows' counts or means, as happens with monotonic_cst and in "
            "boosting. Pass a tree that was fitted without either."
        )


def _first_tree(ensemble: Any, piped: bool) -> str:
    """How to pass one tree of it, with the columns that the tree was fitted on."""
    members = getattr(ensemble, "estimators_", [])
    if getattr(members, "ndim", 1) == 2:
        return " A boosted tree predicts residuals, not y."
    has_trees = any(isinstance(member, BaseDecisionTree) for member in members[:1])
    if not has_trees or not (is_classifier(ensemble) or is_regressor(ensemble)):
        return ""
    every = np.arange(ensemble.n_features_in_)
    if not np.array_equal(getattr(ensemble, "estimators_features_", [every])[0], every):
        return " For its first tree, pass its .estimators_[0], with the columns in its .estimators_features_[0] as X."
    tree = "make_pipeline(model[:-1], model[-1].estimators_[0])" if piped else "its .estimators_[0]"
    return f" For its first tree, pass {tree}."


def _adds_up(fitted: Any) -> bool:
    """Whether each node's value is the weighted mean of its children's, as it is until something overwrites one."""
    inner = fitted.children_left >= 0
    values, weights = fitted.value[:, 0], fitted.weighted_n_node_samples[:, None]
    sums = values * weights
    means = (sums[fitted.children_left[inner]] + sums[fitted.children_right[inner]]) / weights[inner]
    size = np.abs(values).max() + np.sqrt(abs(fitted.impurity[0]))  # of the targets, whose means may all be near 0
    return bool(np.allclose(means, values[inner], rtol=0, atol=1e-7 * size))


def _read(estimator: Any, steps: list[Any] | None, frame: pd.DataFrame) -> tuple[View, Tree]:
    """In the first view of the rows in which our questions send every one of them the model's way."""
    for view in views(steps or [], frame, estimator.n_features_in_):
        questions = questions_in(view, estimator.tree_)
        if questions is not None:
            return view, _assemble(estimator, questions, len(frame))
    raise AssertionError("The columns that the tree itself receives can always be asked about.")


def _target(y: Any, estimator: Any, n_rows: int) -> tuple[str, np.ndarray, tuple[str, ...] | None]:
    if np.shape(y) not in ((n_rows,), (n_rows, 1)):
        raise UsageError(f"X has {n_rows} rows, but y has shape {np.shape(y)}. Pass one value of y for each row.")
    column = y.iloc[:, 0] if isinstance(y, pd.DataFrame) else y
    name = column.name if isinstance(column, pd.Series) and isinstance(column.name, str) else "y"
    values = np.asarray(column).ravel()
    if pd.isna(values).any():
        raise UsageError(f"'{name}' is missing in {pd.isna(values).sum()} of the rows. Leave those rows out.")
    if not hasattr(estimator, "classes_"):
        numbers = pd.to_numeric(pd.Series(values), errors="coerce").to_numpy(dtype=np.float64)
        for stray in values[~(np.abs(numbers) <= LARGEST)]:
            raise UsageError(f"'{name}' holds '{stray}', which is not a number within ±{LARGEST:g}. Correct it.")
        return name, numbers, None

    known = estimator.classes_.tolist()
    check_classes(name, len(known))
    codes, seen = pd.factorize(values, sort=True)
    labels = seen.tolist()
    # A forest's trees know the classes only by their places in sorted order. Codes that a user chose have any order.
    coded = estimator.classes_.dtype.kind == "f" or _counting(estimator, n_rows) == "draws"
    if coded and _may_be_a_member(estimator) and known == list(range(len(labels))):
        known = labels
    if strangers := [value for value in labels if value not in known]:
        raise UsageError(
            f"'{name}' holds '{strangers[0]}', but the model's classes are {', '.join(map(tidy, known))}. "
            "Pass the labels that it was fitted on; a forest's tree needs rows of every class."
        )
    return name, np.array([known.index(value) for value in labels])[codes], tuple(map(tidy, known))


def _may_be_a_member(estimator: Any) -> bool:
    """A tree does not record that it is one of an ensemble. But an ensemble seeds it and hands it a bare array."""
    return isinstance(estimator.random_state, int | np.integer) and not hasattr(estimator, "feature_names_in_")


def _counting(estimator: Any, n_rows: int | None) -> Counting:
    rows, weights = estimator.tree_.n_node_samples, estimator.tree_.weighted_n_node_samples
    if np.array_equal(rows, weights):
        return "rows"
    # A bootstrap draws whole rows and leaves some out.
    drawn = rows[0] != n_rows and np.array_equal(weights, np.rint(weights))
    unweighted = getattr(estimator, "class_weight", None) is None
    return "draws" if drawn and unweighted and _may_be_a_member(estimator) else "weighted"


def _assemble(estimator: Any, questions: Mapping[int, Question], n_rows: int | None) -> Tree:
    fitted = estimator.tree_
    left, right, values = fitted.children_left, fitted.children_right, fitted.value[:, 0]
    weights, impurities = fitted.weighted_n_node_samples, np.maximum(fitted.impurity, 0.0)
    if hasattr(estimator, "classes_"):
        counts = values * weights[:, None]  # it stores shares, so whole counts come back as 49.999…
        counts = np.where(np.isclose(counts, np.rint(counts), rtol=1e-12, atol=0), np.rint(counts), counts)
        predictions = values.argmax(axis=1)
        impurities[np.count_nonzero(counts, axis=1) == 1] = 0.0
        gains = impurities - (weights[left] * impurities[left] + weights[right] * impurities[right]) / weights
    else:
        counts, predictions = np.empty((len(values), 0)), values[:, 0]
        gains = weights[left] * weights[right] * ((predictions[left] - predictions[right]) / weights) ** 2
    gains[gains <= NOISE * impurities] = 0.0

    columns = (fitted.n_node_samples, weights, counts, predictions, impurities, gains, left, right)
    records = list(zip(*(column.tolist() for column in columns), strict=True))
    nodes: dict[str, Node] = {}
    pending = [(0, "")]
    while pending:
        index, id = pending.pop()
        rows, weight, by_class, prediction, impurity, gain, yes, no = records[index]
        if index not in questions:
            nodes[id] = Node(id, rows, weight, tuple(by_class), prediction, impurity)
            continue
        split, swapped = questions[index]
        nodes[id] = Node(id, rows, weight, tuple(by_class), prediction, impurity, split, gain)
        pending += (yes if swapped else no, id + "R"), (no if swapped else yes, id + "L")
    return Tree(nodes, _CRITERIA[estimator.criterion], _counting(estimator, n_rows))
