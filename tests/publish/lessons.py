"""Small scenes that between them use all that a format must carry."""

import manim as m
import numpy as np

from cartlib.beats import Question
from cartlib.stage.figure import Figure
from cartlib.stage.geometry import Rect
from cartlib.stage.story import Story


class Board(Figure):
    x = 300
    mapped = False

    def draw(self, pen):
        if self.mapped:
            pen.picture("map", Rect(200, 560, 900, 880), np.random.default_rng(0).integers(0, 256, (3, 5, 3), np.uint8))
        pen.box("box", Rect.around((self.x, 350), 260, 260), pen.theme.of_class(0), pen.theme.text, 6, 30)
        pen.text("label", f"x ≤ {self.x}", (self.x, 520), 40)


class Quiz(Story):
    heading = "Año tras año, un árbol que crece: la mejor pregunta primero"

    def construct(self):
        board = Board()
        with self.beat("start", "A box.", notes=["It starts on the left."]):
            self.show(board)
            self.move(0.3)
        with self.beat("move", "It moves. " + "Wide words, " * 8, detail="And a map, too. " * 8, tag="Split 1"):
            board.x, board.mapped = 700, True
            self.move(1.0)
        if self.options.ask:
            with self.beat("ask-where", "Where next?", question=Question("Eastwards.", ("A", "B"))):
                self.move(0.4)
        with self.beat("reveal", "Onwards."):
            board.x = 1100
            self.move(0.4)
        with self.beat("end", "There."):
            board.x = 1500
            self.move(0.4)


class Plain(m.Scene):
    """No section ends on a hold, so its finished pictures are in no frame of the video."""

    def construct(self):
        self.camera.background_color = m.DARK_BLUE
        square = m.Square(2, fill_opacity=1).set_color([m.RED, m.YELLOW]).shift(5 * m.LEFT)
        image = m.ImageMobject(np.uint8([[[255, 0, 0, 255], [0, 255, 0, 90]]] * 2)).scale_to_fit_height(2).rotate(0.4)
        self.add(square, image.shift(2.5 * m.DOWN))
        for name in ("one", "two"):
            self.next_section(name)
            self.play(square.animate(rate_func=m.linear).shift(5 * m.RIGHT), run_time=0.2)


class Cuts(m.Scene):
    def construct(self):
        for x in (-4, 0, 4):
            self.add(m.Square(fill_opacity=1).shift(x * m.RIGHT))
            self.wait(0.5)


class Broken(m.Scene):
    def construct(self):
        raise RuntimeError("a bug in the scene")
