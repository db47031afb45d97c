import numpy as np
import pytest

from cartlib.datasets import iris
from cartlib.locales import Words
from cartlib.stage import Names, Note, Pen, Plane, Score, Term, glide
from cartlib.stage.canvas import Canvas, Change
from cartlib.theme import load_theme
from cartlib.tree import grow


def canvas_of(*figures):
    canvas = Canvas(lambda: Pen(load_theme("dark"), Words()))
    canvas.figures = list(figures)
    canvas.display(canvas.survey())
    return canvas


def iris_plane():
    data = iris().columns("petal_length", "petal_width")
    return Plane.of(Names(data, Words()), tree=grow(data.X, data.y).tree)


@pytest.mark.parametrize("same_figure", [True, False])
def test_two_texts_never_show_in_one_place(same_figure):
    note = Note("before", (900, 500))
    canvas = canvas_of(note)
    if same_figure:
        note.text = "after"
    else:
        canvas.figures = [Note("after", (900, 500))]
    change, seen = Change(canvas, 1), []
    change.begin()
    for progress in np.linspace(0, 1, 41):
        change.interpolate(progress)
        seen.append([mark.text for mark in canvas.shown.values()])
    assert (seen[0], seen[-1], max(map(len, seen))) == (["before"], ["after"], 1)


def test_a_whole_figure_fades_in_regions_and_all():
    canvas = canvas_of()
    canvas.figures = [iris_plane()]
    change = Change(canvas, 1)
    change.begin()
    change.interpolate(0.05)
    assert 0 < max(mark.opacity for mark in canvas.shown.values() if mark.fill) < 0.05


def test_a_pose_depends_on_progress_alone():
    pictures = []
    for route in ([0.6], [0.1, 0.9, 0.3, 0.6]):
        plane = iris_plane()
        canvas = canvas_of(plane)
        plane.newest = "R"
        change = Change(canvas, 1, [plane.zoom((4, 6), (1, 2)), glide(plane, fan=1)])
        change.begin()
        for progress in route:
            change.interpolate(progress)
        pictures.append([(m.points.tolist(), m.fill_rgbas.tolist(), m.stroke_rgbas.tolist()) for m in canvas])
    assert pictures[0] == pictures[1]


def test_a_changing_score_is_always_readable():
    score = Score([Term("9"), Term("50%")])
    canvas = canvas_of(score)
    score.terms = [Term("10"), Term("62.5%")]
    change = Change(canvas, 1)
    change.begin()
    for progress in np.linspace(0, 1, 41):
        change.interpolate(progress)
        assert {mark.text for mark in canvas.shown.values()} in ({"9", "50%"}, {"10", "62.5%"})
        assert min(mark.opacity for mark in canvas.shown.values()) >= 0.5
