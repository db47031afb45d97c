import subprocess
import sys

import numpy as np
import pytest
from layout import walk
from scipy.stats import sem
from sklearn.model_selection import cross_val_score
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor

from cartlib.datasets import Dataset, Feature, iris, pima
from cartlib.errors import UsageError
from cartlib.options import Options
from cartlib.studies.films import overfitting
from cartlib.studies.films.overfitting import overfitting_study
from cartlib.studies.validation import folds


def table(X, y, classes=None, features=None):
    features = features or tuple(Feature(f"c{index}") for index in range(X.shape[1]))
    return Dataset("mine", X, y, features, "result", classes)


def noisy_plane(rows=200):
    rng = np.random.default_rng(1)
    X = rng.normal(size=(rows, 3))
    return table(X, 5e4 * (X[:, 0] + rng.normal(size=rows)))


def test_pima_gives_the_chapters_figures():
    film = walk("OverfittingCurve")
    train, test, leaves = (
        [round(row[key], 3) for row in film.results["depths"]] for key in ("train_accuracy", "test_accuracy", "leaves")
    )
    assert train == [0.754, 0.754, 0.777, 0.823, 0.862, 0.875, 0.931, 0.959, 0.983, 0.989, 0.996, 0.998]
    assert test == [0.732, 0.732, 0.671, 0.736, 0.723, 0.701, 0.675, 0.658, 0.667, 0.667, 0.662, 0.662]
    assert leaves == [2, 4, 8, 16, 27, 40, 56, 69, 81, 87, 92, 94]
    assert film.beats["baseline"].headline == "Always answering “no diabetes” scores 65.4% on the test."
    assert film.beats["peak"].headline == "The test score is best at depth 4."
    assert film.beats["peak"].detail == "It beats depth 1 by only 1 patient in 231."
    assert "not sharp" in film.beats["simplest"].headline
    assert film.beats["test"].headline == "On the test, depth 3 scores 67.1%; depth 1 scores 73.2%."
    assert film.beats["answer"].headline == "Too deep: training reaches 99.8%, but the test falls to 66.2%."
    assert film.beats["answer"].detail == "That is about the baseline, 65.4%. Our pick, depth 1, scores 73.2%."
    assert "test" not in film.texts["folds"] + film.texts["choice"]
    assert 35 <= film.duration <= 75


@pytest.mark.parametrize(
    ("data", "model", "scoring", "sign"),
    [
        (pima(), DecisionTreeClassifier, "accuracy", 1),
        (noisy_plane(), DecisionTreeRegressor, "neg_mean_squared_error", -1),
    ],
)
def test_the_folds_score_as_scikit_learn_does(data, model, scoring, sign):
    study = overfitting_study(Options(data=data, max_depth=2))
    train, held = study.train, folds(study.train)
    assert sorted(np.concatenate(held)) == list(range(len(train)))
    parts = [(np.setdiff1d(range(len(train)), rows), rows) for rows in held]
    for depth in (1, 2):
        theirs = cross_val_score(model(max_depth=depth, random_state=0), train.X, train.y, cv=parts, scoring=scoring)
        assert study.validation.scores[:, depth - 1] == pytest.approx(sign * theirs)


def test_folds_share_each_class_evenly():
    assert [np.bincount(iris().y[rows]).tolist() for rows in folds(iris())] == [[10, 10, 10]] * 5


def checkerboard():
    X = np.random.default_rng(0).integers(0, 4, (300, 2)).astype(float)
    return table(X, (X.sum(axis=1) > 3).astype(int), ("low", "high"))


def separable():
    return table(np.repeat([0.0, 1], 15)[:, None], np.repeat([0, 1], 15), ("no", "yes"))


def perfect_from_depth_two():
    X = np.random.default_rng(0).integers(0, 3, (90, 1)).astype(float)
    return table(X, (X[:, 0] == 1).astype(int), ("no", "yes"))


