import numpy as np
import pytest
from layout import walk

from cartlib.datasets import iris
from cartlib.errors import UsageError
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


@pytest.mark.parametrize("rho", [0, 0.1, 0.6])
def test_a_known_correlation_is_recovered_and_predicts_the_variance_of_an_average(rho):
    rng = np.random.default_rng(0)
    votes = 2 * (rho**0.5 * rng.normal(size=(8, 1, 3000, 1)) + (1 - rho) ** 0.5 * rng.normal(size=(8, 20, 3000, 1)))
    measured = correlation(votes)
    assert (measured.rho, measured.variance / 4) == pytest.approx((rho, 1), abs=0.02)
    assert measured.of_average(5) == pytest.approx(votes[:, :5].mean(axis=1).var(), rel=0.04)


@pytest.mark.parametrize("options", [{}, {"seed": 1}, {"data": iris()}])
def test_captions_follow_the_numbers(options):
    film = walk("RandomForest", **options)
    bagged, *drawn = (round(each["mean"], 3) for each in film.results["table"]["scores"])
    assert ("it helps" in film.beats["helps"].caption) == (max(drawn) > bagged)
    bagged, _, one = (round(each["mean"], 3) for each in film.results["noisy"]["scores"])
    assert ("it hurts" in film.beats["hurts"].caption) == (one < bagged)
    assert "63%" in film.beats["hurts"].caption
    bagged, forest, *_ = (round(each["rho"], 3) for each in film.results["correlations"])
    assert ("lowers it" in film.beats["rho"].caption) == (forest < bagged)
    assert 35 <= film.duration <= 75


@pytest.mark.parametrize(
    ("table", "cause"), [(iris().columns("petal_width"), "two or more"), (iris().rows(slice(0, 150, 2)), "100 rows")]
)
def test_too_small_a_table_is_refused(table, cause):
    with pytest.raises(UsageError, match=cause):
        random_forest(table, 0)
