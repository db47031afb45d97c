"""The figures of Staircase and ScaleAndRotation."""
