from itertools import combinations

import numpy as np
import pytest

from cartlib.errors import UsageError
from cartlib.theme import BUILT_IN, load_theme, rgb, theme_text

# Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
VISION = {
    "typical": np.eye(3),
    "protanopia": [[0.152286, 1.052583, -0.204868], [0.114503, 0.786281, 0.099216], [-0.003882, -0.048116, 1.051998]],
    "deuteranopia": [[0.367322, 0.860646, -0.227968], [0.280085, 0.672501, 0.047413], [-0.01182, 0.04294, 0.968881]],
    "tritanopia": [[1.255528, -0.076749, -0.178779], [-0.078411, 0.930809, 0.147602], [0.004733, 0.691367, 0.3039]],
}
TO_XYZ = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])


def linear(colour):
    channels = np.array(rgb(colour))
    return np.where(channels <= 0.04045, channels / 12.92, ((channels + 0.055) / 1.055) ** 2.4)


def contrast(one, other):
    darker, lighter = sorted(TO_XYZ[1] @ linear(colour) for colour in (one, other))
    return (lighter + 0.05) / (darker + 0.05)


def lab(colour, vision):
    x, y, z = np.cbrt(TO_XYZ @ (VISION[vision] @ linear(colour)).clip(0, 1) / TO_XYZ.sum(axis=1))
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])


def test_contrast_is_wcags():
    assert contrast("#000000", "#FFFFFF") == pytest.approx(21)
    assert contrast("#777777", "#FFFFFF") == pytest.approx(4.48, abs=0.01)


@pytest.mark.parametrize("name", BUILT_IN)
def test_text_and_markers_stand_out(name):
    theme = load_theme(name)
    for ink in (theme.text, theme.muted, theme.accent, theme.train, theme.test, theme.validation, *theme.classes):
        assert min(contrast(ink, theme.background), contrast(ink, theme.panel)) >= 4.5, ink
    for region in map(theme.washed, theme.classes):
        assert contrast(theme.text, region) >= 4.5
        assert min(contrast(marker, region) for marker in theme.classes[:4]) >= 3
    assert contrast(theme.line, theme.background) >= 3


@pytest.mark.parametrize("vision", VISION)
@pytest.mark.parametrize("name", BUILT_IN)
def test_colours_seen_together_stay_apart_under_colour_blindness(name, vision):
    theme = load_theme(name)
    for group in (theme.classes[:3], (theme.train, theme.test, theme.validation), (theme.low, theme.high)):
        for one, other in combinations(group, 2):
            assert np.linalg.norm(lab(one, vision) - lab(other, vision)) >= 20, (one, other)
    assert theme.accent not in theme.classes


@pytest.mark.parametrize("name", BUILT_IN)
def test_two_classes_differ_in_lightness(name):
    """Hue alone does not tell small markers apart."""
    first, second = (lab(colour, "typical")[0] for colour in load_theme(name).classes[:2])
    assert second - first >= 10


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_keeps_only_what_it_changes(tmp_path, encoding):
    file = tmp_path / "curso.toml"
    file.write_bytes('# diseño\r\nbase\xa0=\xa0"light"\r\naccent = "#112233"\r\n'.encode(encoding))
    theme = load_theme(str(file))
    assert (theme.accent, theme.background) == ("#112233", load_theme("light").background)


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_printed_theme_reads_back(tmp_path, name):
    (tmp_path / "printed.toml").write_text(theme_text(name))
    assert load_theme(str(tmp_path / "printed.toml")) == load_theme(name)


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ('acent = "#112233"', "'acent'. Did you mean 'accent'"),
        ('accent = "orange"', "accent must be a colour"),
        ("accent = #112233", "not valid TOML"),
        ("classes = []", "two or more"),
        ("wash = 3", "from 0 to 1"),
        ("version = 2", "later cartlib"),
        ('base = "sepia"', "sepia"),
        ('fonts = ["absent.ttf"]', "absent.ttf"),
        ('fonts = ["bad.toml"]', "is not a font"),
        pytest.param(f'fonts = ["{"a" * 300}"]', "no font file", id="long name"),
        pytest.param("wash = " + "9" * 5000, "not valid TOML", id="vast number"),
        pytest.param("classes = " + "[" * 2000, "not valid TOML", id="deep brackets"),
    ],
)
def test_a_mistake_is_named(tmp_path, line, complaint):
    (tmp_path / "bad.toml").write_text(line)
    with pytest.raises(UsageError, match=complaint):
        load_theme(str(tmp_path / "bad.toml"))
