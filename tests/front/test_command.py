import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from cartlib import cli
from cartlib.arguments import build_parser
from cartlib.catalogue import CATALOGUE
from cartlib.errors import OUT_OF_MEMORY
from cartlib.locales import Words
from cartlib.theme import load_theme

ROOT = Path(__file__).parents[2]
SCENES = Path(__file__).with_name("little_scenes.py")
SMALL = ["--size", "128x72", "--format", "mp4"]


def scenes(*names):
    return [word for name in names for word in ("--scene", f"{SCENES}:{name}")]


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda *arguments: (cli.run([str(argument) for argument in arguments]), *capsys.readouterr())


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--scene GrowIrs", "Did you mean 'GrowIris'?"),
        ("--scene lesson.py", "lesson.py:NAME"),
        ("--scene lesson.py:Mine", "lesson.py"),
        ("--all", "not allowed with"),
        ("--max-dept 3", "Did you mean '--max-depth'?"),
        ("--max-depth -1", "--max-depth must be a whole number of 0 or more"),
        ("--max-depth 2.5", "--max-depth"),
        ("--max-leaf-nodes 0", "of 1 or more"),
        ("--ccp-alpha nan", "--ccp-alpha must be"),
        ("--ccp-alpha inf", "--ccp-alpha must be"),
        ("--min-impurity-decrease -1e-3", "of 0 or more"),
        ("--speed 0", "--speed must be"),
        ("--test-size 30", "from 0.01 to 0.99"),
        ("--seed -1", "--seed must be"),
        ("--seed 4294967296", "--seed must be"),
        ("--criterion ginny", "Did you mean 'gini'?"),
        ("--format mp4,avi", "not 'avi'"),
        ("--format ,", "at least one"),
        ("--size big", "1280x720"),
        ("--size 101x101", "even"),
        ("--fps 0", "--fps"),
        ("--quality best", "draft"),
        ("--lang ../x", "language code"),
        ("--lang fr", "--wording"),
        ("--theme ligth", "Did you mean 'light'?"),
        ("--wording nowhere.ftl", "nowhere.ftl"),
        ("--deck slides.key", ".pptx"),
        ("--target y", "Add --data"),
        ("--features a,b", "Add --data"),
        ("--data nowhere.csv --target y", "GrowIris does not take --data"),
        ("--flip 3", "GrowIris does not take --flip"),
        ("--print-theme", "--scene has no effect on --print-theme"),
        ("--theme ~nobody-at-all.toml", "No theme"),
        ("--title two words", "quote"),
    ],
)
def test_mistakes_exit_2_with_the_cause(run, tmp_path, arguments, cause):
    status, out, err = run("--scene", "GrowIris", *arguments.split())
    assert (status, out) == (2, "")
    assert cause in err
    assert len(err.splitlines()) <= 2
    assert not list(tmp_path.iterdir())


def test_no_film_chosen(run):
    status, _, err = run()
    assert status == 2
    assert "--list" in err


def test_list_gives_lessons_and_options(run):
    _, out, _ = run("--list")
    assert all(entry.name in out and entry.lesson in out for entry in CATALOGUE)
    assert "--max-leaf-nodes" in out


@pytest.mark.parametrize("option", ["--list", "--help"])
def test_listing_loads_nothing_heavy(option):
    done = subprocess.run([sys.executable, "-X", "importtime", ROOT / "render.py", option], capture_output=True)
    loaded = {line.rpartition("|")[2].strip() for line in done.stderr.decode().splitlines()}
    assert done.returncode == 0
    assert "cartlib.cli" in loaded
    assert not loaded & {"numpy", "manim", "pandas", "sklearn"}


def test_without_dependencies_it_says_what_to_run():
    done = subprocess.run([sys.executable, "-S", ROOT / "render.py", "--all"], capture_output=True, text=True)
    assert done.returncode == 2
    assert "./run" in done.stderr


def test_every_option_is_documented():
    manual = (ROOT / "docs" / "options.md").read_text(encoding="utf-8")
    options = [action.option_strings[-1] for action in build_parser()._actions]
    assert [option for option in options if f"`{option}" not in manual] == []


