"""The plane, a strip for each feature, the tree and the sum behind its newest gain, changing together."""

from cartlib.stage.bars import Bar
from cartlib.stage.diagram import Diagram
from cartlib.stage.figure import Pose, glide
from cartlib.stage.geometry import BESIDE, LEFT, Rect
from cartlib.stage.growing_tree import Growing
from cartlib.stage.names import Names
from cartlib.stage.plane import Plane
from cartlib.stage.pointers import Veil
from cartlib.stage.readouts import Working
from cartlib.stage.splits.gain_strip import Strip, point_at, strips_for
from cartlib.stage.story import Story
from cartlib.stage.sums import gain_sum
from cartlib.studies.films.sweep import Search
from cartlib.tree import Step

OPENING_VIEW = Rect(560, 200, 1360, 830)
SUM_AT = (1385, 856)
STUMP = Rect(920, 530, 1850, 802)
BARS = Rect(370, 290, 760, 800)


class SearchBoard:
    def __init__(self, story: Story, names: Names, search: Search) -> None:
        self.story, self.names, self.search = story, names, search
        root, first = search.growth.steps[:2]
        self.criterion = names.criterion(root.tree.criterion)
        self.plane = Plane.of(names, OPENING_VIEW, reveal=0, radius=13 if len(search.data) <= 30 else 8)
        self.growing = Growing(story, self.plane, Diagram(search.data, root.tree))
        self.strips, self.working = self._strips(first), Working([], SUM_AT, size=36)

    def _strips(self, step: Step) -> list[Strip]:
        return strips_for(self.plane, self.search.scans(step), self.story.words("label-gain"))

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
        self.story.show_only(self.plane, strip, diagram)
        self.story.move(1.0)

    def show_gain(self) -> None:
        for strip in self.strips:
            strip.gauged = True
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

    def gain_bars(self, lit: str, weighted: bool) -> list[Bar]:
        """A bar for each split. `lit` is the node that is pointed at."""
        story, tree, bars = self.story, self.search.growth.tree, []
        for step in self.search.growth.steps:
            if step.taken:
                name = story.words("sweep-bar", number=step.index, rule=self.names.rule(step.taken.split))
                gain = tree.weighted_gain(step.taken.node) if weighted else step.taken.gain
                colour = story.theme.accent if step.node == lit else story.theme.muted
                bars.append(Bar(name, gain, colour, story.numbers.score(gain)))
        return bars
