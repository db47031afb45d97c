import numpy as np
import pytest
from layout import walk
from sklearn.ensemble import RandomForestClassifier
from sklearn.metrics import average_precision_score
from sklearn.model_selection import StratifiedKFold, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import MinMaxScaler

from cartlib.studies.ensembles import Effort
from cartlib.studies.films.oob import out_of_bag


@pytest.fixture(scope="module")
def study():
    return out_of_bag(None, 0, Effort(trees=30, rows=800, folds=3))


def bagged(trees, **settings):
    return make_pipeline(MinMaxScaler(), RandomForestClassifier(trees, max_features=None, random_state=0, **settings))


def test_both_scores_are_scikit_learns(study):
    X, y = study.portion.data.X, study.portion.data.y
    votes = bagged(30, oob_score=True).fit(X, y)[-1].oob_decision_function_[:, 1]
    assert study.scores[-1] == pytest.approx(average_precision_score(y, votes))
    folds = StratifiedKFold(3, shuffle=True, random_state=0)
    crossed = cross_val_score(bagged(10), X, y, cv=folds, scoring="average_precision")
    assert study.fold_scores[:, study.sizes.index(10)] == pytest.approx(crossed)


def test_the_score_rises_from_below_and_37_percent_stay_out(study):
    assert study.scores[0] < study.fold_scores[:, 0].mean()
    assert study.scores[0] < study.scores[-1]
    assert study.left_out.measured == pytest.approx(1 / np.e, abs=0.01)
    assert study.left_out.expected[[0, -1]] == pytest.approx([0.25, 1 / np.e], abs=0.001)


@pytest.mark.filterwarnings("ignore:Some inputs do not have OOB scores")
def test_the_sheet_shows_what_ten_trees_predict_out_of_bag(study):
    data, ballot = study.portion.data, study.ballot
    votes = bagged(10, oob_score=True).fit(data.X, data.y)[-1].oob_decision_function_[ballot.rows]
    voted = ~np.isnan(ballot.predictions)
    assert voted.tolist() == votes.any(axis=1).tolist()
    assert ballot.predictions[voted].tolist() == votes[voted].argmax(axis=1).tolist()


@pytest.mark.parametrize("seed", [None, 1, 2])
def test_captions_follow_the_numbers(seed):
    film = walk("OutOfBag", seed=seed)
    by_size = {size["trees"]: size for size in film.results["sizes"]}
    few, last = by_size[6], by_size[12]
    assert ("scores lower" in film.beats["few"].caption) == (few["out_of_bag"] < few["cross_validation"])
    assert ("agree" in film.beats["meet"].caption) == (min(last["folds"]) <= last["out_of_bag"] <= max(last["folds"]))
    assert "37%" in film.beats["share"].caption
    assert 35 <= film.duration <= 75
