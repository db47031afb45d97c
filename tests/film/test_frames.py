"""Raw frames against stock Manim, which redraws everything every time."""

import numpy as np
import pytest
from film.support import SIZE, RawFrames, entry, error, raw_frames, record
from PIL import Image

from cartlib.film.canvas import Canvas, Patch
from cartlib.film.sandbox import loaded_scene, sandbox
from cartlib.film.sizes import Size
from cartlib.film.stretch import transformed
from cartlib.film.yuv import YuvFrame


def stock_frames(name):
    size, frames = Size(*SIZE, 30), []
    with sandbox(), loaded_scene(entry(name), size) as scene_class:
        scene = scene_class()
        renderer, redraw = scene.renderer, scene.renderer.update_frame
        renderer.save_static_frame_data = lambda *_: None
        renderer.update_frame = lambda scene, *_, **__: redraw(scene)
        renderer.file_writer.write_frame = lambda frame, repeat: frames.extend([frame[..., :3]] * repeat)
        scene.render()
    return frames


@pytest.mark.parametrize("name", ["Animations", "Updaters", "Images", "Travelling", "Zoomed", "Cloud", "Meddling"])
def test_every_pixel_is_stock_manims(name, tmp_path):
    ours, stock = raw_frames(name, tmp_path), stock_frames(name)
    assert len(ours) == len(stock)
    assert not np.array_equal(stock[0], stock[-1])
    assert [number for number, pair in enumerate(zip(ours, stock, strict=True)) if not np.array_equal(*pair)] == []


@pytest.mark.parametrize("resampling", [Image.Resampling.BILINEAR, Image.Resampling.BICUBIC])
def test_enlarging_an_image_matches_pillow(resampling):
    rng = np.random.default_rng(0)
    for _ in range(20):
        image = Image.fromarray(rng.integers(0, 256, (*rng.integers(1, 12, 2), 4), dtype=np.uint8))
        (across, down), (left, top) = rng.uniform(0.05, 0.49, 2), rng.uniform(-1, 1, 2)
        homography = [across, 0, left, 0, down, top, 0, 0]
        expected = image.transform((50, 40), Image.Transform.PERSPECTIVE, homography, resampling)
        assert np.array_equal(transformed(image, (50, 40), homography, resampling), expected)


@pytest.mark.parametrize("name", ["Lesson", "Updaters"])
def test_a_second_rate_changes_neither_film(name, tmp_path):
    video, gif = RawFrames(), RawFrames(fps=20)
    record(name, tmp_path, video, gif)
    assert np.array_equal(np.array(video.frames)[..., :3], raw_frames(name, tmp_path))
    assert np.array_equal(np.array(gif.frames)[..., :3], raw_frames(name, tmp_path, rate=20))


@pytest.mark.parametrize(("name", "beats"), [("Lesson", "split-2"), ("Updaters", "section-2:")])
def test_beats_reached_undrawn_look_the_same(name, beats, tmp_path):
    whole, part = raw_frames(name, tmp_path), raw_frames(name, tmp_path, beats=beats)
    assert 0 < len(part) < len(whole)
    assert np.array_equal(part, whole[-len(part) :])


def test_only_the_changed_part_is_redrawn_and_the_overlay_can_be_left_off(tmp_path):
    writer = RawFrames()
    record("Lesson", tmp_path, writer)
    first, second, _ = writer.pictures
    canvas = Canvas(*SIZE)
    (whole,) = canvas.draw(first)
    assert 0 < sum(patch.pixels.size for patch in canvas.draw(second)) < whole.pixels.size / 8
    assert canvas.draw(second) == []
    (clean,) = Canvas(*SIZE).draw(first.without_overlay())
    assert error(clean.pixels, whole.pixels)[:140].max() == 0
    assert (clean.pixels[140:] == (0x10, 0x18, 0x20, 255)).all()
    assert error(clean.pixels, whole.pixels)[140:].max() > 100


@pytest.mark.parametrize("size", [(320, 320), (640, 180)])
def test_the_whole_stage_fits_any_shape(size, tmp_path):
    wide, other = raw_frames("Lesson", tmp_path)[-1], raw_frames("Lesson", tmp_path, size)[-1]
    left, top = (size[0] - 320) // 2, (size[1] - 180) // 2
    assert error(other[top : top + 140, left : left + 320], wide[:140]).max() <= 16


def test_a_video_frame_made_of_patches_is_the_frame_converted_whole(tmp_path):
    size = (320, 162)  # two pixels past the grid
    writer = RawFrames(size)
    record("AlongTheEdge", tmp_path, writer, size=size)
    canvas, patched, whole = Canvas(*size), YuvFrame(*size), YuvFrame(*size)
    for picture in writer.pictures:
        for patch in canvas.draw(picture):
            patched.apply(patch)
    whole.apply(Patch(0, 0, writer.frames[-1]))
    assert not error(patched.for_encoder().to_ndarray(), whole.for_encoder().to_ndarray()).any()
