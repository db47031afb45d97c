"""Whole processes, timed from an empty output folder."""

import os
import subprocess
import sys
import time
from pathlib import Path
from tempfile import mkdtemp
from typing import NamedTuple

import av

HERE = Path(__file__).parent
ROOT = HERE.parent
HD = ("-r", "1920,1080", "--fps", "30")


class Run(NamedTuple):
    seconds: float
    megabytes: float  # of memory, at the peak of the largest process
    folder: Path

    def file(self, suffix):
        """The finished film: Manim's partial files lie deeper."""
        return min(self.folder.rglob(f"*.{suffix}"), key=lambda path: len(path.parts))

    def size(self, suffix):
        return self.file(suffix).stat().st_size / 1e6

    def length(self, suffix="mp4"):
        with av.open(self.file(suffix)) as video:
            return float(sum(packet.duration * packet.time_base for packet in video.demux(video=0) if packet.size))

    def pace(self, suffix="mp4"):
        """Seconds taken for each second of film."""
        return self.seconds / self.length(suffix)


class Bench:
    def __init__(self, scratch):
        self.scratch = Path(scratch)

    def python(self, *arguments, cwd=ROOT):
        """OUT in an argument stands for the run's own empty folder."""
        folder = Path(mkdtemp(dir=self.scratch))
        command = [sys.executable, *(str(argument).replace("OUT", str(folder)) for argument in arguments)]
        with (folder / "log").open("w+") as log:
            start = time.perf_counter()
            _, status, usage = os.wait4(subprocess.Popen(command, cwd=cwd, stdout=log, stderr=log).pid, 0)
            seconds = time.perf_counter() - start
        if status:
            raise RuntimeError(f"{command} failed:\n{(folder / 'log').read_text()[-2000:]}")
        return Run(seconds, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3), folder)

    def cartlib(self, scene, formats, *options):
        return self.python("render.py", "--scene", scene, "--format", formats, "--out", "OUT", *options)

    def manim(self, file, scene, *options):
        # From the baselines' folder, so that our manim.cfg does not change Manim's defaults.
        arguments = ("-m", "manim", "--silent", "--media_dir", "OUT", *options, file, scene)
        return self.python(*arguments, cwd=HERE / "baselines")

    def plain(self, *options):
        return self.manim("plain_manim.py", "PlainIris", *options)


def table(title, header, rows):
    print(f"\n### {title}\n\n| {' | '.join(header)} |\n|{'---|' * len(header)}")
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |", flush=True)
