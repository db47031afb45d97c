from dataclasses import replace
from fractions import Fraction

import numpy as np
import pytest
from layout import walk

from cartlib.datasets import pima
from cartlib.datasets.synthetic import noisy_sine, points, ten_points
from cartlib.errors import UsageError
from cartlib.studies.films.instability import instability


def test_the_search_finds_the_chapters_point():
    film = walk("Instability")
    flip, (root, *_) = film.results["flip"], film.results["splits"]
    assert (root["feature"], root["threshold"], root["gain"]) == ("x1", 3.5, pytest.approx(3 / 14))
    assert (flip["point"], flip["row"], flip["root_tied"]) == ([7, 2], 7, False)
    assert (flip["splits"][0]["feature"], flip["splits"][0]["threshold"]) == ("x2", 5.5)
    # Only the box right of 3.5 and under 2.5 changes class, in a window from 0.37 to 10.63.
    assert flip["disputed"] == pytest.approx((10.63 - 3.5) * (2.5 - 0.37) / 10.26**2)
    assert film.results["bootstrap"]["boundaries"] == 4
    assert "x₂ ≤ 5.5 now beats x₁ ≤ 3.5" in film.beats["root"].caption
    assert 35 <= film.duration <= 75


def test_the_question_gives_the_gains_from_before_the_change():
    assert "gains 0.214 and x₂ ≤ 5.5 would gain 0.180" in walk("Instability", ask=True).beats["ask-root"].caption


@pytest.mark.parametrize(("row", "lang", "claim"), [(1, "en", "only by the tie rule"), (6, "es", "La raíz no cambia")])
def test_a_chosen_flip_is_told_as_it_turns_out(row, lang, claim):
    film = walk("Instability", flip=row, lang=lang)
    assert film.results["flip"]["row"] == row
    assert claim in film.beats["root"].caption


@pytest.mark.parametrize("row", range(1, 11))
def test_a_root_is_called_tied_just_when_exact_fractions_tie(row):
    study = instability(None, 0, row)
    X, y = study.changed.X, study.changed.y

    def mix_left_by(feature, threshold):
        sides = (y[(X[:, feature] <= threshold) == answer].tolist() for answer in (True, False))
        return sum(Fraction(side.count(0) * side.count(1), len(side)) for side in sides)

    cuts = {(feature, low + 0.5): mix_left_by(feature, low + 0.5) for feature in (0, 1) for low in range(1, 10)}
    best = [cut for cut, mix in cuts.items() if mix == min(cuts.values())]
    root = study.after.tree.root.split
    assert (root.feature, root.threshold) == best[0]
    assert study.tied == (len(best) > 1)


@pytest.mark.parametrize("seed", range(4))
def test_the_exact_disputed_area_is_the_one_drawn(seed):
    study = instability(None, seed)
    assert (study.draws.sum(axis=1) == 10).all()
    assert study.sample_dispute.share == pytest.approx(study.sample_dispute.pixels.mean(), abs=0.01)


def test_rows_on_one_spot_print_no_counts_over_each_other():
    corners = points([[0, 0], [0, 1], [1, 0], [1, 1]] * 4, [0, 1, 1, 0] * 4)
    assert walk("Instability", data=corners).results["sample"]["rows"] == 16


def test_a_flip_counts_rows_of_the_whole_table_when_a_sample_is_drawn():
    film = walk("Instability", data=pima(), flip=768)
    columns = pima().columns(*film.results["sample"]["features"])
    assert film.results["flip"]["point"] == columns.X[767].tolist()
    assert any("of 768 patients" in text and "2 of 8 features" in text for text in film.texts["tree"])


@pytest.mark.parametrize(
    ("table", "flip", "cause"),
    [
        (noisy_sine(np.random.default_rng(0)), None, "is a number"),
        (ten_points().columns("x1"), None, "two numeric features"),
        (ten_points(), 11, "names no row"),
        (replace(ten_points(), y=np.arange(10) // 9), 10, "single class"),
        (points([[np.nan, 0], *ten_points().X], [0, *ten_points().y]), 1, "Row 1 lacks"),
        (points([[1, index] for index in range(10)], ten_points().y), None, "are known and vary"),
    ],
)
def test_a_table_that_cannot_tell_the_story_is_refused(table, flip, cause):
    with pytest.raises(UsageError, match=cause):
        instability(table, 0, flip)
