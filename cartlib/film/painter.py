"""A process that draws and codes runs of pictures. It never loads Manim, and ends when its input does."""

import os
import pickle
import sys
from contextlib import suppress
from typing import NamedTuple

from cartlib.film.canvas import Canvas
from cartlib.film.coder import Coded, Coder
from cartlib.film.picture import Picture
from cartlib.film.sizes import Size


class Shot(NamedTuple):
    picture: Picture
    showings: int
    held: bool
    seam: bool = False  # shared with the run before, or with the one after


class Run(NamedTuple):
    size: Size
    kinds: list[type[Coder]]
    shots: list[Shot]


def paint(run: Run) -> list[list[Coded]]:
    """The run's frames from each kind of coder."""
    canvas, coders = Canvas(run.size.width, run.size.height), [kind(run.size) for kind in run.kinds]
    results: list[list[Coded]] = [[] for _ in coders]
    for position, shot in enumerate(run.shots):
        patches = canvas.borrow(shot.picture)
        for coder, frames in zip(coders, results, strict=True):
            if shot.seam:
                frames += (coder.stop_at if position else coder.start_at)(patches, shot.showings)
            else:
                frames += coder.add(patches, shot.showings, shot.held)
    return [frames + coder.finish() for coder, frames in zip(coders, results, strict=True)]


def serve() -> None:
    with suppress(
        EOFError, pickle.UnpicklingError, BrokenPipeError, KeyboardInterrupt
    ):  # the film's own process has gone
        while True:
            pickle.dump(paint(pickle.load(sys.stdin.buffer)), sys.stdout.buffer)
            sys.stdout.buffer.flush()
    os._exit(0)  # or Python would complain of what it could not flush
