"""Best-first CART on NumPy alone. docs/engine.md states its rules."""

from cartlib.tree.candidates import Candidates, CategoryCuts, candidates, category_cuts
from cartlib.tree.categories import EXHAUSTIVE_LEVELS
from cartlib.tree.grower import ImposedCutError, Limits, grow
from cartlib.tree.growth import Growth, Offer, Step, replay
from cartlib.tree.impurity import impurity
from cartlib.tree.pruning import PruningStage, prune, pruning_path
from cartlib.tree.split import Split, midpoint, short_decimal
from cartlib.tree.tree import Node, Tree

__all__ = [
    "EXHAUSTIVE_LEVELS",
    "Candidates",
    "CategoryCuts",
    "Growth",
    "ImposedCutError",
    "Limits",
    "Node",
    "Offer",
    "PruningStage",
    "Split",
    "Step",
    "Tree",
    "candidates",
    "category_cuts",
    "grow",
    "impurity",
    "midpoint",
    "prune",
    "pruning_path",
    "replay",
    "short_decimal",
]
