"""Times films against plain Manim in one run: python benchmarks/films.py [SECTION ...]

Prints Markdown tables. With no section it runs them all, which takes about an hour on two cores.
"""

import compileall
import sys
from functools import cached_property
from itertools import starmap
from statistics import median
from tempfile import TemporaryDirectory

import av
import numpy as np
import pandas as pd
from PIL import Image
from timing import HD, ROOT, Bench, table

from cartlib.catalogue import CATALOGUE
from cartlib.cores import usable_cores
from cartlib.options import FORMATS

GIF = ("-r", "960,540", "--fps", "20", "--format", "gif")
TUNED = ("--disable_caching", "--max-inflight-encoders", "4", "--encoder-option", "preset=veryfast")
FILMS = [entry.name for entry in CATALOGUE]
# Our options, and Manim's for the same size and rate.
SIZES = {
    "draft": ({"quality": "draft"}, ("-r", "854,480", "--fps", "20")),
    "HD": ({}, HD),
    "HD, 60 fps": ({"fps": 60}, ("-r", "1920,1080", "--fps", "60")),
    "4K": ({"quality": "4k"}, ("-r", "3840,2160", "--fps", "30")),
}
ROUNDS = 5


def sharpness(run, still):
    """PSNR of the last frame against the lossless picture, in grey, on the edges of the caption's letters."""
    with av.open(run.file("mp4")) as video:
        for frame in video.decode(video=0):
            last = frame
    decoded, truth = (np.asarray(image.convert("L"), float)[945:] for image in (last.to_image(), Image.open(still)))
    edges = np.hypot(*np.gradient(truth)) > 10
    return f"{10 * np.log10(255**2 / np.mean((decoded - truth)[edges] ** 2)):.1f} dB"


def times_as_fast(speed):
    return f"{speed:.1f}×"


def untuned_table(rows, file):
    rng = np.random.default_rng(rows)
    X = rng.lognormal(size=(rows, 8)).round(3)
    risk = np.log(X[:, 0] + 0.01) - X[:, 1] * (X[:, 2] > 1) + rng.logistic(size=rows)
    frame = pd.DataFrame(X, columns=[f"measure {letter}" for letter in "abcdefgh"])
    frame.assign(y=np.array(["low", "middle", "high"])[np.digitize(risk, [-2, 0])]).to_csv(file, index=False)
    return str(file)


