"""Every word on screen, as Fluent messages. A key lives in the file named by its first word."""

from cartlib.locales.files import LANGUAGES, wording_text
from cartlib.locales.words import Words

__all__ = ["LANGUAGES", "Words", "wording_text"]
