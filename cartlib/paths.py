"""Where the bundled scenes and data are: inside the package once installed, beside it in a checkout."""

import os
from pathlib import Path

PACKAGE = Path(__file__).parent


def _bundled(name: str) -> Path:
    installed = PACKAGE / f"_{name}"
    return installed if installed.is_dir() else PACKAGE.parent / name


SCENES = _bundled("scenes")
DATA = _bundled("data")


def is_file(path: str | os.PathLike[str]) -> bool:
    """`Path.is_file` raises on a name that is too long."""
    return os.path.isfile(path)  # noqa: PTH113


def user_path(path: str | os.PathLike[str]) -> Path:
    """With ~ for the home folder. `Path.expanduser` raises on a name such as ~notes.csv."""
    return Path(os.path.expanduser(path))  # noqa: PTH111
