"""Times the engine against scikit-learn on the same trees: python benchmarks/engine.py

Exits 1 if the floor is missed. Each fit runs in a fresh process, whose peak memory includes its imports and data.
"""

import resource
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from typing import NamedTuple

import numpy as np

from cartlib.datasets import pima
from cartlib.tree import Limits, grow

FLOOR = 2.0


class Case(NamedTuple):
    rows: int | None  # of 8 features; None is Pima
    leaves: int | None
    criterion: str = "gini"
    has_floor: bool = False


CASES = (
    Case(100_000, 32, has_floor=True),
    Case(100_000, 32, "entropy", has_floor=True),
    Case(100_000, 32, "squared_error", has_floor=True),
    Case(1_000_000, 8),
    Case(10_000, None),
    Case(None, None),
)


def table(case: Case) -> tuple[np.ndarray, np.ndarray]:
    if case.rows is None:
        data = pima()
        return data.X, data.y
    rng = np.random.default_rng(0)
    X = rng.normal(size=(case.rows, 8))
    signal = X[:, 0] + X[:, 1] * X[:, 2] + np.sin(2 * X[:, 3]) + rng.normal(scale=0.5, size=case.rows)
    return X, signal if case.criterion == "squared_error" else (signal > 0).astype(int)


def ours(case: Case, X: np.ndarray, y: np.ndarray) -> int:
    return len(grow(X, y, criterion=case.criterion, limits=Limits(max_leaf_nodes=case.leaves)).tree.leaves)


def theirs(case: Case, X: np.ndarray, y: np.ndarray) -> int:
    from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor

    kind = DecisionTreeRegressor if case.criterion == "squared_error" else DecisionTreeClassifier
    return int(kind(criterion=case.criterion, max_leaf_nodes=case.leaves, random_state=0).fit(X, y).get_n_leaves())


def measure(case: Case, is_ours: bool) -> tuple[float, float, int]:
    """The least CPU seconds of three fits, peak megabytes, and leaves."""
    X, y = table(case)
    seconds = []
    for _ in range(3):
        start = time.process_time()
        leaves = (ours if is_ours else theirs)(case, X, y)
        seconds.append(time.process_time() - start)
    unit = 1e6 if sys.platform == "darwin" else 1e3
    return min(seconds), resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / unit, leaves


def main() -> int:
    missed = False
    print("| rows | criterion | leaves | cartlib | scikit-learn | times faster | peak memory |")
    print("|---|---|---|---|---|---|---|")
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as pool:
        for case in CASES:
            (seconds, megabytes, leaves), (reference, _, _) = pool.map(measure, [case, case], [True, False])
            short = case.has_floor and reference / seconds < FLOOR
            missed |= short
            print(
                f"| {f'{case.rows:,}' if case.rows else 'Pima'} | {case.criterion} | {leaves} | {seconds:.3f} s "
                f"| {reference:.3f} s | {reference / seconds:.2f}{' (under the floor)' * short} | {megabytes:.0f} MB |"
            )
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
