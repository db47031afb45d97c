"""Shares a film's drawing and coding among processes, while this one goes on posing the scene.

Threads would take turns at Python's lock. `multiprocessing` would either fork, which is unsafe beside threads,
or run the user's script again in each process.
"""

import multiprocessing
import os
import pickle
import subprocess
import sys
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path
from queue import SimpleQueue
from threading import Semaphore

import av
import numpy as np

from cartlib.cores import usable_cores
from cartlib.errors import IF_NO_MEMORY, UsageError
from cartlib.film.coder import Coded
from cartlib.film.manifest import Manifest
from cartlib.film.painter import READY, Run, Shot
from cartlib.film.picture import Picture
from cartlib.film.raster import RasterWriter
from cartlib.film.sizes import Size
from cartlib.film.writer import Writer

_MOST_PAINTERS = 3  # each holds an encoder, and a film must stay under 700 MB
_SHORTEST_RUN = 10  # pictures; every run starts with a whole frame and a new encoder
_LONGEST_RUN = 300
_HEAVIEST_RUN = 16_000_000  # bytes
_PROGRAM = (
    "import sys; sys.path[:] = sys.argv[1:]; "
    "import cartlib.film.gif_frames, cartlib.film.h264, cartlib.film.painter as painter; painter.serve()"
)


def painters_wanted() -> int:
    """None on one core, or in a pool's worker, since the pool is using the cores."""
    cores = usable_cores()
    return 0 if cores == 1 or multiprocessing.parent_process() else min(cores, _MOST_PAINTERS)


def _search_path() -> list[str]:
    """This process's, with the user's folders last: one may hold a random.py that came too late to matter here."""
    homes = {Path(file).parents[depth].resolve() for file, depth in ((__file__, 2), (av.__file__, 1), (np.__file__, 1))}
    stdlib = Path(os.__file__).parent.resolve()
    folders = [Path(str(entry)).resolve() for entry in sys.path]
    return list(map(str, sorted(folders, key=lambda folder: not (folder in homes or folder.is_relative_to(stdlib)))))


class Crew:
    def __init__(self, painters: int) -> None:
        self._count = painters
        self._painters: list[subprocess.Popen[bytes]] = []
        self._idle: SimpleQueue[subprocess.Popen[bytes]] = SimpleQueue()
        self._couriers, self._room = ThreadPoolExecutor(painters), Semaphore(painters + 2)

    def start(self) -> None:
        while len(self._painters) < self._count:
            painter = subprocess.Popen(
                [sys.executable, "-P", "-c", _PROGRAM, *_search_path()],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},
                start_new_session=True,  # Ctrl-C is for this process, which then stops them
            )
            self._painters.append(painter)
            self._idle.put(painter)

    def paint(self, run: Run) -> Future[list[list[Coded]]]:
        """Waits while the painters are far behind, so memory stays level."""
        self.start()
        self._room.acquire()
        return self._couriers.submit(self._carry, pickle.dumps(run, pickle.HIGHEST_PROTOCOL))

    def close(self) -> None:
        for painter in self._painters:
            painter.kill()
        self._couriers.shutdown()
        for painter in self._painters:
            with suppress(OSError), painter:  # closes its pipes and waits for it
                pass

    def _carry(self, run: bytes) -> list[list[Coded]]:
        painter = self._idle.get()
        assert painter.stdin and painter.stdout
        try:
            painter.stdin.write(run)
            painter.stdin.flush()
            while (line := painter.stdout.readline()) and line != READY:
                pass  # a sitecustomize.py may print
            frames: list[list[Coded]] = pickle.load(painter.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            painter.kill()
            raise UsageError(f"A drawing process ended early, with code {painter.wait()}. {IF_NO_MEMORY}") from None
        finally:
            self._idle.put(painter)
            self._room.release()
        return frames


class Relay(Writer):
    """Cuts a film into runs for the crew, and gives the results in order to writers of one size and rate.

    It cuts at holds, where a video has a key frame anyway and a GIF has no rough pixels, so a cut costs nothing.
    """

    def __init__(self, size: Size, writers: list[RasterWriter], crew: Crew) -> None:
        self.fps, self._size, self._writers, self._crew = size.fps, size, writers, crew
        self._shots: list[Shot] = []
        self._weight = 0

    def add_frames(self, picture: Picture, count: int, *, held: bool) -> None:
        last = self._shots[-1] if self._shots else None
        self._weight += picture.bytes_since(last.picture if last else None)
        at_a_hold = held and len(self._shots) >= _SHORTEST_RUN
        overdue = len(self._shots) >= _LONGEST_RUN or self._weight > _HEAVIEST_RUN
        # Two key frames in a row must come from one encoder, which gives them different numbers.
        seam = (at_a_hold or overdue) and len(self._shots) > 1 and not (last and last.held)
        self._shots.append(Shot(picture, count, held, seam))
        if seam:
            self._hand_over()

    def finish(self, manifest: Manifest) -> None:
        if self._shots:
            self._hand_over()

    def _hand_over(self) -> None:
        painted = self._crew.paint(Run(self._size, [writer.kind for writer in self._writers], self._shots))
        self._shots, self._weight = self._shots[-1:], 0
        for position, writer in enumerate(self._writers):
            writer.add_coded(partial(_frames_of, painted, position))


def _frames_of(painted: Future[list[list[Coded]]], position: int) -> list[Coded]:
    return painted.result()[position]
