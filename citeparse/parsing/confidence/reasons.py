"""What to look at in a record with a low confidence: a border, a phrase, or the form of its least likely field."""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from citeparse.parsing.confidence.features import FEATURES, FIELDS, Evidence, Parsed, Spanned, fields_of
from citeparse.records.lazy import pattern
from citeparse.records.punctuation import SEPARATORS
from citeparse.reference import Doubt, Tag

_CLOSE = 4.0  # in logits: a tag with a smaller margin is contested
_AROUND = 16  # characters that are quoted on each side of a contested word
_LONGEST_QUOTED = 50
_CLAUSE_END = pattern(r"[.?!](?<=\w\w\w.) |[,;:] | (?=[(\[])|[，。；：]")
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
        self, indexes: list[int], parsed: Parsed, spans: Spanned, evidence: Evidence, odds: NDArray[np.float64]
    ) -> Iterator[Doubt]:
        """For each of these references, a doubt about its least likely field."""
        worst, margins = odds.argmax(1), parsed.taggings.margins
        at_stake = worst[margins.reference]
        involved = (self._fields[spans.tags] == at_stake) | (self._fields[margins.rival] == at_stake)
        close = np.flatnonzero(involved & (spans.margins < _CLOSE))
        close = close[np.argsort(-spans.margins[close], kind="stable")]  # so that each reference keeps its closest
        closest = dict(zip(margins.reference[close].tolist(), close.tolist(), strict=True))
        for index in indexes:
            if index in closest:
                yield self._contested(index, closest[index], parsed, spans)
            else:
                field = int(worst[index])
                yield _by_features(FIELDS[field], evidence.present[index, field], int(evidence.features[index, field]))

    def _contested(self, index: int, row: int, parsed: Parsed, spans: Spanned) -> Doubt:
        """The doubt about the span in this row, at the word where its tag has the least margin.

        If that word is in the clause next to the rival field, it is the border between the two that is in doubt.
        """
        margins, batch, own = parsed.taggings.margins, parsed.references, parsed.taggings.spans[index]
        place = row - int(margins.reference.searchsorted(index))
        variables = [self._variables[tag] for tag in spans.tags[row - place : row - place + len(own)].tolist()]
        field, rival = variables[place], self._variables[margins.rival[row]]
        first_word = int(batch.firsts[index])
        origin = int(batch.gaps()[0][first_word])
        text = batch.text[origin : origin + own[-1].end]
        start, end = (int(side[first_word + margins.word[row]]) - origin for side in batch.words())
        first, last, _ = own[place]
        later = _CLAUSE_END.search(text, start + 1, last)
        if not later and rival in variables[place + 1 : place + 2]:
            return Doubt("unclear-end", field=field, rival=rival, words=_around(text, start, end))
        earlier = [found.end() for found in _CLAUSE_END.finditer(text, first, start)]
        if not earlier and rival in variables[max(0, place - 1) : place]:
            return Doubt("unclear-start", field=field, rival=rival, words=_around(text, start, end))
        if not (earlier or later):
            return Doubt("contested-field", field=field, rival=rival)
        clause = text[max(earlier, default=first) : later.start() if later else last]
        return Doubt("contested-word", field=field, rival=rival, word=_quoted(clause))


def _around(text: str, start: int, end: int) -> str:
    """A word with its neighbours, so that a reader can find it."""
    before, after = text[max(0, start - _AROUND) : start], text[end : end + _AROUND]
    if start > _AROUND and " " in before.rstrip():
        before = before.partition(" ")[2]
    if end + _AROUND < len(text) and " " in after.lstrip():
        after = after.rpartition(" ")[0]
    return _quoted(before + text[start:end] + after)


def _quoted(words: str) -> str:
    words = words.strip(SEPARATORS)
    return words if len(words) <= _LONGEST_QUOTED else words[:_LONGEST_QUOTED] + "…"


def found_twice(evidence: Evidence) -> Iterator[tuple[int, Doubt]]:
    """Each record that has two spans for its title, its container or its publisher, and the doubt about it."""
    twice = (evidence.features.take(_SINGLE, 1) & 1 << FEATURES.index("twice") != 0) & (evidence.types[:, None] >= 0)
    for index, column in np.argwhere(twice).tolist():
        yield index, Doubt("found-twice", field=FIELDS[_SINGLE[column]])


def _by_features(field: str, present: np.bool_, features: int) -> Doubt:
    if field == "type":
        return Doubt("unclear-type", field="type")
    if field == "other":
        return Doubt("unusual-fields")
    if not present or field == "note":
        return Doubt("text-left-over" if present else "missing-field", field=field)
    return Doubt(next((code for bit, code in _BITS.items() if features & bit), "unusual-field"), field=field)
