import re
from decimal import Decimal

import numpy as np
import pytest
from layout import walk

from cartlib.datasets import iris
from cartlib.errors import UsageError
from cartlib.locales.numbers import Numbers
from cartlib.studies.ensembles import Effort
from cartlib.studies.films.forest import correlation, random_forest


def test_on_all_the_wines_drawing_features_varies_the_roots_and_lowers_the_floor():
    study = random_forest(None, 0, Effort(trees=12, folds=2))
    results = study.record()
    assert results["roots"]["bagging"] == {"alcohol": 12}
    assert len(results["roots"]["forest"]) > 3
    assert [study.correlations[drawn].rho for drawn in (12, 3, 1)] == pytest.approx([0.088, 0.058, 0.040], rel=0.3)
    assert study.correlations[12].floor > study.correlations[3].floor > study.correlations[1].floor
    assert study.noisy.scores[20].mean() > study.noisy.scores[4].mean() > study.noisy.scores[1].mean()
    assert study.misses == pytest.approx(16 * 15 / (20 * 19))
    assert [offer.node for offer in study.offers] == ["", "L", "R"]
    for _, gains, offered in study.offers:
        assert len(set(offered)) == 3
        assert gains[offered[0]] == gains[offered].max()
    for poll in study.polls:
        assert poll.averages == pytest.approx((poll.votes == poll.label).mean(axis=1))


@pytest.mark.parametrize("rho", [0, 0.1, 0.6])
def test_a_known_correlation_is_recovered_and_predicts_the_variance_of_an_average(rho):
    rng = np.random.default_rng(0)
    votes = 2 * (rho**0.5 * rng.normal(size=(8, 1, 3000, 1)) + (1 - rho) ** 0.5 * rng.normal(size=(8, 20, 3000, 1)))
    measured = correlation(votes)
    assert (measured.rho, measured.variance / 4) == pytest.approx((rho, 1), abs=0.02)
    assert measured.of_average(5) == pytest.approx(votes[:, :5].mean(axis=1).var(), rel=0.04)
    assert measured.trees_for(measured.of_average(5)) == pytest.approx(5)


@pytest.mark.parametrize("options", [{}, {"seed": 1}, {"data": iris()}])
def test_captions_follow_the_numbers(options):
    film = walk("RandomForest", **options)
    for beat, contest, claim, sign in (("helps", "table", "helps", 1), ("hurts", "noisy", "hurts", -1)):
        bagged, forest, *_ = film.results[contest]["scores"]
        caption = film.beats[beat].caption
        after, before = (Decimal(Numbers().fixed(each["mean"])) for each in (forest, bagged))
        lead = after - before
        assert re.search(f"{after}.*{before}" if lead else str(before), caption)
        assert (f"forest {claim}" in caption) == (sign * lead > 0)
        count = (sign * np.subtract(forest["folds"], bagged["folds"]) > 0).sum()
        assert f"{'wins in' if sign > 0 else 'loses'} {count} of {len(forest['folds'])}" in caption
        assert f"{lead:.3f}".lstrip("-") in [text.lstrip("+−") for text in film.texts["answer"]]
    assert f"one feature, {Numbers().fixed(film.results['noisy']['scores'][-1]['mean'])}" in film.beats["hurts"].caption
    assert "63%" in film.beats["noise"].caption
    bagged, forest, *_ = film.results["correlations"]
    assert ("ρ falls" in film.beats["rho-forest"].caption) == (round(forest["rho"], 3) < round(bagged["rho"], 3))
    assert f"ρσ² = {forest['floor']:.3f}" in film.texts["floor"]
    assert 35 <= film.duration <= 75


@pytest.mark.parametrize(
    ("table", "cause"), [(iris().columns("petal_width"), "two or more"), (iris().rows(slice(0, 150, 2)), "100 rows")]
)
def test_too_small_a_table_is_refused(table, cause):
    with pytest.raises(UsageError, match=cause):
        random_forest(table, 0)
