"""Every one-cut tree that the search weighs on a feature of a small table."""

from cartlib.datasets import Dataset
from cartlib.options import Options
from cartlib.studies.growing import criterion_of
from cartlib.tree import Limits, Split, Step, candidates, grow


def stumps(data: Dataset, feature: int) -> dict[float, Step]:
    """By rising threshold."""
    criterion, limits = criterion_of(data, Options()), Limits(max_depth=1)
    return {
        threshold: grow(data.X, data.y, criterion=criterion, limits=limits, imposed=[Split(feature, threshold)]).steps[
            1
        ]
        for threshold in candidates(data.X, data.y, feature, criterion).thresholds.tolist()
    }
