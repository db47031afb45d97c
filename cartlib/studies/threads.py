"""Runs a study's fits side by side. scikit-learn grows and reads a tree without holding Python's lock."""

import sys
import warnings
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, as_completed
from contextlib import contextmanager
from typing import Any, ParamSpec, TypeVar

from tqdm import tqdm

from cartlib.cores import usable_cores

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

MOST_THREADS = 6  # each holds a forest in memory
_PROGRESS = "growing forests: {percentage:.0f}% {bar:20} {remaining} left"


class Pool(ThreadPoolExecutor):
    """Jobs start in the order given, so long ones should come early. Each must bring its own seed."""

    def __init__(self) -> None:
        super().__init__(min(usable_cores(), MOST_THREADS))
        self.jobs: list[Future[Any]] = []

    def submit(
        self, job: Callable[Arguments, Result], /, *values: Arguments.args, **named: Arguments.kwargs
    ) -> Future[Result]:
        self.jobs.append(future := super().submit(job, *values, **named))
        return future

    def finish(self) -> None:
        done = as_completed(self.jobs)
        for job in tqdm(done, total=len(self.jobs), bar_format=_PROGRESS, file=sys.stderr, disable=None, leave=False):
            job.result()


@contextmanager
def side_by_side() -> Iterator[Pool]:
    """Every job is done when the block ends. A failure or an interrupt drops those that have not begun."""
    # scikit-learn rewrites the process's warning filters for each tree, so no filter holds while threads run.
    # Warnings are collected instead, and sorted afterwards.
    with warnings.catch_warnings(record=True) as caught:
        warnings.resetwarnings()
        warnings.simplefilter("always")
        pool = Pool()
        try:
            yield pool
            pool.finish()
        finally:
            pool.shutdown(cancel_futures=True)
    # Its plain UserWarnings are about those filters, or about classes with few rows, which are no less classes.
    for each in caught:
        if each.category is not UserWarning:
            warnings.warn_explicit(each.message, each.category, each.filename, each.lineno)
