"""Entries that cite several works under one number, as chemistry and physics write them."""

from collections.abc import Mapping, Sequence

from citeparse.records.variables import words
from citeparse.reference import Span

_OF_A_WORK = words("author title container-title volume page issued")


def second_work(text: str, spans: Sequence[Span], variables: Mapping[str, str]) -> int:
    """The index of the span at which another work begins, or the number of spans.

    That is where the fields of a whole citation start again: two of them, or more than a page after a semicolon.
    """
    seen: set[str] = set()
    filled = [variables.get(span.label, "note") for span in spans]
    for at, variable in enumerate(filled):
        whole = "issued" in seen and ("page" in seen or "publisher" in seen) and len(seen & _OF_A_WORK) > 2
        if whole and variable in seen and variable in _OF_A_WORK:
            again = seen.intersection(filled[at:]) & _OF_A_WORK
            start = at - (filled[at - 1] == "note")
            parted = text[spans[start - 1].end - 1] == ";"
            if len(again) > 2 or (len(again) > 1 and (parted or (start < at and "issued" in again))):
                return start
        seen.add(variable)
    return len(spans)
