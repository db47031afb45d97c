"""Files are made in a private folder and reach the user's only when all of them are complete."""

import errno
import shutil
import tempfile
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

from cartlib.errors import UsageError
from cartlib.naming import recorded_source

NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
_SIGNED_WITHIN = 512  # bytes from the start of a file


class NameTaken(UsageError):
    """Another file's scene has been written under this film's name since the name was chosen."""


def signature(file: Path) -> str:
    """Written near the start of a file, to tell it from the user's own. A renamed copy no longer matches."""
    return f"cartlib file {file.name!a}"


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        fix = "Free some space and try again." if error.errno in NO_ROOM else "Choose another folder with --out."
        raise UsageError(f"Cannot write {path}: {error.strerror or error}. {fix}") from error


def check_writable(folder: Path, files: Iterable[str] = ()) -> None:
    """Refuse now what would fail after the drawing. The folder need not exist, and is not made."""
    with writing(folder):
        nearest = next(path for path in (folder, *folder.absolute().parents) if path.exists() or path.is_symlink())
        tempfile.TemporaryFile(dir=nearest).close()
        for name in files:
            if (folder / name).is_dir():
                raise UsageError(f"Cannot write {folder / name}: a folder has that name. Move it, or use --out.")


@contextmanager
def private_folder() -> Iterator[Path]:
    """It is not inside the user's, so even a killed render leaves nothing there."""
    with writing(Path("a temporary folder")):
        folder = tempfile.TemporaryDirectory(prefix="cartlib-")
    with folder as name:
        yield Path(name)


def deliver(made: Path, folder: Path) -> list[Path]:
    """Move everything in `made` to `folder`, and remove the stills of earlier renders that it does not replace."""
    names = sorted(path.relative_to(made) for path in made.rglob("*") if path.is_file())
    with writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
        # Copying can fill the disk and renaming cannot, so every copy comes first.
        with tempfile.TemporaryDirectory(prefix=".cartlib-", dir=folder) as arrived:
            for name in names:
                (arrived / name).parent.mkdir(exist_ok=True)
                shutil.move(made / name, arrived / name, shutil.copyfile)
            with ThreadPoolExecutor(1) as thread:  # Ctrl-C stops only the main thread, so never between two renames
                thread.submit(_swap_in, Path(arrived), folder, names).result()
    return [folder / name for name in names]


def deliver_bytes(content: bytes, path: Path) -> Path:
    with private_folder() as folder, writing(path):
        (folder / path.name).write_bytes(content)
        return deliver(folder, path.parent)[0]


def _swap_in(arrived: Path, folder: Path, names: list[Path]) -> None:
    if len(names) > 1:  # a film, and not a lone file that the user named
        for name in names:
            if name.suffix == ".json":
                _claim(arrived / name, folder / name)
    albums = {(name.parent, name.suffix) for name in names if name.parent.name}
    for album, _ in albums:
        (folder / album).mkdir(exist_ok=True)
    for name in names:
        (arrived / name).replace(folder / name)
    for album, suffix in albums:
        for path in (folder / album).glob(f"*{suffix}"):
            if album / path.name not in names and is_ours(path):
                path.unlink(missing_ok=True)


def _claim(manifest: Path, place: Path) -> None:
    """Only one of two scenes that finish together can create the manifest, and that one keeps the name."""
    if (source := recorded_source(manifest)) is None:
        return
    try:
        place.touch(exist_ok=False)
    except FileExistsError:
        if recorded_source(place) != source:
            raise NameTaken(f"{place} belongs to another scene. Choose another folder with --out.") from None


def is_ours(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            return signature(path).encode() in file.read(_SIGNED_WITHIN)
    except OSError:
        return False
