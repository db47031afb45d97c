"""A silhouette whose branches light up, carry numbers and fold away."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache

from cartlib.datasets import Dataset
from cartlib.stage import outlines
from cartlib.stage.geometry import XY, Array, Rect, lerp
from cartlib.stage.pen import Pen
from cartlib.stage.silhouette import Level, Silhouette
from cartlib.tree import Tree


@dataclass(eq=False)
class Branches(Silhouette):
    """What has been pruned from `within` stays as a faint trace."""

    doomed: tuple[str, ...] = ()  # the branches under these nodes are accented
    lit: tuple[str, ...] = ()  # a leaf has the edge into it accented, and a split its two edges
    tags: Mapping[str, str] = field(default_factory=dict)  # on nodes; one that would cover an earlier one moves aside
    towards: Tree | None = None  # the subtree into which it folds
    fold: float = 0

    def places(self) -> dict[str, XY]:
        places = _outline(self.data, self.within or self.tree, self.area)[0]
        if self.towards is None:
            return places
        stubs: dict[str, XY] = {}
        for id in self.tree.nodes:
            stubs[id] = places[id] if id in self.towards.nodes else stubs[id[:-1]]
        return {
            id: (lerp(places[id][0], x, self.fold), lerp(places[id][1], y, self.fold)) for id, (x, y) in stubs.items()
        }

    def levels(self) -> list[Level]:
        """Folding moves the nodes of an unchanged tree."""
        return self.lay_out() if self.towards else super().levels()

    def draw(self, pen: Pen) -> None:
        super().draw(pen)
        trace = _outline(self.data, self.within or self.tree, self.area)[1]
        pen.path("trace", trace, pen.theme.washed(pen.theme.line, 2), 1.5, z=-1)
        places = self.places()
        below = [id for id in self.tree.nodes if id[:-1].startswith(self.doomed)]
        pen.path("doomed", _edges(places, below), pen.theme.accent, 5, z=1)
        lit = [id + side for id in self.lit for side in (("",) if self.tree[id].is_leaf else "LR")]
        pen.path("lit", _edges(places, lit), pen.theme.accent, 5, z=1)
        self._draw_tags(pen, places)

    def _draw_tags(self, pen: Pen, places: dict[str, XY]) -> None:
        theme, plates = pen.theme, list[Rect]()
        for id, tag in self.tags.items():
            plate = Rect.around(places[id], pen.measure(tag, 24, "Bold") + 16, 34)
            while any(map(plate.overlaps, plates)):
                plate = plate._replace(top=plate.top + 6, bottom=plate.bottom + 6)
            plates.append(plate)
            hot = id in self.lit or id in self.doomed
            pen.box(("plate", id), plate, theme.background, theme.accent if hot else theme.line, radius=8, z=5)
            pen.text(("tag", id), tag, plate.centre, 24, theme.accent if hot else theme.text, weight="Bold")


@lru_cache(maxsize=2)
def _outline(data: Dataset, whole: Tree, area: Rect) -> tuple[dict[str, XY], Array]:
    """The whole tree's places and edges, which no pruning moves."""
    places = Silhouette(data, whole, area).places()
    return places, _edges(places, list(whole.nodes))


def _edges(places: dict[str, XY], into: list[str]) -> Array:
    return outlines.segments([places[id[:-1]] for id in into if id], [places[id] for id in into if id])
