"""What to say about labels that are not among the tags: the `--map` options that would mend them."""

import shlex
from collections.abc import Mapping, Sequence
from difflib import get_close_matches

from citeparse.errors import CiteparseError
from citeparse.suggestions import suggest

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
_LISTED = 30


def check_renames(renames: Mapping[str, str], tags: Sequence[str]) -> None:
    """Raise if a label would be renamed to something that is no tag."""
    for theirs, ours in renames.items():
        if ours not in tags:
            raise CiteparseError(f"--map {theirs}={ours}: there is no tag {ours!r}; {suggest(ours, tags)}")


def describe_unknown(first_lines: Mapping[str, int], tags: Sequence[str]) -> str:
    """Names these labels, with the line where each first stands, and the options that would map them."""
    labels = list(first_lines)[:_LISTED]
    named = ", ".join(f"{label!r} (line {first_lines[label]})" for label in labels)
    guesses = {label: _counterpart(label, tags) for label in labels}
    options = " ".join("--map " + shlex.quote(f"{label}={ours or 'TAG'}") for label, ours in guesses.items())
    choices = "" if all(guesses.values()) else f", where TAG is one of: {', '.join(tags)}"
    more = f" and {len(first_lines) - _LISTED} more" if len(first_lines) > _LISTED else ""
    noun = "tags" if len(labels) > 1 else "tag"
    return f"unknown {noun} {named}{more}; rename with --map THEIRS=OURS, for example {options}{choices}"


def _counterpart(label: str, tags: Sequence[str]) -> str | None:
    known = [tag for tag in _COUNTERPARTS.get(label, ()) if tag in tags]
    return next(iter(known or get_close_matches(label[:100].lower(), tags, 1, 0.75)), None)
