"""Renders the films. See `python render.py --help`."""

import sys

SET_UP = "Run ./run with the same options: it sets everything up. On Windows, see docs/install.md."

if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"cartlib needs Python 3.11 or later. {SET_UP}")

    from importlib.util import find_spec

    from cartlib.cli import main

    needs_nothing = {"-h", "--help", "--list"}.intersection(sys.argv)
    missing = [name for name in ("manim", "av", "fluent", "uharfbuzz", "pandas", "sklearn") if not find_spec(name)]
    if missing and not needs_nothing:
        sys.exit(f"This Python lacks {', '.join(missing)}. {SET_UP}")
    sys.exit(main())
