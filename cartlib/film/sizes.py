"""Pixel sizes and frame rates, and their limits."""

from dataclasses import dataclass
from math import ceil

from cartlib.errors import UsageError, suggestion
from cartlib.options import Output


@dataclass(frozen=True)
class Size:
    width: int
    height: int
    fps: int


QUALITIES = {"draft": Size(854, 480, 20), "hd": Size(1920, 1080, 30), "4k": Size(3840, 2160, 30)}
MIN_SIDE, MAX_SIDE = 64, 4096
MAX_FPS = 120
DEFAULT_GIF = Size(960, 540, 20)
MAX_GIF_FPS = 50  # browsers stretch any shorter delay

# H.264 level 5.1, the most that PowerPoint and phones promise to play, counts blocks of 16 × 16 pixels.
_MAX_BLOCKS = 36_864
_MAX_BLOCKS_A_SECOND = 983_040


def video_size(output: Output) -> Size:
    """The size and rate of the video and the stills. Raises UsageError if they are past the limits."""
    if output.quality not in QUALITIES:
        hint = suggestion(output.quality, QUALITIES)
        raise UsageError(f"Unknown quality '{output.quality}'.{hint} Choose from {', '.join(QUALITIES)}.")
    preset = QUALITIES[output.quality]
    width, height = output.size or (preset.width, preset.height)
    fps = preset.fps if output.fps is None else output.fps
    if not all(isinstance(side, int) and MIN_SIDE <= side <= MAX_SIDE for side in (width, height)):
        raise UsageError(f"Cannot draw at {width}x{height}: each side must be from {MIN_SIDE} to {MAX_SIDE} pixels.")
    if width % 2 or height % 2:
        even = f"{width + width % 2}x{height + height % 2}"
        raise UsageError(f"Cannot draw at {width}x{height}: video needs even sides. Try --size {even}.")
    if not isinstance(fps, int) or not 1 <= fps <= MAX_FPS:
        raise UsageError(f"Cannot draw at {fps} frames a second: --fps must be a whole number from 1 to {MAX_FPS}.")
    blocks = ceil(width / 16) * ceil(height / 16)
    if blocks > _MAX_BLOCKS:
        raise UsageError(f"Cannot draw at {width}x{height}: players stop at 9.4 million pixels, such as 4096x2304.")
    if blocks * fps > _MAX_BLOCKS_A_SECOND:
        raise UsageError(
            f"Cannot draw {width}x{height} at {fps} frames a second: many players would refuse it. "
            f"Use --fps {_MAX_BLOCKS_A_SECOND // blocks} or less, or a smaller size."
        )
    return Size(width, height, fps)


def clip_size(output: Output) -> Size:
    """A slide's clip. PowerPoint is reported to stall on decks with many full-HD clips, so HD gives 720p."""
    video = video_size(output)
    scale = 1 if output.size else min(1, max(720 / video.height, 1 / 2))
    return Size(round(video.width * scale), round(video.height * scale), video.fps)


def gif_size(output: Output) -> Size:
    """The video's size and rate, held within `DEFAULT_GIF` except where the user chose them."""
    video = video_size(output)
    scale = 1 if output.size else min(1, DEFAULT_GIF.width / video.width, DEFAULT_GIF.height / video.height)
    fps = min(video.fps, MAX_GIF_FPS if output.fps else DEFAULT_GIF.fps)
    return Size(round(video.width * scale), round(video.height * scale), fps)
