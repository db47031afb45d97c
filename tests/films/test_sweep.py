from dataclasses import replace

import numpy as np
import pytest
from layout import walk
from sklearn.tree import DecisionTreeClassifier

from cartlib.datasets import Dataset, Feature, pima
from cartlib.datasets.synthetic import points, ten_points
from cartlib.errors import UsageError
from cartlib.options import Options
from cartlib.studies.films.sweep import search
from cartlib.studies.flipping import flipped


def at_root(results):
    return {(row["feature"], row["threshold"]): row for row in results["candidates"] if row["node"] == ""}


def test_the_chapters_ten_points():
    film = walk("ThresholdSweep", ask=True)
    splits, root = film.results["splits"], at_root(film.results)
    assert [(split["feature"], split["threshold"]) for split in splits] == [("x1", 3.5), ("x2", 5.5), ("x2", 2.5)]
    assert [split["gain"] for split in splits] == pytest.approx([3 / 14, 32 / 147, 4 / 9])
    assert [split["train_accuracy"] for split in splits] == [0.8, 0.9, 1]
    assert len(root) == 18
    assert (root["x1", 3.5]["left"], root["x1", 3.5]["right"]) == ([3, 0], [2, 5])
    assert root["x2", 5.5]["gain"] == pytest.approx(9 / 50)
    assert root["x2", 2.5]["gain"] == root["x2", 8.5]["gain"] == 0
    assert "9 midpoints" in film.beats["midpoints"].caption
    assert "deepest split has the largest gain: 0.444" in film.beats["gains"].caption
    assert {"0.214", "0.152", "0.133"} <= set(film.texts["weighted"])
    assert "Now split 1 counts most" in film.beats["weighted"].caption
    assert all(f"Best of {n}:" in film.beats[f"split-{i}"].caption for i, n in ((1, 18), (2, 12), (3, 4)))
    assert {"[(3/5)² + (2/5)²]", "0.480"} <= set(film.texts["threshold"])
    assert "(2)  gain × 7/10" in film.texts["weighted"]
    assert "gain 0.214" not in film.texts["ask-count"]


@pytest.mark.parametrize("criterion", ["gini", "entropy"])
def test_every_candidate_gains_what_scikit_learn_says(criterion):
    study = search(Options(criterion=criterion))
    for row in study.records():
        node = study.data.rows(study.growth.tree.reaches(row["node"], study.data.X))
        right = row["threshold"] < node.columns(row["feature"]).X
        stump = DecisionTreeClassifier(criterion=criterion).fit(right, node.y).tree_
        after = stump.impurity[1:] @ stump.n_node_samples[1:] / len(node)
        assert row["gain"] == pytest.approx(stump.impurity[0] - after)
        assert row["right"] == np.bincount(node.y[right[:, 0]], minlength=2).tolist()


@pytest.mark.parametrize("row", [1, 7, 9, 10])
def test_claims_follow_a_flipped_point(row):
    film = walk("ThresholdSweep", flip=row)
    splits, root = film.results["splits"], at_root(film.results).values()
    top, *others = sorted(splits, key=lambda split: -split["gain"])
    deepest = all(len(top["node"]) > len(other["node"]) and top["gain"] > other["gain"] + 1e-9 for other in others)
    assert ("deepest" in film.beats["gains"].caption) == deepest
    first, second = (max(cut["gain"] for cut in root if cut["feature"] == name) for name in ("x1", "x2"))
    assert ("tie" in film.beats["winner"].caption) == (first == pytest.approx(second))
    assert f"point {row}, at ({row}, " in film.beats["flip"].caption


def test_flip_counts_from_one_and_leaves_the_table_alone():
    data = ten_points()
    assert np.flatnonzero(flipped(data, 7).y != data.y).tolist() == [6]
    assert search(Options(flip=7)).growth.tree.root.split.threshold == 5.5
    for row in (0, 11):
        with pytest.raises(UsageError, match="from 1 to 10"):
            flipped(data, row)


def test_an_imposed_cut_is_set_against_the_best():
    film = walk("ThresholdSweep", split=("x2<=2.5",), lang="es")
    assert film.results["splits"][0]["imposed"]
    assert "Su ganancia es 0; la mejor, 0.214" in film.beats["imposed"].caption


def test_a_large_table_is_sampled_openly_and_keeps_the_flipped_row():
    X = np.random.default_rng(0).normal(size=(5000, 2))
    X[:100, 0] = np.nan
    table = replace(points(X, X[:, 1] > 0), glossary=None)
    assert "2000 of the 5000 rows" in walk("ThresholdSweep", data=table).beats["data"].caption
    for row in (101, 2500, 5000):
        data = search(Options(data=table, flip=row)).data
        assert data.X[data.y != (data.X[:, 1] > 0)].tolist() == [X[row - 1].tolist()]
    with pytest.raises(UsageError, match="Row 3 has a gap"):
        search(Options(data=table, flip=3))


def test_a_numeric_target():
    X = np.random.default_rng(1).integers(0, 9, (40, 2)).astype(float)
    table = Dataset("flats", X, X @ (1, 5), (Feature("floor"), Feature("area")), "rent")
    film = walk("ThresholdSweep", data=table, lang="es")
    assert film.results["splits"][0]["gain"] == pytest.approx(max(c["gain"] for c in at_root(film.results).values()))
    with pytest.raises(UsageError, match="'rent' is a number"):
        search(Options(data=table, flip=1))


def test_a_wide_table_gives_two_features_and_says_so():
    film = walk("ThresholdSweep", data=pima().rows(slice(60)), flip=1)
    assert "at (148, " in film.beats["flip"].caption
    assert "2 of the 8 features" in film.beats["data"].caption


@pytest.mark.parametrize(
    ("table", "complaint"),
    [(pima().columns("Glucose"), "--features"), (points([[1, 2], [1, 3]], [0, 1]), "'x1' does not vary")],
)
def test_a_table_without_a_plane_is_refused(table, complaint):
    with pytest.raises(UsageError, match=complaint):
        search(Options(data=table))
