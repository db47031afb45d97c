"""File names under which no variant of a film replaces another: `GrowTree.notas.es.light.3fa9c1d2`."""

from __future__ import annotations

import hashlib
import json
import re
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from cartlib.catalogue import CATALOGUE, Entry
from cartlib.options import Options, Output, chosen
from cartlib.paths import is_file
from cartlib.theme import BUILT_IN

if TYPE_CHECKING:
    from cartlib.datasets import Dataset

SPELT_OUT = ("lang", "captions", "ask", "quality", "size", "fps", "stills")
NOT_A_VARIANT = ("folder", "formats", "deck")


def variant_name(scene: str, options: Options, output: Output) -> str:
    """Words for the common choices, then a tag that stands for all the others."""
    others = chosen(options) | chosen(output)
    for name in (*SPELT_OUT, *NOT_A_VARIANT):
        others.pop(name, None)
    # Files count by what they hold, because two of them may share a name.
    if options.data is not None:
        others["data"] = _contents(options.data)
    if options.wording:
        others["wording"] = options.wording.read_bytes()
    if options.theme in BUILT_IN:
        others.pop("theme", None)
    else:
        others["theme"] = Path(options.theme).read_bytes()
    words = (
        scene,
        options.data is not None and slug(options.data.name),
        options.lang != Options.lang and options.lang,
        options.theme != Options.theme and slug(Path(options.theme).stem),
        not options.captions and "no-captions",
        options.ask and "ask",
        output.stills and "stills",
        output.quality != Output.quality and output.quality,
        output.size and "{}x{}".format(*output.size),
        output.fps and f"{output.fps}fps",
        others and tag(sorted(others.items())),
    )
    return ".".join(str(word) for word in words if word)


def source(entry: Entry) -> str | None:
    """Stands for the file of a user's own scene, without giving away its path."""
    return None if entry in CATALOGUE else f"{slug(entry.file.stem)}-{tag(str(entry.file))}"


def is_taken(name: str, entry: Entry, same_run: Iterable[Entry], folder: Path) -> bool:
    """Whether a user's scene shares its name with another: bundled, in this run, or rendered to the folder before."""
    if entry in CATALOGUE:
        return False
    if any(other != entry and other.name.casefold() == entry.name.casefold() for other in (*CATALOGUE, *same_run)):
        return True
    manifest = folder / f"{name}.json"
    return is_file(manifest) and recorded_source(manifest) != source(entry)


def recorded_source(manifest: Path) -> str | None:
    """None for a bundled film's manifest, and for a file that is no manifest."""
    try:
        return str(json.loads(manifest.read_bytes())["source"])
    except (OSError, ValueError, LookupError, TypeError):
        return None


def slug(text: str) -> str:
    """Safe on any file system, and short enough for one at four bytes a letter."""
    return re.sub(r"\W+", "-", text)[:24].strip("-")


def tag(value: object) -> str:
    return hashlib.sha256(ascii(value).encode()).hexdigest()[:8]


def _contents(data: Dataset) -> tuple[object, ...]:
    cells = [hashlib.sha256(array.tobytes()).hexdigest() for array in (data.X, data.y)]
    return data.name, data.features, data.target, data.classes, cells
