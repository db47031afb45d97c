"""The `cartlib` command. Results go to standard output; notices and errors to standard error."""

import atexit
import gc
import io
import os
import sys
import textwrap
from collections.abc import Sequence
from contextlib import redirect_stdout
from dataclasses import replace
from typing import Any

from cartlib import batch, binding, jobs
from cartlib.arguments import parse
from cartlib.catalogue import CATALOGUE
from cartlib.errors import OUT_OF_MEMORY, UsageError, is_out_of_memory, notice
from cartlib.film.delivery import check_writable
from cartlib.options import PRESENTATION, Columns, Options, Output, chosen, flag, settings

INTERRUPTED, PIPE_CLOSED = 130, 141
# What each command that only prints may be given.
PRINTERS = {"list": (), "print_theme": ("theme",), "print_wording": ("scene", "all", "lang")}


def main() -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):  # redirected wording and manifests are UTF-8 on Windows too
        sys.stdout.reconfigure(encoding="utf-8", errors="surrogateescape")
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # our matrices are small, and its idle threads spin
    atexit.register(gc.freeze)  # or leaving would search every module for garbage
    with batch.stopped_by_signals():
        try:
            status = run(sys.argv[1:])
            sys.stdout.flush()
            return status
        except OSError as error:
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python fails again, flushing at exit
            if isinstance(error, BrokenPipeError):  # a reader such as `head` has seen enough
                return PIPE_CLOSED
            notice(f"error: {error}.")
            return 2


def run(arguments: Sequence[str]) -> int:
    """Carries out one command line and returns its exit status."""
    try:
        given = parse(arguments)
        for printer in PRINTERS:
            if given.pop(printer, False):
                print(_printed(printer, given).rstrip("\n"))
                return 0
        with redirect_stdout(sys.stderr):  # planning imports users' scene files, which may print
            planned = _plan(given)
        return _rehearse(planned) if "dry_run" in given else _render(planned)
    except UsageError as error:
        notice(f"error: {error}")
        return 2
    except KeyboardInterrupt:
        notice("Stopped. Unfinished films were not written.")
        return INTERRUPTED
    except Exception as error:
        if not is_out_of_memory(error):
            raise
        notice(f"error: {OUT_OF_MEMORY}")
        return 2


def _printed(printer: str, given: dict[str, Any]) -> str:
    for name in given:
        if name not in PRINTERS[printer]:
            raise UsageError(f"{flag(name)} has no effect on {flag(printer)}. Leave one of them out.")
    options = settings(Options, given)
    if printer == "print_theme":
        from cartlib.theme import load_theme, theme_text

        load_theme(options.theme)  # refuses a file that is no theme
        return theme_text(options.theme)
    if printer == "print_wording":
        from cartlib.locales import wording_text

        return wording_text([choice.entry.name for choice in _choices(given)], options.lang)
    return _listing()


def _listing() -> str:
    width = max(len(entry.name) for entry in CATALOGUE) + 2
    lines = []
    for entry in CATALOGUE:
        flags = " ".join(flag(name) for name in entry.takes if name != "model")
        lines.append(entry.name.ljust(width) + entry.lesson)
        lines += [" " * width + line for line in textwrap.wrap(flags, 100 - width, break_on_hyphens=False)]
    return "\n".join([*lines, "", f"Every film also takes {' '.join(map(flag, PRESENTATION))}."])


def _choices(given: dict[str, Any]) -> list[jobs.Choice]:
    return jobs.choose(given.get("scene") or [entry.name for entry in CATALOGUE])


def _plan(given: dict[str, Any]) -> list[jobs.Job]:
    if "scene" not in given and "all" not in given:
        raise UsageError(f"Choose a film, such as --scene {CATALOGUE[0].name}. --list shows them, --help the options.")
    table = given.pop("data", None)
    options, output, columns = settings(Options, given), settings(Output, given), settings(Columns, given)
    if table is None and chosen(columns):
        raise UsageError(f"{flag(next(iter(chosen(columns))))} is for your own table. Add --data FILE.")
    choices = _choices(given)
    jobs.check(choices, options, output, pending=["data"] if table else [])
    if "dry_run" not in given:
        check_writable(output.folder)
        binding.check(output, len(choices))
    if table:
        from cartlib.datasets.reader import read_file
        from cartlib.tables import explained

        options = replace(options, data=explained(read_file(table, columns)))
    return jobs.plan(choices, options, output)


def _render(planned: Sequence[jobs.Job]) -> int:
    outcomes = []
    try:
        for outcome in batch.run(batch.render, planned):
            outcomes.append(outcome)
            if len(planned) > 1:
                verdict = "failed" if outcome.status else "done"
                notice(f"[{len(outcomes)}/{len(planned)}] {outcome.job.name} {verdict}")
    finally:  # films that finished before a Ctrl-C are listed too
        for line in _lines(outcomes, planned):
            print(line)
    for path in binding.bind(_in_order(outcomes, planned)):
        print(path)
    return _report(outcomes)


def _rehearse(planned: Sequence[jobs.Job]) -> int:
    outcomes = list(batch.run(batch.rehearse, planned))
    manifests = ",\n".join(_lines(outcomes, planned))
    if manifests:
        print(manifests if len(planned) == 1 else f"[\n{manifests}\n]")
    return _report(outcomes)


def _lines(outcomes: Sequence[batch.Outcome], planned: Sequence[jobs.Job]) -> list[str]:
    return [line for outcome in _in_order(outcomes, planned) for line in outcome.lines]


def _in_order(outcomes: Sequence[batch.Outcome], planned: Sequence[jobs.Job]) -> list[batch.Outcome]:
    return [outcome for job in planned for outcome in outcomes if outcome.job is job]


def _report(outcomes: Sequence[batch.Outcome]) -> int:
    failures = [outcome for outcome in outcomes if outcome.status]
    several = len(outcomes) > 1
    for failure in failures:
        notice(f"error: {f'{failure.job.name}: ' if several else ''}{failure.problem}")
    if failures and several:
        notice(f"{len(failures)} of {len(outcomes)} films failed: {', '.join(each.job.name for each in failures)}.")
    return min((failure.status for failure in failures), default=0)  # a fault outranks a user's mistake
