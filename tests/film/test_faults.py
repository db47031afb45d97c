"""Whatever goes wrong, the user's folder and the caller's process stay as they were."""

import errno
import shutil
import subprocess
import sys
import tempfile
import threading
import tracemalloc
from pathlib import Path

import pytest
from film.support import SAMPLES, make, video_frames

from cartlib import film
from cartlib.catalogue import Entry
from cartlib.errors import UsageError
from cartlib.film import crew, h264
from cartlib.options import Options, Output

FORMATS = ("mp4", "gif", "png")


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.fixture
def untouched(tmp_path, monkeypatch):
    """A folder with an earlier render. The test must leave it alone, and leave no scratch files or threads."""
    (tmp_path / "scratch").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "scratch"))
    make("Motionless", tmp_path / "out", *FORMATS)
    before, threads = contents(tmp_path), threading.active_count()
    yield tmp_path / "out"
    assert contents(tmp_path) == before
    assert threading.active_count() == threads


def test_ctrl_c(untouched):
    with pytest.raises(KeyboardInterrupt):
        make("Interrupted", untouched, *FORMATS)


@pytest.mark.parametrize("kind", FORMATS)
@pytest.mark.parametrize("name", ["SmoothMap", "Posed"])
def test_no_room_while_encoding(name, kind, untouched):
    resource = pytest.importorskip("resource")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (2000, limits[1]))
    try:
        with pytest.raises(UsageError, match=r"film.*Free some space"):
            make(name, untouched, kind)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def test_no_room_for_the_last_file(untouched, monkeypatch):
    def move(source, target, copy):
        copy(source, target)
        if source.suffix == ".mp4":
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(shutil, "move", move)
    with pytest.raises(UsageError, match="No space left"):
        make("Lesson", untouched, *FORMATS)


def test_a_drawing_process_that_is_killed(untouched, monkeypatch):
    paint = crew.Crew.paint

    def kill_and_paint(self, run):
        self.start()
        self._painters[0].kill()
        return paint(self, run)

    monkeypatch.setattr(crew, "usable_cores", lambda: 2)
    monkeypatch.setattr(crew.Crew, "paint", kill_and_paint)
    with pytest.raises(UsageError, match="drawing process ended early, with code -9"):
        make("Posed", untouched, *FORMATS)


def test_an_encoder_error(untouched, monkeypatch):
    monkeypatch.setitem(h264.X264, "crop-rect", "900,0,0,0")
    with pytest.raises(UsageError, match=r"encoder failed on film\.mp4"):
        make("Lesson", untouched, *FORMATS)


def test_a_place_that_cannot_be_written_is_refused_before_the_scene_runs(tmp_path):
    (tmp_path / "film").touch()
    (tmp_path / "film.mp4").mkdir()
    for folder, kind in ((tmp_path / "film" / "inside", "gif"), (tmp_path, "png"), (tmp_path, "mp4")):
        with pytest.raises(UsageError, match="Cannot write"):
            make("Interrupted", folder, kind)


@pytest.mark.parametrize(
    ("name", "file", "message"),
    [("Leson", SAMPLES, "Did you mean 'Lesson'"), ("Lesson", Path("missing.py"), "no Python file missing.py")],
)
def test_a_scene_that_is_not_there(name, file, message):
    with pytest.raises(UsageError, match=message):
        film.rehearse(Entry(name, file, ""), Options())


def test_stale_stills_go_and_the_users_files_stay(tmp_path):
    make("Lesson", tmp_path, "png")
    album = tmp_path / "film"
    shutil.copy(album / "02-split-1.png", album / "02-split-1-mine.png")
    (album / "03-split-2.png").write_bytes(b"the user's own drawing")
    written = make("Renamed", tmp_path, "png")
    assert written == [album / "01-intro.png", album / "02-other.png", tmp_path / "film.json"]
    assert {path.name for path in set(album.iterdir()) - set(written)} == {"02-split-1-mine.png", "03-split-2.png"}


CALLER = """
import logging, random, sys
from pathlib import Path
import numpy as np
from cartlib import film
from cartlib.catalogue import Entry
from cartlib.options import Options, Output

def state():
    loggers = [logging.getLogger(name) for name in (None, "PIL", "matplotlib")]
    generators = random.getstate(), np.random.get_state()[1].tolist()
    return [(each.level, each.handlers[:]) for each in loggers], generators, sys.path[:]

assert "manim" not in sys.modules
before = state()
output = Output(Path("l'été: 100% [x]"), ("mp4", "gif", "png"), size=(320, 180))
film.make(Entry("Motionless", Path(sys.argv[1]), ""), Options(), output, "film")
assert state() == before
import manim
assert (manim.config.background_color, manim.config.frame_height, manim.config.pixel_width) == (manim.RED, 3, 1920)
assert logging.getLogger("manim").level == logging.DEBUG
"""


def test_two_callers_at_once_in_an_odd_folder_with_their_own_manim_cfg(tmp_path):
    home = tmp_path / "José's films"
    home.mkdir()
    (home / "manim.cfg").write_text(
        "[CLI]\nbackground_color = RED\nframe_height = 3\nverbosity = DEBUG\nlog_to_file = True\n"
    )
    command = [sys.executable, "-c", CALLER, SAMPLES]
    callers = [subprocess.Popen(command, cwd=home, stdout=subprocess.PIPE, stderr=subprocess.PIPE) for _ in range(2)]
    assert [caller.communicate() for caller in callers] == [(b"", b"chatter\n" * 2)] * 2
    expected = make("Motionless", tmp_path / "clean", *FORMATS)
    folder = home / "l'été: 100% [x]"
    assert set(home.iterdir()) == {folder, home / "manim.cfg"}
    assert len(contents(folder)) == len(contents(tmp_path / "clean"))
    for file in expected:
        assert (folder / file.relative_to(tmp_path / "clean")).read_bytes() == file.read_bytes()


@pytest.mark.parametrize("terminal", [True, False])
def test_progress_shows_on_a_terminal_only(terminal, tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: terminal)
    make("Lesson", tmp_path, "png")
    printed = capsys.readouterr()
    assert printed.out == ""
    assert "7 of 7 s drawn, split-2" in printed.err if terminal else printed.err == ""


def test_memory_does_not_grow_with_length(tmp_path):
    def peak(seconds):
        file = tmp_path / "long.py"
        file.write_text(
            "from manim import *\nclass Long(Scene):\n    def construct(self):\n"
            f"        self.play(Rotate(Square(7), {seconds}, rate_func=linear), run_time={seconds})\n"
        )
        tracemalloc.start()
        film.make(Entry("Long", file, ""), Options(), Output(tmp_path, size=(320, 180)), "long")
        _, most = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return most

    make("Motionless", tmp_path, "mp4", "gif")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("cartlib.film.writer._BACKLOG_BYTES", 500_000)
        assert peak(8) < peak(1) + 2_000_000  # keeping the frames would take 40 MB
    assert len(video_frames(tmp_path / "long.mp4")) == 30
