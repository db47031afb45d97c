import numpy as np
import pandas as pd
import pytest
from sklearn import preprocessing as pre
from sklearn.compose import make_column_transformer
from sklearn.datasets import load_breast_cancer
from sklearn.decomposition import PCA
from sklearn.ensemble import (
    BaggingClassifier,
    ExtraTreesClassifier,
    GradientBoostingClassifier,
    GradientBoostingRegressor,
    IsolationForest,
    RandomForestClassifier,
)
from sklearn.feature_selection import SelectKBest
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import GridSearchCV
from sklearn.pipeline import make_pipeline
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor

from cartlib.datasets import iris, pima
from cartlib.errors import UsageError
from cartlib.studies.fitted import read_model, read_tree
from cartlib.tree import Split, grow

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:sklearn")

IRIS = iris()
PETALS = pd.DataFrame(IRIS.X[:, 2:], columns=["length", "width"])
SPECIES = pd.Series(np.array(IRIS.classes)[IRIS.y], name="species")


def classifier(**limits):
    return DecisionTreeClassifier(random_state=0, **limits)


def replayed(model, X, y):
    """Reads a model, and checks that the result predicts what the model does."""
    data, growth = read_model(model, X, y)
    if data.classes is None:
        assert growth.tree.predict(data.X) == pytest.approx(model.predict(X))
    else:
        assert growth.tree.predict_proba(data.X) == pytest.approx(model.predict_proba(X))
    return data, growth


def thresholds(growth):
    return [step.taken.split.threshold for step in growth.steps[1:]]


def shop(gaps=0.0):
    rng = np.random.default_rng(0)
    X = pd.DataFrame(
        {
            "age": rng.integers(18, 70, 200).astype(float),
            "colour": rng.choice(["blue", "green", "red", "yellow"], 200, p=[0.4, 0.25, 0.3, 0.05]),
            "floor": rng.integers(1, 4, 200),
        }
    )
    y = ((X.colour == "red") | (X.age > 60)) ^ (rng.random(200) < 0.1)
    X[["age", "colour"]] = X[["age", "colour"]].mask(rng.random((200, 2)) < gaps)
    return X, y


def test_a_tree_is_replayed_best_first_under_its_own_names():
    data, growth = replayed(classifier().fit(PETALS, SPECIES), PETALS, SPECIES)
    ours = grow(IRIS.X[:, [3, 2]], IRIS.y)
    assert ([feature.name for feature in data.features], data.target, data.classes) == (
        ["length", "width"],
        "species",
        IRIS.classes,
    )
    assert thresholds(growth)[1:] == thresholds(ours)[1:]
    assert [step.correct for step in growth.steps] == [step.correct for step in ours.steps]
    assert [step.taken.gain for step in growth.steps[1:]] == pytest.approx([step.taken.gain for step in ours.steps[1:]])
    assert (growth.tree.root.counts, growth.tree.counting) == ((50, 50, 50), "rows")


def test_columns_are_matched_by_name():
    model = classifier().fit(PETALS, SPECIES)
    for X in (PETALS[["width", "length"]].assign(species=SPECIES), PETALS.to_numpy(), PETALS.to_numpy().tolist()):
        data, _ = read_model(model, X, SPECIES.to_frame())
        assert np.array_equal(data.X, PETALS)


def test_regression_is_scored_on_the_rows_supplied():
    X, y = IRIS.X[:, :3], IRIS.X[:, 3]
    model = DecisionTreeRegressor(max_depth=3, random_state=0).fit(X[::2], y[::2])
    _, growth = replayed(model, X[1::2], y[1::2])
    assert growth.steps[-1].sse == pytest.approx(((model.predict(X[1::2]) - y[1::2]) ** 2).sum())
    assert growth.tree.importances(3) == pytest.approx(model.feature_importances_)


def test_class_weights_decide_the_prediction():
    X, y = np.zeros((3, 1)), [0, 0, 1]
    _, growth = replayed(classifier(class_weight={0: 1, 1: 5}).fit(X, y), X, y)
    root = growth.tree.root
    assert (root.prediction, root.counts, root.rows, growth.tree.counting) == (1, (2, 5), 3, "weighted")
    assert growth.steps[0].correct == 1


def test_whole_sample_weights_are_not_draws():
    model = classifier().fit(PETALS, SPECIES, sample_weight=1 + IRIS.y)
    assert replayed(model, PETALS, SPECIES)[1].tree.counting == "weighted"


