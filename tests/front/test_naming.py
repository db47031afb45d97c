import json
import shutil
from dataclasses import fields, replace
from pathlib import Path

from cartlib import batch, jobs
from cartlib.catalogue import Entry
from cartlib.datasets import iris
from cartlib.naming import NOT_A_VARIANT, variant_name
from cartlib.options import Options, Output, settings


def name(**given):
    return variant_name("Film", settings(Options, given), settings(Output, given))


def test_common_variants_are_spelt_out():
    assert name() == name(folder=Path("elsewhere"), formats=("png",), speed=1) == "Film"
    assert name(lang="es", theme="light") == "Film.es.light"
    assert name(stills=True, quality="draft", fps=10) == "Film.stills.draft.10fps"
    assert name(data=replace(iris(), name="Notas 1.º/B")).startswith("Film.Notas-1-º-B.")
    assert name(data=iris(), ccp_alpha=0) == name(data=iris(), ccp_alpha=0.0)


def test_no_variant_replaces_another(tmp_path):
    namesakes = [tmp_path / folder / "light.toml" for folder in "ab"]
    for path in namesakes:
        path.parent.mkdir()
        path.write_text(path.parent.name)
    flowers = iris()
    variants = {
        "lang": ["es", "fr"],
        "theme": ["light", *namesakes],
        "wording": namesakes,
        "title": ["", "A", "a"],
        "speed": [2, 2.5],
        "captions": [False],
        "ask": [True],
        "data": [flowers, flowers.rows(slice(99)), flowers.columns("petal_width"), replace(flowers, name="es")],
        "test_size": [0.3],
        "split": [("x<=1", "x<=2"), ("x<=2", "x<=1")],
        "point": ["1,2"],
        "criterion": ["gini", "entropy"],
        "quality": ["draft", "4k"],
        "size": ["640x360", "360x640"],
        "stills": [True],
        "beats": ["a:b", "a:", ":a"],
    }
    others = {field.name for field in (*fields(Options), *fields(Output))} - {*variants, *NOT_A_VARIANT, "model"}
    variants |= {option: [2, 3] for option in others}
    names = [name(), *(name(**{option: value}) for option, values in variants.items() for value in values)]
    assert len({each.casefold() for each in names}) == len(names)


def test_scenes_of_one_name_keep_apart():
    files = [Path("/a/lesson.py"), Path("/b/lesson.py")]
    entries = [Entry("Mine", file, "") for file in files] + [Entry("GrowIris", files[0], "")]
    choices = [jobs.Choice(entry, ()) for entry in entries]
    assert len({job.name for job in jobs.plan(choices, Options(), Output())} - {"GrowIris"}) == 3
    assert jobs.plan(choices[:1], Options(), Output())[0].name == "Mine"


def test_scenes_of_one_name_that_start_together_keep_their_files(tmp_path):
    output = Output(tmp_path / "out", ("png",), size=(128, 72))
    planned = []
    for lesson in ("first", "second"):
        file = shutil.copy(Path(__file__).with_name("little_scenes.py"), tmp_path / f"{lesson}.py")
        planned += jobs.plan(jobs.choose([f"{file}:Plain"]), Options(), output)
    assert planned[0].name == planned[1].name
    first, second, again = (batch.render(job).edition.paths for job in (*planned, planned[0]))
    assert first == again
    assert sorted(path for path in output.folder.rglob("*") if path.is_file()) == sorted(first + second)
    assert [json.loads(paths[-1].read_text())["source"].split("-")[0] for paths in (first, second)] == [
        "first",
        "second",
    ]
