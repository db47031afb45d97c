"""The files that the films of one run share: the deck and the index."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from cartlib.batch import Outcome
from cartlib.catalogue import CATALOGUE
from cartlib.errors import notice
from cartlib.film.delivery import deliver_bytes
from cartlib.options import Output, chosen


def check(output: Output, films: int) -> None:
    """Refuses, before anything is drawn, what `bind` could not write."""
    if output.deck:
        from cartlib.publish.deck import check_deck

        check_deck(output.deck)
    if _has_index(output, films):
        from cartlib.publish.index import check_index

        check_index(output.folder)


def bind(outcomes: Sequence[Outcome]) -> Iterator[Path]:
    """Takes the outcomes in the order that the films were given. A deck or index with a film missing is not written."""
    output = outcomes[0].job.output
    has_index = _has_index(output, len(outcomes))
    if any(outcome.status for outcome in outcomes):
        if output.deck or has_index:
            notice(f"{output.deck or 'The index'} was not written, because a film failed.")
        return
    if output.deck:
        from cartlib.publish.deck import deck_bytes

        yield deliver_bytes(
            deck_bytes([each.edition.section for each in outcomes if each.edition.section]), output.deck
        )
    if has_index:
        from cartlib.publish.index import write_index

        cards = [each.edition.card for each in sorted(outcomes, key=_chapter) if each.edition.card]
        # A plain Manim scene is given no language or theme.
        options = max((each.job.options for each in outcomes), key=lambda options: len(chosen(options)))
        yield write_index(output.folder, cards, options)


def _has_index(output: Output, films: int) -> bool:
    return "html" in output.formats and films > 1


def _chapter(outcome: Outcome) -> int:
    """Users' own scenes come last."""
    return (*CATALOGUE, outcome.job.entry).index(outcome.job.entry)
