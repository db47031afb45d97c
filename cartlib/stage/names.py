"""A table's columns, classes and splits in words."""

import math
import re
import unicodedata
from difflib import get_close_matches
from functools import lru_cache
from weakref import WeakKeyDictionary

import numpy as np

from cartlib.datasets import Dataset
from cartlib.errors import UsageError
from cartlib.locales import Words
from cartlib.tree import Split

LONGEST_NAME = 34  # in letters; two such names and a sentence still fit a caption
LONGEST_LIST = 1.5  # of categories, in names
_WHOLE_DAYS: WeakKeyDictionary[Dataset, dict[int, bool]] = WeakKeyDictionary()


@lru_cache(maxsize=4096)
def slug(name: str) -> str:
    """A name as it is spelt in a wording key, which can hold only ASCII."""
    bare = "".join(c for c in unicodedata.normalize("NFKD", name.casefold()) if not unicodedata.combining(c))
    spelt = "".join(c if c.isascii() or not c.isalnum() else f" u{ord(c):x} " for c in bare)
    return "-".join(re.findall("[a-z0-9]+", spelt))


def abridged(name: str, longest: int = LONGEST_NAME) -> str:
    tail = min(10, longest // 3)
    return name if len(name) <= longest else f"{name[: longest - tail - 1]}…{name[-tail:]}"


def _whole_days(data: Dataset, feature: int) -> bool:
    known = _WHOLE_DAYS.setdefault(data, {})
    if feature not in known:
        known[feature] = not (data.X[:, feature] % 1 > 0).any()
    return known[feature]


def date(days: float) -> str:
    # An axis's margin may pass the year 9999, where Python's own dates end.
    return str(np.datetime64(round(days * 86400), "s")).replace("T", " ").removesuffix(" 00:00:00")


class Names:
    def __init__(self, data: Dataset, words: Words, longest: int = LONGEST_NAME) -> None:
        self.data, self.words, self.longest = data, words, longest

    def _key(self, kind: str, name: str) -> str:
        return f"{self.data.glossary or 'table'}-{kind}-{slug(name)}"

    def _look_up(self, kind: str, name: str, part: str = "") -> str | None:
        key = self._key(kind, name) + part
        return self.words(key) if self.words.has(key) else None

    def _column(self, feature: int | None) -> str:
        return self.data.target if feature is None else self.data.features[feature].name

    def feature(self, feature: int | None) -> str:
        """None is the target."""
        return abridged(self._look_up("column", self._column(feature)) or self._column(feature), self.longest)

    def short(self, feature: int) -> str:
        return abridged(self._look_up("column", self._column(feature), ".short") or self.feature(feature), self.longest)

    def axis(self, feature: int | None) -> str:
        unit = self._look_up("column", self._column(feature), ".unit")
        return self.words("with-unit", name=self.feature(feature), unit=unit) if unit else self.feature(feature)

    def label(self, index: float) -> str:
        """A class's name; in regression, the number."""
        if self.data.classes is None:
            return self.words.numbers.compact(index, self._target_digits())
        name = self.data.classes[int(index)]
        return abridged(self._look_up("class", name) or name, self.longest)

    def _target_digits(self) -> int:
        """Enough to tell leaves apart even when the target is a year or has a large offset."""
        sample = self.data.y[:: max(1, len(self.data) // 1000)]
        spread, size = float(sample.max() - sample.min()), float(abs(sample).max())
        return 3 + (len(str(int(size / spread))) - 1 if spread else 0)

    def value(self, feature: int, value: float) -> str:
        column = self.data.features[feature]
        if column.levels:
            return abridged(column.levels[int(value)], self.longest)
        if column.is_date:  # among whole days, "up to noon on the 19th" is "up to the 19th"
            return date(math.floor(value) if _whole_days(self.data, feature) else value)
        mostly_zeros = abs(value) >= 1e9 and float(f"{value:.5g}") == value
        return self.words.numbers.scientific(value) if mostly_zeros else self.words.numbers.exact(value)

    def criterion(self, criterion: str) -> str:
        return self.words(f"criterion-{criterion.replace('_', '-')}")

    def criterion_phrase(self, criterion: str) -> str:
        """As it stands in a sentence: "el índice de Gini"."""
        return self.criterion(f"{criterion}-phrase")

    def rule(self, split: Split, *, short: bool = False, answer: bool = True) -> str:
        """What is true of the rows that give this answer: "petal width ≤ 0.8"."""
        words, feature = self.words, (self.short if short else self.feature)(split.feature)
        if split.categories is not None:
            levels = self._levels(split.feature, sorted(split.categories))
            rule = words("rule-category" if answer else "rule-not-category", feature=feature, levels=levels)
        elif split.threshold is not None:
            threshold = self.value(split.feature, split.threshold)
            rule = words("rule-threshold" if answer else "rule-above", feature=feature, threshold=threshold)
        else:
            return words("rule-missing" if answer else "rule-present", feature=feature)
        return words("rule-or-missing", rule=rule) if split.missing_left == answer else rule

    def opening(self, text: str) -> str:
        """For the start of a sentence. Our own names take a capital, and a user's stay as typed."""
        return text[:1].upper() + text[1:] if self.data.glossary else text

    def question(self, split: Split, *, short: bool = True) -> str:
        return self.words("question", rule=self.rule(split, short=short))

    def _levels(self, feature: int, levels: list[int]) -> str:
        names = [self.value(feature, level) for level in levels]
        if len(names) == 1:
            return names[0]
        room = LONGEST_LIST * self.longest
        if len(", ".join(names)) > room:
            names = [abridged(name, max(2 * self.longest // 3, 8)) for name in names]
        if len(", ".join(names[:-1])) <= room:  # "or 1 more" would be little shorter than the name
            return self.words("list-or", first=", ".join(names[:-1]), last=names[-1])
        listed = max(count for count in range(1, len(names)) if len(", ".join(names[:count])) <= room)
        return self.words("list-more", first=", ".join(names[:listed]), count=len(names) - listed)

    def check_wording(self) -> None:
        """A wording file may name columns of other tables too, so only a near miss counts as a misspelling."""
        if self.data.glossary:
            return
        columns = [self.data.target, *(feature.name for feature in self.data.features)]
        for kind, names in (("column", columns), ("class", self.data.classes or ())):
            prefix = self._key(kind, "")
            named = {key.removeprefix(prefix) for key in self.words.overridden if key.startswith(prefix)}
            here = set(map(slug, names))
            for stray in sorted(named - here):
                for meant in get_close_matches(stray, here - named, n=1, cutoff=0.85):
                    raise UsageError(
                        f"{self.words.wording}: unknown key '{prefix}{stray}'. Did you mean '{prefix}{meant}'?"
                    )
