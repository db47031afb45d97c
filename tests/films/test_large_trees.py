"""A tree too large to follow is painted with a path for each colour, and is the same picture."""

import numpy as np

from cartlib.datasets.synthetic import moons
from cartlib.locales import Words
from cartlib.options import Options
from cartlib.stage import Plane, plane
from cartlib.stage.names import Names
from cartlib.stage.pen import Pen
from cartlib.studies.growing import grow_on
from cartlib.theme import load_theme


def test_it_has_the_same_boxes_and_cuts(monkeypatch):
    data, words = moons(np.random.default_rng(0), 300, 0.6), Words("en", None)
    tree = grow_on(data, Options()).tree

    def drawn():
        pen = Pen(load_theme("dark"), words)
        Plane.of(Names(data, words), tree=tree, markers=False, legend=False, axes=False).draw(pen)
        sides = {
            (mark.fill, *sorted(map(tuple, (ends + mark.at).round(6).tolist())))
            for mark in pen.marks.values()
            for ends in mark.outline.reshape(-1, 4, 2)[:, ::3]
        }
        return sides, len(pen.marks)

    together, few = drawn()
    monkeypatch.setattr(plane, "MOST_TRACKED", 1000)
    apart, many = drawn()
    assert together == apart
    assert few < 5 < 80 < many
