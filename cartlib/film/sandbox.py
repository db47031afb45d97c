"""Run a scene file under Manim's default settings, and leave the caller's process as it was."""

import configparser
import gc
import importlib.util
import logging
import mmap
import random
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from typing import TYPE_CHECKING

from cartlib.catalogue import Entry
from cartlib.errors import UsageError, suggestion
from cartlib.film.delivery import private_folder
from cartlib.film.sizes import Size

if TYPE_CHECKING:
    from manim import Scene

STAGE_WIDTH, STAGE_HEIGHT = 8 * 16 / 9, 8.0
_BYTES_TO_LOAD_MANIM = 256_000_000

_one_at_a_time = threading.RLock()  # Manim's configuration is global


@contextmanager
def sandbox() -> Iterator[None]:
    """Imports Manim. Load, build and play scenes before leaving the block."""
    if "manim" not in sys.modules:
        # Fail now under a cap on memory: as SciPy loads, its BLAS would retry for ever, deaf to Ctrl-C.
        mmap.mmap(-1, _BYTES_TO_LOAD_MANIM).close()
    with (
        _one_at_a_time,
        redirect_stdout(sys.stderr),
        _collecting_rarely(),
        _random_state_kept(),
        _logging_kept(),
        _config_kept(),
    ):
        yield


@contextmanager
def _logging_kept() -> Iterator[None]:
    """Importing Manim gives the root logger a handler and changes these levels."""
    root = logging.getLogger()
    levels = {logger: logger.level for logger in map(logging.getLogger, (None, "PIL", "matplotlib"))}
    placeholder = logging.NullHandler()  # Manim leaves alone a root logger that has a handler
    root.addHandler(placeholder)
    try:
        importlib.import_module("manim")
    finally:
        root.removeHandler(placeholder)
    levels[logging.getLogger("manim")] = logging.getLogger("manim").level
    try:
        yield
    finally:
        for logger, level in levels.items():
            logger.setLevel(level)


@contextmanager
def _collecting_rarely() -> Iterator[None]:
    """At its usual pace the garbage collector adds half again to the import of Manim or scikit-learn."""
    usual = gc.get_threshold()
    gc.set_threshold(50_000)
    try:
        yield
    finally:
        gc.set_threshold(*usual)


@contextmanager
def _random_state_kept() -> Iterator[None]:
    import numpy as np

    python_state, numpy_state = random.getstate(), np.random.get_state()
    try:
        yield
    finally:
        random.setstate(python_state)
        np.random.set_state(numpy_state)


@contextmanager
def _config_kept() -> Iterator[None]:
    from manim import config

    callers = vars(config).copy()
    with private_folder() as scratch:  # processes that share a media folder corrupt each other's text cache
        try:
            _reset_config(str(scratch))
            yield
        finally:
            vars(config).clear()
            vars(config).update(callers)


def _reset_config(media_dir: str) -> None:
    from manim import config
    from manim._config.utils import config_file_paths

    defaults = configparser.ConfigParser()
    defaults.read(config_file_paths()[0], encoding="utf-8")
    vars(config).clear()
    vars(config).update(vars(type(config)()))
    config.digest_parser(defaults)
    # The seed makes every pass over a scene, and so every format, show the same film.
    config.update({"media_dir": media_dir, "format": "none", "verbosity": "WARNING", "seed": 0})


def _set_pixels(size: Size) -> None:
    from manim import config

    config.update({"pixel_width": size.width, "pixel_height": size.height, "frame_rate": size.fps})


@contextmanager
def loaded_scene(entry: Entry, size: Size) -> Iterator[type["Scene"]]:
    """The entry's class, from a fresh run of its file under fresh settings. Use it inside `sandbox`."""
    from manim import Scene, config

    _reset_config(config.media_dir)
    _set_pixels(size)
    config.frame_height = max(STAGE_HEIGHT, STAGE_WIDTH * size.height / size.width)
    config.frame_width = config.frame_height * size.width / size.height
    name = f"_cartlib_scene_{entry.file.stem}"
    spec = importlib.util.spec_from_file_location(name, entry.file)
    if not entry.file.is_file() or spec is None or spec.loader is None:
        raise UsageError(f"There is no Python file {entry.file}. Name a scene as FILE.py:NAME.")
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    neighbours = str(entry.file.resolve().parent)
    sys.path.insert(0, neighbours)
    try:
        spec.loader.exec_module(module)
        scenes = {key: item for key, item in vars(module).items() if isinstance(item, type) and issubclass(item, Scene)}
        if entry.name not in scenes:
            own = [key for key, item in scenes.items() if item.__module__ == name]
            listing = f"It defines {', '.join(own)}." if own else "It defines no subclass of Scene."
            raise UsageError(f"{entry.file.name} has no scene '{entry.name}'.{suggestion(entry.name, own)} {listing}")
        _set_pixels(size)  # the file may have set its own
        yield scenes[entry.name]
    finally:
        sys.path.remove(neighbours)
        del sys.modules[name]
