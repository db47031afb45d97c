import numpy as np
import pytest
from layout import walk

from cartlib.datasets import iris
from cartlib.errors import UsageError
from cartlib.studies.ensembles import Effort
from cartlib.studies.films.importance import importance


def test_on_wine_noise_earns_seven_percent_and_shuffling_takes_it_away():
    study = importance(None, 0)
    assert study.impurity[study.noise] == pytest.approx(0.07, abs=0.01)
    assert study.drops[study.noise].mean() == pytest.approx(0, abs=0.015)
    assert study.noise_is_exposed
    leader = study.shown[0]
    assert study.test.features[leader].name == "alcohol"
    assert study.drops[leader].mean() > 0.1
    assert study.excerpt.X[:4, leader].min() > study.excerpt.X[4:, leader].max()
    paid = np.bincount([study.tree[id].split.feature for id in study.shares], list(study.shares.values()))
    assert paid == pytest.approx(study.tree.importances(13))


@pytest.mark.parametrize("seed", [None, 1, 2, 3])
def test_captions_follow_the_numbers(seed):
    film = walk("FeatureImportance", seed=seed)
    (noise,) = (feature for feature in film.results["features"] if feature["added"])
    assert f"earns {noise['impurity']:.1%}" in film.beats["noise"].caption
    assert f"gave it {noise['impurity']:.1%}" in film.beats["answer"].caption
    largest = max(feature["permutation"] for feature in film.results["features"])
    assert ("next to nothing" in film.beats["answer"].caption) == (noise["permutation"] <= max(0.01, largest / 10))
    change = f"{'rises' if noise['permutation'] < 0 else 'falls'} by {abs(noise['permutation']):.3f}"
    assert change in film.beats["shuffle-noise"].caption
    assert 35 <= film.duration <= 75


def test_the_test_size_is_honoured_or_refused():
    assert len(importance(iris(), 0, 0.5, Effort(trees=3, repeats=2)).test) == 75
    for share, fix in ((0.02, "Raise"), (0.98, "Lower")):
        with pytest.raises(UsageError, match=f"{fix} --test-size"):
            importance(iris(), 0, share)
