"""What every reader yields, and the entries that are cut from it."""

from collections.abc import Callable, Iterable
from typing import Any, Literal, NamedTuple

from citeparse import limits
from citeparse.messages import Notice
from citeparse.reference import Box as Box
from citeparse.reference import Reference
from citeparse.text.cleaning import clean

Notify = Callable[[str], None]
"""Takes a message for the user."""

Kind = Literal["line", "paragraph", "heading", "reference", "note", "aside"]
"""A line as it was typed or set, which may be part of a reference; a whole paragraph or list item; a heading; an entry
that the markup itself calls a reference; a whole footnote or endnote, without its mark; or a caption or table,
which is never a reference."""

_KEPT_OF_OVERLONG = 200
_SHOWN = 60


class Place(NamedTuple):
    """Where a block or an entry stands in its file."""

    line: int  # from 1: of a text file, the line; of a table, the row; of a document, the place among its entries
    page: int | None = None
    footnote: str | None = None  # the note's mark
    boxes: tuple[Box, ...] = ()


class Block(NamedTuple):
    """A piece of a document's text, free of markup."""

    text: str
    kind: Kind
    place: Place
    key: str | None = None  # the author's own citation key
    size: float = 0.0  # of the font, in points; 0 if the format does not say
    bold: bool = False
    title_block: tuple[int, int] | None = None  # the stretch after the names that markup sets apart for the title


class Document(NamedTuple):
    """A file's text in reading order. The blocks may be a stream, to be read once."""

    file: str  # the path as it was given, or "-"
    blocks: Iterable[Block]
    warnings: tuple[str, ...] = ()  # for the user: of scanned pages, say, or of paragraphs that were joined


def entry_at(text: str, place: Place, **more: Any) -> Reference:
    return Reference(text, line=place.line, page=place.page, footnote=place.footnote, boxes=place.boxes, **more)


def beginning(text: str) -> str:
    """What is kept of an over-long line or reference."""
    return clean(text[:_KEPT_OF_OVERLONG])


def overlong_entry(text: str, place: Place) -> Reference:
    return entry_at(beginning(text), place, failure=Notice("reference-too-long", limit=limits.REFERENCE_CHARACTERS))


def shown(text: str) -> str:
    """The text as a message quotes it."""
    return f'"{text}"' if len(text) <= _SHOWN else f'"{text[: _SHOWN - 1]}…"'
