"""Telling whether a line's spans were changed, or its record.

A line holds no history, and either change leaves the record at odds with the spans. But parsing is deterministic, so
the model that made the line can make it again, and that shows exactly what was changed. A line from another model or
version has only its words to go by: changed spans move the text's words between fields, while a hand that edits a
record mostly adds, drops or respells them.
"""

import re
from collections import Counter
from typing import Any, Literal, NamedTuple

from citeparse.formats.variables import text_of, variables_of
from citeparse.reference import Record

Change = Literal["none", "spans", "record", "both", "maybe spans", "maybe record"]
Origin = Literal["this parser", "this model", "unknown"]
"""With "this model", the spans began as today's, but another version or an earlier export may have made the record."""


class Verdict(NamedTuple):
    """`edits` go over the record that the spans give. None takes a variable away."""

    change: Change
    edits: dict[str, Any]


def differences(record: Record, other: Record) -> dict[str, Any]:
    """The edits that turn the other into this record, ids apart."""
    return {name: record.get(name) for name in record | other if name != "id" and record.get(name) != other.get(name)}


def judge(text: str, filed: Record, built: Record, parsed: Record, same_spans: bool, origin: Origin) -> Verdict:
    """`filed` is the line's record, `built` the one that its spans give, and `parsed` the model's for its text."""
    kept = differences(filed, built)
    if not kept:
        return Verdict("spans" if origin == "this parser" and not same_spans else "none", {})
    by_hand = differences(filed, parsed)
    if origin == "this parser":
        return Verdict("record" if same_spans else "both" if by_hand else "spans", by_hand)
    if origin == "this model" and (same_spans or not by_hand):
        return Verdict("maybe record" if same_spans else "spans", by_hand)
    spans_explain = not kept.keys() & by_hand.keys() or _words_moved(filed, built)
    if spans_explain and not _has_new_words(filed, text, built, parsed):
        return Verdict("maybe spans", {})
    return Verdict("maybe record", kept)


def _words(record: Record) -> dict[str, Counter[str]]:
    variables = {name: value for name, value in variables_of(record).items() if name not in ("id", "type", "et-al")}
    return {name: Counter(_split(text_of(value))) for name, value in variables.items()}


def _split(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+|\d+", text.casefold())


def _words_moved(filed: Record, built: Record) -> bool:
    before, after = _words(filed), _words(built)
    left = {word for name, words in before.items() for word in words - after.get(name, Counter())}
    came = {word for name, words in after.items() for word in words - before.get(name, Counter())}
    return bool(left & came)


def _has_new_words(filed: Record, text: str, *made: Record) -> bool:
    """Short numbers do not count, since a month or a last page is worked out."""
    known = {word for record in made for words in _words(record).values() for word in words}
    lowered = text.casefold()
    return any(
        word not in known and word not in lowered and (len(word) > 3 or not word.isdigit())
        for words in _words(filed).values()
        for word in words
    )
