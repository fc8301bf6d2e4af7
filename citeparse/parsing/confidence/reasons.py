"""What weighed most against a record."""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from citeparse.network.tagger import Taggings
from citeparse.parsing.confidence.features import FEATURES, FIELDS, Evidence, fields_of
from citeparse.reference import Doubt, Tag
from citeparse.text.token_batch import TokenBatch

_CLOSE = 4.0  # in logits: a tag that leads by less is contested
_LONGEST_QUOTED = 30
# The code of the doubt for each feature, in the order in which they are preferred.
_CODES = {
    "twice": "found-twice",
    "unpaired bracket": "unpaired-bracket",
    "has sentence": "stop-inside",
    "has lone dash": "dash-inside",
    "no mark after": "no-mark-after",
    "no mark before": "no-mark-before",
    "has short tail": "short-tail",
}
_BITS = {1 << FEATURES.index(feature): code for feature, code in _CODES.items()}
_SINGLE = [FIELDS.index(field) for field in ("title", "container-title", "publisher")]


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
        """For each of these references, a doubt about its least likely field: a word in contest, or else a feature."""
        worst, margins = odds.argmax(1), taggings.margins
        at_stake = worst[margins.reference]
        involved = (self._fields[margins.tag] == at_stake) | (self._fields[margins.rival] == at_stake)
        close = np.flatnonzero(involved & (margins.lead < _CLOSE))
        close = close[np.argsort(-margins.lead[close], kind="stable")]  # so that each reference keeps its closest
        columns = (column[close].tolist() for column in (margins.word, margins.tag, margins.rival))
        closest = dict(zip(margins.reference[close].tolist(), zip(*columns, strict=True), strict=True))
        for index in indexes:
            if index in closest:
                word, tag, rival = closest[index]
                yield self._contested(references.word(index, word), self._variables[tag], self._variables[rival])
            else:
                field = int(worst[index])
                yield _by_features(FIELDS[field], evidence.present[index, field], int(evidence.features[index, field]))

    @staticmethod
    def _contested(word: str, variable: str, rival: str) -> Doubt:
        quoted = word if len(word) <= _LONGEST_QUOTED else word[:_LONGEST_QUOTED] + "…"
        return Doubt("contested-word", field=variable, word=quoted, rival=rival)


def found_twice(evidence: Evidence) -> Iterator[tuple[int, Doubt]]:
    """Each record of a bibliography that has two spans for what a work has only one of, and the doubt about it."""
    twice = (evidence.features.take(_SINGLE, 1) & 1 << FEATURES.index("twice") != 0) & (evidence.types[:, None] >= 0)
    for index, column in np.argwhere(twice).tolist():
        yield index, Doubt("found-twice", field=FIELDS[_SINGLE[column]])


def _by_features(field: str, present: np.bool_, features: int) -> Doubt:
    if field == "other":
        return Doubt("unusual-fields")
    if not present or field == "note":
        return Doubt("text-left-over" if present else "missing-field", field=field)
    return Doubt(next((code for bit, code in _BITS.items() if features & bit), "unusual-field"), field=field)
