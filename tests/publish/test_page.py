"""The step player, in Chromium."""

import json

from publish.support import alike, make, settled, stills

from cartlib.options import Options

BEATS = ["start", "move", "ask-where", "reveal", "end"]
PHONE = {"viewport": {"width": 360, "height": 740}, "is_mobile": True, "has_touch": True}


def count_plays(page):
    page.evaluate("plays = 0; document.querySelector('video').addEventListener('play', () => plays++)")


def test_keys_and_clickers_stop_on_each_finished_picture(quiz, visit):
    page, pictures = visit(quiz / "film.html"), stills(quiz)
    count_plays(page)
    assert alike(pictures[0], settled(page, "start"))
    route = [("ArrowRight", 1), ("PageDown", 2), ("ArrowRight", 3), ("PageDown", 4), ("PageDown", 4), ("PageUp", 3)]
    for key, position in [*route, ("ArrowLeft", 2), ("Home", 0), ("ArrowLeft", 0), ("End", 4), ("r", 4)]:
        page.keyboard.press(key)
        shown = settled(page, BEATS[position])
        assert [alike(picture, shown) for picture in pictures] == [other == position for other in range(5)]
    assert page.evaluate("plays") == 5


def test_play_waits_at_a_question_and_hides_its_answer(quiz, visit):
    page = visit(quiz / "film.html")
    for key in ("+", "+", "Space"):
        page.keyboard.press(key)
    assert alike(stills(quiz)[2], settled(page, "ask-where"))
    assert page.evaluate("document.querySelector('video').playbackRate") == 2
    page.keyboard.press("t")
    assert "It starts on the left." in page.inner_text("body")
    assert "Eastwards" not in page.inner_text("body")
    page.keyboard.press("Space")
    settled(page, "end")
    page.click(".answer summary")
    assert "Eastwards" in page.inner_text("body")


def test_motion_can_be_paused_or_completed(quiz, visit):
    page = visit(quiz / "film.html")
    settled(page, "start")
    both_at_once = "keys => keys.forEach(key => document.body.dispatchEvent(new KeyboardEvent('keydown', key)))"
    page.evaluate(both_at_once, [{"key": key, "bubbles": True} for key in ("PageDown", " ")])
    assert page.get_attribute("#player", "data-mode") == "pause"
    assert page.evaluate("document.querySelector('video').paused")
    page.keyboard.press("PageDown")
    assert alike(stills(quiz)[1], settled(page, "move"))


def test_links_and_full_screen(quiz, visit):
    page = visit(quiz / "film.html", "#reveal")
    assert alike(stills(quiz)[3], settled(page, "reveal"))
    page.locator("#timeline a").nth(1).click()
    settled(page, "move")
    page.keyboard.press("f")
    page.wait_for_function("document.fullscreenElement?.id === 'player'")
    page.keyboard.press("ArrowDown")
    settled(page, "ask-where")
    assert page.url.endswith("#ask-where")
    assert page.evaluate("[...document.fonts].map(font => font.status)") == ["loaded", "loaded"]


def test_a_phone_fits_and_is_worked_by_touch(quiz, visit):
    page = visit(quiz / "film.html", **PHONE)
    page.touchscreen.tap(300, 80)
    settled(page, "move")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert page.is_visible(".touch")
    for part in page.locator("button, #caption").all():
        box = part.bounding_box()
        assert min(box["width"], box["height"]) >= 44
        assert box["x"] + box["width"] <= 360
    page.touchscreen.tap(20, 80)
    settled(page, "start")


def test_reduced_motion_shows_only_finished_pictures(quiz, visit):
    page = visit(quiz / "film.html", "#move", reduced_motion="reduce")
    count_plays(page)
    page.keyboard.press("Space")
    assert alike(stills(quiz)[2], settled(page, "ask-where"))
    page.keyboard.press("ArrowRight")
    assert alike(stills(quiz)[3], settled(page, "reveal"))
    assert page.evaluate("plays") == 0


def test_a_plain_scene_rests_on_poses_that_no_frame_has(plain, visit):
    page = visit(plain / "film.html")
    assert alike(stills(plain)[0], settled(page, "one"))
    page.keyboard.press("ArrowRight")
    assert alike(stills(plain)[1], settled(page, "two"))


def test_a_plain_scene_is_not_finished_before_its_last_cut(tmp_path, visit):
    make("Cuts", tmp_path, "html", "png")
    assert json.loads((tmp_path / "film.json").read_text())["beats"][0]["rest"] == 1
    assert alike(stills(tmp_path)[0], settled(visit(tmp_path / "film.html"), "section-1"))


def test_stills_of_a_part(quiz, tmp_path, visit):
    make("Quiz", tmp_path, "html", options=Options(ask=True), stills=True, beats="reveal:")
    page = visit(tmp_path / "film.html")
    assert alike(stills(quiz)[3], settled(page, "reveal"))
    page.keyboard.press("Space")
    assert alike(stills(quiz)[4], settled(page, "end"))
    assert page.inner_text("#counter") == "2 / 2"


def test_captions_change_with_the_videos_beats(quiz, visit):
    cues = visit(quiz / "film.html").evaluate(
        """async text => {
            const track = document.querySelector("video").appendChild(document.createElement("track"));
            track.src = URL.createObjectURL(new Blob([text], { type: "text/vtt" }));
            track.track.mode = "hidden";
            await new Promise(done => track.onload = track.onerror = done);
            return [...track.track.cues].map(cue => [cue.startTime, cue.endTime, cue.getCueAsHTML().textContent]);
        }""",
        (quiz / "film.vtt").read_text(encoding="utf-8"),
    )
    beats = json.loads((quiz / "film.json").read_text(encoding="utf-8"))["beats"]
    assert [[round(start, 3), round(end, 3), text.replace("\n", " ")] for start, end, text in cues] == [
        [beat["start"], beat["end"], beat["caption"]] for beat in beats
    ]
