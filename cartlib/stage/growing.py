"""A plane, its tree and the score, growing together."""

from collections.abc import Sequence
from string import ascii_uppercase

from cartlib.stage.diagram import Diagram
from cartlib.stage.plane import Plane
from cartlib.stage.readouts import Score, Term
from cartlib.stage.story import Story
from cartlib.tree import Offer, Step, Tree


class Growing:
    def __init__(self, story: Story, plane: Plane, diagram: Diagram) -> None:
        self.story, self.plane, self.diagram, self.score = story, plane, diagram, Score()

    def set(self, tree: Tree, newest: str | None = None) -> None:
        """Puts every figure at this tree; the story's next motion shows it."""
        self.plane.tree = self.diagram.tree = tree
        self.plane.newest = self.diagram.newest = newest
        self.plane.probe = self.diagram.room_for = None
        self.diagram.tags, self.diagram.key = {}, ""
        self.light(None)
        words, data, leaves = self.story.words, self.plane.data, len(tree.leaves)
        right = int((tree.predict(data.X) == data.y).sum())
        self.score.terms = [
            Term(self.story.numbers.fixed(leaves, 0), words("label-leaves", count=leaves)),
            Term(words("part-of-whole", part=right, whole=len(data)), words("label-train-correct")),
        ]

    def light(self, id: str | None) -> None:
        """A node and its box light up together."""
        self.plane.focus = self.diagram.focus = id

    def split(self, step: Step, seconds: float = 2.0, gains: bool = False) -> None:
        """Cause, then effect: the leaf lights up, the cut is drawn, and then box and leaf part."""
        assert step.taken is not None, "the first step has no split"
        self.plane.newest = self.diagram.newest = None
        self.light(step.node)
        self.diagram.room_for = step.tree
        self.story.move(0.3 * seconds)
        self.plane.probe = step.taken.split
        self.story.move(0.25 * seconds)
        self.set(step.tree, step.node)
        if gains:
            self.tag_gains(step.waiting)
        self.story.move(0.45 * seconds)

    def tag_gains(self, waiting: Sequence[Offer]) -> None:
        """With as many decimals as it takes to tell the leaders apart."""
        numbers, leaders = self.story.numbers, {offer.weighted_gain for offer in waiting[:2]}
        decimals = next((d for d in (3, 4) if len({numbers.score(gain, d) for gain in leaders}) == len(leaders)), 5)
        self.diagram.tags = {offer.node: f"↓ {numbers.score(offer.weighted_gain, decimals)}" for offer in waiting}
        self.diagram.key = self.story.words("weighted-gain-key") if waiting else ""

    def tag_letters(self, waiting: Sequence[Offer]) -> dict[str, str]:
        """Letters the waiting leaves from left to right, which gives nothing away."""
        letters = dict(zip(sorted(offer.node for offer in waiting), ascii_uppercase, strict=False))
        self.diagram.tags, self.diagram.key = letters, ""
        return letters

    def tag_impurities(self, criterion: str) -> None:
        numbers, nodes = self.story.numbers, self.diagram.tree.nodes
        self.diagram.tags = {id: f"{criterion} {numbers.score(node.impurity)}" for id, node in nodes.items()}
