from dataclasses import replace

import numpy as np
import pytest
from layout import FILMS, walk
from sklearn.tree import DecisionTreeRegressor

from cartlib.datasets import Dataset, Feature, hold_out, pima
from cartlib.errors import UsageError
from cartlib.film import rehearse
from cartlib.options import Options
from cartlib.studies.films import walk as walking


def messy(seed):
    rng = np.random.default_rng(seed)
    X = np.column_stack([rng.integers(0, 4, 300), rng.normal(size=(300, 2)).round(1)])
    y = (X[:, 0] % 2 + X[:, 1] + X[:, 2] ** 2 + rng.normal(size=300) > 1).astype(int)
    X[rng.random(X.shape) < 0.08] = np.nan
    features = Feature("colour", ("red", "green", "blue", "grey")), Feature("size"), Feature("age")
    return Dataset("messy", X, y, features, "sold", ("no", "yes"))


def test_the_path_becomes_a_rule():
    film = walk("PredictionWalk", ask=True)
    assert [step["answer"] for step in film.results["path"]] == [False, True, True]
    assert {"petal width > 0.8", "petal length ≤ 4.95", "petal width ≤ 1.65"} <= set(film.texts["rule"])
    assert "0.8 < petal width ≤ 1.65" in film.texts["merge"]
    assert film.results["prediction"] == "versicolor"
    assert "no, yes, yes, and its leaf predicts “versicolor”" in film.beats["ask-leaf"].question.answer
    assert {"103 of 105", "44 of 45"} <= set(film.texts["score"])


@pytest.mark.parametrize("point", ["1.4,0.2", "1,4;0,2", "petal_width=0.2,petal_length=1.4"])
def test_a_point_is_typed_as_it_is_drawn(point):
    results = walking.walk(Options(point=point)).records()
    assert (results["point"], results["prediction"]) == ({"petal_length": 1.4, "petal_width": 0.2}, "setosa")


def test_a_point_on_a_threshold_answers_yes_and_a_gap_follows_the_crowd():
    assert "It is 0.8, so yes" in walk("PredictionWalk", point="3,0.8").beats["question-1"].caption
    gap = walk("PredictionWalk", point="5,?", lang="es")
    assert "los ausentes van a la derecha" in gap.beats["question-1"].caption
    assert gap.results["point"]["petal_width"] is None


@pytest.mark.parametrize("seed", range(12))
def test_the_shortened_rule_picks_out_exactly_the_leaf(seed):
    study = walking.walk(Options(data=messy(seed), max_depth=7))
    for query in study.test.X[:12]:
        this, X = replace(study, query=query), np.vstack([study.train.X, query])
        holds = np.ones(len(X), bool)
        for answer in (answer for group in this.conditions() for answer in group):
            values = X[:, answer.split.feature]
            holds &= np.where(np.isnan(values), answer.admits_gaps, answer.split.goes_left(values) == answer.yes)
        assert holds[-1]
        assert holds[:-1].tolist() == study.tree.reaches(this.leaf.id, study.train.X).tolist()


def test_pima_scores_as_in_the_chapter():
    film = walk("PredictionWalk", data=pima(), max_depth=4)
    assert (film.results["train_accuracy"], film.results["test_accuracy"]) == pytest.approx((0.823, 0.736), abs=5e-4)
    assert "170 of the 231" in film.beats["score"].caption
    assert "60 of them" in film.beats["held-out"].caption


def test_a_numeric_target_agrees_with_scikit_learn():
    X = np.random.default_rng(0).normal(size=(200, 2))
    table = Dataset("flats", X, X @ (1, 3), (Feature("floor"), Feature("area")), "rent")
    train, _ = hold_out(table, 0.3)
    expected = DecisionTreeRegressor(max_depth=3).fit(train.X, train.y).predict([[0.5, -0.4]])[0]
    film = walk("PredictionWalk", data=table, point="0.5,-0.4")
    assert film.results["prediction"] == pytest.approx(expected)
    assert "mean" in film.beats["leaf"].caption


@pytest.mark.parametrize("seed", range(3))
def test_long_names_give_way_and_a_rule_keeps_its_sense(seed):
    words = "Titulación de procedencia del estudiante "
    features = (
        Feature(words + "A", tuple(f"Grado en Ingeniería {n}" for n in range(4))),
        Feature(words),
        Feature("edad"),
    )
    film = walk(
        "PredictionWalk", data=replace(messy(seed), features=features), lang="es", point="Grado en Ingeniería 1,0,0"
    )
    clauses = [text for text in film.texts["rule"] if text.startswith(("Titul", "edad")) and "¿" not in text]
    assert len(clauses) == len(film.results["path"])
    for clause, step in zip(clauses, film.results["path"], strict=True):
        signs = (" no es ", " es ") if "categories" in step else (" > ", " ≤ ")
        assert signs[step["answer"]] in clause


def test_a_deep_walk_through_categories_and_gaps_is_legible():
    film = walk("PredictionWalk", data=messy(0), max_depth=12, lang="es")
    assert "more" in film.beats


@pytest.mark.parametrize("seed", range(3))
def test_each_held_out_row_lands_under_its_leaf(seed):
    landed = []

    def inspect(scene, beat):
        if beat.id == "score":
            diagram, stream = scene.board.diagram, scene.board.stream
            for row, route in zip(stream.sample.rows.X, stream.routes, strict=True):
                card, (x, y) = diagram.rects[diagram.tree.path(row)[-1].id], route[-1]
                landed.append(card.left - 6 < x < card.right + 6 and card.bottom < y < card.bottom + 130)

    rehearse(FILMS["PredictionWalk"], Options(seed=seed), on_rest=inspect)
    assert landed == [True] * 45


@pytest.mark.parametrize(
    ("options", "complaint"),
    [({"point": "1"}, "one value for each"), ({"ccp_alpha": 1}, "single leaf"), ({"test_size": 0.99}, "--test-size")],
)
def test_what_cannot_be_walked_is_refused(options, complaint):
    with pytest.raises(UsageError, match=complaint):
        walking.walk(Options(**options))
