"""Messages in one language, with a user's wording laid over ours."""

from numbers import Integral, Real
from pathlib import Path
from typing import Any

import numpy as np
from babel import Locale
from fluent.runtime import FluentBundle
from fluent.runtime.resolver import CurrentEnvironment, Pattern, ResolverEnvironment
from fluent.runtime.types import FluentType

from cartlib.errors import UsageError
from cartlib.locales.files import LANGUAGES, bundled_files, entries, language_of, parse_bundled, read_wording
from cartlib.locales.numbers import Numbers


class _Count(FluentType, int):
    """Selects a plural like an integer, and prints our way."""

    printed: str

    def format(self, locale: Locale) -> str:
        return self.printed


def _capitalise(text: str) -> str:
    return text[:1].upper() + text[1:]


class Words:
    """`words("key", count=3)` is a message, and `words("key.detail")` one of its parts.

    Integers select plurals, floats print to three decimals and booleans select [yes] or [no].
    """

    def __init__(self, lang: str = "en", wording: Path | None = None) -> None:
        if language_of(lang) not in LANGUAGES and wording is None:
            raise UsageError(f"cartlib speaks en and es. For '{lang}', translate --print-wording and give --wording.")
        self.lang, self.wording = lang, wording
        self._unread = bundled_files(lang)
        functions: dict[str, Any] = {"CAP": _capitalise, "ROWS": self.rows}
        self._bundle = FluentBundle([language_of(lang), "en"], functions=functions, use_isolating=False)
        self._noun: dict[str, str] = {}
        self.overridden: set[str] = set()
        if wording:
            theirs = read_wording(wording, lang)
            self._bundle.add_resource(theirs)
            self.overridden = {key for key, _ in entries(theirs)}
        for stem in list(self._unread) if wording else ["common"]:
            self._read(stem)
        self.numbers = Numbers(self("decimal-mark"), self("percent-sign"))
        self.call_rows("table")

    def call_rows(self, glossary: str) -> None:
        """From here on, a row is what this glossary calls it: a flower, a patient."""
        key = f"{glossary}-row"
        self._noun = {"row": self(key), "rows": self(f"{key}.plural"), "gender": self(f"{key}.gender")}

    def rows(self, count: int) -> str:
        return self("rows-counted", count=count)

    def has(self, key: str) -> bool:
        return self._pattern(key) is not None

    def __call__(self, key: str, /, **values: object) -> str:
        pattern = self._pattern(key)
        if pattern is None:
            raise KeyError(f"no '{self.lang}' wording for '{key}'")
        given = self._noun | {name: self._argument(value) for name, value in values.items()}
        errors: list[Exception] = []
        try:  # not through `format_pattern`, which would turn our counts into its own and group 5320 as "5.320"
            text = pattern(ResolverEnvironment(self._bundle, errors, current=CurrentEnvironment(given)))
        except (ValueError, RecursionError) as error:  # a text that is too long, or refers to itself
            errors.append(error)
        if errors and self.wording:
            raise UsageError(f"{self.wording}: cannot fill in '{key}': {errors[0]}.")
        if errors:
            raise KeyError(f"cannot fill in '{key}': {errors[0]}")
        return str(text).replace("\n", " ")

    def _argument(self, value: object) -> object:
        if isinstance(value, bool | np.bool_):
            return "yes" if value else "no"
        if isinstance(value, Integral):
            count = _Count(int(value))
            count.printed = self.numbers.fixed(int(value), 0)
            return count
        return self.numbers.score(float(value)) if isinstance(value, Real) else value

    def _read(self, stem: str) -> None:
        if file := self._unread.pop(stem, None):
            self._bundle.add_resource(parse_bundled(file))

    def _pattern(self, key: str) -> Pattern | None:
        name, _, part = key.partition(".")
        self._read(name.split("-")[0])
        if not self._bundle.has_message(name):
            return None
        try:
            message = self._bundle.get_message(name)
        except ValueError:  # Fluent decodes a text's escapes only now
            raise UsageError(
                f"{self.wording}: '{name}' has a \\U escape that is no character. Type the letter."
            ) from None
        return message.attributes.get(part) if part else message.value
