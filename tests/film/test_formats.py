"""The files, as decoders read them."""

import json
from fractions import Fraction

import av
import numpy as np
import pytest
from film.support import SIZE, error, gif_frames, make, raw_frames, video_frames
from PIL import Image

from cartlib.film import gif


@pytest.fixture(scope="module")
def lesson(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lesson")
    make("Lesson", folder, "mp4", "png")
    return folder


@pytest.mark.parametrize("cores", [2, 16])
def test_every_decoded_frame_is_the_drawn_one(cores, tmp_path, monkeypatch):
    monkeypatch.setattr("cartlib.film.crew.usable_cores", lambda: 1)  # so that x264 has the threads
    monkeypatch.setattr("cartlib.film.raster.usable_cores", lambda: cores)
    make("Lesson", tmp_path, "mp4")
    decoded, drawn = video_frames(tmp_path / "film.mp4"), raw_frames("Lesson", tmp_path)
    assert len(decoded) == len(drawn) == 207
    luma = [0.2126, 0.7152, 0.0722]
    assert max(error(a @ luma, b @ luma).max() for a, b in zip(decoded, drawn, strict=True)) < 40
    assert error(decoded[-1][90, 250], (0x3C, 0xB4, 0xE6)).max() <= 3


def test_the_video_is_what_players_expect(lesson):
    data = (lesson / "film.mp4").read_bytes()
    assert data.index(b"moov") < data.index(b"mdat")
    with av.open(lesson / "film.mp4") as container:
        stream = container.streams.video[0]
        codec = stream.codec_context
        assert (codec.name, codec.profile, codec.pix_fmt) == ("h264", "High", "yuv420p")
        assert (codec.colorspace, codec.color_primaries, codec.color_trc, codec.color_range) == (1, 1, 1, 1)
        chapters = [(c["start"] * c["time_base"], c["metadata"]["title"]) for c in container.chapters()]
        assert chapters == [(0, "Año <intro>"), (Fraction("2.3"), "Año <split-1>"), (Fraction("4.6"), "Año <split-2>")]
        packets = [packet for packet in container.demux(stream) if packet.size]
        assert [packet.pts * packet.time_base for packet in packets] == [Fraction(n, 30) for n in range(207)]
        assert [number for number, packet in enumerate(packets) if packet.is_keyframe] == [0, 36, 105, 174]


@pytest.mark.parametrize("name", ["Animations", "Posed"])
def test_frame_numbers_have_no_gaps(name, tmp_path):
    """FFmpeg conceals a gap in frame_num without a word, and stricter decoders do not."""
    with av.open(make(name, tmp_path, "mp4")[0]) as container:
        container.streams.video[0].codec_context.options = {"debug": "pict"}
        av.logging.set_level(av.logging.DEBUG)
        try:
            with av.logging.Capture(local=False) as log:
                frames = sum(1 for _ in container.decode(video=0))
        finally:
            av.logging.set_level(None)
    assert sum(message.startswith("slice:") for *_, message in log) == frames
    assert not [message for *_, message in log if "gap" in message]


def test_a_still_is_the_frame_that_the_video_holds(lesson):
    drawn, decoded = raw_frames("Lesson", lesson), video_frames(lesson / "film.mp4")
    beats = json.loads((lesson / "film.json").read_text())["beats"]
    stills = sorted((lesson / "film").iterdir())
    assert [still.name for still in stills] == ["01-intro.png", "02-split-1.png", "03-split-2.png"]
    for beat, still in zip(beats, stills, strict=True):
        hold = range(round(beat["rest"] * 30), round(beat["end"] * 30))
        assert all(np.array_equal(Image.open(still), drawn[number]) for number in hold)
        assert all(np.array_equal(decoded[hold[0]], decoded[number]) for number in hold)
        assert error(decoded[hold[0]], Image.open(still))[140:].mean() < 2


def test_held_text_is_crisper_than_from_manims_encoder(lesson, tmp_path):
    drawn = raw_frames("Lesson", tmp_path)
    with av.open(tmp_path / "stock.mp4", "w") as container:
        stream = container.add_stream("libx264", 30, {"crf": "23"})
        stream.codec_context.width, stream.codec_context.height = SIZE
        for frame in drawn:
            container.mux(stream.encode(av.VideoFrame.from_ndarray(frame, format="rgb24")))
        container.mux(stream.encode(None))
    ours, stock = (video_frames(file)[-1] for file in (lesson / "film.mp4", tmp_path / "stock.mp4"))
    assert (error(ours, drawn[-1])[140:] ** 2).mean() < (error(stock, drawn[-1])[140:] ** 2).mean()


@pytest.mark.parametrize(("fps", "frames"), [(1, 7), (24, 166), (25, 173), (60, 414)])
def test_every_rate_keeps_one_clock(fps, frames, tmp_path):
    make("Lesson", tmp_path, "mp4", "gif", size=(128, 72), fps=fps)
    assert json.loads((tmp_path / "film.json").read_text())["duration"] == 6.9
    assert len(video_frames(tmp_path / "film.mp4")) == frames
    delays = [delay for _, delay in gif_frames(tmp_path / "film.gif")]
    assert 6900 <= sum(delays) < 6900 + 1000 / fps
    assert min(delays) >= 20


def test_the_gif_follows_the_film_and_holds_exact_pictures(tmp_path):
    make("Lesson", tmp_path, "gif")
    drawn, time = raw_frames("Lesson", tmp_path, rate=20), 0
    frames = gif_frames(tmp_path / "film.gif")
    for pixels, delay in frames:
        assert error(pixels, drawn[time // 50]).max() <= (2 if delay > 1000 else 72)
        assert tuple(pixels[0, 0]) == (0x10, 0x18, 0x20)
        time += delay
    assert time == 6900
    assert sum(delay >= 1100 for _, delay in frames) == 3
    assert Image.open(tmp_path / "film.gif").info["loop"] == 0


def test_a_smooth_map_has_no_bands(tmp_path):
    make("SmoothMap", tmp_path, "gif", size=(640, 360))
    shown, true = gif_frames(tmp_path / "film.gif")[-1][0], raw_frames("SmoothMap", tmp_path, (640, 360))[-1]
    assert len(np.unique(true.reshape(-1, 3), axis=0)) > 2000
    as_the_eye_blends = (shown.astype(float) - true).reshape(90, 4, 160, 4, 3).mean(axis=(1, 3))
    assert np.quantile(np.abs(as_the_eye_blends[10:80, 45:115]), 0.99) < 1.5


@pytest.mark.parametrize(("limit", "value"), [("MAX_FRAMES", 30), ("MAX_BYTES", 20_000)])
def test_a_default_gif_drops_motion_to_fit(limit, value, tmp_path, monkeypatch):
    def measure():
        (file, _) = make("Lesson", tmp_path, "gif", size=None, quality="draft")
        frames = gif_frames(file)
        return len(frames) if limit == "MAX_FRAMES" else file.stat().st_size, frames

    before, whole = measure()
    monkeypatch.setattr(gif, limit, value)
    after, thinned = measure()
    assert after < value < before
    assert sum(delay for _, delay in thinned) == 6900
    holds = [[pixels for pixels, delay in frames if delay > 1000] for frames in (whole, thinned)]
    assert error(*holds).max() <= 8


def test_a_gif_that_cannot_fit_says_so(tmp_path, monkeypatch, capsys):
    make("Lesson", tmp_path, "gif", size=None, quality="draft", stills=True)
    assert not capsys.readouterr().err
    monkeypatch.setattr(gif, "MAX_BYTES", 1000)
    make("Lesson", tmp_path, "gif", size=None, quality="draft", stills=True)
    assert "film.gif takes" in capsys.readouterr().err
    assert len(gif_frames(tmp_path / "film.gif")) == 3


def test_files_that_share_their_frames_are_as_if_made_alone(tmp_path):
    together = make("Lesson", tmp_path, "mp4", "gif", fps=20)
    for kind, file in zip(("mp4", "gif"), together, strict=False):
        assert make("Lesson", tmp_path / kind, kind, fps=20)[0].read_bytes() == file.read_bytes()


def test_stills_are_one_picture_a_beat(lesson, tmp_path):
    make("Lesson", tmp_path, "gif", "mp4", stills=True)
    stills = [Image.open(file) for file in sorted((lesson / "film").iterdir())]
    pictures, delays = zip(*gif_frames(tmp_path / "film.gif"), strict=True)
    assert delays == (1200, 1200, 3000)
    assert error(pictures, stills).max() <= 2
    assert error(video_frames(tmp_path / "film.mp4")[::69], stills).mean() < 2


def test_a_scene_without_motion_is_a_one_second_film(tmp_path):
    make("Motionless", tmp_path, "mp4", "gif", "png")
    assert len(video_frames(tmp_path / "film.mp4")) == 30
    ((pixels, delay),) = gif_frames(tmp_path / "film.gif")
    assert delay == 1000
    assert error(pixels, Image.open(tmp_path / "film" / "01-section-1.png")).max() <= 1
    assert pixels.max() == 255


def test_a_chapters_title_is_not_cut_short(tmp_path):
    with av.open(make("AlongTheEdge", tmp_path, "mp4")[0]) as container:
        assert container.chapters()[-1]["metadata"]["title"] == "sliver in view"
