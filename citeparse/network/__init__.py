"""The trained inference network: its file, its features and its forward pass. Imports neither torch nor numba."""
