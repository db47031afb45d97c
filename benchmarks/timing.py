"""Whole processes, timed from an empty output folder."""

import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from tempfile import mkdtemp
from typing import NamedTuple

import av
import psutil

HERE = Path(__file__).parent
ROOT = HERE.parent
HD = ("-r", "1920,1080", "--fps", "30")


class Run(NamedTuple):
    seconds: float
    megabytes: float  # of resident memory, summed over its processes, at the peak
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


def peak_megabytes(process):
    """Looked at ten times a second. A library that several processes share is counted for each."""
    peak = 0
    while process.is_running():
        with suppress(psutil.NoSuchProcess):
            peak = max(peak, sum(each.memory_info().rss for each in (process, *process.children(recursive=True))))
        time.sleep(0.1)
    return peak / 1e6


class Bench:
    def __init__(self, scratch):
        self.scratch = Path(scratch)

    def python(self, *arguments, cwd=ROOT):
        """OUT in an argument stands for the run's own empty folder."""
        folder = Path(mkdtemp(dir=self.scratch))
        command = [sys.executable, *(str(argument).replace("OUT", str(folder)) for argument in arguments)]
        with (folder / "log").open("w+") as log, ThreadPoolExecutor(1) as watcher:
            start = time.perf_counter()
            process = subprocess.Popen(command, cwd=cwd, stdout=log, stderr=log)
            memory = watcher.submit(peak_megabytes, psutil.Process(process.pid))
            status = process.wait()
            seconds = time.perf_counter() - start
        if status:
            raise RuntimeError(f"{command} failed:\n{(folder / 'log').read_text()[-2000:]}")
        return Run(seconds, memory.result(), folder)

    def cartlib(self, scene, formats, *flags, **options):
        flags += tuple(f"--{name}={value}" for name, value in options.items())
        return self.python("render.py", "--scene", scene, "--format", formats, "--out", "OUT", *flags)

    def animate(self, scene, kind, **options):
        return self.python("-c", f"import cartlib; cartlib.animate(scene={scene!r}, **{options}).save('OUT/a.{kind}')")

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
