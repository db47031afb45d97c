"""Whole runs, from the command line and from Python."""

import html
import json
import shutil
from datetime import timedelta

import av
import pytest
from lxml import etree
from pptx import Presentation
from publish.support import LESSONS, SMALL, pdf_text, settled

import cartlib
from cartlib import cli
from cartlib.options import FORMATS

ECHO = f"{LESSONS.parents[1] / 'front' / 'little_scenes.py'}:Echo"
MARKUP = LESSONS.parents[1] / "reader" / "inputs" / "markup-names.csv"


def run(*arguments):
    return cli.run(list(map(str, arguments)))


def test_users_text_stays_text_in_every_format(tmp_path, visit):
    title, out = '<b>size</b> // m_2 R&D <5% $title #x "面积" -->\x0b<!--', tmp_path / "out"
    wording = tmp_path / "own.ftl"
    wording.write_text("grow-data = =1+1 </script> R&D <5% --> { $target }", encoding="utf-8")
    table = ("--data", MARKUP, "--target", "label", "--title", title, "--wording", wording, "--speed", 5, "--ask")
    assert run("--scene", "GrowTree", *table, *SMALL, "--format", ",".join(FORMATS), "--out", out) == 0
    title = title.replace("\x0b", " ")
    (manifest,) = out.glob("*.json")
    beats = json.loads(manifest.read_text(encoding="utf-8"))["beats"]
    captions = [beat["caption"] for beat in beats]
    assert "price $" in " ".join(captions) and "=1+1 </script>" in " ".join(captions)

    page = visit(manifest.with_suffix(".html"))
    settled(page, beats[0]["id"])
    assert page.title() == page.inner_text("h1") == title
    shown = page.locator("#transcript li > a").all_text_contents()
    deck = Presentation(manifest.with_suffix(".pptx")).slides
    cues = manifest.with_suffix(".vtt").read_text(encoding="utf-8").strip().split("\n\n")[1:]
    svgs, pages = sorted(manifest.with_suffix("").glob("*.svg")), pdf_text(manifest.with_suffix(".pdf"))
    with av.open(manifest.with_suffix(".mp4")) as video:
        chapters = [chapter["metadata"]["title"] for chapter in video.chapters()]

    def words(text):
        return text.replace(":", " ").split()  # a tag is followed by a colon only in plain text

    for caption, entry, slide, cue, svg, text, chapter in zip(
        captions, shown, deck, cues, svgs, pages, chapters, strict=True
    ):
        assert slide.shapes.title.text == title
        assert words(entry) == words(slide.placeholders[1].text) == words(caption)
        assert words(text) == words(f"{title} {caption}")
        lines = " ".join(cue.split("\n")[2:])
        assert "<" not in lines and html.unescape(lines) == caption
        assert etree.parse(svg).findtext("{*}title") == caption
        assert caption.startswith(chapter)
    solutions = " ".join(pdf_text(manifest.with_suffix(".solutions.pdf")))
    assert title in solutions and "price $ ≤ 2.5" in solutions


def test_a_deck_keeps_the_order_given_and_an_index_the_chapters(tmp_path, visit):
    films = ("--scene", f"{LESSONS}:Plain", "--scene", "Impurity", "--scene", "GrowIris", "--lang", "es", "--stills")
    deck = tmp_path / "tema" / "tema 4.pptx"
    assert run(*films, *SMALL, "--format", "html", "--out", tmp_path / "out", "--deck", deck) == 0
    plain, impurity, iris = (
        json.loads(next((tmp_path / "out").glob(f"{name}*.json")).read_text(encoding="utf-8"))
        for name in ("Plain", "Impurity", "GrowIris")
    )
    titles = [slide.shapes.title.text for slide in Presentation(deck).slides]
    assert titles == [film["title"] for film in (plain, impurity, iris) for _ in film["beats"]]
    assert not list((tmp_path / "out").glob("*.pptx"))

    moved = shutil.move(tmp_path / "out", tmp_path / "en Moodle")
    page = visit(moved / "index.html")
    assert page.title() == "Árboles de decisión"
    assert page.locator("h2").all_inner_texts() == [f"1 {iris['title']}", f"2 {impurity['title']}", "3 Plain"]
    page.locator("a").nth(1).click()
    settled(page, impurity["beats"][0]["id"])


def test_a_users_own_index_is_never_replaced(tmp_path, capsys):
    (tmp_path / "index.html").write_text("mine")
    assert run("--all", "--format", "html", "--out", tmp_path) == 2
    assert "index.html" in capsys.readouterr().err
    assert [file.read_text() for file in tmp_path.iterdir()] == ["mine"]


def test_a_failed_film_leaves_the_old_deck(tmp_path, capsys):
    old = cartlib.animate(scene=ECHO, size="128x72").save(tmp_path / "old.pptx").read_bytes()
    assert run("--scene", f"{LESSONS}:Broken", *SMALL, "--out", tmp_path, "--deck", tmp_path / "old.pptx") == 1
    assert "old.pptx was not written" in capsys.readouterr().err
    assert (tmp_path / "old.pptx").read_bytes() == old


@pytest.mark.parametrize(
    ("kind", "files"),
    [
        ("pptx", ["a.b.pptx"]),
        ("html", ["a.b.html"]),
        ("vtt", ["a.b.vtt"]),
        ("svg", ["a.b"]),
        ("pdf", ["a.b.pdf", "a.b.solutions.pdf", "a.b.student.pdf"]),
    ],
)
def test_save_from_python(kind, files, tmp_path):
    film = cartlib.animate(scene=f"{LESSONS}:Quiz", ask=True, size=(180, 320), fps=5)
    assert film.save(tmp_path / f"a.b.{kind}") == tmp_path / files[0]
    assert sorted(file.name for file in tmp_path.iterdir()) == files


def test_the_iris_page_and_deck_are_small_enough_to_mail(tmp_path):
    assert run("--scene", "GrowIris", "--ask", "--lang", "es", "--format", "html,pptx", "--out", tmp_path) == 0
    for kind in ("html", "pptx"):
        assert (tmp_path / f"GrowIris.es.ask.{kind}").stat().st_size < 10_000_000


def test_an_edited_deck_is_never_replaced(tmp_path, capsys):
    joined = tmp_path / "week.pptx"
    command = ("--scene", ECHO, "--size", "128x72", "--format", "pptx", "--out", tmp_path, "--deck", joined)
    assert run(*command) == run(*command) == 0
    for file in (joined, tmp_path / "Echo.128x72.pptx"):
        edited, scripted = Presentation(file), Presentation(file)
        edited.core_properties.modified += timedelta(minutes=5)
        scripted.slides[0].shapes.title.text = "Week 4"  # which leaves the deck's dates as they were
        for save in (edited.save, scripted.save, Presentation().save, lambda path: path.write_text("not a deck")):
            save(file)
            before = file.read_bytes()
            assert run(*command) == 2
            assert f"{file.name} has been edited" in capsys.readouterr().err
            with pytest.raises(cartlib.UsageError, match="has been edited"):
                cartlib.animate(scene=ECHO).save(file)
            assert file.read_bytes() == before
        file.unlink()
