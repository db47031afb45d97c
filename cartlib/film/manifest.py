"""What a film says and when: the JSON file that is written beside it."""

import json
import math
from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from fractions import Fraction
from pathlib import PurePath
from typing import Any, Self

from cartlib.beats import Beat
from cartlib.errors import UsageError, suggestion
from cartlib.options import Options, chosen

VERSION = 1


@dataclass(frozen=True)
class TimedBeat:
    """A beat on the film's clock, in exact seconds. Its picture is finished from `rest` to `end`."""

    beat: Beat
    start: Fraction
    rest: Fraction
    end: Fraction

    def earlier(self, seconds: Fraction) -> Self:
        return replace(self, start=self.start - seconds, rest=self.rest - seconds, end=self.end - seconds)


@dataclass(frozen=True)
class Manifest:
    scene: str
    title: str
    options: Options
    beats: tuple[TimedBeat, ...]
    results: Mapping[str, Any]
    source: str | None = None  # tells apart users' scenes of one name

    @property
    def duration(self) -> Fraction:
        return self.beats[-1].end

    def span(self, beats: str) -> range:
        """The positions of the beats that FROM:TO names, both ends included."""
        ids = [timed.beat.id for timed in self.beats]
        first, colon, last = (part.strip() for part in beats.partition(":"))
        first, last = (first or ids[0], last or ids[-1]) if colon else (first, first)
        for name in (first, last):
            if name not in ids:
                raise UsageError(
                    f"{self.scene} has no beat '{name}'.{suggestion(name, ids)}\nIts beats are {', '.join(ids)}."
                )
        if ids.index(first) > ids.index(last):
            raise UsageError(f"Beat '{first}' comes after '{last}'. Try --beats {last}:{first}.")
        return range(ids.index(first), ids.index(last) + 1)

    def part(self, span: range) -> Self:
        """These beats alone, on a clock that starts with them."""
        origin = self.beats[span.start].start
        return replace(self, beats=tuple(timed.earlier(origin) for timed in self.beats[span.start : span.stop]))

    def to_json(self) -> str:
        document = {
            "version": VERSION,
            "scene": self.scene,
            **({"source": self.source} if self.source else {}),
            "title": self.title,
            "lang": self.options.lang,
            "duration": self.duration,
            "options": _shareable(self.options),
            "beats": [_described(timed) for timed in self.beats],
            "results": self.results,
        }
        return json.dumps(_plain(document), indent=2, ensure_ascii=False) + "\n"


def _described(timed: TimedBeat) -> dict[str, Any]:
    beat = timed.beat
    return {
        "id": beat.id,
        "start": timed.start,
        "rest": timed.rest,
        "end": timed.end,
        "caption": beat.caption,
        "notes": beat.notes,
        "question": asdict(beat.question) if beat.question else None,
    }


def _shareable(options: Options) -> dict[str, Any]:
    """The options that differ from the defaults. Manifests get shared, so a file goes by its name alone."""
    values = chosen(options)
    if options.data is not None:
        values["data"] = options.data.name
    if options.model is not None:
        values["model"] = True
    for key in values.keys() & {"data", "theme", "wording"}:
        values[key] = PurePath(values[key]).name
    return values


def _plain(value: Any) -> Any:
    """The same value in the types of strict JSON, which has no NaN or infinity."""
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, Mapping):
        return {_plain(key): _plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    if isinstance(value, float | Fraction):
        return float(value) if math.isfinite(value) else None
    return value
