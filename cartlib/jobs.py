"""From the films and options that a user asked for to checked jobs, before anything is drawn."""

import sys
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Any, TypeVar

from cartlib.catalogue import CATALOGUE, Entry
from cartlib.errors import UsageError, suggestion
from cartlib.film.sandbox import loaded_scene, sandbox
from cartlib.film.sizes import QUALITIES, video_size
from cartlib.naming import slug, tag, variant_name
from cartlib.options import PRESENTATION, Columns, Options, Output, chosen, flag

Settings = TypeVar("Settings", Options, Output, Columns)


@dataclass(frozen=True)
class Choice:
    """A film that was asked for, and every field of Options that it honours."""

    entry: Entry
    takes: tuple[str, ...]


@dataclass(frozen=True)
class Job:
    entry: Entry
    options: Options
    output: Output
    name: str


def notice(message: str) -> None:
    print(message, file=sys.stderr)


def settings(kind: type[Settings], given: Mapping[str, Any]) -> Settings:
    """The part of what was given that belongs to one kind of settings."""
    return kind(**{field.name: given[field.name] for field in fields(kind) if field.name in given})


def choose(names: Iterable[str]) -> list[Choice]:
    return list(dict.fromkeys(map(_choose, names)))


def _choose(name: str) -> Choice:
    for entry in CATALOGUE:
        if entry.name.casefold() == name.casefold():
            return Choice(entry, (*PRESENTATION, *entry.takes))
    file, _, scene = name.rpartition(":")
    if file.endswith(".py"):
        return _own_scene(Path(file).expanduser(), scene)
    if name.endswith(".py"):
        raise UsageError(f"Say which scene of that file to render: --scene {name}:NAME.")
    hint = suggestion(name, (entry.name for entry in CATALOGUE))
    raise UsageError(f"There is no film called '{name}'.{hint} --list shows them all.")


def _own_scene(file: Path, name: str) -> Choice:
    """A plain Manim scene takes no options. One built on the stage takes those in its `takes`, or else all."""
    entry = Entry(name, file.resolve(), "")
    with sandbox(), loaded_scene(entry, QUALITIES["draft"]) as scene:
        from cartlib.film.director import takes_options

        takes = getattr(scene, "takes", [field.name for field in fields(Options)])
        return Choice(entry, (*PRESENTATION, *takes) if takes_options(scene) else ())


def check(choices: Sequence[Choice], options: Options, output: Output, pending: Collection[str] = ()) -> None:
    """Refuses what cannot work. `pending` names options, such as a table, that are too slow to load unchecked."""
    from cartlib.locales import Words
    from cartlib.theme import load_theme

    for name in dict.fromkeys([*pending, *chosen(options)]):
        takers = [choice.entry.name for choice in choices if name in choice.takes]
        if not takers:
            raise UsageError(_refusal(choices, name))
        if len(takers) < len(choices):
            notice(f"{flag(name)} applies to {', '.join(takers)}.")
    video_size(output)
    load_theme(options.theme)
    Words(options.lang, options.wording)


def _refusal(choices: Sequence[Choice], name: str) -> str:
    option = "a fitted model" if name == "model" else flag(name)
    subject = f"{choices[0].entry.name} does not take" if len(choices) == 1 else "None of these films takes"
    others = ", ".join(entry.name for entry in CATALOGUE if name in entry.takes)
    return f"{subject} {option}. Leave it out{f', or choose a film that does: {others}' if others else ''}."


def plan(choices: Sequence[Choice], options: Options, output: Output) -> list[Job]:
    """One job a film, with only the options that the film takes."""
    everyone = {*CATALOGUE, *(choice.entry for choice in choices)}
    jobs = []
    for choice in choices:
        entry = choice.entry
        own = replace(Options(), **{name: value for name, value in chosen(options).items() if name in choice.takes})
        namesakes = sum(other.name.casefold() == entry.name.casefold() for other in everyone)
        scene = entry.name
        if namesakes > 1 and entry not in CATALOGUE:
            scene += f".{slug(entry.file.stem)}-{tag(str(entry.file))}"
        jobs.append(Job(entry, own, output, variant_name(scene, own, output)))
    return jobs
