import base64
import io
import json
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import av
import nbformat
import numpy as np
import pandas as pd
import pytest
from bs4 import BeautifulSoup
from nbclient import NotebookClient
from PIL import Image
from sklearn.linear_model import LogisticRegression
from sklearn.tree import DecisionTreeClassifier

import cartlib
from cartlib.api import KEYWORDS
from cartlib.options import Options, Output

ECHO = f"{Path(__file__).with_name('little_scenes.py')}:Echo"
NOTEBOOK = Path(__file__).parents[2] / "examples" / "your-own-tree.ipynb"
X = np.array([[1, 5], [2, 3], [3, 4], [4, 6]])
Y = [0, 0, 1, 1]
MODEL = DecisionTreeClassifier().fit(X, Y)


def inline_video(page):
    video = BeautifulSoup(page, "html.parser").video
    return video, base64.b64decode(video["src"].partition(",")[2])


def test_a_film_plays_inline_and_saves_only_what_was_asked(tmp_path):
    (tmp_path / "tree.json").write_text("mine")
    film = cartlib.animate(X=X, y=Y, scene=ECHO, size=(128, 72), max_depth=np.int64(2), seed=None)
    video, content = inline_video(film._repr_html_())
    assert video["aria-label"] == 'An "echo" <b>'
    with av.open(io.BytesIO(content)) as container:
        assert len(list(container.decode())) == round(30 * film.manifest["duration"])
    assert film.save(tmp_path / "tree.mp4").read_bytes() == content
    with Image.open(film.save(tmp_path / "tree.GIF")) as gif:
        assert (gif.format, gif.size) == ("GIF", (128, 72))
    assert len(list(film.save(tmp_path / "tree.png").glob("*.png"))) == 1
    assert {path.name for path in tmp_path.iterdir()} == {"tree", "tree.mp4", "tree.GIF", "tree.json"}
    assert (tmp_path / "tree.json").read_text() == "mine"
    saved = json.loads(film.save(tmp_path / "new" / "manifest.json").read_text(encoding="utf-8"))
    assert saved["results"] == {"given": ["data", "max_depth"], "features": ["x1", "x2"]}
    with pytest.raises(cartlib.UsageError, match=r"\.mp4"):
        film.save(tmp_path / "tree")


@pytest.mark.parametrize(
    ("arguments", "options", "cause"),
    [
        ((X, Y), {}, r"animate\(X=X, y=y\)"),
        ((MODEL,), {}, "X and y"),
        ((MODEL, X, Y), {"max_depth": 1}, "cannot change a fitted model"),
        ((DecisionTreeClassifier(), X, Y), {}, "not fitted"),
        ((LogisticRegression().fit(X, Y), X, Y), {}, "Cannot replay"),
        ((MODEL, X, Y), {"scene": "GrowIris"}, "does not take a fitted model"),
        ((None, X, Y), {"maxdepth": 2}, "Did you mean 'max_depth'"),
        ((None, X, Y), {"max_depth": True}, "whole number"),
        ((None, X, Y), {"speed": "2"}, "must be a number"),
        ((None, X, Y), {"size": 720}, "width and a height"),
        ((None, X, Y), {"format": "gif"}, "save"),
        ((None, X, Y), {"data": "t.csv"}, "table once"),
        ((None, X, "y"), {}, "target="),
        ((None, "t.csv"), {"target": "y"}, "data="),
        ((None, X, Y), {"captions": "no"}, "True or False"),
        ((None, X, Y), {"fps": True}, "whole number"),
        ((None, X, Y), {"random_state": 0}, "seed"),
        ((), {"target": "y"}, "your own table"),
    ],
)
def test_mistakes(arguments, options, cause):
    with pytest.raises(cartlib.UsageError, match=cause):
        cartlib.animate(*arguments, **{"scene": ECHO} | options)


@pytest.mark.parametrize("value", [5, 2.5, True, "?", b"x", (), ["a", 1], np.arange(3), pd.Series([1.5]), {1: 2}])
def test_any_value_of_any_keyword_is_taken_or_refused(value):
    refused = set(KEYWORDS)
    for name in KEYWORDS - {"data"}:
        with suppress(cartlib.UsageError):
            cartlib.animate(X=X, y=Y, scene="PredictionWalk", **{name: value})
            refused.remove(name)
    assert refused >= {"lang", "size", "task", "wording", "theme"}


def test_values_as_python_holds_them():
    assert Output(size=np.array([640, 360]), fps=np.int64(10), quality="HD") == Output(size=(640, 360), fps=10)
    assert Options(lang="ES", ask=np.True_, wording="~/w") == Options(lang="es", ask=True, wording=Path.home() / "w")
    frame = pd.DataFrame({"a": np.arange(12) + 0.5, "b": [1.0, 2.0, np.nan] * 4})

    def walked(point):
        return cartlib.animate(X=frame, y=frame.a > 5, scene="PredictionWalk", point=point).manifest["results"]

    assert walked("2.5,?") == walked(frame.iloc[2]) == walked([2.5, None]) == walked({"b": None, "a": 2.5})


def test_the_callers_process_is_left_as_it_was(tmp_path):
    script = f"""
import logging, random, sys
import numpy as np
import cartlib

def state():
    root = logging.getLogger()
    return root.level, list(root.handlers), random.getstate(), repr(np.random.get_state())

before = state()
assert cartlib.animate and "manim" not in sys.modules
film = cartlib.animate(X=np.eye(4), y=[0, 0, 1, 1], scene={ECHO!r}, size="128x72")
film.save("a.mp4")
assert state() == before

from manim import config
config.pixel_width, config.background_color = 1234, "#123456"
settings = repr(config)
film.save("a.gif")
assert repr(config) == settings
"""
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, check=True)
    assert {path.name for path in tmp_path.iterdir()} == {"a.mp4", "a.gif"}


def test_grow_tree_from_a_model_from_arrays_and_from_a_file(tmp_path):
    (tmp_path / "t.csv").write_text("x1;x2;y\n" + "".join(f"{a};{b};{c}\n" for (a, b), c in zip(X, Y, strict=True)))
    films = (
        cartlib.animate(MODEL, X, Y),
        cartlib.animate(X=X, y=Y),
        cartlib.animate(data=tmp_path / "t.csv", target="y"),
    )
    for film in films:
        (split,) = film.manifest["results"]["splits"]
        assert (split["threshold"], split["train_accuracy"]) == (2.5, 1)


def test_the_example_notebook_runs_in_a_kernel(tmp_path):
    notebook = nbformat.read(NOTEBOOK, as_version=4)
    NotebookClient(notebook, resources={"metadata": {"path": tmp_path}}).execute()
    shown = [output.get("data", {}) for cell in notebook.cells for output in cell.get("outputs", [])]
    (page,) = [output["text/html"] for output in shown if "text/html" in output]
    assert inline_video(page)[1] == (tmp_path / "wine.mp4").read_bytes()
    with av.open(tmp_path / "wine.mp4") as container:
        assert next(container.decode()).height == 480
