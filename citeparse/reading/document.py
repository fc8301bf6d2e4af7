"""What every reader yields, and the entries that are cut from it."""

from collections.abc import Callable, Iterable
from typing import Any, Literal, NamedTuple

from citeparse import limits
from citeparse.text.cleaning import clean

Notify = Callable[[str], None]
"""Takes a message for the user."""

Kind = Literal["line", "paragraph", "heading", "reference", "note", "aside"]
"""A line as it was typed or set, which may be part of a reference; a whole paragraph or list item; a heading; an entry
that the markup itself calls a reference; a whole footnote or endnote, without its mark; or a caption or table,
which is never a reference."""

_KEPT_OF_OVERLONG = 200
_SHOWN = 60


class Box(NamedTuple):
    """Where something is printed: its page from 1, and its edges in points from the page's top left corner."""

    page: int
    left: float
    top: float
    right: float
    bottom: float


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


class Entry(NamedTuple):
    """The cleaned text of one reference. With an `error`, `text` is only its beginning."""

    text: str
    place: Place
    error: str | None = None
    key: str | None = None
    row: dict[str, Any] | None = None  # a table's other cells, by heading
    citable: bool = False  # whether it is in a list that notes follow, whose short forms may mean it
    title_block: tuple[int, int] | None = None  # as in `Block`


class Opening(NamedTuple):
    """In a stream of entries: those that follow are a bibliography of their own, from this file if it is known."""

    file: str | None


def beginning(text: str) -> str:
    """What is kept of an over-long line or reference."""
    return clean(text[:_KEPT_OF_OVERLONG])


def overlong_entry(text: str, place: Place) -> Entry:
    error = f"longer than the limit of {limits.REFERENCE_CHARACTERS:,} characters; put each reference on its own line"
    return Entry(beginning(text), place, error)


def shown(text: str) -> str:
    """The text as a message quotes it."""
    return f'"{text}"' if len(text) <= _SHOWN else f'"{text[: _SHOWN - 1]}…"'
