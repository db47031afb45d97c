import numpy as np
import pytest
from layout import FILMS, walk
from sklearn.tree import DecisionTreeClassifier

from cartlib.film import rehearse
from cartlib.options import Options
from cartlib.studies.films.xor import xor_study


def test_the_film_tells_the_chapters_story():
    film = walk("XorFailure")
    assert [(split["feature"], split["threshold"], split["gain"]) for split in film.results["splits"]] == [
        ("x1", 0, 0),
        ("x2", 0, 0.5),
        ("x2", 0, 0.5),
    ]
    assert film.beats["floor"].detail == "1 leaf, 50% right: a coin toss."
    assert "impose" in film.beats["imposed"].headline
    assert film.beats["grown"].detail == "It takes 6 leaves where 4 would do."
    assert film.beats["tipped"].detail.startswith("Only 0.00033 ")
    assert "1" not in film.texts["sweep-x1"] and "leaf" not in film.texts["sweep-x2"]
    assert "survives" in film.beats["lesson"].detail
    assert 35 <= film.duration <= 75


@pytest.mark.parametrize("seed", range(20))
def test_every_seed_bears_out_the_captions(seed):
    study = xor_study(seed)
    results = study.results()
    assert results["root_gains"] == {"x1": [0] * 39, "x2": [0] * 39}
    halves = [leaf.counts for scan in study.scans for cut in scan.found.thresholds for leaf in scan.stump(cut).leaves]
    assert all(zeros == ones for zeros, ones in halves)
    assert results["floored"] == {"leaves": 1, "train_accuracy": 0.5}
    assert results["imposed"] == {"leaves": 4, "train_accuracy": 1}
    assert results["free"] == results["pruned"] == {"leaves": 6, "train_accuracy": 1}
    assert results["free_splits"][0]["threshold"] == study.scans[0].found.thresholds[0]
    # The large leaf's halves hold 19 against 20.
    assert study.tipping.taken.gain == pytest.approx(0.5 - 2 * 19 * 20 / 39**2)
    assert DecisionTreeClassifier(min_impurity_decrease=0.01).fit(study.data.X, study.data.y).get_n_leaves() == 1


def test_another_seed_in_spanish_names_its_own_first_cut():
    film = walk("XorFailure", seed=7, lang="es", ask=True)
    threshold = film.results["free_splits"][0]["threshold"]
    assert threshold != xor_study(0).scans[0].found.thresholds[0]
    assert film.beats["free"].detail.endswith(f"x₁ ≤ −{-threshold}.")
    assert not any("0.5" in text and "ganancia" in text for text in film.texts["ask-next"])


def test_the_card_names_the_place_of_the_sliding_line():
    tried = []

    def slide(scene, beat):
        for scan in scene.study.scans if beat.id == "sweep-x1" else ():
            for progress in np.linspace(0, 1, 9):
                scene.search.along(scan)(progress)
                tried.append((scene.plane.probe, scene.diagram.tree.root.split))

    rehearse(FILMS["XorFailure"], Options(), on_rest=slide)
    assert len({line for line, _ in tried}) == 18
    assert all(line == card for line, card in tried)
