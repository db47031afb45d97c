"""The seven best-first iris splits, for the two baselines."""

from pathlib import Path

import numpy as np

_rows = np.loadtxt(Path(__file__).parents[2] / "data" / "iris.csv", delimiter=",", skiprows=1, usecols=(2, 3))
X, Y = _rows, np.repeat([0, 1, 2], 50)
NAMES = ["petal length", "petal width"]
CLASSES = ["setosa", "versicolor", "virginica"]
COLOURS = ["#22d3ee", "#a78bfa", "#4ade80"]
# (node, feature, threshold); a node is its path from the root.
SPLITS = [
    ("", 1, 0.8),
    ("R", 1, 1.75),
    ("RL", 0, 4.95),
    ("RLL", 1, 1.65),
    ("RLR", 1, 1.55),
    ("RLRR", 0, 5.45),
    ("RR", 0, 4.85),
]
PLACES = {
    "": (0.2, 0),
    "L": (0.0, 1),
    "R": (0.6, 1),
    "RL": (0.35, 2),
    "RR": (0.88, 2),
    "RLL": (0.12, 3),
    "RLR": (0.52, 3),
    "RRL": (0.76, 3),
    "RRR": (1.0, 3),
    "RLLL": (0.0, 4),
    "RLLR": (0.22, 4),
    "RLRL": (0.43, 4),
    "RLRR": (0.68, 4),
    "RLRRL": (0.56, 5),
    "RLRRR": (0.8, 5),
}
BOXES = {"": np.array([[0.0, 7.5], [0.0, 2.8]])}
ROWS = {"": np.ones(len(Y), bool)}
for _node, _feature, _threshold in SPLITS:
    _left = X[:, _feature] <= _threshold
    for _side, _edge, _mask in (("L", 1, _left), ("R", 0, ~_left)):
        BOXES[_node + _side] = BOXES[_node].copy()
        BOXES[_node + _side][_feature, _edge] = _threshold
        ROWS[_node + _side] = ROWS[_node] & _mask


def counts(node):
    return np.bincount(Y[ROWS[node]], minlength=3)


def colour(node):
    return COLOURS[counts(node).argmax()]


def cut(node, feature, threshold):
    ends = BOXES[node].T.copy()
    ends[:, feature] = threshold
    return ends


def caption(step):
    done = [node for node, _, _ in SPLITS[: step + 1]]
    leaves = [n + s for n in done for s in "LR" if n + s not in done]
    accuracy = sum(counts(n).max() for n in leaves) / len(Y)
    _, feature, threshold = SPLITS[step]
    return f"Split {step + 1}: {NAMES[feature]} ≤ {threshold}  ·  training accuracy {accuracy:.3f}"
