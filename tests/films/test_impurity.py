import numpy as np
import pytest
from layout import walk
from scipy.stats import entropy

from cartlib.studies.films.impurity import NEW_MAJORITY, SAME_MAJORITY, SHARES, Parting, curve


@pytest.fixture(scope="module")
def film():
    return walk("Impurity", ask=True)


def test_error_misses_the_split_that_gini_sees(film):
    example = film.results["examples"][0]
    assert (example["parent"], example["left"], example["right"]) == ([80, 20], [40, 0], [40, 20])
    assert example["error"] == {"before": 0.2, "after": pytest.approx(0.2), "gain": 0}
    assert example["gini"] == pytest.approx({"before": 0.32, "after": 4 / 15, "gain": 4 / 75})
    assert "0.320 to 0.267" in film.beats["gini-falls"].caption
    assert "0.267" in film.texts["gini-falls"]
    assert {"20/100", "(0 + 20)/100", "=", "0"} <= set(film.texts["error-stays"])


def test_an_even_node_split_70_30_does_lower_the_error(film):
    assert film.results["examples"][1]["error"] == pytest.approx({"before": 0.5, "after": 0.3, "gain": 0.2})
    assert "0.500 to 0.300" in film.beats["majority"].caption


def test_the_question_comes_before_any_gain(film):
    assert "0.053" in film.beats["ask-progress"].question.answer
    assert "0.053" not in film.texts["ask-progress"]


def test_curves_follow_their_formulas():
    assert curve("entropy") == pytest.approx(entropy([SHARES, 1 - SHARES], base=2))
    assert curve("gini") == pytest.approx(2 * SHARES * (1 - SHARES))
    assert curve("error") == pytest.approx(np.minimum(SHARES, 1 - SHARES))


def test_error_falls_only_with_a_new_majority_and_the_arches_whenever_children_differ():
    for a, b, c, d in np.random.default_rng(0).integers(1, 12, (300, 4)).tolist():
        parting = Parting.of((a, b), (c, d))
        assert (parting.gain("error") > 0) == ((a - b) * (c - d) < 0)
        assert (parting.gain("gini") > 0) == (parting.gain("entropy") > 0) == (a * d != b * c)


def test_every_split_on_the_way_has_all_the_rows():
    for amount in np.linspace(0, 1, 73):
        parting = SAME_MAJORITY.towards(NEW_MAJORITY, amount)
        assert parting.parent.size == 100
        assert min(count for child in parting.children for count in child.counts) >= 0
