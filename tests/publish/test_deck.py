"""Decks, as their XML reads and as LibreOffice draws them."""

import io
import posixpath
import re
import zipfile

import av
import numpy as np
from film.support import video_frames
from lxml import etree
from pptx import Presentation
from publish.support import SIZE, alike, image, make, output_of, pdf_page, stills

from cartlib.options import Options
from cartlib.publish.text import escaped

BODY_ROWS = slice(50, 308)  # between the title and the caption


def slides(folder):
    return list(Presentation(folder / "film.pptx").slides)


def media(slide, path):
    return [slide.part.related_part(relation).blob for relation in slide.element.xpath(path)]


def body(picture):
    return np.asarray(image(picture))[BODY_ROWS]


def test_a_clip_runs_from_the_picture_before_to_its_own_and_holds_nothing(quiz):
    lengths, before = [], None
    for slide, still in zip(slides(quiz), stills(quiz), strict=True):
        *poster, picture = media(slide, ".//a:blip/@r:embed")
        assert np.array_equal(body(picture), body(still))
        assert np.ptp(np.asarray(image(picture))[np.r_[:50, 308:360]], axis=(0, 1)).max() == 0  # no title or caption
        for clip in media(slide, ".//a:videoFile/@r:link"):
            frames = video_frames(io.BytesIO(clip))
            assert alike(poster[0], frames[0]) and alike(picture, frames[-1])
            assert before in (None, poster[0])
            with av.open(io.BytesIO(clip)) as container:
                (wait,) = slide.element.xpath(".//p:cTn[.//p:cTn[@presetClass='entr']]/p:stCondLst/p:cond[@delay>0]")
                assert abs(int(wait.get("delay")) - container.duration / 1000) < 2
            lengths.append(len(frames))
        before = picture
    assert lengths == [10, 31, 13, 13]  # only the caption changes at the question, so it has no clip


def test_words_are_editable_and_the_answer_is_only_in_the_notes(quiz):
    first, _, question, *_ = slides(quiz)
    assert first.shapes.title.text.startswith("Año tras año")
    assert first.notes_slide.notes_text_frame.text == "A box.\nIt starts on the left."
    assert question.placeholders[1].text == "Where next?"
    assert b"Eastwards" not in question.part.blob
    assert "Answer: Eastwards." in question.notes_slide.notes_text_frame.text
    assert first.element.xpath(".//p:pic//p:cNvPr/@descr") == ["A box.", "A box."]
    assert [etree.QName(shape.element).localname for shape in first.shapes] == ["pic", "pic", "sp", "cxnSp", "sp"]


def test_the_package_is_what_powerpoint_requires(quiz):
    with zipfile.ZipFile(quiz / "film.pptx") as package:
        names = package.namelist()
        parts = {name: etree.fromstring(package.read(name)) for name in names if name.endswith((".xml", ".rels"))}
    assert len(set(names)) == len(names)
    typed = {entry.get("Extension") or entry.get("PartName") for entry in parts["[Content_Types].xml"]}
    assert all(f"/{name}" in typed or name.rpartition(".")[2] in typed for name in names)
    for name, part in parts.items():
        folder, file = posixpath.split(name)
        relations = parts.get(posixpath.join(folder, "_rels", f"{file}.rels"), [])
        assert all(posixpath.normpath(posixpath.join(folder, each.get("Target"))) in names for each in relations)
        used = part.xpath("//@*[contains(namespace-uri(), 'relationships')][. != '']")
        assert set(used) <= {each.get("Id") for each in relations}
    order = ["sldMasterIdLst", "notesMasterIdLst", "sldIdLst", "sldSz", "notesSz", "defaultTextStyle", "extLst"]
    assert [etree.QName(child).localname for child in parts["ppt/presentation.xml"]] == order
    for slide in slides(quiz):
        shapes, steps = slide.element.xpath(".//p:cNvPr/@id"), slide.element.xpath(".//p:cTn/@id")
        assert len(set(shapes)) == len(shapes) and len(set(steps)) == len(steps)
        clips = slide.element.xpath(".//p:pic[.//a:videoFile]//p:cNvPr/@id")
        assert slide.element.xpath(".//p:video[.//p:cond/@delay='0']//p:spTgt/@spid") == clips
        assert set(slide.element.xpath(".//p:spTgt/@spid")) <= set(shapes)
        assert not slide.element.xpath(".//p:cTn[@nodeType='clickEffect']")


def test_libreoffice_shows_each_finished_picture_and_long_text_fits_in_a_wide_font(quiz, tmp_path):
    deck = Presentation(quiz / "film.pptx")
    for slide in deck.slides:
        for shape in slide.placeholders:
            for run in (run for paragraph in shape.text_frame.paragraphs for run in paragraph.runs):
                run.font.name = "DejaVu Sans"
    deck.save(tmp_path / "wide.pptx")
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    output_of("soffice", profile, "--headless", "--convert-to", "pdf", "--outdir", tmp_path, tmp_path / "wide.pptx")
    for number, still in enumerate(stills(quiz), 1):
        assert alike(body(still), body(pdf_page(tmp_path / "wide.pdf", number)))
    layout = output_of("pdftotext", "-f", 2, "-l", 2, "-bbox-layout", tmp_path / "wide.pdf", "-").decode()
    lines = [tuple(map(float, box)) for box in re.findall(r'<line .*?xMax="(.*?)" yMax="(.*?)"', layout)]
    assert len(lines) == 3
    assert lines[0][0] < 531 and all(right < 921 and bottom < 535 for right, bottom in lines)


def test_stills_of_a_part_without_captions(quiz, tmp_path):
    make("Quiz", tmp_path, "pptx", options=Options(captions=False, theme="light"), stills=True, beats="move:reveal")
    assert [[shape.shape_type.name for shape in slide.shapes] for slide in slides(tmp_path)] == [
        ["PICTURE", "PLACEHOLDER"]
    ] * 2
    assert image(slides(tmp_path)[0].shapes[0].image.blob).getpixel((0, 0)) == (255, 255, 255)


def test_a_plain_scene_is_shown_whole(plain):
    for slide, still in zip(slides(plain), stills(plain), strict=True):
        top = slide.shapes[-1]
        assert np.array_equal(image(top.image.blob), image(still))
        assert abs(top.width / top.height - SIZE[0] / SIZE[1]) < 1e-6


def test_any_character_can_be_made_safe_for_xml():
    safe = escaped("".join(map(chr, range(0x110000))))
    assert etree.fromstring(f'<a b="{safe}">{safe}</a>').text.endswith("\U0010ffff")
