"""GrowIris and GrowTree: the chapter's figures, true captions, and a legible picture on any table."""

import re

import numpy as np
import pytest
from layout import FILMS, walk
from reader.support import INPUTS
from scipy.spatial.distance import pdist
from sklearn.ensemble import RandomForestClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor

from cartlib.datasets import Dataset, Feature, hold_out, iris, pima
from cartlib.datasets.reader import read_file
from cartlib.errors import UsageError
from cartlib.film import rehearse
from cartlib.locales import Words
from cartlib.options import Columns, Options
from cartlib.stage import Diagram, Pen
from cartlib.stage.growth.falling_rows import Stream
from cartlib.stage.growth.lasso import lasso
from cartlib.stage.markers import LAYERS
from cartlib.studies.fitted import read_model
from cartlib.studies.growing import grow_on
from cartlib.studies.trials import MOST_TRIALS, root_trials
from cartlib.theme import load_theme
from cartlib.tree import candidates


def table(X, y, classes=("a", "b"), features=None, target="y"):
    X = np.asarray(X, dtype=float).reshape(len(y), -1)
    features = features or tuple(Feature(f"x{j}") for j in range(X.shape[1]))
    return Dataset("table", X, np.asarray(y), features, target, classes)


def noise(rows, columns, seed=0):
    return np.random.default_rng(seed).normal(size=(rows, columns))


def class_list(seed, classes=("no", "sí")):
    """Categories, dates, gaps and a far outlier."""
    rng, rows = np.random.default_rng(seed), 160
    degrees = ("Administración y Dirección de Empresas", "Ingeniería Industrial", *(f"Grado {n}" for n in range(9)))
    X = np.column_stack(
        [rng.lognormal(1, 0.9, rows).round(1), rng.integers(0, 11, rows), rng.integers(20_000, 20_090, rows)]
    )
    mark = np.log(X[:, 0]) + 1.5 * (X[:, 1] % 2) + (X[:, 2] > 20_040) + rng.normal(0, 0.5, rows)
    X[rng.random(X.shape) < 0.08] = np.nan
    features = (Feature("horas de estudio"), Feature("carrera", degrees), Feature("matrícula", is_date=True))
    return table(X, (mark > 2.3).astype(int) if classes else mark, classes, features, "¿aprobó?")


def long_names():
    X, words = noise(200, 3), "HOW SATISFIED WERE YOU WITH THE WORK OF THE DEPARTMENT IN MODULE "
    X[:, 2] = np.arange(200) % 12
    features = (Feature(words + "A"), Feature(words + "B"), Feature(words, tuple(f"{words}{n}" for n in range(12))))
    y = np.digitize(X[:, 0] + X[:, 1] + 2 * (X[:, 2] % 2), [0, 2])
    return table(X, y, tuple(words + answer for answer in "XYZ"), features, words)


def replayed(model, X, y, **options):
    data, growth = read_model(model, X, y)
    return walk("GrowTree", data=data, model=growth, **options)


def said(film):
    return " ".join(f"{beat.caption} {' '.join(beat.notes)}" for beat in film.beats.values())


def test_iris_tells_the_chapters_figures():
    film = walk("GrowIris")
    splits = film.results["splits"]
    assert [(split["feature"][6:], split["threshold"], split["rows"]) for split in splits] == [
        ("width", 0.8, 150),
        ("width", 1.75, 100),
        ("length", 4.95, 54),
        ("width", 1.65, 48),
        ("width", 1.55, 6),
        ("length", 5.45, 3),
        ("length", 4.85, 46),
    ]
    assert [round(split["gain"], 4) for split in splits] == [0.3333, 0.3897, 0.0824, 0.0408, 0.2222, 0.4444, 0.0135]
    assert [round(150 * split["train_accuracy"]) for split in splits] == [100, 144, 146, 147, 148, 149, 149]
    assert {"0.041", "48/150", "0.013", "0.009", "0.004"} <= set(film.texts["weigh"])
    assert film.beats["weigh"].detail == "The order matters only when leaves are capped."
    assert list(film.beats)[-1] == "limit"
    for number, split in enumerate(splits[1:], start=2):
        quoted = f"the gain is {split['gain']:.3f}" if number <= 3 else f"weighted gain is {split['weighted_gain']:.3f}"
        assert quoted in film.beats[f"split-{number}"].headline
    assert "length ≤ 2.45" in film.beats["split-1"].detail
    assert "no prediction changes" in film.beats["split-7"].detail
    assert "1 versicolor and 2 virginica share the point (4.8, 1.8)" in film.beats["limit"].detail
    assert "(if tied, the first)" in film.beats["root"].headline
    assert [id for id, beat in film.beats.items() if "We zoom in" in beat.detail] == ["split-4"]
    zoomed = [id for id, texts in film.texts.items() if "zoomed in" in texts]
    assert zoomed == ["split-4", "split-5", "split-6", "split-7", "limit"]
    assert "leaf" not in film.texts["search"]
    assert 60 <= film.duration < 70


