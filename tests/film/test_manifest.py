import json
from dataclasses import replace

import numpy as np
import pytest
from film.support import SIZE, entry, make

from cartlib.datasets import Dataset
from cartlib.errors import UsageError
from cartlib.film import rehearse
from cartlib.film.sizes import Size, gif_size, video_size
from cartlib.options import Options, Output


@pytest.fixture(scope="module")
def lesson():
    return rehearse(entry("Lesson"), Options(), Output(size=SIZE))


def test_it_says_what_and_when(lesson):
    manifest = json.loads(lesson.to_json())
    assert manifest.pop("beats")[1] == {
        "id": "split-1",
        "start": 2.3,
        "rest": 3.5,
        "end": 4.6,
        "caption": "Año <split-1>",
        "notes": ["note"],
        "question": {"answer": "A", "choices": ["A", "B"]},
    }
    assert manifest.pop("source").startswith("samples-")
    assert manifest == {
        "version": 1,
        "scene": "Lesson",
        "title": "A lesson",
        "lang": "en",
        "duration": 6.9,
        "options": {},
        "results": {"gain": 1 / 3, "counts": [1, 2], "none": None},
    }


def test_options_give_away_no_paths_or_rows(lesson, tmp_path):
    data = Dataset("patients", np.zeros((2, 1)), np.zeros(2), (), "ill")
    options = Options(theme=str(tmp_path / "t.toml"), wording=tmp_path / "w.ftl", data=data, seed=0)
    chosen = json.loads(replace(lesson, options=options).to_json())["options"]
    assert chosen == {"theme": "t.toml", "wording": "w.ftl", "data": "patients", "seed": 0}


@pytest.mark.parametrize(
    ("name", "beats", "ids"),
    [
        ("Lesson", "split-1:", ["split-1", "split-2"]),
        ("Lesson", ":split-1", ["intro", "split-1"]),
        ("Updaters", None, ["set-off", "section-2", "set-off-2"]),
    ],
)
def test_a_rehearsal_predicts_the_render(name, beats, ids, tmp_path):
    make(name, tmp_path, "mp4", "gif", beats=beats)
    manifest = rehearse(entry(name), Options(), Output(size=SIZE, beats=beats))
    assert manifest.to_json() == (tmp_path / "film.json").read_text(encoding="utf-8")
    assert [timed.beat.id for timed in manifest.beats] == ids
    assert manifest.beats[0].start == 0


def test_a_rehearsal_stops_at_each_finished_picture():
    seen = []
    rehearse(entry("Lesson"), Options(), on_rest=lambda scene, beat: seen.append((beat.id, scene.mobjects[0].get_x())))
    assert seen == [("intro", -2), ("split-1", 1), ("split-2", 4)]


@pytest.mark.parametrize(
    ("beats", "message"), [("intro:splt-2", "Did you mean 'split-2'"), ("split-2:intro", "--beats intro:split-2")]
)
def test_a_wrong_range_of_beats(lesson, beats, message):
    with pytest.raises(UsageError, match=message):
        lesson.span(beats)


@pytest.mark.parametrize(
    ("output", "video", "gif"),
    [
        (Output(), (1920, 1080, 30), (960, 540, 20)),
        (Output(quality="draft"), (854, 480, 20), (854, 480, 20)),
        (Output(quality="4k"), (3840, 2160, 30), (960, 540, 20)),
        (Output(size=(1080, 1920)), (1080, 1920, 30), (1080, 1920, 20)),
        (Output(fps=60), (1920, 1080, 60), (960, 540, 50)),
    ],
)
def test_sizes(output, video, gif):
    assert (video_size(output), gif_size(output)) == (Size(*video), Size(*gif))


@pytest.mark.parametrize(
    ("output", "message"),
    [
        (Output(quality="drft"), "Did you mean 'draft'"),
        (Output(size=(0, 0)), "from 64 to 4096"),
        (Output(size=(641, 360)), "642x360"),
        (Output(size=(4096, 4096)), "million pixels"),
        (Output(fps=0), "from 1 to 120"),
        (Output(quality="4k", fps=60), "--fps 30"),
    ],
)
def test_impossible_sizes(output, message):
    with pytest.raises(UsageError, match=message):
        video_size(output)
