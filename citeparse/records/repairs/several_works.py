"""Entries that cite several works under one number, as chemistry and physics write them."""

from collections.abc import Mapping

from citeparse.records.variables import words
from citeparse.reference import Span

_OF_A_WORK = words("author title container-title volume page issued")


def keep_first_work(text: str, spans: list[Span], variables: Mapping[str, str]) -> list[Span]:
    """The spans of the first work. The rest of the text has none, and so goes to the note as it stands.

    Another work begins where, after a whole citation, three of its fields come again. Two are enough after a semicolon,
    or if one is the date and a remark such as "b)" leads in.
    """
    seen: set[str] = set()
    filled = [variables.get(span.label, "note") for span in spans]
    for at, variable in enumerate(filled):
        whole = "issued" in seen and ("page" in seen or "publisher" in seen) and len(seen & _OF_A_WORK) > 2
        if whole and variable in seen and variable in _OF_A_WORK:
            again = seen.intersection(filled[at:]) & _OF_A_WORK
            after_remark = filled[at - 1] == "note"
            start = at - 1 if after_remark else at
            after_semicolon = text[spans[start - 1].end - 1] == ";"
            if len(again) > 2 or (len(again) == 2 and (after_semicolon or (after_remark and "issued" in again))):
                return spans[:start]
        seen.add(variable)
    return spans
