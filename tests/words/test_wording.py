import random
import re

import pytest
from fluent.syntax import ast
from layout import walk

from cartlib.catalogue import CATALOGUE
from cartlib.errors import UsageError
from cartlib.locales import LANGUAGES, Words, wording_text
from cartlib.locales.files import AGREEMENT, bundled_files, entries, parse_bundled
from cartlib.locales.numbers import Numbers


def parts(file):
    resource = parse_bundled(file)
    assert not [junk.content for junk in resource.body if isinstance(junk, ast.Junk)]
    keys = {key for key, _ in entries(resource)}
    return keys | {f"{key}.{part.id.name}" for key, entry in entries(resource) for part in entry.attributes}


@pytest.fixture
def wording(tmp_path):
    def write(text, encoding="utf-8"):
        file = tmp_path / "curso.ftl"
        file.write_bytes(text.encode(encoding))
        return file

    return write


@pytest.mark.parametrize("stem", bundled_files("en"))
def test_both_languages_have_every_text(stem):
    assert parts(bundled_files("en")[stem]) == parts(bundled_files("es")[stem]) - AGREEMENT


@pytest.mark.parametrize("stem", sorted(bundled_files("es").keys() - {"common"}))
def test_spanish_texts_use_the_terms_that_a_course_can_swap(stem):
    lines = bundled_files("es")[stem].read_text(encoding="utf-8").splitlines()
    assert not [line for line in lines if re.search(r"^[^#]*\b(cortes?|exactitud)\b", line, re.IGNORECASE)]


def test_nouns_agree_in_number_and_gender():
    words = Words("es")
    words.call_rows("iris")
    assert (words.rows(1), words.rows(3), words("label-wrong")) == ("1 flor", "3 flores", "mal clasificada")
    words.call_rows("points")
    assert (words.rows(12345), words("label-wrong")) == ("12\u202f345 puntos", "mal clasificado")


@pytest.mark.parametrize("lang", LANGUAGES)
def test_printed_wording_reads_back_and_changes_nothing(wording, lang):
    file = wording(wording_text([entry.name for entry in CATALOGUE], lang))
    assert walk("GrowIris", lang=lang, wording=file) == walk("GrowIris", lang=lang)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_course_keeps_only_what_it_changes(wording, encoding):
    lines = [
        "-split = split",
        "decimal-mark = ,",
        "iris-column-petal-width = anchura del pétalo",
        "iris-row = lirio",
        "    .plural = lirios",
        "    .gender = masculine",
    ]
    film = walk("GrowIris", lang="es", max_depth=2, wording=wording("\r\n".join(lines), encoding))
    assert film.beats["split-2"].lines[0] == "Split 2: Con anchura del pétalo ≤ 1,75, la ganancia es 0,390."
    assert film.beats["split-2"].notes[0].startswith("Deja 54 lirios a un lado y 46 al otro.")
    assert {"anchura del pétalo (cm)", "¿anchura del pétalo ≤ 0,8?", "mal clasificado"} <= set(film.texts["split-2"])


def test_a_regional_code_speaks_its_language():
    assert Words("es-MX")("yes") == "sí"


def test_a_third_language_can_start_from_the_spanish(wording):
    file = wording(wording_text(["GrowIris"], "es").replace("Un árbol crece", "Unha árbore medra"))
    assert Words("gl", file)("grow-title") == "Unha árbore medra: primero, el mejor corte"


def test_a_third_language_has_its_own_plurals_and_helpers(wording):
    text = "-leaf = liś\nlabel-leaves = { $count ->\n [one] { -leaf }ć\n [few] { -leaf }cie\n *[many] { -leaf }ci\n }"
    words = Words("pl", wording(text))
    assert [words("label-leaves", count=count) for count in (1, 3, 5)] == ["liść", "liście", "liści"]
    assert words("yes") == "yes"


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("grow-titel = Hola", "unknown key 'grow-titel'. Did you mean 'grow-title'"),
        ("grow-data = { $cuont } flores", r"unknown placeholder '\$cuont'"),
        ("grow-data = { -splot }", "unknown placeholder '-splot'"),
        ("grow-data = Hola\n    .nota = x", "no part '.nota'"),
        ("\n\ngrow-data: Hola", "line 3"),
        ("grow-data = { grow-data }", "grow-data"),
        ('grow-data = Hola { "\\UFFFFFF" }', "no character"),
        pytest.param("grow-data = " + "{" * 2000, "too many braces", id="deep braces"),
        ("grow-data = " + "muy largo " * 30, "beat 'data'.*too long"),
    ],
)
def test_a_mistake_is_named(wording, text, complaint):
    with pytest.raises(UsageError, match=complaint):
        walk("GrowIris", max_depth=1, wording=wording(text))


def test_tabs_and_pasted_spaces_lay_out_a_file_as_spaces_do(wording):
    words = Words("es", wording("table-row\xa0=\xa0alumno\n\t.plural\t= los\xa0alumnos\npercent-sign = \xa0%"))
    assert (words("table-row"), words("table-row.plural")) == ("alumno", "los\xa0alumnos")
    assert words.numbers.percent(0.5) == "50\xa0%"


def test_a_damaged_file_is_read_or_refused(wording):
    chance, source = random.Random(0), bundled_files("es")["common"].read_text(encoding="utf-8")
    refused = 0
    for _ in range(25):
        place = chance.randrange(len(source))
        try:
            Words("es", wording(source[:place] + chance.choice('{}$-*["\n') + source[place + chance.randrange(9) :]))
        except UsageError:
            refused += 1
    assert 0 < refused < 25


@pytest.mark.parametrize(
    ("method", "value", "printed"),
    [
        ("exact", 2.5e-6, "2.5e−6"),
        ("exact", 4.95, "4.95"),
        ("exact", 2021.5, "2021.5"),
        ("exact", -120000.0, "−120\u202f000"),
        ("score", 0.0625, "0.063"),
        ("score", 0.00004, "4e−5"),
        ("score", 138.0, "138.0"),
        ("fixed", -0.0001, "0.000"),
        ("short", 1234.56, "1235"),
        ("scientific", -0.025, "−2.5e−2"),
        ("compact", 1234567.0, "1\u202f234\u202f567"),
        ("compact", 12345678.0, "1.23e7"),
        ("brief", 123456.0, "1.23e5"),
        ("brief", 0.0005, "5e−4"),
        ("brief", 0.0, "0"),
        ("percent", 0.999, "99.9%"),
        ("percent", 1.0, "100%"),
    ],
)
def test_numbers(method, value, printed):
    assert getattr(Numbers(), method)(value) == printed


def test_a_printed_threshold_is_the_threshold():
    chance = random.Random(0)
    for _ in range(500):
        value = chance.uniform(-1, 1) * 10 ** chance.randint(-20, 20)
        assert float(Numbers().exact(value).replace("−", "-").replace("\u202f", "")) == value
