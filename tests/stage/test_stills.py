import pytest
from layout import FILMS
from PIL import Image

from cartlib.film import make
from cartlib.options import Options, Output


@pytest.mark.parametrize(("beats", "pictures"), [(None, 1 + 7 + 1), ("search", 1)])
def test_the_loop_of_stills_is_the_root_each_split_and_the_finished_tree(tmp_path, beats, pictures):
    make(FILMS["GrowIris"], Options(), Output(tmp_path, ("gif",), size=(320, 180), stills=True, beats=beats), "loop")
    with Image.open(tmp_path / "loop.gif") as loop:
        assert loop.n_frames == pictures
