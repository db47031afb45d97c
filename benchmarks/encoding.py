"""Prints the seconds that x264 alone needs for a film's moving frames: python benchmarks/encoding.py FILM.mp4"""

import sys
import time

import av
from av.video.frame import PictureType

from cartlib.film.h264 import configure
from cartlib.film.sizes import Size

REPEAT_BYTES = 100  # a held frame is a few bytes, and never meets the encoder

with av.open(sys.argv[1]) as film:
    stream = film.streams.video[0]
    size = Size(stream.width, stream.height, round(float(stream.average_rate)))
    encoder = configure(av.CodecContext.create("libx264", "w"), size)
    seconds = 0.0
    for packet in film.demux(stream):
        for frame in packet.decode():
            if packet.size > REPEAT_BYTES:
                frame.pict_type = PictureType.I if packet.is_keyframe else PictureType.NONE
                start = time.perf_counter()
                encoder.encode(frame)
                seconds += time.perf_counter() - start
print(seconds)