def test_the_next_leaf_is_asked_for_before_its_gain_shows():
    film = walk("GrowIris", ask=True)
    assert "0.013" not in film.texts["split-3"] + film.texts["ask-next"]
    assert {"A: 0.041", "B: 0.222", "C: 0.014"} <= set(film.texts["ask-next"])
    assert "0.013" in film.texts["weigh"]
    assert "from 0.041 to 0." in film.beats["weigh"].notes[0]


def test_no_marker_is_cut_short_or_striped_and_no_minority_vanishes():
    layered, bars = [], []

    def inspect(scene, beat):
        plane = scene.board.growing.plane
        spots = plane.spots(plane.data.X)
        margins = np.minimum(spots - plane.area[:2], plane.area[2:] - spots).min(axis=1)
        assert not ((margins > 0) & (margins < plane.radius)).any(), beat.id
        for (_, key), mark in scene.canvas.shown.items():
            if key[0] == "mix":
                bars.append(mark.bounds.width)
            elif beat.id == "grown" and key in [(("rows", layer), 1) for layer in range(LAYERS)]:  # versicolor
                squares = np.unique(mark.outline.reshape(-1, 16, 2).mean(axis=1).round(3), axis=0)
                layered.append(pdist(squares, "chebyshev").min(initial=np.inf))

    rehearse(FILMS["GrowIris"], Options(), on_rest=inspect)
    assert min(layered) > 13.3  # a square's side
    assert min(bars) > 5


@pytest.mark.parametrize(
    ("options", "stop"),
    [
        ({"max_depth": 2, "criterion": "entropy"}, "depth limit"),
        ({"max_leaf_nodes": 3}, "limit on leaves"),
        ({"min_samples_leaf": 30}, "too small a leaf"),
        ({"min_samples_split": 60}, "are too small"),
        ({"min_samples_split": 151}, "are too small"),
        ({"min_impurity_decrease": 0.5}, "gains enough"),
        ({"max_depth": 3, "min_samples_split": 50}, "stop rules allow"),
    ],
)
def test_iris_ends_as_scikit_learn_does_and_says_why(options, stop):
    data = iris().columns("petal_width", "petal_length")
    model = DecisionTreeClassifier(**options, random_state=0).fit(data.X, data.y)
    film, right = walk("GrowIris", **options), (model.predict(data.X) == data.y).sum()
    assert re.fullmatch(f"{model.get_n_leaves()} lea.* {right} of 150 flowers right.", film.beats["grown"].headline)
    assert stop in film.beats["grown"].detail
    assert ("split-1" in film.beats) == (model.get_depth() > 0)
    assert ("Gini" in said(film)) == ("criterion" not in options)


def test_imposed_cuts_are_set_against_greedy_search():
    film = walk("GrowIris", split=("petal_length<=5", "petal_width<=0.8"), max_leaf_nodes=4)
    assert "search" not in film.beats
    assert "Greedy search would take petal width ≤ 0.8, for 0.333" in film.beats["split-1"].detail
    assert "would gain no more" in film.beats["split-2"].detail
    assert [split.get("imposed", False) for split in film.results["splits"]] == [True, True, False]


def test_a_split_that_gains_nothing_is_not_said_to_help():
    film = walk("GrowTree", data=table([[0, 0], [0, 1], [1, 0], [1, 1]], [0, 1, 1, 0]))
    assert "Gini stays at 0.500" in film.beats["split-1"].headline
    assert "4 of 4" in film.texts["grown"]


def test_pima_is_the_default_and_the_cap_is_stated():
    film, data = walk("GrowTree"), pima()
    right = (DecisionTreeClassifier(max_leaf_nodes=8).fit(data.X, data.y).predict(data.X) == data.y).sum()
    assert film.results["view"] == "flow"
    assert film.beats["grown"].headline == f"8 leaves get {right} of 768 patients right."
    assert "We stop at 8 leaves" in film.beats["grown"].detail
    assert "Of the 268 patients of class “diabetes”, it misses 93." in film.beats["grown"].notes
    assert "only the 283 patients with glucose > 127.5" in film.texts["split-2"]
    assert {"only the 118 patients in this branch", "50", "9", "25"} <= set(film.texts["split-7"])
    unchanged = [id for id, beat in film.beats.items() if "no prediction changes" in beat.detail]
    assert unchanged == [f"split-{number}" for number in range(3, 7)]
    assert {"0.4544", "(485/768 × 0.3125 + 283/768 × 0.4736)", "=", "0.083"} <= set(film.texts["split-1"])
    assert "some branches folded" not in film.texts["split-7"] + film.texts["grown"]
    assert 35 <= film.duration <= 75


