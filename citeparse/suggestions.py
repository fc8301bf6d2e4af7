"""The remedy for a name that was mistyped."""

from collections.abc import Collection
from difflib import get_close_matches

_LISTED = 25


def suggest(name: str, known: Collection[str]) -> str:
    """The nearest known name, or else the choices.

    >>> suggest("autor", ["author", "title"])
    "did you mean 'author'?"
    """
    if close := get_close_matches(name[:100], known, 1):
        return f"did you mean {close[0]!r}?"
    if not known:
        return "define it first"
    return f"use one of: {', '.join(sorted(known)[:_LISTED])}{', …' if len(known) > _LISTED else ''}"
