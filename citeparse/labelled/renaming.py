"""What to say about labels that are not among the tags: the `--map` options that would mend them."""

import shlex
from collections.abc import Mapping, Sequence
from difflib import get_close_matches

from citeparse.errors import CiteparseError
from citeparse.messages import Notice
from citeparse.suggestions import suggestion

# The labels of AnyStyle, of Cora's other releases and of the general rules, each with its counterparts, best first.
_COUNTERPARTS = {
    "address": ("location",),
    "citation-number": ("list_number", "note"),
    "collection-title": ("series", "booktitle"),
    "container-title": ("booktitle",),
    "director": ("author",),
    "doi": ("identifier", "note"),
    "edition": ("note",),
    "genre": ("tech",),
    "identifier": ("note",),
    "isbn": ("identifier", "note"),
    "issue": ("volume",),
    "list_number": ("note",),
    "medium": ("note",),
    "month": ("date",),
    "producer": ("publisher",),
    "series": ("booktitle",),
    "source": ("note",),
    "translator": ("editor",),
    "url": ("note",),
    "year": ("date",),
}
_MOST_GUESSED = 30


def check_renames(renames: Mapping[str, str], tags: Sequence[str]) -> None:
    """Raise if a label would be renamed to something that is no tag."""
    for theirs, ours in renames.items():
        if ours not in tags:
            raise CiteparseError("renamed-to-no-tag", theirs=theirs, ours=ours, suggestion=suggestion(ours, tags))


def describe_unknown(first_lines: Mapping[str, int], tags: Sequence[str]) -> Notice:
    """Names these labels, with the line where each first stands, and the renames that would make them tags."""
    guesses = {label: _counterpart(label, tags) for label in list(first_lines)[:_MOST_GUESSED]}
    renames = {label: guess or "TAG" for label, guess in guesses.items()}
    return Notice(
        "unknown-labels" if all(guesses.values()) else "unknown-labels-without-guess",
        labels=[Notice("label-at-line", label=label, line=line) for label, line in first_lines.items()],
        renames=renames,
        map_options=" ".join("--map " + shlex.quote(f"{theirs}={ours}") for theirs, ours in renames.items()),
        tags=list(tags),
    )


def _counterpart(label: str, tags: Sequence[str]) -> str | None:
    known = [tag for tag in _COUNTERPARTS.get(label, ()) if tag in tags]
    return next(iter(known or get_close_matches(label[:100].lower(), tags, 1, 0.75)), None)
