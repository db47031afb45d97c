"""Walks a film's finished pictures without drawing them, and says what is wrong with their text."""

import json
from itertools import combinations
from typing import NamedTuple

from cartlib.catalogue import CATALOGUE
from cartlib.film import rehearse
from cartlib.options import Options
from cartlib.stage.geometry import FRAME
from cartlib.stage.overlay import RULE_Y

SAFE = FRAME.inset(20)
FILMS = {entry.name: entry for entry in CATALOGUE}


def texts(canvas):
    return [mark for mark in canvas.shown.values() if mark.text]


def faults(scene):
    picture = texts(scene.canvas)
    labels = [(mark, mark.bounds) for mark in picture + texts(scene.overlay)]
    for mark, box in labels:
        if mark.size < 24:
            yield f"too small: {mark.text!r}"
        if box.left < SAFE.left or box.top < SAFE.top or box.right > SAFE.right or box.bottom > SAFE.bottom:
            yield f"clipped: {mark.text!r}"
    for mark in picture:
        if mark.bounds.bottom > RULE_Y - 4:
            yield f"in the caption's place: {mark.text!r}"
    for (one, box), (other, other_box) in combinations(labels, 2):
        if box.inset(-2).overlaps(other_box):
            yield f"touching: {one.text!r} and {other.text!r}"


class Walk(NamedTuple):
    results: dict
    duration: float
    beats: dict  # by id
    texts: dict  # in each beat's picture


def walk(film, **options):
    """Fails on any fault of layout."""
    found, beats, shown = [], {}, {}

    def inspect(scene, beat):
        found.extend(f"{beat.id}: {fault}" for fault in faults(scene))
        assert beat.id not in beats
        beats[beat.id], shown[beat.id] = beat, [mark.text for mark in texts(scene.canvas)]

    manifest = rehearse(FILMS.get(film, film), Options(**options), on_rest=inspect)
    assert not found, "\n".join(found)
    return Walk(json.loads(manifest.to_json())["results"], float(manifest.duration), beats, shown)
