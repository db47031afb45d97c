"""Times films against plain Manim in one run: python benchmarks/films.py [SECTION ...]

Prints Markdown tables. With no section it runs them all, which takes about half an hour on two cores.
"""

import sys
from functools import cached_property
from tempfile import TemporaryDirectory

import av
import numpy as np
import pandas as pd
from PIL import Image
from timing import HD, ROOT, Bench, table

from cartlib.catalogue import CATALOGUE
from cartlib.options import FORMATS

GIF = ("-r", "960,540", "--fps", "20", "--format", "gif")
TUNED = ("--disable_caching", "--max-inflight-encoders", "4", "--encoder-option", "preset=veryfast")
ANIMATE = (
    "import cartlib, pandas; cartlib.animate(X=(t := pandas.read_csv({!r})).iloc[:, :-1], y=t.y).save('OUT/a.mp4')"
)
SAVE = "import cartlib; cartlib.animate(scene='GrowIris').save('OUT/a.{}')"


def sharpness(run, still):
    """PSNR of the last frame against the lossless picture, in grey, on the edges of the caption's letters."""
    with av.open(run.file("mp4")) as video:
        for frame in video.decode(video=0):
            last = frame
    decoded, truth = (np.asarray(image.convert("L"), float)[945:] for image in (last.to_image(), Image.open(still)))
    edges = np.hypot(*np.gradient(truth)) > 10
    return f"{10 * np.log10(255**2 / np.mean((decoded - truth)[edges] ** 2)):.1f} dB"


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

    @cached_property
    def gif_baseline(self):
        return self.plain(*GIF)

    def row(self, name, run, suffix="mp4", baseline=None):
        baseline = baseline or (self.baseline if suffix == "mp4" else self.gif_baseline)
        speed = baseline.pace(suffix) / run.pace(suffix)
        figures = f"{run.length(suffix):.0f} s", f"{run.seconds:.1f} s", f"{speed:.1f}×"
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
        imports = self.python("-c", "import manim").seconds

        def row(name):
            mp4, gif = self.cartlib(name, "mp4"), self.cartlib(name, "gif")
            study = max(self.python("render.py", "--scene", name, "--dry-run").seconds - imports, 0)
            drawing = self.baseline.pace() * mp4.length() / (mp4.seconds - study)
            gif_speed = self.gif_baseline.pace("gif") / gif.pace("gif")
            _, length, seconds, speed, *_ = self.row(name, mp4)
            gifs = f"{gif_speed:.1f}×", f"{gif.size('gif'):.1f} MB"
            return name, length, seconds, speed, f"{study:.1f} s", f"{drawing:.1f}×", *gifs, f"{mp4.megabytes:.0f} MB"

        header = "", "film", "MP4", "speed", "study", "less study", "GIF speed", "GIF", "memory"
        table("Every film", header, (row(entry.name) for entry in CATALOGUE))

    def formats(self):
        mp4 = self.cartlib("GrowIris", "mp4")

        def row(formats):
            run = mp4 if formats == "mp4" else self.cartlib("GrowIris", formats)
            python = "" if "," in formats else f"{self.python('-c', SAVE.format(formats)).seconds:.1f} s"
            size = sum(file.stat().st_size for file in run.folder.rglob("*.*") if file.suffix != ".json") / 1e6
            figures = f"{run.seconds:.1f} s", f"{run.seconds / mp4.seconds:.2f}", python, f"{size:.1f} MB"
            return formats, *figures, f"{run.megabytes:.0f} MB"

        header = "", "command", "over MP4's", "Python", "files", "memory"
        table("GrowIris in each format", header, map(row, (*FORMATS, "mp4,gif", ",".join(FORMATS))))

    def sizes(self):
        cases = {
            "draft": (("--quality", "draft"), ("-r", "854,480", "--fps", "20")),
            "HD": ((), None),
            "HD, 60 fps": (("--fps", "60"), ("-r", "1920,1080", "--fps", "60")),
            "4K": (("--quality", "4k"), ("-r", "3840,2160", "--fps", "30")),
        }
        rows = [
            self.row(name, self.cartlib("GrowIris", "mp4", *ours), baseline=theirs and self.plain(*theirs))
            for name, (ours, theirs) in cases.items()
        ]
        self.timed("GrowIris at each size, against plain Manim at that size", rows)
        hd = self.cartlib("GrowIris", "mp4,gif").seconds
        quick = [self.cartlib("GrowIris", "mp4,gif", *options) for options in (("--quality", "draft"), ("--stills",))]
        table("Share of the default run's time", ("draft", "stills"), [[f"{run.seconds / hd:.2f}" for run in quick]])

    def tables(self):
        def rows():
            for count in (1_000, 100_000, 1_000_000):
                file = untuned_table(count, self.scratch / f"{count}.csv")
                yield self.row(
                    f"{count:,} rows, command", self.cartlib("GrowTree", "mp4", "--data", file, "--target", "y")
                )
                yield self.row(f"{count:,} rows, Python", self.python("-c", ANIMATE.format(file)))

        self.timed("GrowTree on 8 features", rows())

    def limit(self):
        ours = self.cartlib("GrowIris", "mp4")
        imports = self.python("-c", "import manim, av").seconds
        encoding = float(
            (self.python("-Wignore", "benchmarks/encoding.py", ours.file("mp4")).folder / "log").read_text()
        )
        speeds = [f"{self.baseline.pace() * ours.length() / time:.1f}×" for time in (imports + encoding, ours.seconds)]
        figures = f"{imports:.1f} s", f"{encoding:.1f} s", speeds[0], f"{ours.seconds:.1f} s", speeds[1]
        table("The limit", ("imports", "encoding", "speed at the limit", "GrowIris", "its speed"), [figures])


SECTIONS = ("rivals", "catalogue", "formats", "sizes", "tables", "limit")

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - set(SECTIONS):
        sys.exit(f"No section {', '.join(unknown)}. Choose from {', '.join(SECTIONS)}.")
    with TemporaryDirectory() as scratch:
        sections = Sections(scratch)
        for name in sys.argv[1:] or SECTIONS:
            getattr(sections, name)()