def test_held_out_rows_score_as_in_the_chapter():
    film = walk("GrowTree", test_size=0.3, max_depth=4)
    tree = film.results["tree"]
    assert (tree["leaves"], round(tree["train_accuracy"], 3), round(tree["test_accuracy"], 3)) == (16, 0.823, 0.736)
    assert round(film.results["splits"][0]["test_accuracy"], 3) == 0.732
    assert film.beats["test"].headline == "Of 231 test patients, which it never saw, it gets 170 right."
    assert film.beats["more"].headline == "The tree makes 8 more splits."


def test_holding_out_every_row_is_refused():
    with pytest.raises(UsageError, match="none of the 4 rows"):
        walk("GrowTree", data=table([1, 2, 3, 4], [0, 0, 1, 1]), test_size=0.9)


def test_regression_is_pruned_and_tested_as_by_scikit_learn():
    x = 2 * noise(90, 1)
    data = table(x, np.sin(x[:, 0]) + 0.2 * noise(90, 1, 1)[:, 0], None)
    train, test = hold_out(data, 0.3, 5)
    model = DecisionTreeRegressor(ccp_alpha=0.01).fit(train.X, train.y)
    film, error = walk("GrowTree", data=data, ccp_alpha=0.01, test_size=0.3, seed=5), test.y - model.predict(test.X)
    assert film.results["view"] == "steps"
    assert f"keeps {model.get_n_leaves()} of the 63 leaves" in film.beats["pruned"].headline
    assert film.results["tree"]["test_mse"] == pytest.approx(np.mean(error**2))
    assert f"MSE is {np.mean(error**2):.3g}." in film.beats["test"].headline


@pytest.mark.parametrize(
    ("file", "target", "view", "shown"),
    [
        ("excel-es", "¿aprobó?", "plane", {"horas de estudio ≤ 5?", "no", "sí", "6 of 6"}),
        ("short-windows-es", "aprobado", "strip", {"año ≤ 2021.5?", "no", "sí"}),
        ("tiny-values", "response", "strip", {"dose ≤ 2.5e−6?"}),
        ("labels-99-100", "label", "plane", {"99", "100", "4 of 4"}),
        ("float-labels", "label", "strip", {"0", "1", "4 of 4"}),
        ("missing-is-the-signal", "label", "flow", {"x is missing?", "missing", "known"}),
        ("categories", "ripe", "flow", {"colour is blue or green?", "red", "yellow", "green", "blue"}),
        ("none-is-a-class", "label", "strip", {"None", "Mild", "4 of 4"}),
    ],
)
def test_tricky_files_show_their_one_split(file, target, view, shown):
    film = walk("GrowTree", data=read_file(INPUTS / f"{file}.csv", Columns(target)).data)
    assert (film.results["view"], len(film.results["splits"])) == (view, 1)
    assert shown <= set(film.texts["split-1"])


def test_markup_appears_as_typed():
    # The third column's letters need a font that not every machine has.
    data = read_file(INPUTS / "markup-names.csv", Columns("label", exclude=("面积",))).data
    film = walk("GrowTree", data=data)
    assert {"price $ ≤ 2.5?", "<b>size</b> // m_2", "R&D <5%", "=1+1 </script>"} <= set(film.texts["split-1"])


AWKWARD = {
    "class list": lambda: class_list(0),
    "marks": lambda: class_list(1, None),
    "long names": long_names,
    "30 classes": lambda: table(noise(900, 3), np.arange(900) % 30, tuple(f"variety {n}" for n in range(30))),
    "huge": lambda: table(noise(120, 2) * (1e13, 1e-12), noise(120, 2).sum(axis=1) * 1e14, None),
    "tiny": lambda: table(noise(120, 3) * (1e13, 1e-12, 1), noise(120, 3).sum(axis=1) * 1e-9, None),
    "tied columns": lambda: table(np.tile(np.arange(6)[:, None], 200), [0, 0, 0, 1, 1, 1]),
}


