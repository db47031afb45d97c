"""One name, however it is typed."""

import unicodedata


def fold(name: str) -> str:
    """A name without its case, accents or choice of word separator."""
    letters = (letter for letter in unicodedata.normalize("NFKD", name) if not unicodedata.combining(letter))
    return " ".join("".join(letters).casefold().replace("_", " ").split())
