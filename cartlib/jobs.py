"""From the films and options that a user asked for to checked jobs, before anything is drawn."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, fields
from pathlib import Path

from cartlib.catalogue import CATALOGUE, Entry
from cartlib.errors import UsageError, notice, suggestion
from cartlib.film.sandbox import loaded_scene, sandbox
from cartlib.film.sizes import QUALITIES, video_size
from cartlib.naming import is_taken, source, variant_name
from cartlib.options import PRESENTATION, Options, Output, chosen, flag
from cartlib.paths import user_path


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
    own_name: str  # longer, and no other scene's: for when `name` turns out to be taken


def choose(names: Iterable[str]) -> list[Choice]:
    return list(dict.fromkeys(map(_choose, names)))


def _choose(name: str) -> Choice:
    for entry in CATALOGUE:
        if entry.name.casefold() == name.casefold():
            return Choice(entry, (*PRESENTATION, *entry.takes))
    file, _, scene = name.rpartition(":")
    if file.endswith(".py"):
        return _own_scene(user_path(file), scene)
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
    entries = [choice.entry for choice in choices]
    jobs = []
    for choice in choices:
        own = Options(**{name: value for name, value in chosen(options).items() if name in choice.takes})
        name = variant_name(choice.entry.name, own, output)
        file = source(choice.entry)
        own_name = variant_name(f"{choice.entry.name}.{file}", own, output) if file else name
        taken = is_taken(name, choice.entry, entries, output.folder)
        jobs.append(Job(choice.entry, own, output, own_name if taken else name, own_name))
    return jobs
