"""The model file and the features that its networks read. Imports neither torch nor numba."""
