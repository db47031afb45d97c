"""What docs/own-scenes.md tells a newcomer to type."""

import re
from pathlib import Path

from cartlib import stage
from cartlib.datasets import iris
from cartlib.locales import Words
from cartlib.options import Options
from cartlib.studies.growing import grow_on
from cartlib.theme import load_theme

MANUAL = (Path(__file__).parents[2] / "docs" / "own-scenes.md").read_text(encoding="utf-8")


def test_every_figure_and_layer_draws_as_it_is_written():
    theme, words, table = load_theme("dark"), Words("en", None), iris()
    tree = grow_on(table, Options(), max_depth=2).tree
    scope = vars(stage) | {"table": table, "names": stage.Names(table, words), "tree": tree, "whole": tree}
    scope |= {"colour": theme.accent, "xs": [0, 6], "ys": [50, 130], "lows": [50, 120], "highs": [60, 130]}
    section = MANUAL.partition("| figure | shows |")[2].partition("\n## ")[0]
    made = [eval(call, scope) for call in re.findall(r"`([A-Z][\w.]+\(.+?\))`", section)]
    figures, layers = made[:9], made[9:]
    assert len(layers) == 5
    figures[1].tree = tree
    figures[3].put(**{type(layer).__name__: layer for layer in layers})
    for figure in figures:
        pen = stage.Pen(theme, words)
        figure.draw(pen)
        assert pen.marks
