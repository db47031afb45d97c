import numpy as np
import pytest
from layout import FILMS, walk

from cartlib.datasets.synthetic import points
from cartlib.film import rehearse
from cartlib.options import Options
from cartlib.studies.films import grow, overfitting, pruning, scratch, sweep
from cartlib.studies.films import walk as walking

CLOUD = np.random.default_rng(0).normal(size=(900, 3))


@pytest.mark.parametrize(
    ("film", "study"),
    [
        ("GrowTree", grow.unfold),
        ("OverfittingCurve", overfitting.overfitting_study),
        ("Pruning", pruning.study_pruning),
        ("ScratchVsSklearn", scratch.compare),
        ("ThresholdSweep", sweep.search),
        ("PredictionWalk", walking.walk),
    ],
)
def test_a_second_play_studies_nothing_and_is_the_same(film, study):
    data = points(CLOUD[:60, :2], CLOUD[:60].sum(axis=1) > 0)
    first = walk(film, data=data)
    computed = study.cache_info().misses
    assert walk(film, data=data) == first
    assert study.cache_info().misses == computed


@pytest.mark.parametrize("features", [2, 3])
def test_the_seed_chooses_the_rows_that_are_drawn(features):
    data, pictures = points(CLOUD[:, :features], CLOUD.sum(axis=1) > 0), []

    def keep(scene, beat):
        if beat.id == "grown":
            pictures.append([mark.outline.tolist() for mark in scene.canvas.shown.values() if not mark.text])

    for seed in (None, 0, 1):
        rehearse(FILMS["GrowTree"], Options(data=data, seed=seed, max_depth=1), on_rest=keep)
    assert pictures[0] == pictures[1] != pictures[2]
