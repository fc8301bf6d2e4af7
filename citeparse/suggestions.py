"""The remedy for a name that was mistyped."""

from collections.abc import Collection
from difflib import get_close_matches

from citeparse.messages import Notice


def suggestion(name: str, known: Collection[str]) -> Notice:
    """The nearest known name, or else the choices.

    >>> suggestion("autor", ["author", "title"]).words("cli")
    "did you mean 'author'?"
    """
    if close := get_close_matches(name[:100], known, 1):
        return Notice("suggest-nearest", name=close[0])
    return Notice("suggest-choices", names=sorted(known)) if known else Notice("suggest-defining")


def unknown_name(kind: str, given: str, known: Collection[str]) -> Notice:
    """That there is no tag, class or other `kind` of this name, with a suggestion."""
    return Notice("unknown-name", kind=kind, given=given, suggestion=suggestion(given, known))
