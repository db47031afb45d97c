"""The figures of OverfittingCurve, Pruning and RegressionSteps."""
