"""A scikit-learn tree's comparisons, put as our questions. It rounds each value to float32 before it compares."""

from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from cartlib.studies.pipelines import Input, View
from cartlib.tree import Split, midpoint, short_decimal
from cartlib.tree.arrays import Floats, Mask

_FLOAT32_STEP = 2.0**-23


class Question(NamedTuple):
    split: Split
    swapped: bool = False  # yes leads to the model's right child


def exact_questions(fitted: Any) -> dict[int, Question]:
    """By node index. Each threshold is the largest float64 that the model sends left."""
    inner = np.flatnonzero(fitted.children_left >= 0)
    thresholds = fitted.threshold[inner]
    rounded = thresholds.astype(np.float32)
    last_left = np.where(rounded <= thresholds, rounded, np.nextafter(rounded, np.float32(-np.inf)))
    edges = (last_left.astype(np.float64) + np.nextafter(last_left, np.float32(np.inf))) / 2
    edges = np.where(edges.astype(np.float32) == last_left, edges, np.nextafter(edges, -np.inf))
    gaps_left = fitted.missing_go_to_left[inner].astype(bool)
    usual = gaps_left == (
        fitted.n_node_samples[fitted.children_left[inner]] > fitted.n_node_samples[fitted.children_right[inner]]
    )
    columns = (column.tolist() for column in (inner, fitted.feature[inner], edges, gaps_left, usual))
    return {
        index: _is_missing(feature, False)
        if edge == np.inf
        else Question(Split(feature, edge, None, None if is_usual else left))
        for index, feature, edge, left, is_usual in zip(*columns, strict=True)
    }


def _is_missing(feature: int, gaps_left: bool) -> Question:
    return Question(Split(feature, None, missing_left=True), swapped=not gaps_left)


def questions_in(view: View, fitted: Any) -> dict[int, Question] | None:
    """By node index, in the view's own units and levels. None if some row cannot be sent the model's way."""
    questions = {}
    sizes = fitted.n_node_samples
    pending: list[tuple[int, Any, dict[int, frozenset[int]]]] = [(0, np.arange(len(view.X)), {})]
    while pending:
        index, rows, ruled_out = pending.pop()
        children = [int(fitted.children_left[index]), int(fitted.children_right[index])]
        if children[0] < 0:
            continue
        source = view.inputs[fitted.feature[index]]
        threshold = float(fitted.threshold[index])
        model = Split(0, threshold, None, bool(fitted.missing_go_to_left[index]))
        left, gaps_left = model.goes_left(source.received[rows]), bool(model.goes_left(source.gap))
        values = view.X[rows, source.feature]
        gone = ruled_out.get(source.feature, frozenset())
        if source.codes is not None:
            split, swapped = _about_levels(source.feature, model.goes_left(source.codes), gone, gaps_left)
        elif threshold == np.inf:
            split, swapped = _is_missing(source.feature, gaps_left)
        else:
            split, swapped = Question(Split(source.feature, _threshold(source, threshold, values, left, rows)))

        yes, no = reversed(children) if swapped else children
        unusual = (gaps_left != swapped) != (sizes[yes] > sizes[no])
        gaps_are_known = source.codes is None or source.has_gaps
        if split.missing_left is None and (np.isnan(values).any() or (unusual and gaps_are_known)):
            split = replace(split, missing_left=gaps_left != swapped)
        answers = split.goes_left(values)
        if not np.array_equal(answers, left != swapped):
            return None
        questions[index] = Question(split, swapped)

        after_yes = after_no = ruled_out
        if source.codes is not None and split.categories is not None:
            after_yes = ruled_out | {source.feature: frozenset(range(len(source.codes))) - split.categories}
            after_no = ruled_out | {source.feature: gone | split.categories}
        pending += (yes, rows[answers], after_yes), (no, rows[~answers], after_no)
    return questions


def _about_levels(feature: int, goes_left: Mask, ruled_out: frozenset[int], gaps_left: bool) -> Question:
    """Names the side with fewer levels, so that a one-hot column reads "colour is red?"."""
    left, right = (frozenset(np.flatnonzero(side).tolist()) - ruled_out for side in (goes_left, ~goes_left))
    if not (left if gaps_left else right):
        return _is_missing(feature, gaps_left)
    swapped = 0 < len(right) < len(left) or not left
    return Question(Split(feature, None, right if swapped else left), swapped)


def _threshold(source: Input, threshold: float, values: Floats, left: Mask, rows: Any) -> float:
    """A short decimal by the model's threshold, in the user's units, that parts these rows as the model does."""
    present = ~np.isnan(values)
    low, high = float(values[left & present].max(initial=-np.inf)), float(values[~left & present].min(initial=np.inf))
    # The model's midpoint is as noisy as the two float32 values that it came from.
    nearest = np.abs(source.received[rows][present] - threshold).min() if present.any() else 0.0
    target = source.in_user_units(threshold)
    noise = abs(source.in_user_units(threshold + (abs(threshold) + nearest) * _FLOAT32_STEP) - target)
    if np.isfinite(high - low) and low < high and abs((low + high) / 2 - target) <= noise:
        return midpoint(low, high)
    target = min(max(target, low), float(np.nextafter(high, -np.inf)))
    closest = short_decimal(target, low, high, noise)
    if float(f"{closest:.5g}") == closest:  # a midpoint of typed values, which more rounding would spoil
        return closest
    return short_decimal(target, low, high, max(noise, min((high - low) / 20, source.spread / 1000)))
