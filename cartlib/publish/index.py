"""The page that lists several films' players."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from cartlib.errors import UsageError
from cartlib.film.delivery import deliver_bytes, is_ours
from cartlib.locales import Words
from cartlib.options import Options
from cartlib.publish.text import escaped, filled
from cartlib.publish.web import data_url, web_page

NAME = "index.html"


class Card(NamedTuple):
    page: str
    title: str
    opening: str
    steps: int
    seconds: int
    thumbnail: bytes  # WebP


def check_index(folder: Path) -> None:
    file = folder / NAME
    if file.exists() and not is_ours(file):
        raise UsageError(f"cartlib did not write {file}, and will not replace it. Choose another folder with --out.")


def write_index(folder: Path, cards: Sequence[Card], options: Options) -> Path:
    check_index(folder)
    words = Words(options.lang, options.wording)
    items = "".join(
        filled(
            "card.html",
            link=quote(card.page),
            thumbnail=data_url("image/webp", card.thumbnail),
            number=number,
            title=escaped(card.title),
            opening=escaped(card.opening),
            length=escaped(words("player-length", steps=card.steps, seconds=card.seconds)),
        )
        for number, card in enumerate(cards, 1)
    )
    title, summary = words("player-index-title"), words("player-index-summary", count=len(cards))
    body = f"<main>\n<h1>{escaped(title)}</h1>\n<p>{escaped(summary)}</p>\n<ol>\n{items}</ol>\n</main>"
    return deliver_bytes(web_page(folder / NAME, title, options, "index.css", body), folder / NAME)
