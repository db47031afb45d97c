import json
import subprocess
import sys

import numpy as np
import pytest

from cartlib.datasets import Dataset, Feature, iris
from cartlib.errors import UsageError
from cartlib.options import Options
from cartlib.studies.growing import grow_on, limits_of, split_records
from cartlib.tree import Limits

PETALS = iris().columns("petal_width", "petal_length")
RENTS = Dataset(
    "rents",
    np.array([[0], [1], [2], [2], [np.nan]]),
    np.array([1.0, 1.0, 5.0, 5.0, 1.0]),
    (Feature("district", ("north", "south", "centre")),),
    "rent",
)


def records(data, **options):
    return json.loads(json.dumps(split_records(grow_on(data, Options(**options)), data), allow_nan=False))


def test_options_override_the_films_defaults():
    limits = limits_of(
        Options(max_depth=3, min_impurity_decrease=0.0), max_depth=1, max_leaf_nodes=8, min_impurity_decrease=0.1
    )
    assert limits == Limits(max_depth=3, max_leaf_nodes=8)


def test_records_of_a_classifier():
    assert records(PETALS)[0] == {
        "feature": "petal_width",
        "threshold": 0.8,
        "node": "",
        "rows": 150,
        "gain": 1 / 3,
        "weighted_gain": 1 / 3,
        "leaves": 2,
        "train_accuracy": 2 / 3,
    }


def test_records_name_levels_and_gaps():
    (record,) = records(RENTS)
    assert (record["categories"], record["missing"], record["train_sse"]) == (["centre"], "right", 0)
    assert "threshold" not in record


def test_suggested_cuts_come_first_and_growth_goes_on():
    first, second, *_ = records(PETALS, split=("petal_length<=2.45",), criterion="entropy")
    assert (first["threshold"], first["imposed"], first["gain"]) == (2.45, True, pytest.approx(np.log2(3) - 2 / 3))
    assert (second["threshold"], "imposed" in second) == (1.75, False)


def test_a_model_is_not_grown_again():
    model = grow_on(PETALS, Options(), max_depth=1)
    assert grow_on(PETALS, Options(model=model)) is model


@pytest.mark.parametrize(
    ("data", "options", "message"),
    [
        (PETALS, {"criterion": "squared_error"}, "Use gini or entropy"),
        (RENTS, {"criterion": "gini"}, "Use squared_error"),
        (PETALS, {"split": ("petal_length<=24.5",)}, "'petal_length<=24.5' divides no leaf"),
        (PETALS, {"split": ("petal_length<=3", "petal_length<=5"), "max_depth": 1}, "<=5' is refused by --max-depth 1"),
    ],
)
def test_mistakes_name_the_option(data, options, message):
    with pytest.raises(UsageError, match=message):
        grow_on(data, Options(**options))


def test_growing_loads_no_heavy_library():
    script = "import sys, cartlib.studies.growing; print(*{'sklearn', 'pandas', 'manim'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == ""
