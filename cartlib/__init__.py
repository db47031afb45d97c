"""Animated figures for teaching decision trees."""

from typing import TYPE_CHECKING

from cartlib.errors import UsageError

if TYPE_CHECKING:
    from cartlib.api import Film, animate

__all__ = ["Film", "UsageError", "animate"]


def __getattr__(name: str) -> object:
    """Loads the API on first use, so that importing a lower layer does not import those above it."""
    if name not in __all__:
        raise AttributeError(f"module 'cartlib' has no attribute '{name}'")
    from cartlib import api

    return getattr(api, name)
