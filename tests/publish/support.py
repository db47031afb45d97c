import io
import subprocess
from pathlib import Path

import numpy as np
from PIL import Image, ImageFilter

from cartlib import publish
from cartlib.catalogue import Entry
from cartlib.options import Options, Output

LESSONS = Path(__file__).with_name("lessons.py")
SIZE = (640, 360)
SMALL = ("--size", "320x180", "--fps", "10")


def make(scene, folder, *formats, options=None, **output):
    output = Output(folder, formats, **{"size": SIZE} | output)
    publish.make(Entry(scene, LESSONS, ""), options or Options(), output, "film")
    return folder


def stills(folder, kind="png"):
    return sorted((folder / "film").glob(f"*.{kind}"))


def image(source):
    if isinstance(source, np.ndarray):
        return Image.fromarray(source)
    return Image.open(io.BytesIO(source) if isinstance(source, bytes) else source).convert("RGB")


def alike(one, other):
    """Whether no small area differs. A blur forgives only the ways that programs smooth an edge."""
    one, other = image(one), image(other)
    a, b = (np.asarray(each.filter(ImageFilter.GaussianBlur(2)), int) for each in (one, other.resize(one.size)))
    return np.abs(a - b).max() < 32 and np.abs(a - b).mean() < 2.5


def output_of(*command):
    return subprocess.run(list(map(str, command)), capture_output=True, check=True).stdout


def pdf_text(file):
    return [" ".join(page.split()) for page in output_of("pdftotext", "-raw", file, "-").decode().split("\f")[:-1]]


def pdf_page(file, number):
    scale = ("-scale-to-x", SIZE[0], "-scale-to-y", SIZE[1])
    return output_of("pdftocairo", "-png", "-singlefile", "-f", number, *scale, file, "-")


def settled(page, beat):
    """Waits until the player rests on this beat, and returns what it shows."""
    page.wait_for_function(
        """beat => {
            const { dataset } = document.getElementById("player"), video = document.querySelector("video");
            const ready = video.hidden || (video.paused && !video.seeking && video.readyState > 1);
            return dataset.beat === beat && dataset.mode === "rest" && ready;
        }""",
        arg=beat,
    )
    return page.locator("#picture").screenshot()