@pytest.mark.parametrize("kind", [RandomForestClassifier, BaggingClassifier])
@pytest.mark.parametrize("names", [IRIS.classes, (1, 2, 3)])
def test_a_forests_tree_tells_draws_from_rows(kind, names):
    y = np.array(names)[IRIS.y]
    forest = kind(n_estimators=2, random_state=0).fit(PETALS, y)
    data, growth = replayed(forest.estimators_[1], PETALS, y)
    root = growth.tree.root
    assert (growth.tree.counting, root.weight, root.rows) == ("draws", 150, len(set(forest.estimators_samples_[1])))
    assert (data.classes, data.y.tolist()) == (tuple(map(str, names)), IRIS.y.tolist())


@pytest.mark.parametrize("kind", [RandomForestClassifier, ExtraTreesClassifier])
@pytest.mark.parametrize("gaps", [0.0, 0.2])
def test_trees_read_without_rows_agree_even_on_their_boundaries(kind, gaps):
    rng, data = np.random.default_rng(0), pima()
    X = np.where(rng.random(data.X.shape) < gaps, np.nan, data.X)
    for estimator in kind(n_estimators=3, random_state=0).fit(X, data.y).estimators_:
        tree = read_tree(estimator)
        probes = [X, np.where(rng.random(X.shape) < 0.3, np.nan, X)]
        for node, rows in tree.flow(X):
            if node.split and node.split.threshold is not None:
                pair = X[[rows[0]] * 2]
                pair[:, node.split.feature] = node.split.threshold, np.nextafter(node.split.threshold, np.inf)
                probes.append(pair)
        probes = np.vstack(probes)
        assert np.array_equal(tree.predict(probes), estimator.predict(probes))
        assert np.array_equal(read_tree(estimator, probes).predict(probes), estimator.predict(probes))
        assert np.array_equal(read_tree(estimator, X).apply(X), tree.apply(X))


@pytest.mark.parametrize(
    "scaler", [pre.StandardScaler(copy=False), pre.MinMaxScaler(), pre.RobustScaler(), pre.MaxAbsScaler()]
)
@pytest.mark.parametrize("supplied", [slice(None), slice(0, None, 30)])
def test_a_scaler_gives_thresholds_in_the_users_units(scaler, supplied):
    model = make_pipeline(scaler, classifier()).fit(PETALS.copy(), SPECIES)
    data, growth = read_model(model, PETALS[supplied], SPECIES[supplied])
    assert thresholds(growth)[1:] == [1.75, 4.95, 1.65, 1.55, 5.45, 4.85]
    assert np.array_equal(data.X, IRIS.X[supplied, 2:])


@pytest.mark.parametrize(
    "step",
    [
        pre.PowerTransformer(),
        pre.PowerTransformer("box-cox"),
        pre.QuantileTransformer(n_quantiles=20),
        pre.FunctionTransformer(np.log),
    ],
)
def test_curved_scalers_too(step):
    data, growth = replayed(make_pipeline(step, SelectKBest(k=1), classifier()).fit(PETALS, SPECIES), PETALS, SPECIES)
    assert np.array_equal(data.X, PETALS[[data.features[0].name]])
    assert all(len(repr(threshold)) <= 6 for threshold in thresholds(growth))


@pytest.mark.parametrize("gaps", [0.0, 0.15])
@pytest.mark.parametrize(
    "encoder",
    [
        pre.OneHotEncoder(),
        pre.OneHotEncoder(drop="first", min_frequency=30),
        pre.OrdinalEncoder(),
        pre.TargetEncoder(),
        make_pipeline(
            SimpleImputer(strategy="most_frequent"), pre.OneHotEncoder(sparse_output=False), pre.StandardScaler()
        ),
    ],
)
def test_encoded_columns_are_asked_about_by_level(encoder, gaps):
    X, y = shop(gaps)
    columns = make_column_transformer(
        (encoder, ["colour", "floor"]), (make_pipeline(SimpleImputer(), pre.StandardScaler()), [0]), sparse_threshold=0
    )
    data, _ = replayed(make_pipeline(columns, classifier()).fit(X, y), X, y)
    assert [(feature.name, feature.levels) for feature in data.features] == [
        ("age", None),
        ("colour", ("blue", "green", "red", "yellow")),
        ("floor", ("1", "2", "3")),
    ]
    assert np.array_equal(np.isnan(data.X), X.isna())


