"""Hebrew and Arabic names, inside sentences that run from left to right."""

import numpy as np
import pytest

from cartlib.stage.typeface import shape


@pytest.mark.parametrize(("first", "second"), [("שעות", "לימוד"), ("ساعات", "الدراسة")])
@pytest.mark.parametrize("gap", [" ", "_"])
def test_the_first_word_stands_on_the_right_and_the_rule_follows(first, second, gap):
    expected, x = [], 0
    for piece in ("if ", second, gap, first, " ≤ 30"):
        shaped = shape(piece, "Medium")
        expected.append(shaped.outline + np.array([x, 0]))
        x += shaped.width
    assert np.allclose(shape(f"if {first}{gap}{second} ≤ 30", "Medium").outline, np.concatenate(expected))
