from dataclasses import replace

import numpy as np
import pytest
from layout import walk
from scipy.spatial.distance import pdist

from cartlib.datasets import pima
from cartlib.datasets.synthetic import points, ten_points, turned
from cartlib.errors import UsageError
from cartlib.stage import Axis
from cartlib.stage.boundaries.stretching import Stretched
from cartlib.studies.films.scale import reshaping


def test_the_logarithm_keeps_four_leaves_and_the_turn_takes_six():
    film = walk("ScaleAndRotation", ask=True)
    plain, log, turn = film.results, film.results["log"], film.results["turned"]
    assert (plain["leaves"], log["leaves"], turn["leaves"]) == (4, 4, 6)
    assert [split["gain"] for split in log["splits"]] == [split["gain"] for split in plain["splits"]]
    assert log["splits"][0]["threshold"] == pytest.approx(np.log(12) / 2, abs=1e-3)
    assert "ln(x₁) ≤ 1.242?" in film.texts["regrow"]
    assert "grows 6 leaves instead of 4" in film.beats["steps"].caption
    assert [text for text in film.texts["answer"] if "leaves" in text] == ["4 leaves", "4 leaves", "6 leaves"]


def test_the_turn_is_rigid_and_anticlockwise():
    X = reshaping(None).turned.data.X
    assert pdist(X) == pytest.approx(pdist(ten_points().X))
    assert np.angle((X @ (1, 1j)) / (ten_points().X @ (1, 1j)), deg=True) == pytest.approx(30)


@pytest.mark.parametrize("seed", range(10))
def test_no_table_is_changed_by_the_logarithm(seed):
    rng = np.random.default_rng(seed)
    X = (rng.normal(size=(80, 2)) * 10.0 ** rng.integers(0, 5) + rng.integers(-50, 50)).round(1)
    assert reshaping(points(X, rng.integers(0, 2, 80))).log_changes_nothing


def test_values_that_rounding_merges_are_not_called_the_same():
    assert not reshaping(points([[1e15, 0], [1e15 + 0.125, 0], [1, 1]], [0, 1, 0])).log_changes_nothing


def test_a_turn_that_helps_is_said_to_help():
    X = np.random.default_rng(0).normal(size=(60, 2))
    X = (X - X.mean(axis=0)) / X.std(axis=0)
    film = walk("ScaleAndRotation", data=replace(points(X, turned(X, 30)[:, 0] > 0), glossary=None), lang="es")
    assert film.results["turned"]["leaves"] == 2
    assert "girar ahorra" in film.beats["answer"].detail
    assert "el giro ayuda" in film.beats["steps"].caption
    assert f"ln(x1 + {film.results['log']['shift']:.0f})" in film.texts["regrow"]


def test_the_stretch_keeps_the_order_and_ends_on_the_logarithm():
    values, target = np.arange(-3.0, 20), Axis("", -0.2, 3.4)
    for amount in np.linspace(0, 1, 9):
        shares = Stretched("", -5, 21, target=target, shift=4, amount=amount).share(values)
        assert (np.diff(shares) > 0).all()
    assert shares == pytest.approx(target.share(np.log(values + 4)))


def test_a_wide_table_gives_two_features_and_says_so():
    film = walk("ScaleAndRotation", data=pima().rows(slice(60)))
    assert all("using 2 of 8 features" in texts for texts in film.texts.values())


def test_a_numeric_target_is_refused():
    with pytest.raises(UsageError, match="--target with classes"):
        reshaping(replace(ten_points(), classes=None))


def test_a_tree_too_large_to_read_shows_its_shape_instead_of_folding():
    rng = np.random.default_rng(0)
    film = walk("ScaleAndRotation", data=points(rng.normal(size=(70, 2)), rng.integers(0, 2, 70)))
    assert any("too large to read" in text for text in film.texts["regrow"])