@pytest.mark.parametrize("name", AWKWARD)
def test_awkward_tables_stay_legible(name):
    film = walk("GrowTree", data=AWKWARD[name](), lang="es", ask=True, test_size=0.2)
    assert film.results["tree"]["leaves"] <= 8
    assert not re.search(r"\b(inf|nan)\b|12:00", said(film) + " ".join(film.texts["grown"]))


@pytest.mark.parametrize("columns", [2, 3])
def test_all_of_thirty_classes_are_named_and_the_legend_keeps_the_commonest(columns):
    names = tuple(f"variety {n}" for n in range(30))
    film = walk("GrowTree", data=table(noise(400, columns), np.minimum(np.arange(400) % 40, 29), names), max_depth=1)
    assert set(names) <= set(film.texts["data"])
    assert film.texts["root"].count("variety 29") == 2  # in the leaf and in the legend


def test_leaves_are_named_where_the_legend_cannot_name_every_class():
    X = np.random.default_rng(0).uniform(size=(900, 2)).round(3)
    y = (X * (5.99, 4.99)).astype(int) @ (5, 1)
    film = walk("GrowTree", data=table(X, y, tuple(f"provincia número {n}" for n in range(30))))
    assert sum(text.startswith("prov") for text in film.texts["grown"]) > film.results["tree"]["leaves"] == 8


@pytest.mark.parametrize(("rows", "test_size", "idle"), [(100, None, True), (100, 0.3, False), (900, None, False)])
def test_a_seed_that_changes_nothing_is_said_to(rows, test_size, idle, capsys):
    X = noise(rows, 3)
    data = table(X, (X[:, 0] > 0).astype(int))

    def routes(seed):
        found = []

        def inspect(scene, beat):
            found.extend(figure.routes.tobytes() for figure in scene.canvas.figures if isinstance(figure, Stream))

        rehearse(FILMS["GrowTree"], Options(data=data, seed=seed, test_size=test_size), on_rest=inspect)
        return found

    assert (routes(None) == routes(1) == routes(1)) == idle
    assert capsys.readouterr().err.count("--seed changes nothing") == idle


@pytest.mark.parametrize("seed", range(5))
def test_a_shared_ring_closes_round_just_its_markers(seed):
    cells = np.argwhere(np.ones((9, 7)))
    ringed = np.random.default_rng(seed).random(len(cells)) < 0.5
    curves, _ = lasso(10.0 * cells[ringed], 10)
    # A ray from a marker to the right crosses the line an odd number of times only if the marker is inside.
    (x0, y0), (x1, y1) = curves[:, 0].T, curves[:, 3].T
    crossings = [((x0 + x1 > 2 * x) & ((y0 > y) != (y1 > y))).sum() for x, y in 10 * cells + (0.5, 1)]
    assert np.array_equal(np.array(crossings) % 2 == 1, ringed)


def test_a_tree_keeps_its_names_while_it_makes_room_for_a_split():
    data = iris().columns("petal_width", "petal_length")
    before, after = (step.tree for step in grow_on(data, Options()).steps[-2:])
    pen = Pen(load_theme("dark"), Words("es"))
    Diagram(data, before, tags={"RR": "0.004"}, room_for=after).draw(pen)
    assert "setosa" in {mark.text for mark in pen.marks.values()}


def test_two_lines_of_categories_leave_room_to_name_the_rows():
    film = walk("GrowTree", data=class_list(0))
    assert any(text.startswith("only the") for text in film.texts["split-2"])


def test_a_large_table_draws_a_stated_sample_and_counts_every_row():
    X = noise(30_000, 3)
    film = walk("GrowTree", data=table(X, (X[:, 0] > 0.5).astype(int)))
    assert "A sample is drawn" in film.beats["data"].detail
    assert "500 of 30\u202f000 rows drawn" in film.texts["split-1"]
    assert {"100.0%", "training accuracy"} <= set(film.texts["grown"])
    assert "30\u202f000 of 30\u202f000" in film.beats["grown"].headline


@pytest.mark.parametrize("seed", range(3))
def test_no_marker_strays_from_its_side_or_its_leaf(seed):
    checked = set()

    def inspect(scene, beat):
        spread, tree = scene.view.histogram.spread, scene.board.diagram.tree
        if beat.id.startswith("split-"):
            yes = tree.reaches(spread.node + "L", spread.sample.rows.X)
            assert len(yes) == tree[spread.node].rows
            assert np.array_equal(spread.spots[:, 0] < spread.cut, yes)
            assert ((spread.spots > spread.area[:2]) & (spread.spots < spread.area[2:])).all()
            checked.add(beat.id)
        for piles in (figure for figure in scene.canvas.figures if isinstance(figure, Stream)):
            cards = np.array([scene.board.diagram.rects[leaf.id] for leaf in tree.leaves])
            x = piles.routes[:, -1, :1]
            nearest = np.maximum(cards[:, 0] - x, x - cards[:, 2]).argmin(axis=1)
            assert np.array_equal(nearest, tree.apply(piles.sample.rows.X))
            checked.add(beat.id)

    rehearse(FILMS["GrowTree"], Options(data=class_list(seed, ("no", "sí") if seed else None)), on_rest=inspect)
    assert checked == {"grown", *(f"split-{number}" for number in range(1, 8))}


