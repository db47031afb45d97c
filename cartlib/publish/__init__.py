"""Decks, pages, figures and captions, made from a film's beats. Importing this package does not load Manim."""

from cartlib.publish.edition import Edition, make

__all__ = ["Edition", "make"]
