"""A film drawn in runs by other processes is the film that one process draws."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import av
import numpy as np
import pytest
from film.support import error, gif_frames, make, raw_frames, video_frames

from cartlib.errors import OUT_OF_MEMORY
from cartlib.film import crew, painter


@pytest.fixture
def runs(monkeypatch):
    """Those that the crew was given, on a machine with three cores."""
    given, paint = [], crew.Crew.paint
    monkeypatch.setattr(crew, "usable_cores", lambda: 3)
    monkeypatch.setattr(crew.Crew, "paint", lambda self, run: given.append(run) or paint(self, run))
    return given


def key_frames(file):
    with av.open(file) as container:
        return [number for number, packet in enumerate(container.demux(video=0)) if packet.is_keyframe]


def test_cuts_at_holds_cost_nothing(runs, tmp_path, monkeypatch):
    video, gif, _ = make("Posed", tmp_path / "shared", "mp4", "gif", fps=20)
    assert len(runs) == 5
    monkeypatch.setattr(crew, "usable_cores", lambda: 1)
    lone_video, lone_gif, _ = make("Posed", tmp_path / "alone", "mp4", "gif", fps=20)
    assert len(runs) == 5
    assert gif.read_bytes() == lone_gif.read_bytes()
    assert key_frames(video) == key_frames(lone_video)


@pytest.mark.parametrize(("limit", "value"), [("_LONGEST_RUN", 300), ("_LONGEST_RUN", 7), ("_HEAVIEST_RUN", 0)])
def test_wherever_it_is_cut_every_frame_is_the_drawn_one(limit, value, runs, tmp_path, monkeypatch):
    monkeypatch.setattr(crew, limit, value)
    video, gif, _ = make("Posed", tmp_path, "mp4", "gif", fps=20)
    assert len(runs) > (3 if value == 300 else 10)
    drawn = raw_frames("Posed", tmp_path, rate=20)
    luma = np.array([0.2126, 0.7152, 0.0722])
    assert max(error(a @ luma, b @ luma).max() for a, b in zip(video_frames(video), drawn, strict=True)) < 45
    shown = [pixels for pixels, delay in gif_frames(gif) for _ in range(delay // 50)]
    assert max(error(a, b).mean() for a, b in zip(shown, drawn, strict=True)) < 0.6


def test_the_file_does_not_depend_on_who_drew_which_run(runs, tmp_path, monkeypatch):
    of_three = make("Posed", tmp_path / "three", "mp4")[0]
    monkeypatch.setattr(crew, "usable_cores", lambda: 2)
    assert make("Posed", tmp_path / "two", "mp4")[0].read_bytes() == of_three.read_bytes()


def test_painters_pass_over_stray_modules_and_start_up_chatter(runs, tmp_path, monkeypatch):
    expected = make("Posed", tmp_path / "clean", "mp4")[0].read_bytes()
    for name in ("numpy", "random", "math"):
        (tmp_path / f"{name}.py").write_text("raise SystemExit('homework')")
    monkeypatch.syspath_prepend(tmp_path)
    (tmp_path / "site").mkdir()
    (tmp_path / "site" / "sitecustomize.py").write_text("print('Welcome', end='', flush=True)")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "site"))
    runs.clear()
    assert make("Posed", tmp_path / "stray", "mp4")[0].read_bytes() == expected
    assert runs


def test_a_painter_drops_a_run_that_nobody_waits_for(runs, tmp_path):
    make("Posed", tmp_path, "mp4")
    assert len(runs[0].shots) > 10
    [frames] = painter.paint(runs[0], wanted=iter([True, False]).__next__)
    assert len(frames) == 1


SCRIPT = """
import cartlib, cartlib.film.crew, pathlib, sys
sys.path.append(pathlib.Path("as some scripts do"))
cartlib.film.crew.usable_cores = lambda: 2
print("ran", flush=True)
cartlib.animate(scene="GrowIris", {}).save("film.mp4")
"""


def test_a_script_needs_no_main_guard(tmp_path):
    (tmp_path / "script.py").write_text(SCRIPT.format("max_depth=1, size=(320, 180), fps=5"))
    done = subprocess.run([sys.executable, "script.py"], cwd=tmp_path, capture_output=True, text=True, check=True)
    assert done.stdout == "ran\n"
    assert video_frames(tmp_path / "film.mp4")


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
@pytest.mark.parametrize("number", [signal.SIGKILL, signal.SIGINT])
def test_no_process_outlives_a_killed_render(number, tmp_path):
    command, environment = [sys.executable, "-c", SCRIPT.format("")], os.environ | {"TMPDIR": str(tmp_path)}
    with subprocess.Popen(command, cwd=tmp_path, env=environment, stderr=subprocess.PIPE, text=True) as render:
        while not any(file.stat().st_size for file in tmp_path.glob("cartlib-*/*.mp4")):
            assert render.poll() is None
            time.sleep(0.05)
        assert len(Path(f"/proc/{render.pid}/task/{render.pid}/children").read_text().split()) == 2
        render.send_signal(number)
        said = render.communicate(timeout=60)[1]  # the painters hold this pipe open too, until they end
    assert "painter" not in said
    assert not (tmp_path / "film.mp4").exists()


def test_a_thread_that_outlives_its_script_is_told_to_be_joined(tmp_path):
    script = """
import cartlib, threading
film = cartlib.animate(scene="GrowIris", max_depth=1, size=(64, 64), fps=1)
threading.Thread(target=film.save, args=["film.mp4"]).start()
"""
    done = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True, text=True, check=True)
    assert done.stderr.endswith("Wait for it with the thread's join().\n")


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_too_low_a_cap_on_memory_is_met_before_scipy_loads():
    script = """
import av, numpy, pathlib, resource, sys
from cartlib.cli import main
used = int(pathlib.Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (used + 150_000_000,) * 2)
print(main(), "scipy" in sys.modules)
"""
    command = [sys.executable, "-c", script, "--scene", "GrowIris", "--dry-run"]
    done = subprocess.run(command, capture_output=True, text=True, check=True, timeout=60)
    assert (done.stdout, done.stderr) == ("2 False\n", f"error: {OUT_OF_MEMORY}\n")
