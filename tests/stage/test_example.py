import json
import subprocess
import sys
from pathlib import Path

import av
from layout import walk
from sklearn.datasets import load_iris
from sklearn.tree import DecisionTreeClassifier

from cartlib.catalogue import Entry

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "examples" / "depth.py"


def test_the_manual_shows_the_example_whole():
    assert EXAMPLE.read_text() in (ROOT / "docs" / "own-scenes.md").read_text()


def test_the_example_is_legible():
    assert list(walk(Entry("Depth", EXAMPLE, "")).beats) == ["data", "depth-1", "depth-2", "depth-3"]


def test_the_example_renders_from_the_command_line(tmp_path):
    options = ["--scene", f"{EXAMPLE}:Depth", "--format", "mp4", "--quality", "draft", "--out", tmp_path]
    subprocess.run([sys.executable, ROOT / "render.py", *options], check=True)
    manifest = json.loads(next(tmp_path.glob("*.json")).read_text())
    with av.open(next(tmp_path.glob("*.mp4"))) as video:
        assert sum(1 for _ in video.decode(video=0)) == round(manifest["duration"] * 20)
    X, y = load_iris(return_X_y=True)
    stump = DecisionTreeClassifier(max_depth=1).fit(X[:, :2], y)
    assert manifest["results"]["right_at_depth_1"] == (stump.predict(X[:, :2]) == y).sum()
