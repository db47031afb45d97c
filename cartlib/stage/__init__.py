"""The pieces that films are made of. docs/own-scenes.md shows how they fit together."""

from cartlib.stage.axes import Axis, Plot
from cartlib.stage.bars import Bar, Bars
from cartlib.stage.chart import Band, Chart, Curve, Guide, Pin, Points
from cartlib.stage.diagram import Diagram
from cartlib.stage.figure import Figure, Pose, Sketch, glide
from cartlib.stage.geometry import BESIDE, BODY, LEFT, RIGHT, WIDE, Rect, ease, lerp, phase
from cartlib.stage.names import Names
from cartlib.stage.pen import Pen
from cartlib.stage.plane import Plane
from cartlib.stage.readouts import Note, Score, Term, Working
from cartlib.stage.silhouette import Silhouette
from cartlib.stage.story import Facts, Story

__all__ = [
    "BESIDE",
    "BODY",
    "LEFT",
    "RIGHT",
    "WIDE",
    "Axis",
    "Band",
    "Bar",
    "Bars",
    "Chart",
    "Curve",
    "Diagram",
    "Facts",
    "Figure",
    "Guide",
    "Names",
    "Note",
    "Pen",
    "Pin",
    "Plane",
    "Plot",
    "Points",
    "Pose",
    "Rect",
    "Score",
    "Silhouette",
    "Sketch",
    "Story",
    "Term",
    "Working",
    "ease",
    "glide",
    "lerp",
    "phase",
]
