"""What an entry of a source does to a catalogue."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, Literal, NamedTuple

from citeparse.reference import Record


class Addition(NamedTuple):
    """`revises` is true of a dump's record, whose id names one work everywhere."""

    record: Record
    revises: bool = True


class Deletion(NamedTuple):
    id: str


class Retraction(NamedTuple):
    """Of the work with an identifier, which the catalogue need not hold. `date` is YYYY-MM-DD, or empty."""

    name: Literal["DOI", "PMID"]
    value: str
    retracted: bool
    date: str


Change = Addition | Deletion | Retraction

UNNEEDED = ("abstract", "keyword", "annote", "references")
"""The variables that are not stored, since they would make a catalogue several times as large."""

MISSHAPEN = (AttributeError, LookupError, TypeError, ValueError)
"""What a mapping raises when a value is missing, or is not of the type that its source documents."""


class Entries(NamedTuple):
    """A source as it is read. Cutting it is cheap and converting is not, so a run that goes on skips quickly.

    `raw` has the line and the content of each entry. `convert` raises CiteparseError for a bad one.
    """

    raw: Iterator[tuple[int, Any]]
    convert: Callable[[Any], Iterable[Change]]
