"""The one adapter from scikit-learn's fitted trees to ours. Nothing here fits anything."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd
from sklearn.pipeline import Pipeline
from sklearn.tree import BaseDecisionTree

from cartlib.datasets import Dataset
from cartlib.errors import UsageError
from cartlib.studies.pipelines import View, as_frame, label, views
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
    model = getattr(model, "best_estimator_", model)
    estimator, steps = model, []
    while isinstance(estimator, Pipeline):
        *earlier, estimator = (step for _, step in estimator.steps)
        steps += [step for step in earlier if step not in (None, "passthrough")]
    _check(estimator)
    if X is None or y is None:
        raise UsageError("A film of a model shows rows passing through it. Pass X and y as well.")
    frame = as_frame(X, steps[0] if steps else estimator)
    target, truth, classes = _target(y, estimator, len(frame))
    view, tree = _read(estimator, steps, frame)
    return Dataset("model", view.X, truth, view.features, target, classes), replay(tree, (view.X, truth))


def _check(estimator: Any) -> None:
    if isinstance(estimator, type):
        raise UsageError(f"{estimator.__name__} is a class: make one and fit it first. Pass {_ACCEPTED}.")
    kind = type(estimator).__name__
    if not isinstance(estimator, BaseDecisionTree):
        members = np.ravel(np.array(getattr(estimator, "estimators_", []), dtype=object))
        pick = "[0, 0]" if getattr(getattr(estimator, "estimators_", None), "ndim", 1) == 2 else "[0]"
        has_trees = len(members) and isinstance(members[0], BaseDecisionTree)
        hint = f" For its first tree, pass its .estimators_{pick}." if has_trees else ""
        raise UsageError(f"Cannot replay a {kind}. Pass {_ACCEPTED}.{hint}")
    if not hasattr(estimator, "tree_"):
        raise UsageError(f"This {kind} is not fitted: call its fit(X, y) first. Pass {_ACCEPTED}.")
    if estimator.n_outputs_ > 1:
        raise UsageError(f"This {kind} predicts {estimator.n_outputs_} targets. Pass a tree that predicts one.")
    if estimator.criterion not in _CRITERIA:
        raise UsageError(f"Cannot replay criterion '{estimator.criterion}'. Fit with one of {', '.join(_CRITERIA)}.")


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
        if not np.isfinite(numbers).all():
            raise UsageError(f"The model predicts numbers, but '{name}' holds '{values[~np.isfinite(numbers)][0]}'.")
        return name, numbers, None

    known = estimator.classes_.tolist()
    codes, seen = pd.factorize(values, sort=True)
    labels = seen.tolist()
    if known == list(range(len(labels))):
        known = labels  # a forest's trees know the classes only by their places in sorted order
    if strangers := [value for value in labels if value not in known]:
        raise UsageError(
            f"'{name}' holds '{strangers[0]}', but the model's classes are {', '.join(map(label, known))}. "
            "Pass the labels that it was fitted on; a forest's tree needs rows of every class."
        )
    return name, np.array([known.index(value) for value in labels])[codes], tuple(map(label, known))


def _counting(estimator: Any, n_rows: int | None) -> Counting:
    rows, weights = estimator.tree_.n_node_samples, estimator.tree_.weighted_n_node_samples
    if np.array_equal(rows, weights):
        return "rows"
    # A tree does not record that it saw a bootstrap. But its ensemble seeded it, drew whole rows and left some out.
    seeded = isinstance(estimator.random_state, int | np.integer) and getattr(estimator, "class_weight", None) is None
    return "draws" if seeded and rows[0] != n_rows and np.array_equal(weights, np.rint(weights)) else "weighted"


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
