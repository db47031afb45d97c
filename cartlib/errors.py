"""What the user is told: the one exception that means "you can fix this", and notices."""

import errno
import sys
from collections.abc import Iterable
from difflib import get_close_matches

OUT_OF_MEMORY = "Memory ran out. Close other programs, or use a smaller --size or table."
IF_NO_MEMORY = "If memory ran out, use a smaller --size."
# Python has no class for these, which are how a cap on memory stops a thread or a library.
_SIGNS_OF_NO_MEMORY = ("can't start new thread", "can't allocate lock", "failed to map segment", "cannot map zero-fill")


class UsageError(ValueError):
    """A user's mistake. Its message is one or two lines that name the cause and the fix."""


def suggestion(name: str, known: Iterable[str]) -> str:
    """A sentence that offers the known name nearest to a misspelt one, or nothing if none is near."""
    spellings = {candidate.casefold(): candidate for candidate in known}
    nearest = get_close_matches(name.casefold(), spellings, n=1, cutoff=0.5)
    return f" Did you mean '{spellings[nearest[0]]}'?" if nearest else ""


def is_out_of_memory(error: BaseException | None) -> bool:
    if error is None:
        return False
    return (
        isinstance(error, MemoryError)
        or (isinstance(error, OSError) and error.errno == errno.ENOMEM)
        or (isinstance(error, RuntimeError | ImportError) and any(sign in str(error) for sign in _SIGNS_OF_NO_MEMORY))
        or is_out_of_memory(error.__cause__ or error.__context__)
    )


def notice(message: str) -> None:
    print(message, file=sys.stderr)
