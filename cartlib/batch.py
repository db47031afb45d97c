"""Runs jobs: one in this process, several in a process each, so that a crash costs only its own film."""

import math
import multiprocessing
import os
import signal
import sys
import time
import traceback
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, redirect_stdout, suppress
from dataclasses import dataclass, field
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from threading import Thread
from typing import Any

from cartlib import film, publish
from cartlib.cores import usable_cores
from cartlib.errors import OUT_OF_MEMORY, UsageError, is_out_of_memory, notice
from cartlib.film.delivery import NO_ROOM, NameTaken
from cartlib.jobs import Job

SECONDS_TO_TIDY = 5


@dataclass(frozen=True)
class Outcome:
    job: Job
    lines: Sequence[str] = ()  # for standard output
    status: int = 0
    problem: str = ""
    edition: publish.Edition = field(default_factory=publish.Edition)


Work = Callable[[Job], Outcome]


def render(job: Job) -> Outcome:
    try:
        edition = publish.make(job.entry, job.options, job.output, job.name)
    except NameTaken:
        if job.name == job.own_name:
            raise
        # A film's files hold its name, so they cannot just be renamed.
        notice(f"Another scene has just been written as {job.name}, so this one is drawn again as {job.own_name}.")
        edition = publish.make(job.entry, job.options, job.output, job.own_name)
    return Outcome(job, [str(path) for path in edition.paths], edition=edition)


def rehearse(job: Job) -> Outcome:
    return Outcome(job, [film.rehearse(job.entry, job.options, job.output).to_json().strip()])


def run(work: Work, jobs: Sequence[Job]) -> Iterator[Outcome]:
    """Outcomes, as the films finish."""
    if len(jobs) == 1:
        yield _attempt(work, jobs[0])
    else:
        yield from _in_parallel(work, jobs)


@contextmanager
def stopped_by_signals() -> Iterator[None]:
    """Ctrl-C, a kill or a closed terminal unwinds the block, removing unfinished files.

    A quick second signal must not cut that short.
    """
    deaf_until = 0.0

    def stop(*_: object) -> None:
        nonlocal deaf_until
        if time.monotonic() >= deaf_until:
            deaf_until = time.monotonic() + SECONDS_TO_TIDY
            raise KeyboardInterrupt

    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, stop)
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # as it is under nohup
        signal.signal(signal.SIGHUP, stop)
    try:
        yield
    finally:
        deaf_until = math.inf  # all that remains is to exit


def _attempt(work: Work, job: Job) -> Outcome:
    try:
        with redirect_stdout(sys.stderr):  # a scene's own prints must not get into the manifest
            return work(job)
    except UsageError as error:
        return Outcome(job, status=2, problem=str(error))
    except (Exception, SystemExit) as error:  # a scene that exits has not been written
        if isinstance(error, OSError) and error.errno in NO_ROOM:
            return Outcome(job, status=2, problem="The disk is full. Free some space and try again.")
        if is_out_of_memory(error):
            return Outcome(job, status=2, problem=OUT_OF_MEMORY)
        return Outcome(job, status=1, problem=traceback.format_exc().rstrip())


def _worker(work: Work, job: Job, line: int, sender: Connection) -> None:
    os.environ["TQDM_POSITION"] = str(line)  # or the films' progress bars would overwrite each other
    with suppress(KeyboardInterrupt, BrokenPipeError), stopped_by_signals():
        Thread(target=_stop_with_parent, daemon=True).start()
        outcome = _attempt(work, job)
        sender.send((outcome.lines, outcome.status, outcome.problem, outcome.edition))


def _stop_with_parent() -> None:
    """A command that is killed outright cannot stop its workers."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)


@contextmanager
def _ctrl_c_deferred() -> Iterator[None]:
    """A worker started here never hears Ctrl-C, which would break into its imports. This process stops it instead."""
    if sys.platform == "win32":
        yield
        return
    resource_tracker.ensure_running()  # starting it would lift the mask
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _in_parallel(work: Work, jobs: Sequence[Job]) -> Iterator[Outcome]:
    cores = usable_cores()
    context = multiprocessing.get_context("spawn")
    waiting = deque(jobs)
    running: dict[Any, tuple[Job, BaseProcess, int]] = {}
    try:
        while waiting or running:
            while waiting and len(running) < cores:
                job = waiting.popleft()
                receiver, sender = context.Pipe(duplex=False)
                line = min(set(range(cores)) - {taken for _, _, taken in running.values()})
                started = context.Process(target=_worker, args=(work, job, line, sender))
                with _ctrl_c_deferred():
                    started.start()
                    running[receiver] = job, started, line
                sender.close()
            for ready in wait(running):
                outcome = _collect(ready, *running[ready][:2])
                del running[ready]
                yield outcome
    finally:
        for _, process, _ in running.values():
            process.terminate()
        for _, process, _ in running.values():
            process.join(SECONDS_TO_TIDY)
            process.kill()


def _collect(receiver: Any, job: Job, process: BaseProcess) -> Outcome:
    with receiver:
        try:
            return Outcome(job, *receiver.recv())
        except EOFError:
            process.join()
            return Outcome(job, status=1, problem=f"Its process ended early, with code {process.exitcode}.")
        finally:
            process.join()
