"""A GIF's frames. Each holds only the pixels that changed, in a palette of its own.

Motion gets few colours, since nobody can study it. A hold is one long frame that mends what motion left rough.
"""

import numpy as np
from PIL import GifImagePlugin, Image

from cartlib.film import palette
from cartlib.film.canvas import Patch
from cartlib.film.coder import Coded, Coder
from cartlib.film.palette import Packed
from cartlib.film.sizes import Size

_MOTION_TOLERANCE = 5000
_LONGEST_DELAY = 0xFFFF


class GifCoder(Coder):
    def __init__(self, size: Size, threads: int = 1) -> None:
        shape = size.height, size.width
        self._truth: Packed = np.zeros(shape, np.uint32)
        self._rough = np.zeros(shape, bool)  # shown in a colour that motion chose
        self._wanted = np.ones(shape, bool)

    def add(self, patches: list[Patch], count: int, held: bool) -> list[Coded]:
        return [self.frame(patches, count, held or count > 1)]

    def start_at(self, patches: list[Patch], count: int) -> list[Coded]:
        self._take(patches)
        self._wanted[:] = False
        return []

    def stop_at(self, patches: list[Patch], count: int) -> list[Coded]:
        return self.add(patches, count, held=True)

    def frame(self, patches: list[Patch], count: int, held: bool) -> Coded:
        self._take(patches)
        if held:
            self._wanted |= self._rough
        rows = np.flatnonzero(self._wanted.any(axis=1))
        if not len(rows):
            return Coded(b"", count)
        top, bottom = int(rows[0]), int(rows[-1]) + 1
        columns = np.flatnonzero(self._wanted[top:bottom].any(axis=0))
        left, right = int(columns[0]), int(columns[-1]) + 1
        image = self._indexed(np.s_[top:bottom, left:right], held)
        self._wanted[top:bottom] = False
        chunks = GifImagePlugin.getdata(
            image, (left, top), disposal=1, transparency=image.info["transparency"], include_color_table=True
        )
        return Coded(b"".join(chunks), count, held)

    def _take(self, patches: list[Patch]) -> None:
        for patch in patches:
            pixels = patch.pixels.view(np.uint32)[..., 0]
            self._wanted[patch.area] |= pixels != self._truth[patch.area]
            self._truth[patch.area] = pixels

    def _indexed(self, area: tuple[slice, slice], held: bool) -> Image.Image:
        wanted = self._wanted[area]
        pixels = self._truth[area][wanted]
        chosen, indices = palette.quantised(pixels, 0 if held else _MOTION_TOLERANCE)
        inexact = chosen[indices] != pixels
        self._rough[area][wanted] = False if held else inexact
        plane = np.full(wanted.shape, len(chosen), np.uint8)
        plane[wanted] = indices
        if held and inexact.any():
            rows, columns = np.nonzero(wanted & (np.append(chosen, 0)[plane] != self._truth[area]))
            plane[rows, columns] = palette.dithered(pixels[inexact], rows, columns, chosen)
        image = Image.fromarray(plane)
        image.putpalette(np.append(palette.unpacked(chosen), [0, 0, 0]).astype(np.uint8).tobytes())
        image.info["transparency"] = len(chosen)
        return image


def delayed(frame: bytes, hundredths: int) -> bytes:
    """A frame opens with its graphic control extension, whose fifth and sixth bytes are the delay (GIF89a, 23)."""
    return frame[:4] + min(hundredths, _LONGEST_DELAY).to_bytes(2, "little") + frame[6:]
