"""A table's rows parted into training and test, and the training rows into folds."""

from collections.abc import Sequence

from cartlib.datasets import Dataset
from cartlib.stage.depth.row_grid import Block, Waffle
from cartlib.stage.geometry import Rect
from cartlib.stage.story import Story


class HeldRows:
    def __init__(self, story: Story, train: Dataset, folds: Sequence[Dataset], test: Dataset, area: Rect) -> None:
        self.story, self.test, self.folds = story, test, range(len(folds))
        self.waffle = Waffle(train, [*folds, test], [Block(range(len(folds) + 1))], area)
        self.training = story.words("overfitting-training-rows", count=len(train))

    def hold_out(self) -> None:
        """The rows part first, so that none crosses a label."""
        blocks = [Block(self.folds, self.training, self.story.theme.train), self._test_block(hidden=False)]
        self.waffle.blocks = [block._replace(colour=None) for block in blocks]
        self.story.move(0.8)
        self.waffle.blocks = blocks
        self.story.move(0.4)

    def deal(self, held: int | None = None) -> None:
        """The test rows dim, and one fold may light up as the validation rows."""
        theme, words = self.story.theme, self.story.words
        blocks = [
            Block([fold], "" if fold else self.training, theme.train, tag=words("overfitting-fold", n=fold + 1))
            for fold in self.folds
        ]
        if held is not None:
            blocks[held] = blocks[held]._replace(colour=theme.validation, tag=words("label-validation"), lit=True)
        self.waffle.blocks = [*blocks, self._test_block(hidden=True)]

    def _test_block(self, hidden: bool) -> Block:
        label = self.story.words("overfitting-test-rows", count=len(self.test), hidden=hidden)
        return Block([len(self.folds)], label, self.story.theme.test, 0.15 if hidden else 1)
