"""Text files as editors and spreadsheets save them."""

import math
import re
from pathlib import Path

from charset_normalizer import from_path

from cartlib.errors import UsageError

ENCODINGS = ["utf_8", "utf_16", "cp1252"]  # unrestricted guessing garbles short files
_BEFORE_VALUE = re.compile(r"^[ \t\xa0]*([-.\w]+[ \t\xa0]*=[ \t\xa0]?)?", re.MULTILINE)


def read_text(path: Path, advice: str = "Save it as UTF-8.") -> str:
    # The library's own ranking suits prose: in a table it takes UTF-8's "−" for "âˆ’", and symbols for noise.
    readings = from_path(path, cp_isolation=ENCODINGS, threshold=math.inf)
    if not readings:
        raise UsageError(f"'{path.name}' is not text in UTF-8, UTF-16 or Windows-1252. {advice}")
    text = str(min(readings, key=lambda reading: ENCODINGS.index(reading.encoding)))
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def read_settings(path: Path) -> str:
    """A file of `key = value` lines. Before the value, a tab or a pasted no-break space is the space it looks like."""
    return _BEFORE_VALUE.sub(lambda start: re.sub(r"\s", " ", start[0]), read_text(path))
