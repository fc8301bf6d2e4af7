"""What the matcher needs of a catalogue, be it a file or a service."""

from collections.abc import Sequence
from typing import Protocol

from citeparse.bibliography.identity import Profile
from citeparse.messages import Notice
from citeparse.reference import Record


class Catalogue(Protocol):
    """It offers records, and never judges them. Threads may share it."""

    name: str
    """As it is written in a match, so it holds no key or password."""

    def candidates(self, profiles: Sequence[Profile]) -> Sequence[list[Record] | Notice]:
        """For each, the few records that may be its work, or why the catalogue could not be asked.

        Each record has the catalogue's own `id`. `custom.retracted` marks a retracted work, `custom.et-al` a list of
        names that is cut short, and `available-date` is the date on which it came online.
        """

    def close(self) -> None: ...


def profiles_of(record: Record) -> list[Profile]:
    """A database may translate a title, and the work is then cited under either."""
    original = record.get("original-title")
    return [Profile(record), Profile(record | {"title": original})] if original else [Profile(record)]