def test_printed_wording_and_theme_can_be_given_back(run, tmp_path):
    (tmp_path / "words.ftl").write_text(
        run("--print-wording", "--scene", "GrowIris", "--lang", "es")[1], encoding="utf-8"
    )
    (tmp_path / "course.toml").write_text(run("--print-theme", "--theme", "light")[1], encoding="utf-8")
    status, out, _ = run(*scenes("Echo"), "--dry-run", "--lang", "es", "--wording=words.ftl", "--theme=course.toml")
    assert status == 0
    assert json.loads(out)["results"]["given"] == ["lang", "theme", "wording"]


def test_dry_run_prints_only_the_manifest(run, tmp_path):
    (tmp_path / "t.csv").write_text('"a, b",c,d,y\n1,2,3,no\n4,5,6,sí\n', encoding="utf-8")
    table = ["--data", "t.csv", "--target", "y", "--features", 'd,"a, b"']
    status, out, err = run(*scenes("Echo"), "--dry-run", "--point", "-1,2", *table)
    assert status == 0
    assert json.loads(out)["results"] == {"given": ["data", "point"], "features": ["d", "a, b"]}
    assert "t: 2 rows" in err
    assert not (tmp_path / "media").exists()


def test_a_plain_manim_scene_takes_no_words(run):
    status, _, err = run(*scenes("Plain"), "--lang", "es")
    assert status == 2
    assert "Plain does not take --lang" in err


def test_the_run_lists_what_it_wrote(run, tmp_path):
    status, out, _ = run(*scenes("Echo"), *SMALL, "--lang", "es", "--theme", "light", "--out", "l'año 2")
    assert status == 0
    assert out.splitlines() == [str(Path("l'año 2", f"Echo.es.light.128x72.{kind}")) for kind in ("mp4", "json")]
    assert sorted(tmp_path.glob("*/*")) == sorted(tmp_path / line for line in out.splitlines())


def test_an_unwritable_folder_is_refused_before_drawing(run, tmp_path):
    (tmp_path / "file").touch()
    status, _, err = run(*scenes("Raises"), "--out", "file/films")
    assert status == 2
    assert "Cannot write" in err


def test_a_full_disk_is_a_plain_message(run):
    status, _, err = run(*scenes("FillsTheDisk"), *SMALL)
    assert status == 2
    assert "disk" in err
    assert "Traceback" not in err


def test_running_out_of_memory_is_a_plain_message(run):
    status, _, err = run(*scenes("FillsTheMemory"), *SMALL)
    assert status == 2
    assert err.endswith(f"error: {OUT_OF_MEMORY}\n")


@pytest.mark.parametrize(
    "cause",
    ['RuntimeError("can\'t start new thread")', "ImportError('x.so: failed to map segment from shared object')"],
)
def test_a_memory_cap_is_recognised_behind_a_library_s_own_error(run, tmp_path, cause):
    (tmp_path / "capped.py").write_text(f"raise ImportError('Reinstall me') from {cause}")
    assert run("--scene", "capped.py:Any") == (2, "", f"error: {OUT_OF_MEMORY}\n")


def test_ctrl_c_does_not_break_into_a_worker_s_imports(tmp_path):
    (tmp_path / "sitecustomize.py").write_text(
        "import os, signal, sys\nif '--multiprocessing-fork' in sys.argv: os.killpg(0, signal.SIGINT)"
    )
    command = [sys.executable, ROOT / "render.py", "--scene", "Impurity", "--scene", "Staircase"]
    environment = os.environ | {"PYTHONPATH": str(tmp_path)}
    done = subprocess.run(
        command, cwd=tmp_path, env=environment, capture_output=True, text=True, process_group=0, check=False
    )
    assert (done.returncode, done.stderr) == (130, "Stopped. Unfinished films were not written.\n")


def test_a_scene_that_exits_has_failed(run):
    assert run(*scenes("Exits"), *SMALL)[:2] == (1, "")


