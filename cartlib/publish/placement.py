"""Where the stage's title and caption fall in a frame of any shape, for formats that set them as real text."""

from typing import NamedTuple

from cartlib.beats import Beat
from cartlib.film.manifest import Manifest
from cartlib.film.picture import Picture
from cartlib.film.sizes import Size
from cartlib.stage.geometry import HEIGHT, WIDTH
from cartlib.stage.overlay import RULE_Y


class Placement(NamedTuple):
    """From the stage's pixels to the frame's. The stage is centred, and whole."""

    scale: float
    left: float
    top: float

    @classmethod
    def within(cls, size: Size) -> "Placement":
        scale = min(size.width / WIDTH, size.height / HEIGHT)
        return cls(scale, (size.width - WIDTH * scale) / 2, (size.height - HEIGHT * scale) / 2)

    def point(self, x: float, y: float) -> tuple[float, float]:
        return self.left + x * self.scale, self.top + y * self.scale


def shows_caption(manifest: Manifest, picture: Picture) -> bool:
    return bool(picture.overlay) and manifest.options.captions


def height_above_caption(manifest: Manifest, picture: Picture, size: Size) -> float:
    return Placement.within(size).point(0, RULE_Y - 4)[1] if shows_caption(manifest, picture) else size.height


def description(beat: Beat, manifest: Manifest) -> str:
    """Stands for the picture, for someone who cannot see it."""
    return beat.caption or manifest.title
