"""Parsing streams of references, in one process or many."""
