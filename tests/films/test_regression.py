import numpy as np
import pytest
from layout import walk
from sklearn.model_selection import GridSearchCV
from sklearn.tree import DecisionTreeRegressor

from cartlib.studies.films.regression import regression_study
from cartlib.studies.validation import folds


def test_the_flats_give_the_chapters_figures():
    film = walk("RegressionSteps")
    results = film.results
    assert (results["mean"], results["root_sse"]) == (7.5, 138)
    assert [round(cut["train_sse"], 2) for cut in results["cuts"]] == [103.43, 71.33, 40.8, 10, 40.8, 71.33, 103.43]
    assert {"103.43", "71.33", "40.8", "10"} <= set(film.texts["cuts"])
    assert film.beats["split-1"].headline == "Area ≤ 4.5 wins: the SSE falls from 138 to 10."
    assert film.beats["split-1"].detail == "The leaves predict 3.5 and 11.5: €350 and €1150."
    assert [results["splits"][index]["train_sse"] for index in (0, 2, 6)] == [10, 2, 0]
    assert film.beats["depth-3"].headline.endswith("SSE 0.")
    assert 35 <= film.duration <= 75


@pytest.mark.parametrize("seed", range(4))
def test_the_curve_agrees_with_scikit_learn(seed):
    study = regression_study(seed)
    X, y = study.sine.X, study.sine.y
    model = DecisionTreeRegressor(max_depth=study.middle).fit(X, y)
    assert study.curve.train[study.middle] == pytest.approx(np.mean((model.predict(X) - y) ** 2))
    assert model.predict([[8], [100]]) == pytest.approx([study.beyond] * 2)
    parts = [(np.setdiff1d(range(len(y)), rows), rows) for rows in folds(study.sine, seed=seed)]
    search = GridSearchCV(model, {"max_depth": range(2, 12)}, cv=parts, scoring="neg_mean_squared_error")
    assert search.fit(X, y).best_params_["max_depth"] == study.middle


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_the_captions_follow_the_seed(seed):
    film = walk("RegressionSteps", seed=seed, lang="es", ask=True)
    errors, beyond = [row["test_mse"] for row in film.results["depths"]], film.results["beyond"]
    middle = errors[beyond["depth"] - 1]
    assert ("sigue mejor" in film.beats["about-right"].headline) == (middle < errors[0])
    assert ("sube" in film.beats["noise"].detail) == (middle < errors[-1])
    assert film.beats["noise"].detail.endswith(f" {errors[-1]:.3f}.")
    said = f"árbol: {beyond['prediction']:.2f}".replace("-", "−")
    assert said in film.texts["beyond"]
    assert said not in film.texts["ask-beyond"]
