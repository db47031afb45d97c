"""Categories. "Sí", "sí" and "si" are one of them, under its commonest spelling."""

import re
import unicodedata
from collections.abc import Sequence

from cartlib.datasets.reader.text import GAPS
from cartlib.datasets.spelling import fold

GENOTYPE = re.compile(r"(?:([a-z])\1)+")  # AA, Aa and aa differ


def is_gap(texts: Sequence[str]) -> list[bool]:
    """Among codes such as EU and AS, NA is North America."""
    codes = any(len(text) == 2 and text.isupper() and text not in ("NA", "SI", "SÍ", "NO", "OK") for text in texts)
    return [text.lower() in GAPS and not (codes and text == "NA") for text in texts]


def common_spellings(counts: dict[str, int]) -> dict[str, str]:
    """Each spelling's label."""
    commonest: dict[str, str] = {}
    labels = {}
    for text in sorted(counts, key=lambda each: (-counts[each], each)):
        key = unicodedata.normalize("NFKC", text).casefold().removesuffix(".") or text
        label = commonest.setdefault("si" if key == "sí" else key, text)
        meant = GENOTYPE.fullmatch(key) or (len(key) == 1 and 5 * counts[text] > counts[label])
        labels[text] = text if meant else label
    return labels


def reading_order(label: str) -> tuple[list[str], str]:
    """Alphabetical, with "group 2" before "group 10"."""
    return [part.zfill(20) if part.isdecimal() else part for part in re.split(r"(\d+)", fold(label))], label
