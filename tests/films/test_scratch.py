from itertools import product

import numpy as np
import pytest
from awkward_tables import AWKWARD, large, rare_classes, table
from layout import walk
from sklearn.tree import DecisionTreeClassifier

from cartlib.errors import UsageError
from cartlib.options import Options
from cartlib.studies.films.scratch import compare
from cartlib.tree import candidates


def test_the_chapters_figures():
    film = walk("ScratchVsSklearn")
    scores, splits = film.results["scores"], film.results["splits"]
    expected = {"leaves": 16, "train_accuracy": 442 / 537, "test_accuracy": 170 / 231}
    assert scores["ours"] == scores["sklearn"] == expected
    assert (scores["stump"]["test_accuracy"], scores["constant"]["test_accuracy"]) == (169 / 231, 151 / 231)
    (tie,) = (split for split in splits if split["match"] != "forced")
    assert (len(splits), tie["match"], tie["feature"], tie["threshold"], tie["rows"]) == (15, "tie", "BMI", 24.5, 30)
    assert tie["sklearn"]["feature"] == "DiabetesPedigreeFunction"
    assert film.results["tie"] == {"node": "RLR", "seeds": 100, "other_way": 38}
    assert "14 are forced and 1 is a tie" in film.beats["answer"].caption
    assert "by 1 patient in 231" in film.beats["stump"].caption
    assert "scores 65.4% on the test" in film.beats["constant"].caption
    assert 35 <= film.duration <= 75


@pytest.mark.parametrize(("seed", "criterion"), [(1, "gini"), (2, "entropy"), (3, "gini")])
def test_a_split_is_forced_exactly_when_no_other_gains_as_much(seed, criterion):
    study = compare(Options(seed=seed, criterion=criterion, max_depth=6))
    ours, train = study.growth.tree, study.parts.train
    assert study.tally()["tie"]
    assert not study.tally()["different"]
    for id, match in study.matches.items():
        rows = train.rows(ours.reaches(id, train.X))
        gains = np.concatenate([candidates(rows.X, rows.y, feature, criterion).gains for feature in range(8)])
        best = (gains > gains.max() - 1e-12).sum()
        assert match.verdict in ("below", "forced" if best == 1 else "tie")


@pytest.mark.parametrize(
    ("x", "y"),
    [
        ([1, 1, 2, 2, np.nan, np.nan], [0, 0, 1, 1, 0, 1]),  # the gaps may go either way
        ([1, 1, 2, 2, np.nan, np.nan], [0, 0, 0, 1, 1, 1]),  # or be set apart
    ],
)
def test_splits_that_differ_only_in_their_gaps_are_a_tie(x, y):
    X, labels = np.zeros((10, 1)), np.zeros(10, int)
    train = np.random.default_rng(0).permutation(10)[:6]
    X[train, 0], labels[train] = x, y
    film = walk("ScratchVsSklearn", data=table(X, labels), test_size=0.4, max_depth=1)
    assert [split["match"] for split in film.results["splits"]] == ["tie"]
    assert "Within one feature" in film.beats["seeds"].caption


@pytest.mark.parametrize("seed", range(25))
def test_with_gaps_a_split_is_forced_exactly_when_one_partition_is_best(seed):
    rng = np.random.default_rng(seed)
    X = rng.choice([0, 1, 2, np.nan], (24, 2))
    study = compare(Options(data=table(X, rng.integers(0, 2, 24)), max_depth=3))
    for id, match in study.matches.items():
        rows = study.parts.train.rows(study.growth.tree.reaches(id, study.parts.train.X))
        left_over = {}
        for (feature, x), at, gaps in product(enumerate(rows.X.T), (-1, 0, 1, 2), (False, True)):
            left = np.where(np.isnan(x), gaps, x <= at)
            if 0 < left.sum() < len(x):
                left_over[feature, *left == left[0]] = sum(side.sum() * rows.y[side].var() for side in (left, ~left))
        best = np.isclose(list(left_over.values()), min(left_over.values())).sum()
        assert match.verdict in ("below", "forced" if best == 1 else "tie")


def test_the_question_comes_before_scikit_learns_tree():
    film = walk("ScratchVsSklearn", ask=True, max_depth=2)
    assert "scikit-learn" in film.texts["trees"]
    assert "scikit-learn" not in film.texts["ask-same"]


def test_depth_zero_is_refused_by_name():
    with pytest.raises(UsageError, match="--max-depth must be 1"):
        compare(Options(max_depth=0))


def test_without_a_tie_the_film_claims_none():
    film = walk("ScratchVsSklearn", max_depth=1)
    assert film.results["tie"] is None
    assert "tie" not in film.beats
    assert "make the same splits" in film.beats["answer"].caption
    assert "just as well" in film.beats["stump"].caption


def test_deep_trees_say_what_is_left_out():
    film = walk("ScratchVsSklearn", max_depth=8)
    assert any("4 of 8 levels drawn" in text for text in film.texts["trees"])
    assert f"on {film.results['same_predictions']} of 231" in film.beats["scores"].caption


@pytest.mark.parametrize("make", AWKWARD)
def test_a_users_table(make):
    film = walk("ScratchVsSklearn", data=make(), lang="es", ask=True, test_size=0.4)
    assert film.results["test_rows"] == 0.4 * len(make())
    assert {split["match"] for split in film.results["splits"]} <= {"forced", "tie", "below"}
    assert not [text for text in film.texts["trees"] if "≤" in text and "…" in text]


def test_classes_that_training_never_saw_keep_their_numbers():
    study = compare(Options(data=rare_classes()))
    train, test, _ = study.parts
    model = DecisionTreeClassifier(max_depth=4, random_state=0).fit(train.X, train.y)
    assert len(model.classes_) < 30
    assert np.array_equal(study.theirs.predict(train.X), model.predict(train.X))
    assert study.scored["sklearn"].test_errors == (model.predict(test.X) != test.y).sum()


def test_a_sample_is_stated():
    film = walk("ScratchVsSklearn", data=large(), max_depth=2)
    assert all("using 10\u202f000 of 50\u202f000 rows" in texts for texts in film.texts.values())


def test_rounding_is_not_called_a_tie():
    y = np.arange(40) % 2
    film = walk("ScratchVsSklearn", data=table(1e9 + y[:, None], y))
    assert [split["match"] for split in film.results["splits"]] == ["different"]
    assert "even without a tie" in film.beats["answer"].caption


@pytest.mark.parametrize(("scale", "complaint"), [(0.0, "No split"), (1e39, "beyond 3.4e38")])
def test_tables_that_cannot_be_compared_are_refused(scale, complaint):
    y = np.arange(20) % 2
    with pytest.raises(UsageError, match=complaint):
        compare(Options(data=table(scale * y[:, None], y)))
