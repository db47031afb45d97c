"""Runs jobs: one in this process, several in a process each, so that a crash costs only its own film."""

import errno
import multiprocessing
import os
import signal
import sys
import traceback
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import redirect_stdout, suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import Any

from cartlib import film
from cartlib.errors import UsageError
from cartlib.jobs import Job

Work = Callable[[Job], list[str]]
STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)


@dataclass(frozen=True)
class Outcome:
    job: Job
    lines: Sequence[str] = ()  # for standard output
    status: int = 0
    problem: str = ""


def render(job: Job) -> list[str]:
    return [str(path) for path in film.make(job.entry, job.options, job.output, job.name)]


def rehearse(job: Job) -> list[str]:
    return [film.rehearse(job.entry, job.options, job.output).to_json().strip()]


def run(work: Work, jobs: Sequence[Job]) -> Iterator[Outcome]:
    """Outcomes, as the films finish."""
    if len(jobs) == 1:
        yield _attempt(work, jobs[0])
    else:
        yield from _in_parallel(work, jobs)


def stop_on_signals() -> None:
    """The first Ctrl-C or kill unwinds, removing unfinished files. Later ones must not cut that short."""

    def stop(*_: object) -> None:
        for number in STOP_SIGNALS:
            signal.signal(number, signal.SIG_IGN)
        raise KeyboardInterrupt

    for number in STOP_SIGNALS:
        signal.signal(number, stop)


def _attempt(work: Work, job: Job) -> Outcome:
    try:
        with redirect_stdout(sys.stderr):  # a scene's own prints must not get into the manifest
            return Outcome(job, work(job))
    except UsageError as error:
        return Outcome(job, status=2, problem=str(error))
    except Exception as error:
        if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT):
            full = "The disk is full; earlier files are as they were. Free some space, or choose another with --out."
            return Outcome(job, status=1, problem=full)
        return Outcome(job, status=1, problem=traceback.format_exc().rstrip())


def _worker(work: Work, job: Job, sender: Connection) -> None:
    with suppress(KeyboardInterrupt):
        stop_on_signals()
        outcome = _attempt(work, job)
        sender.send((outcome.lines, outcome.status, outcome.problem))


def _in_parallel(work: Work, jobs: Sequence[Job]) -> Iterator[Outcome]:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    context = multiprocessing.get_context("spawn")
    waiting = deque(jobs)
    running: dict[Any, tuple[Job, BaseProcess]] = {}
    try:
        while waiting or running:
            while waiting and len(running) < cores:
                job = waiting.popleft()
                receiver, sender = context.Pipe(duplex=False)
                started = context.Process(target=_worker, args=(work, job, sender))
                started.start()
                running[receiver] = job, started
                sender.close()
            for ready in wait(running):
                outcome = _collect(ready, *running[ready])
                del running[ready]
                yield outcome
    finally:
        for _, process in running.values():
            process.terminate()
        for _, process in running.values():
            process.join()


def _collect(receiver: Any, job: Job, process: BaseProcess) -> Outcome:
    with receiver:
        try:
            return Outcome(job, *receiver.recv())
        except EOFError:
            process.join()
            return Outcome(job, status=1, problem=f"Its process ended early, with code {process.exitcode}.")
        finally:
            process.join()
