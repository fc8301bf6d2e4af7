"""Labelled references: reading them, and measuring a tagger against them."""
