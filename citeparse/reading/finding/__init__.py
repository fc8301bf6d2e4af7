"""Finding the references among the paragraphs of any document."""

from citeparse.reading.finding.entries import find_entries
from citeparse.reading.finding.odds import odds_of_reference

__all__ = ["find_entries", "odds_of_reference"]
