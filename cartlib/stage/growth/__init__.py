"""The figures of GrowIris and GrowTree."""
