"""A silhouette that spreads out as it deepens, so that its leaves can be counted at every depth."""

import math
from dataclasses import dataclass
from functools import lru_cache

from cartlib.datasets import Dataset
from cartlib.stage.geometry import Array, Rect, lerp
from cartlib.stage.silhouette import Level, Silhouette
from cartlib.tree import Tree

FEWEST_ROWS = 2  # of edges that the area is divided into


@dataclass(eq=False)
class SpreadingTree(Silhouette):
    def deepest(self) -> float:
        return max(min(self.reach, self.tree.depth), FEWEST_ROWS)

    def _between(self) -> tuple[list[Level], list[Level], float]:
        """The layouts at the whole depths on either side of the reach, and how far it is from one to the other."""
        reach = min(self.reach, self.tree.depth)
        deeper = max(math.ceil(reach), 1)
        before, after = (_cut_off(self.data, self.tree, depth, self.area) for depth in (deeper - 1, deeper))
        return before, after, reach - deeper + 1

    def leaf_count(self) -> float:
        before, after, amount = self._between()
        start, end = (sum(int(level.is_leaf.sum()) for level in levels) for levels in (before, after))
        return lerp(start, end, amount)

    def levels(self) -> list[Level]:
        before, after, amount = self._between()

        def moved(old: Array, new: Array, depth: int) -> Array:
            places = old + (new - old) * amount
            places[:, 1] = self.height_of(max(depth, 0))
            return places

        levels = [
            new._replace(starts=moved(old.starts, new.starts, depth - 1), ends=moved(old.ends, new.ends, depth))
            for depth, (old, new) in enumerate(zip(before, after, strict=False))
        ]
        newest, depth = after[-1], len(before)
        forks = levels[-1].ends[~levels[-1].is_leaf].repeat(2, axis=0)
        levels.append(newest._replace(starts=forks, ends=moved(newest.ends, newest.ends, depth)))
        return [level.thinned() for level in levels]


@lru_cache(maxsize=4)
def _cut_off(data: Dataset, tree: Tree, depth: int, area: Rect) -> list[Level]:
    return Silhouette(data, tree.truncated(depth), area).every_node()
