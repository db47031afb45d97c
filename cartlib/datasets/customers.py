"""Made-up customers with one column that matters and one, with many levels, that cannot."""

import numpy as np

from cartlib.datasets.dataset import Dataset, Feature

BUYING_RATES = {"north": 0.7, "south": 0.3, "east": 0.65, "west": 0.4, "centre": 0.6}
RAFFLE_NUMBERS = 40


def customers(rng: np.random.Generator, count: int) -> Dataset:
    """Each column's levels are dealt out evenly. Buying depends on the region alone."""
    region, raffle = (rng.permutation(count) % levels for levels in (len(BUYING_RATES), RAFFLE_NUMBERS))
    buys = rng.random(count) < np.array(list(BUYING_RATES.values()))[region]
    numbers = tuple(str(number + 1) for number in range(RAFFLE_NUMBERS))
    features = Feature("region", tuple(BUYING_RATES)), Feature("raffle", numbers)
    X = np.column_stack([region, raffle]).astype(np.float64)
    return Dataset("customers", X, buys.astype(np.intp), features, "purchase", ("0", "1"), glossary="categorical")
