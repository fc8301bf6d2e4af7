"""Doubts as JSONL and projects have stored them."""

from citeparse.reference import Doubt

# JSONL 2 and project 1 hold only a doubt's sentence. These are the ones on which resolving an entry again depends.
_CODES = {
    "has too few fields for a reference": "too-few-fields",
    "repeats an earlier entry, which was not found": "nothing-to-repeat",
    "repeats the entry before, which is in doubt": "repeats-doubtful",
    "is a short form, and no work cited before it fits": "no-work-fits",
    "is a short form, and several works cited before it fit": "several-works-fit",
    "is a short form, and the entry that gave its work has been removed": "work-removed",
}


def stored_doubt(field: str | None, reason: str, code: str | None = None) -> Doubt:
    return Doubt(code or _CODES.get(reason, "verbatim"), field=field, text=reason)
