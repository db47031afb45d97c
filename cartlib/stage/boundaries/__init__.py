"""The figures of XorFailure, Staircase and ScaleAndRotation."""
