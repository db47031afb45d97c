"""A process that draws and codes runs of pictures. It never loads Manim, and ends when its input does."""

import os
import pickle
import sys
from collections.abc import Callable
from typing import NamedTuple

from av import FFmpegError

from cartlib.film.canvas import Canvas
from cartlib.film.coder import Coded, Coder
from cartlib.film.picture import Picture
from cartlib.film.sizes import Size

READY = b"frames follow\n"


class Shot(NamedTuple):
    picture: Picture
    showings: int
    held: bool
    seam: bool = False  # shared with the run before, or with the one after


class Run(NamedTuple):
    size: Size
    kinds: list[type[Coder]]
    shots: list[Shot]


def paint(run: Run, wanted: Callable[[], bool]) -> list[list[Coded]]:
    """The run's frames from each kind of coder. It stops short once they are no longer `wanted`."""
    canvas, coders = Canvas(run.size.width, run.size.height), [kind(run.size) for kind in run.kinds]
    results: list[list[Coded]] = [[] for _ in coders]
    for position in range(len(run.shots)):
        shot = run.shots.pop(0)  # the canvas keeps a shape's path or enlarged image for as long as the shape lives
        if not wanted():
            break
        patches = canvas.borrow(shot.picture)
        for coder, frames in zip(coders, results, strict=True):
            if shot.seam:
                frames += (coder.stop_at if position else coder.start_at)(patches, shot.showings)
            else:
                frames += coder.add(patches, shot.showings, shot.held)
    return [frames + coder.finish() for coder, frames in zip(coders, results, strict=True)]


def serve() -> None:
    parent = os.getppid()
    # Buffered even under PYTHONUNBUFFERED, since pickle does not complete a partial write.
    with os.fdopen(sys.stdout.fileno(), "wb") as replies:
        try:
            while True:
                frames = paint(pickle.load(sys.stdin.buffer), wanted=lambda: os.getppid() == parent)
                replies.write(b"\n" + READY)
                pickle.dump(frames, replies)
                replies.flush()
        except (EOFError, pickle.UnpicklingError, BrokenPipeError, KeyboardInterrupt):
            os._exit(0)  # the film's own process has gone, and Python would complain of what it could not flush
        except (MemoryError, FFmpegError):  # the film's own process tells the user
            os._exit(1)
