"""Renders the films. See `python render.py --help`."""

import sys
from importlib.util import find_spec

# What Manim does not bring along itself.
NEEDED = (
    "manim",
    "typst",
    "babel",
    "charset_normalizer",
    "fluent",
    "imageio",
    "pandas",
    "pptx",
    "python_calamine",
    "sklearn",
    "uharfbuzz",
)

if __name__ == "__main__":
    missing = [name for name in NEEDED if not find_spec(name)]
    if missing:
        print(f"error: this Python lacks {', '.join(missing)}.", file=sys.stderr)
        print(
            "Use ./run with the same options: it sets everything up. For Windows, see docs/install.md.", file=sys.stderr
        )
        sys.exit(2)

    from cartlib.cli import main

    sys.exit(main())
