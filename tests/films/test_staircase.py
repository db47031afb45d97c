import numpy as np
import pytest
from layout import walk
from scipy.spatial.distance import pdist

from cartlib.stage.boundaries.scatter import Scatter
from cartlib.studies.films.staircase import SQUARE, staircase_study


@pytest.mark.parametrize("seed", range(8))
def test_depth_helps_and_a_turn_helps_more(seed):
    study = staircase_study(seed)
    one, two, four, eight = study.curve.test[[1, 2, 4, 8]]
    assert one < two < four < study.turned_curve.test[1]
    assert 0.9 < eight < study.turned_curve.test[1]
    assert study.turned_curve.train[1] == 1
    assert pdist(study.turned.X) == pytest.approx(pdist(study.train.X))
    assert study.turned.X[:, 1] == pytest.approx((study.train.X[:, 1] - study.train.X[:, 0]) / np.sqrt(2))


@pytest.mark.parametrize("depth", [1, 2, 4, 8])
def test_the_slivers_cover_what_the_tree_gets_wrong(depth):
    study, grid = staircase_study(3), np.random.default_rng(0).uniform(-1, 1, (200_000, 2))
    wrong = study.curve.trees[depth].predict(grid) != (grid[:, 1] > grid[:, 0])
    assert study.wrong_share(depth) == pytest.approx(wrong.mean(), abs=0.003)


@pytest.mark.parametrize("seed", [0, 1, 5])
def test_the_captions_follow_the_seed(seed):
    film = walk("Staircase", seed=seed)
    depths, turned = film.results["depths"], film.results["turned"]
    for depth in (1, 2, 4, 8):
        row = depths[depth - 1]
        errors = round(1000 * (1 - row["test_accuracy"]))
        assert {f"{row['test_accuracy']:.1%}", f"{errors} errors, {row['leaves']} leaves"} <= set(
            film.texts[f"depth-{depth}"]
        )
    reached = next(row["depth"] for row in depths if row["train_accuracy"] == 1)
    assert f"ends at depth {reached}," in film.beats["depth-8"].detail
    assert f"the {errors} of 1000" in film.beats["slivers"].detail
    assert f"{turned['test_accuracy']:.1%}" in film.beats["one-cut"].headline
    assert 35 <= film.duration <= 75


def test_a_thin_leaf_is_explained():
    study = staircase_study(0)
    sides = np.ptp(study.curve.trees[-1].region(study.strip.id, SQUARE), axis=1)
    assert sides.min() < 0.03 < 1 < sides.max()
    assert walk("Staircase").beats["strip"].detail == "It was made for just 1 training point."


def test_it_speaks_spanish():
    assert walk("Staircase", seed=2, lang="es").beats["turn"].headline.startswith("Ahora giramos 45° los mismos")


def test_markers_without_an_edge_never_touch_each_other():
    study = staircase_study(0)
    on_the_stairs = study.on_the_stairs(0.02)
    bare = Scatter(study.train, 0.045, on_the_stairs).layers == 0
    assert bare.mean() > 0.5
    assert pdist(study.train.X[bare]).min() >= 0.045
    assert not bare[study.curve.trees[-1].reaches(study.strip.id, study.train.X)].any()
