import numpy as np
import pytest
from layout import walk

from cartlib.datasets import iris
from cartlib.stage.forest.vote_map import painted
from cartlib.studies.ensembles import Effort
from cartlib.studies.films.bagging import bagging
from cartlib.theme import load_theme, rgb


@pytest.mark.parametrize("seed", [None, 1, 2])
def test_captions_follow_the_numbers(seed):
    film = walk("Bagging", seed=seed)
    first, last = film.results["sizes"][0], film.results["sizes"][-1]
    assert f"falls from {first['spread']:.3f} to {last['spread']:.3f}" in film.beats["many"].caption
    assert ("(MSE) falls" in film.beats["curve"].caption) == (last["sine_test_mse"] < first["sine_test_mse"])
    assert f"{film.results['never_drawn']} never came up" in film.beats["sample"].caption
    assert 35 <= film.duration <= 75


def test_maps_are_running_means_and_their_spread_falls_like_a_square_root():
    study = bagging(None, 0, Effort(trees=25, map_side=30))
    for count in range(1, len(study.singles) + 1):
        assert np.allclose(study.maps[count - 1], np.mean(study.singles[:count], axis=0), atol=1e-3)
    assert study.spreads[0] / study.spreads[-1] == pytest.approx(5, rel=0.3)


def test_the_map_lies_under_the_rows_that_it_learnt():
    study = bagging(None, 0, Effort(trees=4, repeats=2))
    data, (across, up), rows = study.portion.data, study.window, np.unique(study.draws[0])
    column = ((data.X[rows, 0] - across[0]) / np.ptp(across) * 320).astype(int)
    line = ((up[1] - data.X[rows, 1]) / np.ptp(up) * 320).astype(int)
    assert np.mean(study.singles[0][line, column].argmax(axis=1) == data.y[rows]) > 0.95


def test_an_even_vote_has_no_class_colour():
    theme = load_theme("dark")
    even, sure = painted(theme, iris(), np.array([[[1 / 3] * 3, [0, 0, 1]]]))[0]
    assert even.tolist() == [round(255 * part) for part in rgb(theme.panel)]
    assert sure.argmax() == np.argmax(rgb(theme.of_class(2)))
