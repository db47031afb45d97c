"""SVG and PDF, drawn by Chromium and Poppler."""

import shutil

import pytest
from publish.support import SIZE, alike, make, output_of, pdf_page, pdf_text, stills

from cartlib.options import Options


@pytest.mark.parametrize("film", ["quiz", "plain"])
def test_vector_stills_match_the_pngs(film, request, visit):
    folder = request.getfixturevalue(film)
    page = visit(stills(folder, "svg")[0], viewport=dict(zip(("width", "height"), SIZE, strict=True)))
    for number, (png, svg) in enumerate(zip(stills(folder), stills(folder, "svg"), strict=True), 1):
        page.goto(svg.as_uri())
        assert png.stem == svg.stem
        assert alike(png, page.screenshot())
        assert alike(png, pdf_page(folder / "film.pdf", number))


def test_only_an_image_is_stored_as_pixels(quiz):
    assert [svg.read_text(encoding="utf-8").count("<image") for svg in stills(quiz, "svg")] == [0, 1, 1, 1, 1]
    listed = output_of("pdfimages", "-list", quiz / "film.pdf").decode().splitlines()[2:]
    assert {line.split()[0] for line in listed} == {"2", "3", "4", "5"}


def test_the_pdf_can_be_searched(quiz):
    pages = pdf_text(quiz / "film.pdf")
    assert len(pages) == 5
    assert pages[0] == "Año tras año, un árbol que crece: la mejor pregunta primero A box."


def test_only_the_solutions_have_the_answer(quiz):
    (student,), (solutions,) = (pdf_text(quiz / f"film.{kind}.pdf") for kind in ("student", "solutions"))
    assert "Where next?" in student and "Where next?" in solutions
    assert "Eastwards." in solutions and "Onwards." in solutions
    assert "Eastwards" not in student and "Onwards" not in student
    assert "Eastwards" not in " ".join(pdf_text(quiz / "film.pdf")) + (quiz / "film.vtt").read_text(encoding="utf-8")


def test_a_part_starts_afresh_and_clears_only_our_old_stills(quiz, tmp_path, capsys):
    shutil.copytree(quiz / "film", tmp_path / "film")
    shutil.copy(stills(quiz, "svg")[0], tmp_path / "film" / "mine.svg")
    make("Quiz", tmp_path, "svg", "pdf", "vtt", options=Options(ask=True), beats="reveal:end")
    assert [svg.stem for svg in stills(tmp_path, "svg")] == ["01-reveal", "02-end", "mine"]
    assert alike(stills(quiz)[3], pdf_page(tmp_path / "film.pdf", 1))
    assert "00:00:00.000 --> 00:00:01.900\nOnwards." in (tmp_path / "film.vtt").read_text(encoding="utf-8")
    assert "asks no question" in capsys.readouterr().err
    assert [pdf.name for pdf in tmp_path.glob("*.pdf")] == ["film.pdf"]
