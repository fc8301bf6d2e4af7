"""Doing work in other processes of this machine."""
