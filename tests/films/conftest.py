"""Hands the films about ensembles small studies, each computed once for every test and language."""

from functools import cache, partial
from importlib import import_module

import pytest

STUDIES = {
    "bagging": "bagging",
    "oob": "out_of_bag",
    "forest": "random_forest",
    "extra": "extra_trees",
    "importance": "importance",
}


@pytest.fixture(scope="session")
def small_studies():
    from cartlib.studies.ensembles import Effort

    small = Effort(trees=12, rows=600, folds=3, repeats=4, map_side=48)
    modules = {stem: import_module(f"cartlib.studies.films.{stem}") for stem in STUDIES}
    return {
        (module, STUDIES[stem]): cache(partial(getattr(module, STUDIES[stem]).__wrapped__, effort=small))
        for stem, module in modules.items()
    }


@pytest.fixture(autouse=True)
def hand_in_small_studies(small_studies, monkeypatch):
    """A scene's file is run afresh for each walk, so it imports these."""
    for (module, name), study in small_studies.items():
        monkeypatch.setattr(module, name, study)
