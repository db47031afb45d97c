"""Our tree and scikit-learn's side by side, with a badge on each split that has been matched."""

from cartlib.stage.comparison.sideways_tree import Sideways, card_widths, footnote
from cartlib.stage.figure import Sketch
from cartlib.stage.geometry import BODY, Rect
from cartlib.stage.legend import draw_legend, target_keys
from cartlib.stage.names import Names
from cartlib.stage.pen import Pen
from cartlib.stage.readouts import Score, Term
from cartlib.stage.story import Story
from cartlib.studies.films.scratch import Comparison

HALVES = Rect(80, 200, 936, 920), Rect(990, 200, 1846, 920)
ALONE = Rect.around((960, HALVES[0].centre[1]), HALVES[0].width, HALVES[0].height)
BADGES = {"forced": "✓", "tie": "=", "different": "≠"}


class TreePair:
    def __init__(self, story: Story, study: Comparison, names: Names) -> None:
        self.story, self.study, self.score, self.key = story, study, Score(), Sketch(self._draw_key)
        trees = study.growth.tree, study.theirs
        widths = card_widths(story.pen(), names, trees, HALVES[0].width)
        self.ours, self.theirs = (
            Sideways(names.data, tree, area, widths, story.words(f"scratch-{name}"), reach=0)
            for name, tree, area in zip(("ours", "sklearn"), trees, (ALONE, HALVES[1]), strict=True)
        )

    def unfold(self, tree: Sideways, seconds_each: float) -> None:
        for depth in range(tree.levels + 1):
            tree.reach = depth
            self.story.move(seconds_each)

    def make_room(self) -> None:
        self.ours.area = HALVES[0]

    def mark(self, depth: int) -> None:
        """Badges and counts the splits down to this depth."""
        story, matches = self.story, self.study.matches.items()
        found = {id: match for id, match in matches if len(id) <= depth and match.twin is not None}
        self.ours.badges = {id: BADGES[match.verdict] for id, match in found.items()}
        self.theirs.badges = {match.twin or "": BADGES[match.verdict] for match in found.values()}
        tally = self.study.tally(depth)
        tally["unmatched"] = tally["below"] + tally["different"]
        self.score.terms = [
            Term(story.numbers.fixed(tally[kind], 0), story.words(f"scratch-label-{kind}", count=tally[kind]), colour)
            for kind, colour in (("forced", None), ("tie", story.theme.accent), ("unmatched", story.theme.muted))
            if tally[kind] or kind == "forced"
        ]

    def _draw_key(self, pen: Pen) -> None:
        note = footnote(pen, (self.ours, self.theirs)) if self.ours in self.story.canvas.figures else ""
        taken = pen.text("footnote", note, (BODY.right, 170), colour=pen.theme.muted, align="right")
        draw_legend(pen, target_keys(pen, self.ours.data), (BODY.left + 4, 170), BODY.width - taken - 60)
