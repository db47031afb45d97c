"""What the player and the index share: a page in the film's theme that carries its own font."""

import base64
import html
from pathlib import Path

import uharfbuzz as hb

from cartlib.film.delivery import signature
from cartlib.options import Options
from cartlib.paths import DATA
from cartlib.publish.text import escaped, filled, template
from cartlib.theme import load_theme, rgb

_ROLES = ("background", "panel", "line", "text", "muted", "accent")
_WRITTEN_BY_SCRIPT = "0123456789/.,× "


def data_url(kind: str, content: bytes) -> str:
    return f"data:{kind};base64,{base64.b64encode(content).decode()}"


def web_page(file: Path, title: str, options: Options, style: str, body: str, scripts: str = "") -> bytes:
    theme = load_theme(options.theme)
    letters = {*html.unescape(body), *_WRITTEN_BY_SCRIPT}
    faces = [("Film", 400, DATA / "fonts/Inter-Regular.otf"), ("Film", 700, DATA / "fonts/Inter-Bold.otf")]
    faces += [(f"Fallback{number}", 400, font) for number, font in enumerate(theme.fonts)]
    settings = {role: getattr(theme, role) for role in _ROLES} | {
        "scheme": "dark" if sum(rgb(theme.background)) < sum(rgb(theme.text)) else "light",
        "fonts": ", ".join(dict.fromkeys(family for family, _, _ in faces)),
    }
    variables = "".join(f"--{name}: {value}; " for name, value in settings.items())
    return filled(
        "page.html",
        lang=options.lang.replace("_", "-"),
        signature=signature(file),
        title=escaped(title),
        style=f":root {{ {variables}}}\n{template('page.css')}{template(style)}",
        fonts="\n".join(_font_face(*face, letters) for face in faces),
        body=body,
        scripts=scripts,
    ).encode()


def _font_face(family: str, weight: int, file: Path, letters: set[str]) -> str:
    wanted = hb.SubsetInput()
    wanted.unicode_set.update(map(ord, letters))
    source = data_url("font/otf", hb.subset(hb.Face(hb.Blob.from_file_path(str(file))), wanted).blob.data)
    return f"@font-face {{ font-family: {family}; font-weight: {weight}; src: url({source}); }}"
