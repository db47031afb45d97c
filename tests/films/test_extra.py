import numpy as np
import pytest
from layout import walk
from sklearn.tree import DecisionTreeClassifier

from cartlib.datasets import iris
from cartlib.studies.ensembles import Effort
from cartlib.studies.films.extra import extra_trees


@pytest.fixture(scope="module")
def study():
    return extra_trees(None, 0, Effort(trees=8, map_side=48))


def test_the_single_models_stand_where_the_chapter_has_them(study):
    means = {model: folds.mean() for model, folds in study.ladder.items()}
    assert [means[model] for model in ("tree", "pruned", "linear")] == pytest.approx([0.294, 0.442, 0.518], abs=0.01)
    assert min(means[model] for model in ("bagging", "forest", "extra")) > means["tree"] + 0.1
    assert study.roughness[1] < study.roughness[0]


def test_a_drawn_threshold_gains_what_scikit_learn_says(study):
    data = study.plane.data
    for cut in [*(cut for cuts in study.draws for cut in cuts), *(curve.best for curve in study.curves)]:
        stump = DecisionTreeClassifier().fit(data.X[:, [cut.feature]] <= cut.threshold, data.y).tree_
        after = np.average(stump.impurity[1:], weights=stump.n_node_samples[1:])
        assert cut.gain == pytest.approx(stump.impurity[0] - after)


@pytest.mark.parametrize("seed", [None, 1])
def test_captions_follow_the_numbers(seed):
    film = walk("ExtraTrees", seed=seed)
    *_, forest, extra = film.results["ladder"]
    within = min(extra["folds"]) <= forest["mean"] <= max(extra["folds"])
    assert ("within the spread" in film.beats["answer"].caption) == within
    wins = np.greater(extra["folds"], forest["folds"]).sum()
    assert (f"lead in {wins} of 3" in film.beats["answer"].caption) == within
    assert f"the forest {forest['mean']:.3f} and Extra-Trees {extra['mean']:.3f}" in film.beats["ensembles"].caption
    roughness = film.results["roughness"]
    assert ("the smoother map" in film.beats["average"].caption) == (roughness["drawn"] < roughness["searched"])
    assert 35 <= film.duration <= 75


def test_a_table_without_a_plane_gets_the_ladder_and_says_that_the_points_are_made_up():
    film = walk("ExtraTrees", data=iris().columns("petal_width"))
    assert any("simulated" in text for text in film.texts["search"])
    assert not any("simulated" in text for text in film.texts["answer"])
    assert film.results["sample"]["features"] == ["petal_width"]
