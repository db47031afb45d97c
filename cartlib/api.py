"""Films from Python: `animate`, and the `Film` that it returns."""

import base64
import html
import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import fields, replace
from os import PathLike
from pathlib import Path
from typing import Any

from cartlib import film, jobs, publish
from cartlib.catalogue import TREE_OPTIONS
from cartlib.errors import UsageError, suggestion
from cartlib.film.delivery import check_writable, deliver, deliver_bytes, private_folder
from cartlib.jobs import Job
from cartlib.options import FORMATS, Columns, Options, Output, chosen, settings
from cartlib.paths import user_path

SET_BY_SAVE = ("folder", "formats", "deck", "out", "format")
KEYWORDS = {field.name for kind in (Options, Output, Columns) for field in fields(kind)} - {"model", *SET_BY_SAVE}
HINTS = dict.fromkeys(SET_BY_SAVE, ".save('tree.gif') chooses the place and the format.") | {
    "dry_run": "The film's .manifest draws nothing.",
    "random_state": "It is called seed.",
    "feature_names": "Pass X as a DataFrame: its columns give the names.",
    "class_names": "Put the names in y, before fitting any model, or rename the classes in a wording file.",
}
NEEDS_REFITTING = (*TREE_OPTIONS, "split", "flip", "test_size", "data", *(field.name for field in fields(Columns)))


class Film:
    """A film that is drawn when it is first shown or saved."""

    def __init__(self, job: Job) -> None:
        self._job = job
        self._manifest: str | None = None
        self._video: bytes | None = None

    @property
    def manifest(self) -> dict[str, Any]:
        """The beats, captions and unrounded results. Asking for it draws nothing."""
        document: dict[str, Any] = json.loads(self._manifest_text())
        return document

    def save(self, path: str | PathLike[str]) -> Path:
        """Writes the format that the suffix names, and returns where: for a still a beat, a folder."""
        path = user_path(path)
        kind = path.suffix.lower().lstrip(".")
        if kind not in (*FORMATS, "json"):
            raise UsageError(f"Cannot tell a format from '{path.name}'. End it in .{', .'.join(FORMATS)} or .json.")
        check_writable(path.parent, [path.name])
        if kind == "pptx":
            from cartlib.publish.deck import check_deck

            check_deck(path)
        if kind in ("mp4", "json"):
            return deliver_bytes(self._mp4() if kind == "mp4" else self._manifest_text().encode(), path)
        with self._made(kind, path.stem) as folder:
            single = folder / f"{path.stem}.{kind}"
            if single.is_file():
                single.rename(folder / path.name)
            return path if path in deliver(folder, path.parent) else path.with_suffix("")

    def __repr__(self) -> str:
        return f"<cartlib film {self._job.name}>"

    def _repr_html_(self) -> str:
        source = base64.b64encode(self._mp4()).decode()
        label = html.escape(self.manifest["title"])
        return (
            f'<video controls muted playsinline style="width: 100%; max-width: 960px" aria-label="{label}" '
            f'src="data:video/mp4;base64,{source}"></video>'
        )

    def _manifest_text(self) -> str:
        if self._manifest is None:
            self._manifest = film.rehearse(self._job.entry, self._job.options, self._job.output).to_json()
        return self._manifest

    def _mp4(self) -> bytes:
        if self._video is None:
            with self._made("mp4", self._job.name) as folder:
                self._video = (folder / f"{self._job.name}.mp4").read_bytes()
        return self._video

    @contextmanager
    def _made(self, kind: str, name: str) -> Iterator[Path]:
        """A private folder with the film in it. The manifest stays here, lest it replace a user's own JSON file."""
        job = self._job
        with _while_the_script_lives(), private_folder() as folder:
            publish.make(job.entry, job.options, replace(job.output, folder=folder, formats=(kind,)), name)
            manifest = folder / f"{name}.json"
            self._manifest = manifest.read_text(encoding="utf-8")
            manifest.unlink()
            yield folder


@contextmanager
def _while_the_script_lives() -> Iterator[None]:
    """Once the main thread has ended, Python lets no pool of threads take work."""
    try:
        yield
    except RuntimeError as error:
        if not str(error).endswith(("interpreter shutdown", "atexit after shutdown")):
            raise
        raise UsageError("The script ended while a thread was drawing. Wait for it with the thread's join().") from None


def animate(model: Any = None, X: Any = None, y: Any = None, *, scene: str = "GrowTree", **options: Any) -> Film:
    """A film of a tree growing, to show in a notebook or to `save`.

    `animate(model, X, y)` replays a fitted scikit-learn tree, a tree of a forest, or a pipeline that ends in a tree.
    `animate(X=X, y=y)` grows a tree on a DataFrame or array, and `animate(data="marks.xlsx", target="passed")` on a
    file. Other keywords are the command line's options: `max_depth=3`, `lang="es"`, `quality="draft"`.
    """
    given = _known({name: value for name, value in options.items() if value is not None})
    _check_sources(model, X, y, given)
    table = given.pop("data", None)
    film_options, output, columns = settings(Options, given), settings(Output, given), settings(Columns, given)
    own_data = X is not None or table is not None
    if chosen(columns) and not own_data:
        raise UsageError(f"{next(iter(chosen(columns)))}= is for your own table. Give it as X=, or a file as data=.")
    choices = jobs.choose([str(scene)])
    jobs.check(choices, film_options, output, pending=["model"] * (model is not None) + ["data"] * own_data)
    if model is not None:
        from cartlib.studies.fitted import read_model

        data, growth = read_model(model, X, y)
        film_options = replace(film_options, data=data, model=growth)
    elif own_data:
        from cartlib.datasets.reader import read_arrays, read_file
        from cartlib.tables import explained

        is_path = isinstance(table, str | PathLike)
        rows = X if table is None else table
        reading = read_file(user_path(table), columns) if is_path else read_arrays(rows, y, columns)
        film_options = replace(film_options, data=explained(reading))
    return Film(jobs.plan(choices, film_options, output)[0])


def _known(given: dict[str, Any]) -> dict[str, Any]:
    if "no_captions" in given:
        given["captions"] = not given.pop("no_captions")
    for name in given.keys() - KEYWORDS:
        hint = f" {HINTS[name]}" if name in HINTS else suggestion(name, KEYWORDS)
        raise UsageError(f"animate has no option '{name}'.{hint}")
    return given


def _check_sources(model: Any, X: Any, y: Any, given: Mapping[str, Any]) -> None:
    if hasattr(model, "shape") or isinstance(model, list | str | PathLike):
        raise UsageError("The first argument is a fitted model. To grow a tree, call animate(X=X, y=y).")
    if model is not None:
        for name in given.keys() & NEEDS_REFITTING:
            raise UsageError(f"{name}= cannot change a fitted model. Refit it, or call animate(X=X, y=y, {name}=…).")
    elif isinstance(X, str | PathLike) or isinstance(y, str):
        raise UsageError("X= and y= take the values themselves. Name a file with data=, and a column with target=.")
    elif "data" in given and (X is not None or y is not None):
        raise UsageError("Give the table once: as X= and y=, or as data= and target=.")
    elif X is None and y is not None:
        raise UsageError("y= needs X=, the rows to learn from.")
