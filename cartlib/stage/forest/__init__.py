"""The figures of Instability and the films about ensembles."""
