"""The figures of Impurity, ThresholdSweep and CategoricalSplit."""
