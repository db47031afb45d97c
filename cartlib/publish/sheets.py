"""A film's questions on paper: a sheet for students and one with the solutions, set by Typst."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import typst

from cartlib.errors import notice
from cartlib.film.delivery import private_folder, writing
from cartlib.film.manifest import Manifest
from cartlib.film.picture import Picture
from cartlib.film.sizes import Size
from cartlib.locales import Words
from cartlib.paths import DATA
from cartlib.publish.placement import height_above_caption
from cartlib.publish.svg import svg_bytes
from cartlib.publish.text import one_line, template
from cartlib.theme import load_theme


def write_sheets(pdf: Path, manifest: Manifest, pictures: Sequence[Picture], size: Size) -> None:
    options, beats = manifest.options, [timed.beat for timed in manifest.beats]
    if not any(beat.question for beat in beats):
        notice(f"{manifest.scene} asks no question in these beats, so it has no sheets.")
        return
    words, paper = Words(options.lang, options.wording), load_theme("light")
    fonts = [DATA / "fonts", *(font.parent for font in load_theme(options.theme).fonts)]
    with private_folder() as folder, writing(pdf):

        def figure(position: int) -> dict[str, str]:
            picture, file = pictures[position], folder / f"{position}.svg"
            file.write_bytes(svg_bytes(picture.without_overlay(), size, height_above_caption(manifest, picture, size)))
            return {"file": file.name, "caption": one_line(beats[position].caption)}

        questions: list[dict[str, Any]] = []
        for position, beat in enumerate(beats):
            if beat.question:
                reveal = next((later for later in range(position, len(beats)) if not beats[later].question), None)
                questions.append(
                    {
                        "label": words("player-sheet-question", number=len(questions) + 1),
                        "prompt": one_line(beat.headline),
                        "detail": one_line(beat.detail),
                        "choices": list(map(one_line, beat.question.choices)),
                        "answer": one_line(beat.question.answer),
                        "notes": list(map(one_line, beat.notes)),
                        "figure": figure(position),
                        "reveal": None if reveal is None else figure(reveal),
                    }
                )
        (folder / "sheet.typ").write_text(template("sheet.typ"), encoding="utf-8")
        for kind in ("student", "solutions"):
            # The words travel as data, so Typst never reads them as markup.
            sheet = {
                "solved": kind == "solutions",
                "title": one_line(manifest.title),
                "lang": options.lang.replace("_", "-").split("-")[0],
                "words": {key: words(f"player-sheet-{key}") for key in ("name", "reveal")}
                | {"kind": words(f"player-sheet-{kind}"), "answer": words("player-answer")},
                "colours": {role: getattr(paper, role) for role in ("text", "muted", "accent", "line", "panel")},
                "questions": questions,
            }
            (folder / "sheet.json").write_text(json.dumps(sheet), encoding="utf-8")
            document = typst.compile(str(folder / "sheet.typ"), font_paths=list(map(str, fonts)))
            pdf.with_suffix(f".{kind}.pdf").write_bytes(document)
