"""The figures of PredictionWalk."""
