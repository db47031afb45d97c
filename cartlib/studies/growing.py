"""From a table and a film's options to a tree's growth, and from that to the manifest."""

from dataclasses import fields
from typing import Any

from cartlib.datasets import Dataset
from cartlib.errors import UsageError
from cartlib.options import Options, flag
from cartlib.studies.rules import parse_split
from cartlib.tree import Growth, ImposedCutError, Limits, Split, grow


def limits_of(options: Options, **defaults: Any) -> Limits:
    """The stop rules that the user set, and the film's `defaults` for the rest."""
    asked = {rule.name: getattr(options, rule.name) for rule in fields(Limits)}
    return Limits(**defaults | {name: value for name, value in asked.items() if value is not None})


def criterion_of(data: Dataset, options: Options = Options()) -> str:  # noqa: B008
    fitting = ("squared_error",) if data.classes is None else ("gini", "entropy")
    if options.criterion is not None and options.criterion not in fitting:
        kind = "a number" if data.classes is None else "a class"
        raise UsageError(
            f"--criterion {options.criterion} does not fit '{data.target}', which is {kind}. "
            f"Use {' or '.join(fitting)}."
        )
    return options.criterion or fitting[0]


def grow_on(data: Dataset, options: Options, **default_limits: Any) -> Growth:
    if options.model is not None:
        return options.model
    limits = limits_of(options, **default_limits)
    try:
        return grow(
            data.X,
            data.y,
            criterion=criterion_of(data, options),
            limits=limits,
            n_classes=None if data.classes is None else len(data.classes),
            categorical=data.categorical,
            imposed=[parse_split(rule, data) for rule in options.split],
        )
    except ImposedCutError as error:
        cut = f"--split '{options.split[error.index]}'"
        if error.rule is None:
            raise UsageError(
                f"{cut} divides no leaf: all of a leaf's rows answer alike. Choose a cut that falls among the rows."
            ) from None
        raise UsageError(
            f"{cut} is refused by {flag(error.rule)} {getattr(limits, error.rule)}. Loosen that limit or drop the cut."
        ) from None


def split_record(split: Split, data: Dataset) -> dict[str, Any]:
    """A question in the table's own names. "Is it missing?" has neither `threshold` nor `categories`."""
    feature = data.features[split.feature]
    record: dict[str, Any] = {"feature": feature.name}
    if split.threshold is not None:
        record["threshold"] = float(split.threshold)
    if split.categories is not None and feature.levels is not None:
        record["categories"] = [feature.levels[level] for level in sorted(split.categories)]
    if split.missing_left is not None:
        record["missing"] = "left" if split.missing_left else "right"
    return record


def split_records(growth: Growth, data: Dataset) -> list[dict[str, Any]]:
    """The manifest's `splits`. `data` holds the rows that the tree was grown on."""
    whole = growth.steps[-1].tree
    records = []
    for step in growth.steps:
        if step.taken is None:
            continue
        record = split_record(step.taken.split, data) | {
            "node": step.taken.node,
            "rows": whole[step.taken.node].rows,
            "gain": step.taken.gain,
            "weighted_gain": step.taken.weighted_gain,
            "leaves": step.index + 1,
        }
        record |= {"train_sse": step.sse} if data.classes is None else {"train_accuracy": step.correct / len(data)}
        if step.imposed:
            record["imposed"] = True
        records.append(record)
    return records
