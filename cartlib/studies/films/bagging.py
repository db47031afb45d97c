"""Bagged trees in a plane and along a curve, as the ensemble grows."""

from dataclasses import dataclass
from itertools import islice, zip_longest
from typing import Any

import numpy as np

from cartlib.datasets import Dataset
from cartlib.datasets.synthetic import moons, noisy_sine
from cartlib.studies.ensembles import FULL, Effort, Forest, Picture, variance
from cartlib.studies.memo import remembered
from cartlib.studies.planar import Window, in_a_plane
from cartlib.studies.portions import Portion
from cartlib.studies.threads import side_by_side
from cartlib.tree.arrays import Floats, Indices

MOST_ROWS = 200
NARRATED = 4  # trees that are shown one by one
SHOWN_REPEATS = 3
CURVE_POINTS, CURVE_LEAF = 200, 12
_SPREAD_SIDE = 40


@dataclass(frozen=True, eq=False)
class Melting:
    data: Dataset
    edges: Floats  # of the narrow strips in which the curves are read
    steps: Floats  # a row a tree
    means: Floats  # a row for each number of trees
    test_mse: Floats

    def runs(self, values: Floats) -> tuple[Floats, Floats]:
        """A curve's edges and heights, with level stretches joined."""
        starts = np.flatnonzero(np.diff(values, prepend=np.nan) != 0)
        return self.edges[np.r_[starts, -1]], values[starts]


@dataclass(frozen=True, eq=False)
class Bagging:
    portion: Portion
    window: Window
    sizes: tuple[int, ...]
    draws: list[Indices]  # of the narrated trees
    singles: list[Picture]
    maps: list[Picture]  # by size
    other_maps: list[list[Picture]]  # by repeat, then size
    repeats: int
    spreads: Floats  # by size: the standard deviation between repeats, pooled over the plane
    melting: Melting

    @property
    def tally(self) -> dict[str, int]:
        """How many rows the first sample drew never, once and more often."""
        times = np.bincount(self.draws[0], minlength=len(self.portion.data))
        return dict(zip(("never", "once", "more"), np.bincount(times.clip(max=2), minlength=3).tolist(), strict=True))

    def record(self) -> dict[str, Any]:
        return {
            "sample": self.portion.record(),
            "never_drawn": self.tally["never"],
            "sizes": [
                {"trees": size, "spread": float(spread), "sine_test_mse": float(self.melting.test_mse[size - 1])}
                for size, spread in zip(self.sizes, self.spreads, strict=True)
            ],
        }


def two_moons(seed: int) -> Portion:
    return Portion.whole(moons(np.random.default_rng(seed), 100, 0.25))


@remembered
def bagging(table: Dataset | None, seed: int, effort: Effort = FULL) -> Bagging:
    portion = two_moons(seed) if table is None else in_a_plane(table, MOST_ROWS, seed)
    window, sizes, side = Window.around(portion.data), effort.sizes, effort.map_side
    seeds = np.random.default_rng(seed).integers(2**32, size=effort.repeats).tolist()

    def repeat(seed: int, map_side: int | None) -> tuple[Forest, list[Floats], list[Picture]]:
        forest = Forest(portion.data, effort.trees, seed)
        answers = list(forest.averages(window.pixels(_SPREAD_SIDE), sizes))
        return forest, answers, forest.maps(window, map_side, sizes) if map_side else []

    with side_by_side() as pool:
        jobs = [
            pool.submit(repeat, *each)
            for each in zip_longest(seeds, [side, *[side // 3] * SHOWN_REPEATS][: len(seeds)])
        ]
        melting = pool.submit(_melting, seed, effort)
    (first, *_), answers, (maps, *other_maps) = zip(*(job.result() for job in jobs), strict=True)
    return Bagging(
        portion,
        window,
        sizes,
        first.draws()[:NARRATED],
        list(map(first.picture, islice(first.paintings(window, side), NARRATED))),
        maps,
        other_maps[:SHOWN_REPEATS],
        effort.repeats,
        np.sqrt([variance(by_repeat) for by_repeat in np.swapaxes(answers, 0, 1)]),
        melting.result(),
    )


def _melting(seed: int, effort: Effort) -> Melting:
    rng = np.random.default_rng(seed)
    data, test = noisy_sine(rng, CURVE_POINTS), noisy_sine(rng, 2000)
    forest = Forest(data, effort.trees, seed, min_samples_leaf=CURVE_LEAF)
    edges = np.linspace(0, 2 * np.pi, 801)
    steps = np.array(list(forest.votes((edges[:-1, None] + edges[1:, None]) / 2)))[..., 0]
    counts = range(1, effort.trees + 1)
    errors = [np.mean((mean[:, 0] - test.y) ** 2) for mean in forest.averages(test.X, counts)]
    return Melting(data, edges, steps, steps.cumsum(axis=0) / np.array(counts)[:, None], np.array(errors))
