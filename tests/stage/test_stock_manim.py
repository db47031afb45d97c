import subprocess
import sys

import av
import numpy as np
import pytest
from layout import FILMS
from PIL import Image

from cartlib.film import make, rehearse
from cartlib.options import Options, Output


def test_the_manim_command_gives_the_same_film(tmp_path):
    entry = FILMS["GrowIris"]
    command = [sys.executable, "-m", "manim", "--silent", "--disable_caching", "-r", "480,270", "--fps", "10"]
    subprocess.run([*command, entry.file, entry.name], cwd=tmp_path, check=True, capture_output=True)
    with av.open(next(tmp_path.rglob("GrowIris.mp4"))) as video:
        frames = [frame.to_ndarray(format="rgb24") for frame in video.decode(video=0)]
    assert len(frames) / 10 == pytest.approx(float(rehearse(entry, Options()).duration), rel=0.03)
    stills = make(entry, Options(), Output(tmp_path, ("png",), size=(480, 270)), "ours")
    ours = np.asarray(Image.open(max(path for path in stills if path.suffix == ".png")).convert("RGB"), dtype=float)
    assert np.abs(frames[-1] - ours).mean() < 3
