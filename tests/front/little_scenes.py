"""Scenes that cost little to draw, and some that go wrong."""

import errno
import os
import time
from pathlib import Path

from manim import Scene, Square

from cartlib.options import chosen
from cartlib.stage.story import Story

print("a scene file may print")


class Plain(Scene):
    def construct(self):
        self.add(Square())
        self.wait(0.2)


class Echo(Story):
    heading = 'An "echo" <b>'

    def construct(self):
        self.results["given"] = sorted(chosen(self.options))
        if data := self.options.data:
            self.results["features"] = [feature.name for feature in data.features]
        with self.beat("only", "Hello"):
            self.pause(0.1)


class Shallow(Echo):
    takes = ("max_depth",)


class Raises(Scene):
    def construct(self):
        raise RuntimeError("a bug in the scene")


class Dies(Scene):
    def construct(self):
        os._exit(9)


class Exits(Scene):
    def construct(self):
        raise SystemExit


class FillsTheDisk(Scene):
    def construct(self):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


class FillsTheMemory(Scene):
    def construct(self):
        bytearray(1 << 60)


class Stalls(Plain):
    def construct(self):
        super().construct()
        Path("started").touch()
        for _ in range(600):
            time.sleep(0.1)


class StallsToo(Stalls):
    pass
