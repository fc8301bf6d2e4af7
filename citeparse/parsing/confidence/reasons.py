"""Saying in words what weighed most against a record."""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from citeparse.network.tagger import Taggings
from citeparse.parsing.confidence.signs import FIELDS, SIGNS, Evidence, fields_of
from citeparse.reference import Doubt, Tag
from citeparse.text.token_batch import TokenBatch

_CLOSE = 4.0  # a lead
_LONGEST_QUOTED = 30
_NAMES = {
    "container-title": "journal or book",
    "collection-title": "series",
    "publisher-place": "place",
    "issued": "date",
    "accessed": "date of access",
    "page": "pages",
    "genre": "kind of thesis or report",
    "medium": "format",
    "authority": "court",
    "locator": "page cited",
    "citation-number": "list's number",
}
# In the order in which they are preferred.
_BY_SIGN = {
    "twice": "was found in two places",
    "unpaired bracket": "has a bracket without its pair",
    "has sentence": "has a full stop inside, after which another field may begin",
    "has lone dash": "has a dash inside, after which another field may begin",
    "no mark after": "runs into the next field with no mark between them",
    "no mark before": "follows another field with no mark between them",
    "has short tail": "ends in a few words that may be another field",
}
_BITS = {1 << SIGNS.index(sign): reason for sign, reason in _BY_SIGN.items()}
_SINGLE = [FIELDS.index(field) for field in ("title", "container-title", "publisher")]
_UNUSUAL = "is unusual in its form or its place"
_MISSING = "was not found, and may be inside another field"
_LEFT_OVER = "holds text that may belong to another field"


class Reasons:
    def __init__(self, tags: Sequence[Tag]) -> None:
        self._fields, self._variables = fields_of(tags), [tag.csl for tag in tags]

    def __call__(
        self,
        indexes: list[int],
        references: TokenBatch,
        taggings: Taggings,
        evidence: Evidence,
        odds: NDArray[np.float64],
    ) -> Iterator[Doubt]:
        """For each of these references, a doubt about its least likely field: a word in contest, or else a sign."""
        worst, contests = odds.argmax(1), taggings.contests
        at_stake = worst[contests.reference]
        involved = (self._fields[contests.tag] == at_stake) | (self._fields[contests.rival] == at_stake)
        close = np.flatnonzero(involved & (contests.lead < _CLOSE))
        close = close[np.argsort(-contests.lead[close], kind="stable")]  # so that each reference keeps its closest
        columns = (column[close].tolist() for column in (contests.word, contests.tag, contests.rival))
        closest = dict(zip(contests.reference[close].tolist(), zip(*columns, strict=True), strict=True))
        for index in indexes:
            if index in closest:
                word, tag, rival = closest[index]
                yield self._contested(references.word(index, word), self._variables[tag], self._variables[rival])
            else:
                field = int(worst[index])
                yield _by_signs(FIELDS[field], evidence.present[index, field], int(evidence.signs[index, field]))

    @staticmethod
    def _contested(word: str, variable: str, rival: str) -> Doubt:
        quoted = word if len(word) <= _LONGEST_QUOTED else word[:_LONGEST_QUOTED] + "…"
        return Doubt(variable, f"“{quoted}” may belong to the {_NAMES.get(rival, rival)}")


def found_twice(evidence: Evidence) -> Iterator[tuple[int, Doubt]]:
    """Each record of a bibliography that has two spans for what a work has only one of, and the doubt about it."""
    twice = (evidence.signs.take(_SINGLE, 1) & 1 << SIGNS.index("twice") != 0) & (evidence.types[:, None] >= 0)
    for index, column in np.argwhere(twice).tolist():
        yield index, Doubt(FIELDS[_SINGLE[column]], _BY_SIGN["twice"])


def _by_signs(field: str, present: np.bool_, signs: int) -> Doubt:
    if field == "other":
        return Doubt(None, "has an unusual set of fields")
    if not present or field == "note":
        return Doubt(field, _LEFT_OVER if present else _MISSING)
    return Doubt(field, next((reason for bit, reason in _BITS.items() if signs & bit), _UNUSUAL))
