from itertools import product

import numpy as np
import pytest
from layout import walk
from sklearn.tree import DecisionTreeClassifier

from cartlib.studies.films.categorical import study_groupings


def gini(y):
    return 2 * y.mean() * (1 - y.mean())


def gain(y, left):
    return gini(y) - left.mean() * gini(y[left]) - (1 - left.mean()) * gini(y[~left])


@pytest.mark.parametrize("seed", range(12))
def test_four_sorted_cuts_find_the_best_of_fifteen(seed):
    study = study_groupings(seed)
    region, y = study.train.X[:, 0].astype(int), study.train.y
    every = [gain(y, np.array((*sides, False))[region]) for sides in product((True, False), repeat=4) if any(sides)]
    assert sorted(grouping.gain for grouping in study.every) == pytest.approx(sorted(every))
    assert (study.real.partitions, len(study.real.cuts)) == (15, 4)
    assert study.real.gain == pytest.approx(max(every))
    assert {cut.side for cut in study.real.cuts} <= {grouping.side for grouping in study.every}


@pytest.mark.parametrize("seed", range(4))
def test_scikit_learn_agrees_once_the_levels_are_encoded(seed):
    study = study_groupings(seed)
    for column in (study.real, study.noise):
        train, test = (
            column.rates.by_level[rows.X[:, [column.feature]].astype(int)] for rows in (study.train, study.test)
        )
        stump = DecisionTreeClassifier(max_depth=1).fit(train, study.train.y)
        assert column.gain == pytest.approx(gain(study.train.y, stump.apply(train) == 1))
        assert column.answers == stump.predict([[0], [1]]).tolist()
        assert column.test_accuracy == stump.score(test, study.test.y)
    one_hot = np.eye(5)[study.train.X[:, 0].astype(int)]
    left = DecisionTreeClassifier(max_depth=1).fit(one_hot, study.train.y).apply(one_hot) == 1
    assert gain(study.train.y, left) == pytest.approx(max(each.gain for each in study.every if len(each.side) == 1))


def test_noise_wins_and_then_fails_for_most_seeds():
    studies = [study_groupings(seed) for seed in range(40)]
    told = [study.noise_wins and study.noise.test_accuracy < study.real.test_accuracy for study in studies]
    assert told[0]
    assert sum(told) >= 34


@pytest.mark.parametrize("wanted", ["wins and fails", "loses", "holds up"])
def test_captions_follow_the_numbers(wanted):
    def outcome(study):
        fails = study.noise.test_accuracy < study.real.test_accuracy
        return "loses" if not study.noise_wins else "wins and fails" if fails else "holds up"

    film = walk("CategoricalSplit", seed=next(seed for seed in range(500) if outcome(study_groupings(seed)) == wanted))
    real, noise = film.results["columns"]
    assert ("The raffle wins" in film.beats["lucky"].caption) == (noise["gain"] > real["gain"])
    assert ("fails" in film.beats["test"].caption) == (noise["test_accuracy"] < real["test_accuracy"])
    alone = max(each["gain"] for each in film.results["groupings"] if len(each["categories"]) == 1)
    assert (", not " in film.beats["encoded"].caption) == (alone != pytest.approx(real["gain"]))
    assert noise["partitions"] == 2**39 - 1
    assert 35 <= film.duration <= 75


def test_questions_come_before_their_answers():
    film = walk("CategoricalSplit", ask=True, lang="es")
    assert "15" in film.beats["ask-count"].question.answer
    assert "suerte" not in film.beats["lucky"].caption
    assert "15" not in film.texts["ask-count"]
    assert "exactitud en prueba" in film.texts["test"]
    assert "exactitud en prueba" not in film.texts["ask-test"]
