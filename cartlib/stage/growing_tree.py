"""A picture of the rows, their tree and the score, growing together."""

from collections.abc import Sequence
from string import ascii_uppercase
from typing import Generic, Protocol, TypeVar

from cartlib.datasets import Dataset
from cartlib.stage.diagram import Diagram
from cartlib.stage.readouts import Score, Term
from cartlib.stage.story import Story
from cartlib.stage.sums import amount, digits_to_part
from cartlib.studies.films.grow import Unfolding
from cartlib.studies.scoring import Scorecard
from cartlib.tree import Offer, Split, Step, Tree

MOST_COUNTED = 999  # past this many rows, a score is a percentage


class Picture(Protocol):
    """A `Plane`, or a figure that follows a tree as a plane does."""

    data: Dataset
    tree: Tree | None
    newest: str | None
    focus: str | None
    probe: Split | None
    errors: bool


Shown = TypeVar("Shown", bound=Picture)


def tree_scores(
    story: Story, tree: Tree, train: Scorecard, test: Scorecard | None = None, given: bool = False
) -> list[Term]:
    """Its leaves, and how it does on each set of rows. `given` rows need not be those that it learnt from."""
    words, numbers, theme = story.words, story.numbers, story.theme

    def scored(card: Scorecard, whose: str, colour: str | None = None) -> Term:
        if card.data.classes is None:
            return Term(amount(numbers, tree, card.mean(tree)), words(f"label-{whose}-mse"), colour)
        if len(train.data) + (len(test.data) if test else 0) > MOST_COUNTED:
            return Term(numbers.percent(card.mean(tree), 1), words(f"label-{whose}-accuracy"), colour)
        right = words("part-of-whole", part=round(card.total(tree)), whole=len(card.data))
        return Term(right, words(f"label-{whose}-correct"), colour)

    leaves = Term.leaves(words, len(tree.leaves))
    if test:
        return [leaves, scored(train, "train", theme.train), scored(test, "test", theme.test)]
    return [leaves, scored(train, "given" if given else "train")]


class Growing(Generic[Shown]):
    """With an `unfolding`, the scores are its own. Without, each tree is scored on the picture's rows."""

    def __init__(self, story: Story, plane: Shown, diagram: Diagram, unfolding: Unfolding | None = None) -> None:
        self.story, self.plane, self.diagram, self.score = story, plane, diagram, Score()
        self.unfolding = unfolding

    def set(self, tree: Tree, newest: str | None = None) -> None:
        """Puts every figure at this tree; the story's next motion shows it."""
        self.plane.tree = self.diagram.tree = tree
        self.plane.newest = self.diagram.newest = newest
        self.plane.probe = self.diagram.room_for = None
        self.diagram.tags, self.diagram.key = {}, ""
        self.light(None)
        story, unfolding = self.story, self.unfolding
        if unfolding is None:
            self.score.terms = tree_scores(story, tree, Scorecard(tree, self.plane.data))
        else:
            self.score.terms = tree_scores(story, tree, unfolding.train, unfolding.test, given=unfolding.replayed)

    def light(self, id: str | None) -> None:
        """A node and its box light up together."""
        self.plane.focus = self.diagram.focus = id

    def cool(self) -> None:
        """The last split is no longer news."""
        self.plane.newest = self.diagram.newest = None

    def split(self, step: Step, seconds: float = 2.0, gains: bool = False) -> None:
        """Cause, then effect: the leaf lights up, the cut is drawn, and then box and leaf part."""
        assert step.taken is not None, "the first step has no split"
        self.cool()
        self.light(step.node)
        self.diagram.room_for = step.tree
        self.story.move(0.3 * seconds)
        self.plane.probe = step.taken.split
        self.story.move(0.25 * seconds)
        self.set(step.tree, step.node)
        if gains:
            self.tag_gains(step.waiting)
        self.story.move(0.45 * seconds)

    def show_queue(self, step: Step) -> None:
        """The waiting leaves show their weighted gains, and then the largest lights up."""
        self.set(step.tree)
        self.tag_gains(step.waiting)
        self.story.move(0.7)
        self.light(step.waiting[0].node)

    def tag_gains(self, waiting: Sequence[Offer]) -> None:
        """With as many digits as it takes to tell the leaders apart."""
        numbers, tree, gains = self.story.numbers, self.diagram.tree, [offer.weighted_gain for offer in waiting]
        extra = digits_to_part(tree, *gains[:2]) if len(gains) > 1 else 0
        self.diagram.tags = {offer.node: amount(numbers, tree, offer.weighted_gain, extra) for offer in waiting}
        self.diagram.key = self.story.words("weighted-gain-key") if waiting else ""

    def tag_letters(self, waiting: Sequence[Offer]) -> dict[str, str]:
        """Letters the waiting leaves from left to right. Each shows its plain gain, for the class to weight."""
        letters = dict(zip(sorted(offer.node for offer in waiting), ascii_uppercase, strict=False))
        numbers, tree = self.story.numbers, self.diagram.tree
        self.diagram.tags = {
            offer.node: f"{letters[offer.node]}: {amount(numbers, tree, offer.gain)}" for offer in waiting
        }
        self.diagram.key = self.story.words("grow-gain-key")
        return letters

    def tag_impurities(self, criterion: str) -> None:
        numbers, tree = self.story.numbers, self.diagram.tree
        self.diagram.tags = {
            id: f"{criterion} {amount(numbers, tree, node.impurity)}" for id, node in tree.nodes.items()
        }
