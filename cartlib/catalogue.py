"""The films, in chapter order. Listing them needs no Manim."""

from dataclasses import dataclass
from pathlib import Path

from cartlib.paths import SCENES

STOP_RULES = ("max_depth", "max_leaf_nodes", "min_samples_leaf", "min_samples_split", "min_impurity_decrease")
TREE_OPTIONS = ("criterion", *STOP_RULES, "ccp_alpha")


@dataclass(frozen=True)
class Entry:
    name: str
    file: Path
    lesson: str
    takes: tuple[str, ...] = ()  # fields of Options, beyond the words, theme and pace that every film takes


CATALOGUE = (
    Entry(
        "GrowIris",
        SCENES / "grow.py",
        "A tree grows one cut at a time, always where it gains most.",
        (*TREE_OPTIONS, "split"),
    ),
    Entry(
        "GrowTree",
        SCENES / "grow.py",
        "The same growth on your own table or fitted model.",
        (*TREE_OPTIONS, "split", "data", "model", "test_size", "seed"),
    ),
    Entry("Impurity", SCENES / "impurity.py", "Gini and entropy see progress where the error rate sees none."),
    Entry(
        "ThresholdSweep",
        SCENES / "sweep.py",
        "Only the midpoints between neighbouring values need trying.",
        ("criterion", "split", "flip", "data"),
    ),
    Entry(
        "PredictionWalk",
        SCENES / "walk.py",
        "A prediction is a path down the tree, and the path is a rule.",
        (*TREE_OPTIONS, "point", "data", "test_size", "seed"),
    ),
    Entry(
        "XorFailure", SCENES / "xor.py", "Greedy search sees one step ahead: grow first, prune afterwards.", ("seed",)
    ),
    Entry("Staircase", SCENES / "staircase.py", "Level and upright cuts turn a diagonal into a staircase.", ("seed",)),
    Entry(
        "ScaleAndRotation",
        SCENES / "scale.py",
        "Stretching an axis changes nothing; turning the points does.",
        ("data",),
    ),
    Entry(
        "RegressionSteps",
        SCENES / "regression.py",
        "A regression tree predicts in flat steps, even beyond its data.",
        ("seed",),
    ),
    Entry(
        "CategoricalSplit",
        SCENES / "categorical.py",
        "Sorting finds the best grouping, and many levels win by luck.",
        ("seed",),
    ),
    Entry(
        "OverfittingCurve",
        SCENES / "overfitting.py",
        "Deeper trees fit the training rows better, but not new ones.",
        ("criterion", "max_depth", "data", "test_size", "seed"),
    ),
    Entry(
        "Pruning",
        SCENES / "pruning.py",
        "Grow in full, then cut back the weakest links.",
        ("ccp_alpha", "data", "test_size", "seed"),
    ),
    Entry(
        "ScratchVsSklearn",
        SCENES / "scratch.py",
        "Our tree and scikit-learn’s agree wherever there is no tie.",
        ("criterion", "max_depth", "data", "test_size", "seed"),
    ),
    Entry(
        "Instability",
        SCENES / "instability.py",
        "One changed point can change the whole tree.",
        ("flip", "data", "seed"),
    ),
    Entry(
        "Bagging",
        SCENES / "bagging.py",
        "Averaging trees grown on resamples steadies the prediction.",
        ("data", "seed"),
    ),
    Entry("OutOfBag", SCENES / "oob.py", "The rows that a tree never saw score it for free.", ("data", "seed")),
    Entry(
        "RandomForest",
        SCENES / "forest.py",
        "Drawing features makes trees differ, which often helps and can hurt.",
        ("data", "seed"),
    ),
    Entry("ExtraTrees", SCENES / "extra.py", "Thresholds drawn at random average out well.", ("data", "seed")),
    Entry(
        "FeatureImportance",
        SCENES / "importance.py",
        "Impurity credits even noise; permutation on new rows does not.",
        ("data", "test_size", "seed"),
    ),
)
