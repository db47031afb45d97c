"""Text files as editors and spreadsheets save them."""

from pathlib import Path

from charset_normalizer import from_path

from cartlib.errors import UsageError

ENCODINGS = ["utf_8", "utf_16", "cp1252"]  # unrestricted guessing garbles short files


def read_text(path: Path) -> str:
    match = from_path(path, cp_isolation=ENCODINGS, threshold=1.0).best()
    if match is None:
        raise UsageError(f"{path} is not a text file. Save it as UTF-8.")
    return str(match).removeprefix("\ufeff")
