"""How far a parsed reference can be trusted: the network's certainty, lowered for a record that looks incomplete."""

from citeparse.inference.tagger import Tagging
from citeparse.reference import Record

DOUBTFUL = 0.5
"""A reference with a lower confidence deserves a look."""


def confidence(tagging: Tagging, record: Record) -> float:
    """From 0 to 1."""
    return round(tagging.probability * (1 if "issued" in record else 0.5), 3)
