"""Users' words, made safe for files that are markup."""

import html
import re
from pathlib import Path
from string import Template

TEMPLATES = Path(__file__).with_name("templates")


def one_line(text: str) -> str:
    """Control characters become spaces, as they do in a frame, and so does all else that XML cannot hold."""
    return re.sub("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]", " ", text)


def escaped(text: str) -> str:
    return html.escape(one_line(text))


def template(name: str) -> str:
    return (TEMPLATES / name).read_text(encoding="utf-8")


def filled(name: str, /, **markup: object) -> str:
    """The values go in as they are, so text must be `escaped` first."""
    return Template(template(name)).substitute(markup)
