"""Where a tree's cards go: each parent midway over its children, subtrees as close as their outlines allow."""

from collections.abc import Mapping

# A subtree's outline: its left and right edge on each row. Rows alternate between cards and the edges below them.
Outline = list[tuple[float, float]]


def tidy(widths: Mapping[str, float], gap: float, hangs: Mapping[str, int]) -> tuple[dict[str, float], float, float]:
    """Each node's centre, with the root at 0, and the whole tree's left and right edge.

    `hangs` says how many rows each leaf takes up: it is taller than a question, and may have something under it.
    """
    reach: dict[str, float] = {}

    def outline(id: str) -> Outline:
        card = (-widths[id] / 2, widths[id] / 2)
        if id + "L" not in widths:
            return [card] * hangs[id]
        left, right = outline(id + "L"), outline(id + "R")
        half = reach[id] = (max(a[1] - b[0] for a, b in zip(left, right, strict=False)) + gap) / 2
        left, right = [(a - half, b - half) for a, b in left], [(a + half, b + half) for a, b in right]
        shared = [(a[0], b[1]) for a, b in zip(left, right, strict=False)]
        answers = half + 56  # "yes" and "no" stand outside the edges
        return [card, (-answers, answers), *shared, *max(left, right, key=len)[len(shared) :]]

    rows = outline("")
    centres = {"": 0.0}
    for id in sorted(reach):
        centres[id + "L"], centres[id + "R"] = centres[id] - reach[id], centres[id] + reach[id]
    return centres, min(left for left, _ in rows), max(right for _, right in rows)
