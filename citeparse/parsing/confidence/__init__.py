"""How far a parsed reference can be trusted: the network's certainty, lowered by each sign of trouble in the record.

    log odds of a wholly right record = 0.45 * the network's log odds for its least certain word - the penalties

The figures are round ones that fit the development sets. The network is surer than it should be, hence the 0.45.
"""

from math import exp, log

from citeparse.network.tagger import Tagging
from citeparse.reference import Record

DOUBTFUL = 0.5
"""A reference with a lower confidence deserves a look."""

_TRUST = 0.45
_SUREST = 1 - 1e-5
_NOT_FIELDS = frozenset(("type", "note", "custom", "citation-number"))


def confidence(tagging: Tagging, record: Record) -> float:
    """From 0 to 1."""
    fields, spans = len(record.keys() - _NOT_FIELDS), tagging.spans
    if not fields:  # prose, or a heading
        return 0.0
    names = record.get("author")
    penalty = (
        4.0 * (fields < 3)
        + 1.5 * (record["type"] == "document")
        + 1.0 * ("note" in record)
        + 0.8 * (record["type"] == "article-journal" and not ("volume" in record and "page" in record))
        + 0.8 * bool(names and "literal" in names[-1])
        + 0.7 * ("issued" not in record)
        + 0.7 * (len({span.label for span in spans}) < len(spans))
    )
    chance = min(max(tagging.probability, 1 - _SUREST), _SUREST)
    return round(1 / (1 + exp(penalty - _TRUST * log(chance / (1 - chance)))), 3)
