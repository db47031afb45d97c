"""What the user is told: the one exception that means "you can fix this", and notices."""

import sys
from collections.abc import Iterable
from difflib import get_close_matches


class UsageError(ValueError):
    """A user's mistake. Its message is one or two lines that name the cause and the fix."""


def suggestion(name: str, known: Iterable[str]) -> str:
    """A sentence that offers the known name nearest to a misspelt one, or nothing if none is near."""
    spellings = {candidate.casefold(): candidate for candidate in known}
    nearest = get_close_matches(name.casefold(), spellings, n=1, cutoff=0.5)
    return f" Did you mean '{spellings[nearest[0]]}'?" if nearest else ""


def notice(message: str) -> None:
    print(message, file=sys.stderr)
