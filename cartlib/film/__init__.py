"""Frames from a scene, and the files made of them. Importing this package does not load Manim."""

from cartlib.film.manifest import Manifest, TimedBeat
from cartlib.film.production import FORMATS, make, rehearse

__all__ = ["FORMATS", "Manifest", "TimedBeat", "make", "rehearse"]
