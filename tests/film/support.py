from pathlib import Path

import av
import numpy as np
from PIL import Image, ImageSequence

from cartlib import film
from cartlib.catalogue import Entry
from cartlib.film.canvas import Canvas
from cartlib.film.writer import Writer
from cartlib.options import Options, Output

SAMPLES = Path(__file__).with_name("samples.py")
SIZE = (320, 180)


def entry(name):
    return Entry(name, SAMPLES, "")


def make(name, folder, *formats, size=SIZE, **output):
    return film.make(entry(name), Options(), Output(folder, formats, size=size, **output), "film")


class RawFrames(Writer):
    def __init__(self, size=SIZE, fps=30):
        self.fps, self.frames, self.pictures = fps, [], []
        self.canvas, self.frame = Canvas(*size), np.zeros((*size[::-1], 4), np.uint8)

    def add_frames(self, picture, count, *, held):
        for patch in self.canvas.draw(picture):
            self.frame[patch.area] = patch.pixels
        self.frames += [self.frame.copy()] * count

    def add_beat(self, timed, picture):
        self.pictures.append(picture)


def record(name, folder, *writers, size=SIZE, **output):
    formats = {kind: lambda *_, writer=writer: writer for kind, writer in zip(film.FORMATS, writers, strict=False)}
    film.make(entry(name), Options(), Output(folder, tuple(formats), size=size, **output), "raw", formats)


def raw_frames(name, folder, size=SIZE, rate=30, **output):
    writer = RawFrames(size, rate)
    record(name, folder, writer, size=size, **output)
    return [frame[..., :3] for frame in writer.frames]


def video_frames(file):
    with av.open(file) as container:
        container.streams.video[0].codec_context.options = {"err_detect": "explode+bitstream+buffer"}
        return [frame.to_ndarray(format="rgb24") for frame in container.decode(video=0)]


def gif_frames(file):
    """Each frame's pixels, and its delay in milliseconds."""
    with Image.open(file) as image:
        return [(np.array(frame.convert("RGB")), frame.info["duration"]) for frame in ImageSequence.Iterator(image)]


def error(a, b):
    return np.abs(np.asarray(a, int) - np.asarray(b, int))
