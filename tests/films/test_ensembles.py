"""What the films about ensembles share: their tables, their forests, and users' awkward data."""

import warnings
from dataclasses import replace

import numpy as np
import pytest
from layout import walk
from sklearn.ensemble import RandomForestClassifier
from sklearn.preprocessing import minmax_scale

from cartlib.datasets import Dataset, Feature, iris, wine
from cartlib.studies import threads
from cartlib.studies.ensembles import FULL, Effort, Forest, Metric, affordable, verdict
from cartlib.studies.films.extra import extra_trees
from cartlib.studies.films.forest import random_forest
from cartlib.studies.planar import Window

FILMS = ("Instability", "Bagging", "OutOfBag", "RandomForest", "ExtraTrees", "FeatureImportance")


def awkward(classes):
    """Gaps, a category, a date, an empty column, extreme units, long names and a column called noise."""
    rng = np.random.default_rng(0)
    signal = rng.normal(size=(120, 2))
    columns = [1e-9 * signal[:, 0], 1e12 * rng.normal(size=120), rng.integers(6, size=120)]
    X = np.column_stack([*columns, 19000 + np.round(300 * signal[:, 1]), np.full(120, np.nan)])
    X[rng.random(X.shape) < 0.1] = np.nan
    names = ("a very long name for the first of the measurements", "noise")
    features = (
        *map(Feature, names),
        Feature("region", tuple("ABCDEF")),
        Feature("day", is_date=True),
        Feature("empty"),
    )
    if classes is None:
        return Dataset("prices", X, 2e6 + 1e5 * signal.sum(axis=1), features, "price")
    labels = tuple(f"a long name for the class number {index}" for index in range(classes))
    return Dataset("groups", X, signal.sum(axis=1).argsort().argsort() * classes // 120, features, "group", labels)


@pytest.mark.filterwarnings("error::UserWarning", "error::RuntimeWarning")
@pytest.mark.parametrize(
    ("film", "classes"),
    [*((film, 30) for film in FILMS), *((film, None) for film in FILMS[1:]), ("Bagging", 2)],
)
def test_an_awkward_table_is_told_legibly(film, classes):
    told = walk(film, data=awkward(classes), lang="es", ask=True)
    assert told.results["sample"]["table_rows"] == 120
    assert "nan" not in " ".join(text for texts in told.texts.values() for text in texts).split()


def test_the_wines_are_the_chapters():
    assert wine().X.shape == (5320, 12)
    assert round(wine().y.mean(), 3) == 0.190
    assert Metric.of(wine()) == Metric("average_precision", positive=1)


def test_units_change_no_vote():
    data = iris()
    scaled = replace(data, X=data.X * [2.0**-40, 2.0**140, 1, 2.0**-30])
    assert np.array_equal(Forest(data, 5, 0).average(data.X), Forest(scaled, 5, 0).average(scaled.X))


def test_a_class_absent_from_training_keeps_its_column():
    data = iris().rows(slice(50, None))
    forest = Forest(data, 3, 0, bootstrap=False)
    assert np.array_equal(forest.average(data.X).argmax(axis=1), data.y)
    assert forest.tree(0).importances(4) == pytest.approx(forest.model.estimators_[0].feature_importances_)


@pytest.mark.parametrize("drawn", [12, 3])
def test_two_classes_get_the_classifiers_probabilities(drawn):
    data, shallow = wine(), {"max_features": drawn, "max_depth": 3}  # deep nodes are small, and tie
    theirs = RandomForestClassifier(5, random_state=0, **shallow).fit(minmax_scale(data.X), data.y)
    assert Forest(data, 5, 0, **shallow).average(data.X) == pytest.approx(theirs.predict_proba(minmax_scale(data.X)))


@pytest.mark.parametrize("extra", [False, True])
@pytest.mark.parametrize(
    "data", [iris().columns("sepal_length", "sepal_width"), wine().rows(slice(200)).columns("pH", "alcohol")]
)
def test_painting_by_cells_is_asking_every_pixel(data, extra):
    forest, window = Forest(data, 6, 0, extra), Window.around(data)
    asked = np.reshape(list(forest.votes(window.pixels(70))), (6, 70, 70, -1))
    assert np.array_equal(list(forest.paintings(window, 70)), asked)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("study", [random_forest, extra_trees])
def test_the_number_of_cores_changes_no_result(study, monkeypatch):
    def on(cores):
        monkeypatch.setattr(threads, "usable_cores", lambda: cores)
        return study(iris(), 0, Effort(trees=4, folds=2, repeats=2, map_side=16)).record()

    filters = list(warnings.filters)
    assert on(1) == on(5)
    assert warnings.filters == filters


def test_a_jobs_failure_and_its_numerical_warning_reach_the_caller():
    with pytest.raises(ZeroDivisionError), threads.side_by_side() as pool:
        pool.submit(divmod, 1, 0)
    with pytest.warns(RuntimeWarning, match="divide"), threads.side_by_side() as pool:
        pool.submit(np.log, 0)


def test_a_large_table_is_sampled_without_losing_its_rare_class():
    y = (np.arange(200_000) % 10_000 == 0).astype(int)
    table = Dataset("rare", np.random.default_rng(0).normal(size=(len(y), 2)), y, iris().features[:2], "y", ("0", "1"))
    portion = affordable(table, 0, FULL)
    assert (len(portion.data), portion.whole_rows) == (FULL.rows, len(y))
    assert portion.data.y.sum() >= 10
    assert np.array_equal(portion.data.X, table.X[portion.rows])


def test_numbers_that_print_alike_are_the_same():
    assert [verdict(value, 0.5676) for value in (0.5684, 0.5686, 0.5674)] == ["same", "higher", "lower"]
