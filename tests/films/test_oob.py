import numpy as np
import pytest
from layout import walk
from sklearn.ensemble import RandomForestRegressor
from sklearn.metrics import average_precision_score, make_scorer
from sklearn.model_selection import cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import MinMaxScaler

from cartlib.studies.ensembles import Effort
from cartlib.studies.films.oob import out_of_bag
from cartlib.studies.validation import folds


@pytest.fixture(scope="module")
def study():
    return out_of_bag(None, 0, Effort(trees=30, rows=800, folds=3))


def bagged(trees, **settings):
    return make_pipeline(MinMaxScaler(), RandomForestRegressor(trees, max_features=None, random_state=0, **settings))


def test_both_scores_are_scikit_learns(study):
    X, y = study.portion.data.X, study.portion.data.y
    votes = bagged(30, oob_score=True).fit(X, y)[-1].oob_prediction_
    assert study.scores[-1] == pytest.approx(average_precision_score(y, votes))
    parts = [(np.setdiff1d(range(len(y)), rows), rows) for rows in folds(study.portion.data, 3)]
    crossed = cross_val_score(bagged(10), X, y, cv=parts, scoring=make_scorer(average_precision_score))
    assert study.fold_scores[:, study.sizes.index(10)] == pytest.approx(crossed)


def test_the_score_rises_from_below_and_37_percent_stay_out(study):
    assert study.scores[0] < study.fold_scores[:, 0].mean()
    assert study.scores[0] < study.scores[-1]
    assert study.left_out.measured == pytest.approx(1 / np.e, abs=0.01)
    assert study.left_out.expected[[0, -1]] == pytest.approx([0.25, 1 / np.e], abs=0.001)


@pytest.mark.filterwarnings("ignore:Some inputs do not have OOB scores")
def test_the_sheet_shows_what_ten_trees_predict_out_of_bag(study):
    data, ballot = study.portion.data, study.ballot
    model = bagged(10, oob_score=True).fit(data.X, data.y)[-1]
    voted = ~np.isnan(ballot.predictions)
    assert voted.tolist() == [not all(row in drawn for drawn in model.estimators_samples_) for row in ballot.rows]
    assert ballot.predictions[voted].tolist() == (model.oob_prediction_[ballot.rows[voted]] > 0.5).tolist()


@pytest.mark.parametrize("seed", [None, 1, 2])
def test_captions_follow_the_numbers(seed):
    film = walk("OutOfBag", seed=seed)
    by_size = {size["trees"]: size for size in film.results["sizes"]}
    few, last = by_size[6], by_size[12]
    assert ("scores lower" in film.beats["few"].caption) == (few["out_of_bag"] < few["cross_validation"])
    assert ("agree" in film.beats["meet"].caption) == (min(last["folds"]) <= last["out_of_bag"] <= max(last["folds"]))
    assert "37%" in film.beats["share"].caption
    assert 35 <= film.duration <= 75
