"""Tables that trip up tree visualisers, through the reader and the engine."""

import pytest
from reader.support import INPUTS

from cartlib.datasets import iris, pima
from cartlib.datasets.reader import read_file
from cartlib.errors import UsageError
from cartlib.options import Columns, Options
from cartlib.studies.growing import grow_on, split_records
from cartlib.tables import best_pair


@pytest.mark.parametrize(
    ("file", "target", "rows", "classes", "question"),
    [
        ("excel-es", "¿aprobó?", 6, ("no", "sí"), {"feature": "horas de estudio", "threshold": 5}),
        ("short-windows-es", "aprobado", 4, ("no", "sí"), {"feature": "año", "threshold": 2021.5}),
        ("tiny-values", "response", 4, ("high", "low"), {"feature": "dose", "threshold": 2.5e-6}),
        ("labels-99-100", "label", 4, ("99", "100"), {"feature": "x", "threshold": 2.5}),
        ("float-labels", "label", 4, ("0", "1"), {"feature": "x", "threshold": 2.5}),
        ("missing-is-the-signal", "label", 5, ("a", "b"), {"feature": "x", "threshold": None}),
        ("markup-names", "label", 4, ("=1+1 </script>", "R&D <5%"), {"feature": "price $", "threshold": 2.5}),
        ("none-is-a-class", "label", 4, ("Mild", "None"), {"feature": "x", "threshold": 2.5}),
    ],
)
def test_one_split_settles_it(file, target, rows, classes, question):
    data = read_file(INPUTS / f"{file}.csv", Columns(target)).data
    (split,) = split_records(grow_on(data, Options()), data)
    assert (data.name, len(data), data.classes) == (file, rows, classes)
    assert {key: split.get(key) for key in question} == question
    assert split["train_accuracy"] == 1


def test_categories_are_split_by_name():
    data = read_file(INPUTS / "categories.csv", Columns("ripe")).data
    (split,) = split_records(grow_on(data, Options()), data)
    assert split["categories"] in (["red", "yellow"], ["blue", "green"])


def test_markup_stays_as_typed():
    data = read_file(INPUTS / "markup-names.csv", Columns("label")).data
    assert [feature.name for feature in data.features] == ["price $", "<b>size</b> // m_2", "面积"]


def test_one_class_is_refused():
    with pytest.raises(UsageError, match="'label' has one value"):
        read_file(INPUTS / "one-class.csv", Columns("label"))


def test_best_pair():
    assert best_pair(iris()) == ("petal_length", "petal_width")
    assert "Glucose" in best_pair(pima())
    assert best_pair(iris().columns("sepal_length", "sepal_width")) is None
