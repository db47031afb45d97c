import pytest
from layout import FILMS, walk

from cartlib.catalogue import Entry


@pytest.mark.parametrize("film", FILMS)
def test_every_beat_is_legible_in_both_languages(film):
    english, spanish = (walk(film, ask=True, lang=lang).beats for lang in ("en", "es"))
    assert list(english) == list(spanish)
    assert not {beat.caption for beat in english.values()} & {beat.caption for beat in spanish.values()}
    assert any(beat.question for beat in english.values())


@pytest.mark.parametrize(
    ("figures", "complaint"),
    [
        ("Note('tiny', (900, 500), size=20)", "too small"),
        ("Note('over the edge', (1900, 500))", "clipped"),
        ("Note('one', (900, 500)), Note('another', (920, 510))", "touching"),
        ("Note('low', (1700, 960))", "caption's place"),
        ("Note(self.words('label-that-nobody-translated'), (900, 500))", "no 'en' wording"),
    ],
)
def test_the_check_can_fail(tmp_path, figures, complaint):
    file = tmp_path / "faulty.py"
    file.write_text(
        "from cartlib.stage import Note, Story\n"
        "class Faulty(Story):\n"
        "    def construct(self):\n"
        "        with self.beat('only', 'A caption.'):\n"
        f"            self.show({figures})\n"
    )
    with pytest.raises(Exception, match=complaint):
        walk(Entry("Faulty", file, ""))