def test_scenes_of_one_name_keep_apart_from_run_to_run(run, tmp_path):
    for week in "12":
        (tmp_path / week).mkdir()
        (tmp_path / week / "lesson.py").write_bytes(SCENES.read_bytes())
    first, second, *again = (run("--scene", f"{week}/lesson.py:Plain", *SMALL)[1].split() for week in "1221")
    assert Path(first[0]).name == "Plain.128x72.mp4"
    assert not set(first) & set(second)
    assert again == [second, first]
    assert tmp_path.name not in Path(first[1]).read_text()
    Path(first[1]).write_text("my own data")
    run("--scene", "1/lesson.py:Plain", *SMALL)
    assert Path(first[1]).read_text() == "my own data"


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_output_that_cannot_be_written_gives_no_traceback():
    def listed(output):
        done = subprocess.run([sys.executable, ROOT / "render.py", "--list"], stdout=output, stderr=subprocess.PIPE)
        os.close(output)
        return done.returncode, done.stderr.decode()

    reader, writer = os.pipe()
    os.close(reader)
    assert listed(writer) == (141, "")
    assert listed(os.open("/dev/full", os.O_WRONLY)) == (2, "error: [Errno 28] No space left on device.\n")


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_theme_and_wording_take_any_line_ending(run, tmp_path, ending):
    (tmp_path / "t.toml").write_text('# mine\nbase = "light"\n', newline=ending)
    (tmp_path / "w.ftl").write_text("# mine\nplayer-play = Go\n", newline=ending)
    assert load_theme("t.toml") == load_theme("light")
    assert Words("en", tmp_path / "w.ftl")("player-play") == "Go"
    assert run("--print-theme", "--theme", "w.ftl")[:2] == (2, "")


def test_several_films_each_get_the_options_that_they_take(run):
    status, out, err = run(*scenes("Shallow", "Echo"), "--dry-run", "--max-depth", 2, "--seed", 0)
    assert status == 0
    assert [film["results"]["given"] for film in json.loads(out)] == [["max_depth"], ["max_depth", "seed"]]
    assert "--seed applies to Echo." in err


def test_several_films_go_on_past_failures(run, tmp_path):
    status, out, err = run(*scenes("Dies", "Raises", "Plain"), *SMALL)
    assert status == 1
    assert "a bug in the scene" in err
    assert set(err.splitlines()[-1].rstrip(".").split(": ")[1].split(", ")) == {"Dies.128x72", "Raises.128x72"}
    assert "Plain.128x72.mp4" in out
    assert {path.name for path in tmp_path.glob("media/*")} == {"Plain.128x72.mp4", "Plain.128x72.json"}


@pytest.mark.parametrize(
    ("films", "stop", "number", "status"),
    [
        (["Stalls"], os.kill, signal.SIGINT, 130),
        (["Stalls"], os.kill, signal.SIGHUP, 130),
        (["Stalls", "StallsToo"], os.killpg, signal.SIGINT, 130),
        (["Stalls", "StallsToo"], os.kill, signal.SIGKILL, -signal.SIGKILL),
    ],
)
def test_stopping_keeps_the_earlier_film_and_leaves_no_litter(tmp_path, films, stop, number, status):
    earlier = tmp_path / "media" / "Stalls.128x72.mp4"
    earlier.parent.mkdir()
    earlier.write_text("earlier")
    scratch = tmp_path / "scratch"
    scratch.mkdir()
    heeding_hang_ups = ["env", "--default-signal=HUP"] if sys.platform == "linux" else []  # even under nohup
    command = [*heeding_hang_ups, sys.executable, ROOT / "render.py", *scenes(*films), *SMALL]
    environment = os.environ | {"TMPDIR": str(scratch)}
    with subprocess.Popen(command, cwd=tmp_path, env=environment, stderr=subprocess.PIPE, process_group=0) as process:
        while not (tmp_path / "started").exists() and process.poll() is None:
            time.sleep(0.05)
        stop(process.pid, number)
        err = process.communicate()[1].decode()  # the workers hold this pipe open too, until they end
    assert process.returncode == status
    assert "Traceback" not in err
    assert [path.read_text() for path in earlier.parent.iterdir()] == ["earlier"]
    assert not list(scratch.iterdir())