def test_a_one_hot_column_asks_for_its_level():
    X, y = shop()
    columns = make_column_transformer((pre.OneHotEncoder(handle_unknown="ignore"), ["colour"]), remainder="passthrough")
    model = make_pipeline(columns, classifier(max_depth=2)).fit(X, y)
    data, growth = replayed(model, X.replace("yellow", "pink"), y)
    assert growth.tree.root.split == Split(1, None, frozenset({data.features[1].levels.index("red")}))
    assert growth.tree["R"].split == Split(0, 60.5)


@pytest.mark.parametrize(
    ("step", "names"),
    [
        (PCA(), ["pca0", "pca1"]),
        (pre.FunctionTransformer(np.negative), ["transformed 0", "transformed 1"]),
        (pre.Normalizer(), ["length (transformed)", "width (transformed)"]),
        (make_column_transformer((PCA(1), ["length", "width"]), ("passthrough", ["width"])), ["width", "pca__pca0"]),
    ],
)
def test_columns_that_cannot_be_followed_say_so(step, names):
    data, _ = replayed(make_pipeline(step, classifier()).fit(PETALS, SPECIES), PETALS, SPECIES)
    assert [feature.name for feature in data.features] == names


def test_leaves_that_no_supplied_row_reaches_are_kept():
    model = classifier().fit(PETALS, SPECIES)
    data, growth = replayed(model, PETALS[:5], SPECIES[:5])
    assert (len(growth.tree.leaves), data.classes, growth.steps[-1].correct) == (model.get_n_leaves(), IRIS.classes, 5)


def test_a_row_on_the_midpoint_goes_where_float32_sends_it():
    sides = set()
    for tenths in range(10, 60):
        low, middle, high = (tenths - 1) / 10, tenths / 10, (tenths + 1) / 10
        model = classifier().fit([[low], [high]], [0, 1])
        _, growth = replayed(model, [[low], [middle], [high]], [0, 0, 1])
        side = model.predict([[middle]])[0]
        assert thresholds(growth) == [round(middle - 0.001, 3) if side else middle] or thresholds(growth) == [
            round(middle - 0.0001, 4)
        ]
        sides.add(side)
    assert sides == {0, 1}


def test_values_finer_than_float32_land_in_the_models_leaf():
    X = 1.7e9 + np.random.default_rng(0).uniform(0, 2000, (200, 1))
    y = np.arange(200) % 2
    assert len(replayed(classifier().fit(X, y), X, y)[1].tree.leaves) > 8


def test_missing_is_a_question_of_its_own():
    X, y = pd.DataFrame({"x": pd.array([1, 2, 3, None, None], dtype="Int64"), "same": 0}), [0, 0, 0, 1, 1]
    tree = replayed(classifier().fit(X, y), X, y)[1].tree
    assert (tree.root.split, tree["L"].prediction) == (Split(0, None, None, True), 1)


def test_an_encoded_gap_is_recognised_though_no_supplied_row_has_one():
    X, y = pd.DataFrame({"colour": ["red", "blue", np.nan, np.nan]}), [0, 0, 1, 1]
    model = make_pipeline(pre.OneHotEncoder(), classifier()).fit(X, y)
    tree = replayed(model, X[:2], y[:2])[1].tree
    assert (tree.root.split, tree["L"].prediction) == (Split(0, None, None, True), 1)


def test_a_sparse_table_too_large_to_unpack_is_refused():
    X, y = np.arange(12_000)[:, None], np.arange(12_000) == 0
    with pytest.raises(UsageError, match=r"^A sparse table of 12,000 × 12,000"):
        read_model(make_pipeline(pre.OneHotEncoder(), classifier(max_depth=1)).fit(X, y), X, y)


def test_alternating_labels_give_a_deep_tree():
    X, y = np.arange(64)[:, None], np.arange(64) % 2
    assert replayed(classifier().fit(X, y), X, y)[1].tree.depth == 63


def test_a_search_gives_its_best_tree():
    search = GridSearchCV(classifier(), {"max_depth": [1, 2]}, cv=2).fit(PETALS, SPECIES)
    assert replayed(search, PETALS, SPECIES)[1].tree.depth == 2
    piped = make_pipeline(pre.StandardScaler(), search).fit(PETALS, SPECIES)
    assert thresholds(replayed(piped, PETALS, SPECIES)[1])[1:] == [1.75]


