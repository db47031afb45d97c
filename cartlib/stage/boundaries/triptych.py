"""The rows as measured, stretched and turned, side by side, each with its count of leaves."""

from dataclasses import replace

from cartlib.stage.axes import Axis
from cartlib.stage.boundaries.turning import even_view
from cartlib.stage.figure import Sketch, glide
from cartlib.stage.geometry import Rect
from cartlib.stage.legend import draw_legend, target_keys
from cartlib.stage.plane import Plane
from cartlib.stage.readouts import Note
from cartlib.stage.story import Story
from cartlib.studies.films.scale import DEGREES, Reshaping, Version

PANES = Rect(80, 250, 1840, 754).grid(3, gap=(40, 0))


def show_triptych(story: Story, plane: Plane, study: Reshaping) -> None:
    """The plane, which shows the turned rows, becomes the last pane, and the other two fade in."""
    story.show_only(plane)
    plane.axes = False
    story.move(0.4)
    view = even_view(study.turned.data.X, PANES[2])
    story.sweep(1.1, glide(plane, area=PANES[2], radius=0.85 * plane.radius), plane.zoom(*view))
    panes = [_pane_like(plane, PANES[0], study.original), _pane_like(plane, PANES[1], study.logged)]
    story.show(*panes)
    for name, pane in zip(("original", "logged", "turned"), (*panes, plane), strict=True):
        _label(story, pane, name, changed=pane is plane and study.change != "same")
    story.show(Sketch(lambda pen: draw_legend(pen, target_keys(pen, plane.data), (84, 896), 1700)))
    story.sweep(0.6, *(glide(pane, opacity=1) for pane in panes))


def _pane_like(plane: Plane, area: Rect, version: Version) -> Plane:
    x, y = (Axis.around("", values) for values in version.data.X.T)
    return replace(plane, area=area, x=x, y=y, data=version.data, tree=version.tree, opacity=0)


def _label(story: Story, pane: Plane, name: str, changed: bool) -> None:
    assert pane.tree
    leaves, area = story.words("leaves-counted", count=len(pane.tree.leaves)), pane.area
    story.show(
        Note(story.words(f"scale-label-{name}", degrees=DEGREES), (area.centre[0], area.top - 44), 34),
        Note(leaves, (area.centre[0], area.bottom + 70), 46, story.theme.accent if changed else None, weight="Bold"),
    )
