"""Tables. The reader of users' files is in `reader`, which loads pandas."""

from cartlib.datasets.bundled import hold_out, iris, pima, wine
from cartlib.datasets.dataset import Dataset, Feature

__all__ = ["Dataset", "Feature", "hold_out", "iris", "pima", "wine"]