class Sections(Bench):
    @cached_property
    def baseline(self):
        """The middle of three runs, since every ratio rests on it."""
        return sorted(self.plain(*HD) for _ in range(3))[1]

    def speed(self, run, baseline=None, suffix="mp4"):
        return (baseline or self.baseline).pace(suffix) / run.pace(suffix)

    @cached_property
    def gif_baseline(self):
        return self.plain(*GIF)

    def row(self, name, run, suffix="mp4", baseline=None):
        baseline = baseline or (self.baseline if suffix == "mp4" else self.gif_baseline)
        speed = self.speed(run, baseline, suffix)
        figures = f"{run.length(suffix):.0f} s", f"{run.seconds:.1f} s", times_as_fast(speed)
        return name, *figures, f"{run.size(suffix):.1f} MB", f"{run.megabytes:.0f} MB"

    def timed(self, title, rows):
        table(title, ("", "film", "time", "speed", "file", "memory"), rows)

    def rivals(self):
        ours, stock = self.cartlib("GrowIris", "mp4"), self.manim(ROOT / "scenes/grow.py", "GrowIris", *HD, TUNED[0])
        matplotlib = self.python("benchmarks/baselines/plain_matplotlib.py", "OUT/iris.mp4", 1080, 30)
        rows = [
            self.row("plain Manim, MP4", self.baseline),
            self.row("tuned Manim, MP4", self.plain(*HD, *TUNED)),
            self.row("matplotlib, MP4", matplotlib),
            self.row("GrowIris by `manim`, MP4", stock),
            self.row("GrowIris, MP4", ours),
            self.row("plain Manim, GIF", self.gif_baseline, "gif"),
            self.row("GrowIris, GIF", self.cartlib("GrowIris", "gif"), "gif"),
        ]
        self.timed("Against the alternatives", rows)
        still = max(self.cartlib("GrowIris", "png").folder.rglob("*.png"))
        table("Text", ("GrowIris by `manim`", "GrowIris"), [(sharpness(stock, still), sharpness(ours, still))])
        starts = [f"{self.python('render.py', option).seconds:.2f} s" for option in ("--list", "--help")]
        table("Start", ("`--list`", "`--help`"), [starts])

    def catalogue(self):
        """Three rounds of MP4s, with the baseline timed again before each, since a machine's pace drifts."""
        rounds = [(self.plain(*HD), {name: self.cartlib(name, "mp4") for name in FILMS}) for _ in range(3)]
        self.baseline = sorted(plain for plain, _ in rounds)[1]
        start, speeds = self.python("render.py", "--scene", "GrowIris", "--dry-run").seconds, []

        def row(name):
            mp4 = sorted(ours[name] for _, ours in rounds)[1]
            gif, python = self.cartlib(name, "gif"), self.animate(name, "mp4")
            study = max(self.python("render.py", "--scene", name, "--dry-run").seconds - start, 0)
            speeds.append([self.speed(mp4), self.speed(python), self.speed(gif, self.gif_baseline, "gif")])
            times = f"{mp4.length():.0f} s", f"{mp4.seconds:.1f} s", f"{study:.1f} s"
            files = f"{mp4.size('mp4'):.1f} MB", f"{gif.size('gif'):.1f} MB", f"{mp4.megabytes:.0f} MB"
            return name, *times, *map(times_as_fast, speeds[-1]), *files

        def rows():
            yield from map(row, FILMS)
            yield "**median**", "", "", "", *map(times_as_fast, np.median(speeds, axis=0)), "", "", ""

        header = "", "film", "time", "study", "MP4 speed", "in Python", "GIF speed", "MP4", "GIF", "memory"
        table("Every film", header, rows())

    def sizes(self):
        others = [(ours, self.plain(*theirs)) for name, (ours, theirs) in SIZES.items() if name != "HD"]

        def row(name):
            runs = [(self.cartlib(name, "mp4", **ours), baseline) for ours, baseline in others]
            cells = [f"{run.seconds:.1f} s, {times_as_fast(self.speed(run, baseline))}" for run, baseline in runs]
            return name, *cells, f"{runs[-1][0].megabytes:.0f} MB"

        table("Every film at other sizes", ("", "draft", "HD, 60 fps", "4K", "memory in 4K"), map(row, FILMS))

    def formats(self):
        others = [kind for kind in FORMATS if kind not in ("mp4", "gif")]

        def row(name):
            return name, *(f"{self.cartlib(name, kind).seconds:.1f}" for kind in others)

        table("Every film in other formats, in seconds", ("", *others), map(row, FILMS))

    def interfaces(self):
        def cell(kind, options):
            runs = self.cartlib("GrowIris", kind, **options), self.animate("GrowIris", kind, **options)
            return " / ".join(f"{run.seconds:.1f}" for run in runs)

        rows = ((kind, *(cell(kind, ours) for ours, _ in SIZES.values())) for kind in FORMATS)
        table("GrowIris by command / by Python, in seconds", ("", *SIZES), rows)

    def shares(self):
        """The cases take turns, so that a slow minute falls on them all."""
        cases = {
            "MP4": ("mp4",),
            "draft MP4": ("mp4", "--quality", "draft"),
            "all eight formats": (",".join(FORMATS),),
            "default": ("mp4,gif",),
            "draft": ("mp4,gif", "--quality", "draft"),
            "stills": ("mp4,gif", "--stills"),
        }
        rounds = [
            {name: self.cartlib("GrowIris", *case).seconds for name, case in cases.items()} for _ in range(ROUNDS)
        ]

        def row(name, other):
            shares = [times[name] / times[other] for times in rounds]
            seconds = (f"{median(times[each] for times in rounds):.1f} s" for each in (name, other))
            return f"{name} ÷ {other}", *seconds, f"{median(shares):.2f}", f"{min(shares):.2f} to {max(shares):.2f}"

        pairs = ("draft", "default"), ("stills", "default"), ("draft MP4", "MP4"), ("all eight formats", "MP4")
        table("GrowIris: one run against another", ("", "this", "that", "ratio", "range"), starmap(row, pairs))

    def tables(self):
        small, large = (untuned_table(count, self.scratch / f"{count}.csv") for count in (1_000, 1_000_000))

        def row(name):
            runs = [self.cartlib(name, "mp4", data=file, target="y") for file in (small, large)]
            runs.append(self.animate(name, "mp4", data=large, target="y"))
            cells = [f"{run.seconds:.1f} s, {times_as_fast(self.speed(run))}" for run in runs]
            return name, *cells, f"{runs[1].megabytes:.0f} MB"

        header = "", "1,000 rows", "1,000,000 rows", "the same in Python", "memory"
        table("Your own table", header, (row(entry.name) for entry in CATALOGUE if "data" in entry.takes))

    def limit(self):
        ours = sorted(self.cartlib("GrowIris", "mp4") for _ in range(3))[1]
        imports = self.python("-c", "import gc; gc.disable(); import manim, av; gc.freeze()").seconds
        log = self.python("-Wignore", "benchmarks/encoding.py", ours.file("mp4")).folder / "log"
        encoding = float(log.read_text())
        least = imports + encoding / usable_cores()
        speeds = [times_as_fast(self.baseline.pace() * ours.length() / time) for time in (least, ours.seconds)]
        figures = f"{imports:.1f} s", f"{encoding:.1f} s", speeds[0], f"{ours.seconds:.1f} s", speeds[1]
        table("The limit", ("imports", "encoding", "speed at the limit", "GrowIris", "its speed"), [figures])


SECTIONS = ("catalogue", "rivals", "shares", "limit", "sizes", "tables", "interfaces", "formats")

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - set(SECTIONS):
        sys.exit(f"No section {', '.join(unknown)}. Choose from {', '.join(SECTIONS)}.")
    compileall.compile_dir(ROOT / "cartlib", quiet=1)
    compileall.compile_dir(ROOT / "scenes", quiet=1)
    with TemporaryDirectory() as scratch:
        sections = Sections(scratch)
        for name in sys.argv[1:] or SECTIONS:
            getattr(sections, name)()