def awkward():
    rng = np.random.default_rng(0)
    X = np.column_stack([rng.integers(0, 6, 400), np.where(rng.random(400) < 0.2, np.nan, rng.random(400))])
    features = (Feature("a rather long name of a column $x_1$", tuple("abcdef")), Feature("gappy"))
    classes = tuple(f"a class with a long name, number {index}" for index in range(30))
    return table(X, (5 * X[:, 0] + rng.integers(0, 5, 400)).astype(int), classes, features)


@pytest.mark.parametrize(
    "options",
    [
        {"seed": 1},
        {"seed": 2, "criterion": "entropy", "max_depth": 5, "test_size": 0.5},
        {"data": checkerboard()},
        {"data": separable()},
        {"data": perfect_from_depth_two()},
        {"data": awkward()},
        {"data": noisy_plane()},
    ],
)
def test_every_claim_follows_the_scores(options):
    film = walk("OverfittingCurve", **options)
    unit, sign = ("mse", -1) if "baseline_mse" in film.results else ("accuracy", 1)
    train, test = (
        sign * np.array([row[f"{part}_{unit}"] for row in film.results["depths"]]) for part in ("train", "test")
    )
    chosen = np.argmax(np.round(sign * np.array(film.results["cross_validation"][f"mean_{unit}"]), 12))
    assert len(test) <= options.get("max_depth", 12)
    assert ("gets worse" in film.beats["deeper"].detail) == (test[-1] < test[0])
    assert ("is overfitting" in film.beats["gap"].headline) == (test[-1] < min(train[-1], test.max()))
    if "is overfitting" in film.beats["gap"].headline and test[-1] > test[0]:
        assert film.beats["gap"].headline.startswith(f"Past depth {test.argmax() + 1},")
    assert film.beats["peak"].headline.endswith(f"depth {test.argmax() + 1}.")
    assert ("just as well" in film.beats["peak"].detail) == ((test == test.max()).sum() > 1)
    assert film.beats["choice"].headline.endswith(f"depth {chosen + 1}.")
    by_fold = sign * np.array(film.results["cross_validation"][f"fold_{unit}"])
    means = by_fold.mean(axis=0)
    simplest = np.argmax(means >= means[chosen] - sem(by_fold[:, chosen]) - 1e-12)
    assert film.results["cross_validation"]["simplest_depth"] == simplest + 1
    assert f"depth {simplest + 1}" in film.beats["simplest"].detail
    assert film.beats["test"].headline.count("depth") == len({chosen, simplest})
    assert ("Too deep" in film.beats["answer"].headline) == (test[-1] < min(train[-1], test.max()))
    assert (f"Our pick, depth {simplest + 1}," in film.beats["answer"].detail) == (simplest + 1 < len(test))
    beats_baseline = test[-1] > sign * film.results[f"baseline_{unit}"]
    assert ("is worse" if beats_baseline else "still beats") not in film.beats["answer"].detail


def test_a_large_table_is_sampled_and_says_so(monkeypatch):
    monkeypatch.setattr(overfitting, "MOST_ROWS", 1000)
    film = walk("OverfittingCurve", data=noisy_plane(5000), lang="es", max_depth=4)
    assert film.results["rows"] == {"table": 5000, "train": 700, "test": 300}
    assert all("usamos 1000 de las 5000 filas" in texts for texts in film.texts.values())
    assert f"referencia: {film.results['baseline_mse'] / 1e9:.3f} × 10⁹" in film.texts["baseline"]


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ({"max_depth": 0}, "2 or more"),
        ({"max_depth": 1}, "2 or more"),
        ({"data": noisy_plane(12)}, "needs 10 or more"),
        ({"data": table(np.ones((40, 1)), np.arange(40.0))}, "No cut divides"),
        ({"data": noisy_plane(), "criterion": "gini"}, "does not fit"),
    ],
)
def test_what_cannot_be_told_is_refused(options, complaint):
    with pytest.raises(UsageError, match=complaint):
        overfitting_study(Options(**options))


def test_it_does_not_load_scikit_learn():
    script = (
        "import sys; from cartlib.catalogue import CATALOGUE; from cartlib.film import rehearse\n"
        "from cartlib.options import Options\n"
        "rehearse(next(film for film in CATALOGUE if film.name == 'OverfittingCurve'), Options(max_depth=2))\n"
        "assert 'sklearn' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
