"""The plane, a strip for each feature, the tree and the sum behind its newest gain, changing together."""

import math
from dataclasses import replace
from functools import partial

from cartlib.stage.bars import Bar, Bars
from cartlib.stage.diagram import Diagram
from cartlib.stage.figure import Pose, glide
from cartlib.stage.fitting import said_within
from cartlib.stage.geometry import BESIDE, LEFT, Rect, lerp
from cartlib.stage.growing_tree import Growing
from cartlib.stage.growth.roster import BESIDE_CLASSES, CLASSES, Roster
from cartlib.stage.names import Names
from cartlib.stage.plane import Plane
from cartlib.stage.pointers import Veil
from cartlib.stage.readouts import Working
from cartlib.stage.splits.gain_strip import Strip, point_at, strips_for
from cartlib.stage.story import Story
from cartlib.stage.sums import gain_sum, impurity_sum
from cartlib.studies.films.sweep import Search
from cartlib.tree import Split, Step, Tree

OPENING_VIEW = Rect(560, 200, 1360, 830)
SUM_AT = (1385, 856)
STUMP = Rect(920, 530, 1850, 802)
BARS = Rect(400, 290, 770, 800)


class SearchBoard:
    def __init__(self, story: Story, names: Names, search: Search) -> None:
        self.story, self.names, self.search = story, names, search
        root, first = search.growth.steps[:2]
        self.criterion = names.criterion(root.tree.criterion)
        self.plane = Plane.of(names, OPENING_VIEW, reveal=0, radius=13 if len(search.data) <= 30 else 8)
        self.growing = Growing(story, self.plane, Diagram(search.data, root.tree))
        self.strips, self.working = self._strips(first), Working([], SUM_AT, size=36)
        self._impurity = replace(self.working)

    def _strips(self, step: Step) -> list[Strip]:
        return strips_for(self.plane, self.search.scans(step), self.story.words("label-gain"))

    def enter(self) -> None:
        self.story.show(self.plane)
        if classes := Roster.of_classes(self.names, self.story.pen(), CLASSES):
            self.plane.area = BESIDE_CLASSES
            self.story.show(classes)
        self.story.move(0.5)
        self.story.sweep(1.2, glide(self.plane, reveal=1))

    def sort_rows(self) -> None:
        """The plane steps aside, and its rows fly to each strip in turn."""
        self.story.show_only(self.plane)
        self.story.sweep(0.8, glide(self.plane, area=LEFT))
        for strip in self.strips:
            strip.gauged = False
            self.story.show(strip)
            self.story.sweep(1.5, glide(strip, landed=1))

    def try_cut(self, strip: Strip, threshold: float) -> None:
        """One strip stays, with the stump that this threshold makes under it."""
        diagram = self.growing.diagram
        strip.set(threshold)
        diagram.area, diagram.largest_scale, diagram.leaf_width = STUMP, 1, 220
        self.follow(strip)(1)
        story, left = self.story, Tree({"": replace(diagram.tree["L"], id="")}, diagram.tree.criterion)
        name = story.words("sweep-left-impurity", criterion=self.criterion)
        self._impurity.terms = impurity_sum(story.words, left, name, story.theme.accent)
        story.show_only(self.plane, strip, diagram, self._impurity)
        story.move(1.0)

    def show_gain(self) -> None:
        for strip in self.strips:
            strip.gauged = True
        self.story.hide(self._impurity)
        self.story.show(self.working)
        self.story.move(0.8)

    def follow(self, strip: Strip) -> Pose:
        """Keeps the stump and its sum at the strip's threshold."""

        def pose(_: float) -> None:
            scan = strip.scan
            self.growing.diagram.tree = stump = scan.stump(scan.found.thresholds[scan.at(strip.threshold or 0)])
            self.growing.tag_impurities(self.criterion)
            self.working.terms = gain_sum(self.story.words, stump, "", self.story.theme.accent)

        return pose

    def wander(self, strip: Strip) -> None:
        """The threshold roams the widest gap. The stump's question follows it, and nothing else changes."""
        scan, diagram, stump = strip.scan, self.growing.diagram, self.growing.diagram.tree
        low, high = scan.edges[scan.widest : scan.widest + 2].tolist()
        decimals = 1 - math.floor(math.log10(high - low) + 1e-9)

        def ask(_: float) -> None:
            question = Split(scan.feature, round(float(strip.threshold or 0), decimals))
            diagram.tree = Tree({**stump.nodes, "": replace(stump.root, split=question)}, stump.criterion)

        strip.band = scan.widest
        for share in (0.1, 0.9, 0.5):
            self.story.sweep(0.7, strip.slide(lerp(low, high, share)), ask)

    def search_leaf(self, step: Step) -> None:
        """The whole search, quickly, inside the leaf that this step splits."""
        assert step.taken
        story, plane, self.strips = self.story, self.plane, self._strips(step)
        plane.newest, plane.errors, plane.focus = None, False, step.taken.node
        story.show_only(plane, Veil(plane, plane.boxes()[step.taken.node]))
        story.move(0.5)
        story.show(*self.strips)
        story.sweep(1.3, *(glide(strip, landed=1) for strip in self.strips))
        for strip in self.strips:
            strip.midpoints = True
            story.sweep(1.3, strip.cross)
            strip.threshold, strip.leading = None, False
        point_at(self.strips, step.taken.split)
        story.move(0.8)

    def split(self, step: Step) -> None:
        assert step.taken
        story, growing = self.story, self.growing
        if step.index == 1:
            growing.diagram = Diagram(self.search.data, step.tree, BESIDE._replace(top=190, bottom=805))
        self.plane.errors = True
        if self.plane.probe:
            story.show_only(self.plane, growing.diagram, growing.score)
            growing.set(step.tree, step.node)
            story.move(1.2)
        else:
            story.hide(self.working)
            growing.split(step)
        self.working.terms = gain_sum(story.words, step.tree, step.taken.node, story.theme.accent)
        self.working.at = (SUM_AT[0], min(440 + 180 * step.tree.depth, SUM_AT[1]))
        story.show(self.working)

    def conclude(self) -> None:
        """The tree has the right-hand side to itself."""
        self.story.hide(self.working)
        self.growing.diagram.area = BESIDE

    def compare_gains(self, lit: str) -> None:
        """Bars take the plane's place. `lit` is the node that is pointed at."""
        story, tree = self.story, self.search.growth.tree
        self.growing.set(tree)
        self.growing.light(lit)
        story.move(0.6)
        story.sweep(0.4, glide(self.plane, opacity=0))
        self.bars = Bars(self._bars(lit, False), BARS, tree[lit].gain or 1, story.words("label-gain"), name_width=330)
        story.show(self.bars)
        story.move(0.9)

    def weight_gains(self, lit: str) -> None:
        self.bars.bars, self.bars.heading = self._bars(lit, True), self.story.words("label-weighted-gain")
        self.growing.light(lit)
        self.story.move(1.2)

    def restore_plane(self) -> None:
        self.growing.light(None)
        self.story.hide(self.bars)
        self.story.move(0.4)
        self.story.sweep(0.4, glide(self.plane, opacity=1))

    def _bars(self, lit: str, weighted: bool) -> list[Bar]:
        story, tree, bars = self.story, self.search.growth.tree, []
        for step in self.search.growth.steps:
            if step.taken:
                rule = said_within(story.pen(), self.names, partial(Names.rule, split=step.taken.split), 280, 26)
                rows = tree[step.taken.node].rows
                key = "sweep-bar-weighted" if weighted else "sweep-bar"
                name = story.words(key, number=step.index, rule=rule, part=rows, whole=tree.root.rows)
                gain = tree.weighted_gain(step.taken.node) if weighted else step.taken.gain
                colour = story.theme.accent if step.node == lit else story.theme.muted
                bars.append(Bar(name, gain, colour, story.numbers.score(gain), id=str(step.index)))
        return bars
