"""The figures of ScratchVsSklearn."""
