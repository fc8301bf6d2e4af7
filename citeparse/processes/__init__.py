"""Doing work in other processes and threads."""
