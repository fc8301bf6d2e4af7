"""What to look at in a record with a low confidence: a border, a phrase, or the form of its least likely field."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from citeparse.parsing.confidence.features import Evidence, Parsed
from citeparse.records.lazy import pattern
from citeparse.records.punctuation import SEPARATORS
from citeparse.reference import Doubt, Tag

_CLOSE = 4.0  # in logits: a tag with a smaller margin is contested
_AROUND = 16  # characters that are quoted on each side of a contested word
_LONGEST_QUOTED = 50
_CLAUSE_END = pattern(r"[.?!](?<=\w\w\w.) |[,;:] | (?=[(\[])|[，。；：]")
_WORD = pattern(r"\w*")
_SIGNS = {  # in the text of a span that is not contested, in the order in which they are preferred
    "stop-inside": pattern(r"[.?!](?<=[^\W\d_]{5}.) \w"),  # five letters, which "Proc." and "Roy." lack
    "dash-inside": pattern(r" [-–—/|] \w"),
    "short-tail": pattern(r", \w.{0,22}\Z"),
    "no-mark-after": pattern(r"\w\Z"),
}
_PHRASES = ("title", "container-title", "collection-title", "publisher", "publisher-place")


class Reasons:
    def __init__(self, tags: Sequence[Tag]) -> None:
        self._variables = [tag.csl for tag in tags]

    def __call__(self, index: int, parsed: Parsed, evidence: Evidence, odds: NDArray[np.float64]) -> Doubt:
        """A doubt about this reference's least likely span. `odds` has those of all the spans of the batch."""
        margins, own = parsed.taggings.margins, parsed.taggings.spans[index]
        first_row = int(margins.reference.searchsorted(index))
        rows = slice(first_row, first_row + len(own))
        _, of_fields, of_type = odds[rows].T.tolist()
        variables, record = [self._variables[tag] for tag in evidence.tags[rows].tolist()], parsed.records[index]
        # A span may have ended up in another variable than its tag's, and a reader cannot check what is not there.
        place = of_fields.index(max(of_fields))
        if variables[place] not in record:
            place = max(range(len(own)), key=lambda each: (variables[each] in record, of_fields[each]))
        if sum(of_type) > of_fields[place]:
            return Doubt("unclear-type", field="type")
        row, (first, last, _) = first_row + place, own[place]
        batch = parsed.references
        origin = batch.gaps()[0].item(batch.firsts.item(index))
        text = batch.text[origin : origin + own[-1].end]
        field, rival = variables[place], self._variables[margins.rival.item(row)]
        if margins.lead.item(row) < _CLOSE and rival != field:
            before, after = rival in variables[max(0, place - 1) : place], rival in variables[place + 1 : place + 2]
            word = evidence.weakest.item(row) - origin
            return _contested(text, first, last, word, before, after, field=field, rival=rival)
        if variables.count(field) > 1:
            return Doubt("found-twice", field=field)
        return Doubt(_by_form(field, text[first:last], last == len(text)), field=field)


def _contested(text: str, first: int, last: int, word: int, before: bool, after: bool, **fields: str) -> Doubt:
    """The doubt about the span `text[first:last]`, whose tag has the least margin at the `word` that begins there.

    The rival field may stand just `before` or `after` it. If the word is in the clause next to that field, it is the
    border between the two that is in doubt.
    """
    end = found.end() if (found := _WORD.match(text, word)) else word
    later = _CLAUSE_END.search(text, word + 1, last)
    if after and not later:
        return Doubt("unclear-end", **fields, words=_around(text, word, end))
    earlier = [found.end() for found in _CLAUSE_END.finditer(text, first, word)]
    if before and not earlier:
        return Doubt("unclear-start", **fields, words=_around(text, word, end))
    clause = _quoted(text[max(earlier, default=first) : later.start() if later else last])
    if not (earlier or later) or not any(map(str.isalnum, clause)):
        return Doubt("contested-field", **fields)
    return Doubt("contested-word", **fields, word=clause)


def _by_form(field: str, text: str, is_last: bool) -> str:
    """The code of the doubt about a span that the network was sure of."""
    if field == "note":
        return "text-left-over"
    signs = _SIGNS.items() if field in _PHRASES else ()
    return next((code for code, sign in signs if sign.search(text + "." * is_last)), "unusual-field")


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