@pytest.mark.parametrize(
    ("model", "message"),
    [
        (classifier(), "not fitted"),
        (make_pipeline(pre.StandardScaler(), classifier()), "not fitted"),
        (LinearRegression().fit(PETALS, IRIS.y), "LinearRegression. Pass a fitted scikit-learn decision tree"),
        (type(classifier()), "is a class"),
        ("tree.pkl", "Cannot replay a str"),
        (RandomForestClassifier(2).fit(PETALS, SPECIES), r"estimators_\[0\]"),
        (GradientBoostingRegressor(n_estimators=2).fit(PETALS, IRIS.y), "predicts residuals"),
        (BaggingClassifier(bootstrap_features=True, random_state=1).fit(PETALS, SPECIES), "estimators_features_"),
        (IsolationForest(n_estimators=2).fit(PETALS), "ends in a tree.$"),
        (GradientBoostingClassifier(n_estimators=2).fit(PETALS, SPECIES).estimators_[1, 1], "no longer hold"),
        (classifier(monotonic_cst=[1, 0]).fit(IRIS.X[:, :2], IRIS.y == 1), "monotonic_cst"),
        (classifier().fit(PETALS, np.arange(150) % 31), "more than 30 classes"),
        (DecisionTreeRegressor().fit(PETALS, PETALS), "predicts 2 targets"),
        (DecisionTreeRegressor(criterion="poisson").fit(PETALS, IRIS.y), "criterion 'poisson'"),
    ],
)
def test_an_unusable_model_is_told_what_is_accepted(model, message):
    with pytest.raises(UsageError, match=message):
        read_model(model, PETALS, SPECIES)


@pytest.mark.parametrize(
    ("X", "y", "message"),
    [
        (None, None, "Pass X and y"),
        (PETALS.rename(columns={"width": "Width"}), SPECIES, "Did you mean 'Width'"),
        (PETALS[["length", "width", "width"]], SPECIES, "more than one column called 'width'"),
        (IRIS.X, SPECIES, "takes 2 columns, but X has 4"),
        (PETALS.length, SPECIES, "Pass a table"),
        (PETALS.assign(width="wide"), SPECIES, "cannot take X"),
        (PETALS.assign(width=np.inf), SPECIES, "infinite"),
        (PETALS, SPECIES[:10], "150 rows"),
        (PETALS, IRIS.y, "the model's classes are"),
        (PETALS, SPECIES.mask(IRIS.y == 0), "missing in 50"),
    ],
)
def test_rows_that_do_not_fit_the_model_are_refused(X, y, message):
    with pytest.raises(UsageError, match=message):
        read_model(classifier().fit(PETALS, SPECIES), X, y)


def test_names_are_never_guessed_for_the_codes_that_a_tree_was_fitted_on():
    cancer = load_breast_cancer()  # 0 is malignant, which sorts after benign
    model = classifier(max_depth=1).fit(cancer.data, cancer.target)
    with pytest.raises(UsageError, match="the model's classes are 0, 1"):
        read_model(model, cancer.data, cancer.target_names[cancer.target])


def test_weights_of_zero_are_not_draws():
    model = classifier().fit(PETALS, SPECIES, sample_weight=np.arange(150) % 3)
    assert replayed(model, PETALS, SPECIES)[1].tree.counting == "weighted"


def test_a_users_function_gets_the_array_that_it_was_fitted_on():
    model = make_pipeline(pre.FunctionTransformer(lambda X: X[:, 2:]), classifier(max_depth=1)).fit(IRIS.X, IRIS.y)
    assert np.array_equal(replayed(model, IRIS.X, IRIS.y)[0].X, PETALS)


def test_the_advice_for_a_forest_in_a_pipeline_keeps_its_scaler():
    model = make_pipeline(pre.StandardScaler(), RandomForestClassifier(1, random_state=0)).fit(PETALS, SPECIES)
    with pytest.raises(UsageError, match=r"make_pipeline\(model\[:-1\], model\[-1\].estimators_\[0\]\)"):
        read_model(model, PETALS, SPECIES)
    data, growth = read_model(make_pipeline(model[:-1], model[-1].estimators_[0]), PETALS, SPECIES)
    assert growth.tree.predict_proba(data.X) == pytest.approx(model.predict_proba(PETALS))
