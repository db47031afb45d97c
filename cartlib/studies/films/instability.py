"""How far a tree moves when one row changes class, or when the rows are drawn again."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

import numpy as np

from cartlib.datasets import Dataset
from cartlib.datasets.synthetic import ten_points
from cartlib.errors import UsageError
from cartlib.options import Options
from cartlib.studies.flipping import flipped
from cartlib.studies.growing import grow_on, split_record, split_records
from cartlib.studies.memo import remembered
from cartlib.studies.planar import Window, centres, in_a_plane
from cartlib.studies.portions import Portion
from cartlib.studies.thresholds import one_cut
from cartlib.tree import Growth, Split, Step, Tree, candidates
from cartlib.tree.arrays import Floats, Indices, Mask

MOST_ROWS = 200  # the search grows a tree for each
SAMPLES, SHOWN_STEPS = 4, 5
MAP_SIDE = 340


class Rival(NamedTuple):
    split: Split
    before: float  # its gain at the root
    after: float


class Dispute(NamedTuple):
    share: float  # of the window's area
    pixels: Mask


@dataclass(frozen=True, eq=False)
class Instability:
    portion: Portion
    window: Window
    index: int  # of the changed row, in the portion
    changed: Dataset
    before: Growth
    after: Growth
    tied: bool  # whether the new root won only by the tie rule
    rivals: tuple[Rival, ...]  # the old root and, if it is another, the new one
    flip_dispute: Dispute
    draws: Indices  # how often each bootstrap sample drew each row
    trees: tuple[Tree, ...]
    boundaries: int  # how many of those trees differ in what they predict
    sample_dispute: Dispute

    @property
    def row(self) -> int:
        """The changed row's number in the table, as --flip counts."""
        return int(self.portion.rows[self.index]) + 1

    @property
    def outcome(self) -> Literal["held", "tied", "won"]:
        """What became of the root."""
        return "held" if len(self.rivals) == 1 else "tied" if self.tied else "won"

    @property
    def regrowth(self) -> list[Step]:
        """A few evenly spaced steps of the new tree, from its first split to its last."""
        steps = self.after.steps[1:]
        return [steps[index] for index in np.unique(np.linspace(0, len(steps) - 1, SHOWN_STEPS).round().astype(int))]

    def record(self) -> dict[str, Any]:
        data = self.portion.data
        flip = {"row": self.row, "point": data.X[self.index].tolist(), "root_tied": self.tied}
        return {
            "sample": self.portion.record(),
            "splits": split_records(self.before, data),
            "flip": flip | {"splits": split_records(self.after, self.changed), "disputed": self.flip_dispute.share},
            "bootstrap": {
                "roots": [tree.root.split and split_record(tree.root.split, data) for tree in self.trees],
                "boundaries": self.boundaries,
                "disputed": self.sample_dispute.share,
            },
        }


@remembered
def instability(table: Dataset | None, seed: int, flip: int | None = None) -> Instability:
    table = table or ten_points()
    if table.classes is None:
        raise UsageError(
            f"Instability changes a row's class, but '{table.target}' is a number. Choose a --target with classes."
        )
    whole = table if flip is None else flipped(table, flip)
    portion = in_a_plane(table, MOST_ROWS, seed, None if flip is None else flip - 1)
    data, window = portion.data, Window.around(portion.data)
    if not np.ptp(whole.y[portion.rows]):
        raise UsageError(f"--flip {flip} leaves a single class, and so nothing to split. Choose another row.")
    before = grow_on(data, Options())
    index = _most_telling(data, before.tree, window) if flip is None else portion.rows.tolist().index(flip - 1)
    changed = flipped(data, index + 1)
    after = grow_on(changed, Options())
    roots = dict.fromkeys((_root(before.tree), _root(after.tree)))
    drawn = np.random.default_rng(seed).integers(len(data), size=(SAMPLES, len(data)))
    trees = tuple(grow_on(data.rows(rows), Options()).tree for rows in drawn)
    return Instability(
        portion,
        window,
        index,
        changed,
        before,
        after,
        _root_is_tied(changed),
        tuple(Rival(split, *(one_cut(rows, split).tree.root.gain for rows in (data, changed))) for split in roots),
        _dispute((before.tree, after.tree), window),
        np.array([np.bincount(rows, minlength=len(data)) for rows in drawn]),
        trees,
        len(np.unique(_by_cell(trees, window)[0], axis=0)),
        _dispute(trees, window),
    )


def _root(tree: Tree) -> Split:
    assert tree.root.split, "a plane's features and classes vary"
    return tree.root.split


def _root_is_tied(data: Dataset) -> bool:
    gains = np.concatenate([candidates(data.X, data.y, feature).gains for feature in (0, 1)])
    return int(np.isclose(gains, gains.max(), rtol=1e-9, atol=0).sum()) > 1


def _most_telling(data: Dataset, tree: Tree, window: Window) -> int:
    """The row whose change wins the root outright for another split. If there is none, the one that repaints most."""
    old = _root(tree)

    versions = {index: flipped(data, index + 1) for index in range(len(data))}
    roots = {index: grow_on(changed, Options(max_depth=1)).tree.root for index, changed in versions.items()}
    new = {index: root.split for index, root in roots.items() if root.split}

    def surprise(index: int) -> tuple[float, ...]:
        # Of equally clear wins, the one from furthest off the old cut surprises most.
        distance = abs(data.X[index, old.feature] - old.threshold)
        return new[index].feature != old.feature, round(roots[index].gain, 9), distance

    def repainted(index: int) -> tuple[float, ...]:
        other = grow_on(versions[index], Options()).tree
        return new[index] == old, round(_disputed_share((tree, other), window), 9)

    winners = [index for index, split in new.items() if split != old and not _root_is_tied(versions[index])]
    return max(winners, key=surprise) if winners else max(new, key=repainted, default=0)


def _by_cell(trees: Sequence[Tree], window: Window) -> tuple[Indices, Floats]:
    """Each tree's class in the cells that all their thresholds rule, and each cell's share of the area."""
    splits = [node.split for tree in trees for node in tree.nodes.values() if node.split]
    x, y = (
        np.unique([*span, *(cut.threshold for cut in splits if cut.feature == feature and cut.threshold is not None)])
        for feature, span in enumerate(window)
    )
    areas, cells = np.outer(np.diff(y), np.diff(x)).ravel(), centres(x, y)
    return np.array([tree.predict(cells) for tree in trees]), areas / areas.sum()


def _disputed_share(trees: Sequence[Tree], window: Window) -> float:
    classes, areas = _by_cell(trees, window)
    return float(areas[np.ptp(classes, axis=0) > 0].sum())


def _dispute(trees: Sequence[Tree], window: Window) -> Dispute:
    pixels = window.pixels(MAP_SIDE)
    differ = np.ptp([tree.predict(pixels) for tree in trees], axis=0) > 0
    return Dispute(_disputed_share(trees, window), differ.reshape(MAP_SIDE, MAP_SIDE))