@pytest.mark.parametrize(("offset", "outlier"), [(0, 0), (1.7e9, 0), (0, 1e6)])
def test_a_histogram_fills_its_width(offset, outlier):
    X, widths = noise(200, 3), {}
    y = (X[:, 0] > 0).astype(int)
    X[:, 0] += offset + outlier * (X[:, 0] == X[:, 0].max())

    def inspect(scene, beat):
        spread = scene.view.histogram.spread
        widths[beat.id] = np.ptp(np.quantile(spread.spots[:, 0], [0.05, 0.95])) / spread.area.width

    rehearse(FILMS["GrowTree"], Options(data=table(X, y)), on_rest=inspect)
    assert widths["split-1"] > 1 / 3


@pytest.mark.parametrize("classes", [("a", "b"), None])
def test_the_sweep_shows_true_gains_and_the_cut_taken(classes):
    X = noise(2000, 2)
    data = table(X, (X.sum(axis=1) > 0).astype(int) if classes else X.sum(axis=1), classes)
    first = grow_on(data, Options(max_depth=1)).steps[1]
    trials = root_trials(data, first)
    every = candidates(data.X, data.y, trials.feature, first.tree.criterion)
    gains = dict(zip(every.thresholds, every.gains, strict=True))
    assert len(trials.stumps) <= MOST_TRIALS + 1 < trials.count == len(gains)
    assert trials.gains == pytest.approx([gains[stump.root.split.threshold] for stump in trials.stumps])
    assert trials.stumps[trials.at(trials.best)].root.split == first.taken.split


def test_a_replay_claims_no_search_and_no_stop_rule():
    data = pima()
    model = DecisionTreeClassifier(splitter="random", max_leaf_nodes=5, random_state=0).fit(data.X, data.y)
    film = replayed(model, data.X, data.y, ask=True)
    assert not re.search("best|reedy|search|stops|offers|capped|training", said(film) + " ".join(film.texts["grown"]))
    assert f"5 leaves get {(model.predict(data.X) == data.y).sum()} of 768" in film.beats["grown"].headline


def test_weighted_counts_are_named():
    X, y = np.zeros((3, 1)), [0, 0, 1]
    film = replayed(DecisionTreeClassifier(class_weight={0: 1, 1: 5}).fit(X, y), X, y)
    assert "commonest class: “1”" in film.beats["root"].headline
    assert {"counts are weighted", "1 of 3"} <= set(film.texts["grown"])


def test_a_forests_tree_tells_draws_from_rows():
    data = iris()
    tree = RandomForestClassifier(1, max_depth=2, random_state=0).fit(data.X, data.y).estimators_[0]
    film = replayed(tree, data.X, data.y)
    assert f"150 draws, with repeats, of {tree.tree_.n_node_samples[0]} distinct rows" in film.beats["root"].detail


def test_a_pipelines_thresholds_are_in_the_users_units():
    X, y = np.array([[10.0], [20], [40], [50]]), [0, 0, 1, 1]
    film = replayed(make_pipeline(StandardScaler(), DecisionTreeClassifier()).fit(X, y), X, y)
    assert any(text.endswith(" ≤ 30?") for text in film.texts["grown"])


def test_a_leaf_that_no_given_row_reaches_is_drawn():
    data = iris()
    film = replayed(DecisionTreeClassifier(max_depth=2, random_state=0).fit(data.X, data.y), data.X[:50], data.y[:50])
    assert "no row given here reaches this leaf" in film.texts["split-2"]
    assert "the 150 rows that trained it" in film.beats["root"].detail
    assert {"54", "46", "50 of 50"} <= set(film.texts["grown"])


def test_a_tree_too_deep_to_draw_folds_and_says_so():
    X, y = np.arange(64.0)[:, None], np.arange(64) % 2
    film = replayed(DecisionTreeClassifier().fit(X, y), X, y)
    assert {"some branches folded", "64 of 64"} <= set(film.texts["grown"])
    assert len(film.results["splits"]) == 63
    assert "the whole model" in film.beats["grown"].detail
