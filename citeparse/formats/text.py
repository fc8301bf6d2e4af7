"""A reference list in a CSL style, as plain text with one entry on each line."""

from collections.abc import Iterable, Iterator
from typing import BinaryIO

from citeparse.formats.citation_styles.bibliography import Bibliography
from citeparse.formats.csl import with_et_al_as_name
from citeparse.formats.variables import citedness_of, notes
from citeparse.reference import Record, Reference

_NAMING = ("author", "editor", "title", "container-title")  # with none of these, a style prints next to nothing


def write(references: Iterable[Reference], stream: BinaryIO, style: Bibliography) -> None:
    waiting: dict[int, Reference] = {}

    def records() -> Iterator[Record]:
        for place, reference in enumerate(references):
            waiting[place] = reference
            yield _record(reference)

    for place, entry in style.entries(records()):
        reference = waiting.pop(place)
        cited = "; ".join(notes(citedness_of(reference)))
        stream.write(f"{entry or reference.text}{f' [{cited}]' if cited else ''}\n".encode())


def _record(reference: Reference) -> Record:
    """What could not be parsed is printed as it stands, in the place of a title."""
    if reference.failure or reference.record.keys().isdisjoint(_NAMING):
        return {"type": "book", "title": f'<span class="nocase">{reference.text}</span>'}
    return with_et_al_as_name(reference.record)
