import numpy as np
import pytest
from PIL import ImageFont

from cartlib.errors import UsageError
from cartlib.paths import DATA
from cartlib.stage import typeface


@pytest.mark.parametrize("letter", "gÑ≤¿%4")
def test_outlines_cover_what_freetype_covers(letter):
    font = ImageFont.truetype(DATA / "fonts" / "Inter-Medium.otf", 1000)
    left, top, right, bottom = font.getmask(letter).getbbox()
    shaped = typeface.shape(letter, "Medium")
    assert np.ptp(shaped.outline, axis=0) * 1000 == pytest.approx((right - left, bottom - top), abs=4)
    assert shaped.width * 1000 == pytest.approx(font.getlength(letter), abs=1)


def test_markup_and_arrows_are_drawn_as_typed():
    text = "<b>$x_1$</b> -> // #{a}"
    assert len(typeface.shape(text, "Medium").outline) == sum(len(typeface.shape(c, "Medium").outline) for c in text)


def test_a_letter_that_inter_lacks_comes_from_another_font():
    assert typeface.shape("面积", "Medium").width == pytest.approx(2, abs=0.1)


def test_a_letter_that_no_font_has_is_named():
    with pytest.raises(UsageError, match=r"U\+10FFFD.*fonts = "):
        typeface.shape("a\U0010fffd", "Medium")
