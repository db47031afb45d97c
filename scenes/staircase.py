"""Horizontal and vertical cuts make a staircase of a diagonal, until the points are turned."""

from cartlib.stage import Axis, Diagram, Facts, Note, Rect, Silhouette, Story, glide
from cartlib.stage.boundaries.diagonal_plane import DiagonalPlane
from cartlib.stage.boundaries.error_table import ErrorTable
from cartlib.stage.boundaries.scatter import Scatter
from cartlib.studies.films.staircase import DEEPEST, TURN, staircase_study

DEPTHS = (1, 2, 4, DEEPEST)
OPENING_VIEW, VIEW = Rect(645, 200, 1275, 830), Rect(190, 200, 820, 830)  # square, so that a turn is a true turn
TREE, OUTLINE = Rect(920, 190, 1850, 610), Rect(1060, 210, 1820, 570)
WHOLE, ROOM_TO_TURN, CLOSE_UP = (-1.0, 1.0), (-1.45, 1.45), 0.3
TOUCHING = 0.045  # markers of rows this close overlap in the widest view


class Staircase(Story):
    heading = "staircase-title"

    def construct(self) -> None:
        self.study = study = staircase_study(self.seed)
        self.results.update(study.results())
        self.names, self.curve = self.about(study.train), study.curve
        x, y = (Axis(self.names.axis(feature), *WHOLE) for feature in (0, 1))
        self.scatter = Scatter(study.train, TOUCHING, study.on_the_stairs(TOUCHING / 2))
        self.plane = DiagonalPlane(area=OPENING_VIEW, x=x, y=y, data=study.train, scatter=self.scatter, reveal=0)
        self.diagram = Diagram(study.train, self.curve.trees[1], TREE, largest_scale=1.125)
        self.outline = Silhouette(study.train, self.curve.trees[-1], OUTLINE, reach=2, ruler=True)
        rows = [self.words("staircase-depth", depth=depth) for depth in DEPTHS]
        self.table = ErrorTable(self, len(study.test), self.curve.test[1], rows)

        with self.beat("data", "staircase-data", count=len(study.train)):
            self.show(self.plane)
            self.move(0.6)
            self.sweep(1.3, glide(self.plane, reveal=1))
        self.first_cuts()
        self.deeper()
        self.close_up()
        self.turn()

    def facts(self, depth: int) -> Facts:
        wrong, accuracy = self.study.wrong_share(depth), self.curve.test[depth]
        shares = {"wrong": self.numbers.percent(wrong), "accuracy": self.numbers.percent(accuracy, 1)}
        return {"depth": depth, "count": self.curve.leaves(depth), **shares}

    def grow_to(self, depth: int, listed: bool = True) -> None:
        self.plane.tree, self.plane.slivers = self.curve.trees[depth], self.study.slivers[depth]
        report = self.table.add if listed else self.table.keep_score
        report(self.curve.leaves(depth), self.curve.test[depth])

    def first_cuts(self) -> None:
        with self.beat("depth-1", "staircase-one", **self.facts(1)):
            self.sweep(0.8, glide(self.plane, area=VIEW))
            self.plane.tree = self.curve.trees[1]
            self.show(self.diagram)
            self.move(1.0)
            self.grow_to(1)
            self.show(self.table.score, self.table.bars)
            self.move(0.9)
        with self.beat("depth-2", "staircase-two", **self.facts(2)):
            self.grow_to(2)
            self.diagram.tree = self.curve.trees[2]
            self.move(1.4)
        if self.options.ask:
            with self.ask("ask-depth", "staircase-ask-depth", **self.facts(DEEPEST)):
                pass

    def deeper(self) -> None:
        reached = self.curve.trees[-1].depth
        self.hide(self.diagram)
        self.show(self.outline)
        for start, end, key in ((2, 4, "staircase-steps"), (4, DEEPEST, "staircase-deepest")):
            ending: Facts = {"pure": self.curve.train[end] == 1, "early": reached < end, "reached": reached}
            with self.beat(f"depth-{end}", key, **self.facts(end), **ending):
                for depth in range(start + 1, min(end, reached) + 1):
                    self.grow_to(depth, listed=False)
                    self.sweep(0.9, glide(self.outline, reach=depth))
                self.grow_to(end)

    def close_up(self) -> None:
        study, plane = self.study, self.plane
        if strip := study.strip:
            with self.beat("strip", "staircase-strip", count=strip.rows):
                close = study.around(strip, CLOSE_UP)
                self.sweep(1.3, plane.zoom(close, close), glide(plane, radius=9))
                plane.spotlight = strip.id
        with self.beat("slivers", "staircase-slivers", count=len(study.missed), total=len(study.test)):
            plane.spotlight = plane.scatter = None
            self.sweep(1.1, plane.zoom(WHOLE, WHOLE), glide(plane, radius=6))
            plane.missed = study.missed
            self.move(0.8)

    def turn(self) -> None:
        study, plane, level = self.study, self.plane, self.study.turned_curve
        accuracy, stump = self.numbers.percent(level.test[1], 1), level.trees[1]
        assert stump.root.split
        if self.options.ask:
            with self.ask("ask-turn", "staircase-ask-turn", accuracy=accuracy):
                pass
        with self.beat("turn", "staircase-turn", degrees=abs(TURN)):
            plane.tree, plane.slivers, plane.missed, plane.scatter = None, {}, None, self.scatter
            self.show_only(plane, self.table.bars)
            self.move(0.6)
            self.sweep(1.2, plane.zoom(ROOM_TO_TURN, ROOM_TO_TURN), glide(plane, radius=5.5))
            self.sweep(2.4, plane.turn_to(TURN))
            plane.name_axes(self.words("staircase-along"), self.words("staircase-across"))
            self.show(Note(self.words("staircase-across"), (TREE.centre[0], 350), 52, weight="Bold"))
            self.show(Note(self.words("staircase-new-feature"), (TREE.centre[0], 420), colour=self.theme.muted))
        with self.beat("one-cut", "staircase-one-cut", turned=accuracy, **self.facts(DEEPEST)):
            plane.slant = stump.root.split.threshold
            self.diagram = Diagram(study.turned, stump, TREE._replace(top=250), newest="")
            self.show_only(plane, self.table.bars, self.table.score, self.diagram)
            self.table.add(level.leaves(1), level.test[1], self.words("staircase-turned"))
            self.move(1.4)
        with self.beat("lesson", "staircase-lesson"):
            self.diagram.tags = {"": self.words("staircase-across")}
            self.sweep(1.6, plane.turn_to(0))
            plane.name_axes(self.names.axis(0), self.names.axis(1))
            self.sweep(0.9, plane.zoom(WHOLE, WHOLE), glide(plane, radius=6))
