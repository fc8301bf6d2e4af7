"""`Document`, which lives through a run while each stage adds to it, and the lines that the readers yield."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from citeparse.messages import Notice
from citeparse.reference import Box, Record, Reference

Notify = Callable[[Notice], None]

Role = Literal["line", "paragraph", "item", "heading", "reference", "note", "aside"]
"""What the markup says that a piece of text is: nothing, for a line as it was typed or set; a whole paragraph; an item
of a list; a heading; an entry of a bibliography; a whole footnote or endnote; or a caption, a table or a menu."""

Stretch = tuple[int, int]
"""The start and the end of a part of a line's text."""


class Link(NamedTuple):
    """A stretch of a line that points to an address, to a place in its document, or to works by their keys."""

    start: int
    end: int
    address: str | None = None  # or "#" and the name of an anchor
    place: Box | None = None  # in a PDF, the point that it leads to
    keys: tuple[str, ...] = ()  # of a citation that is a command or a field


@dataclass(slots=True)
class Line:
    """A line of a PDF or of a text, or a paragraph of markup. It holds no decision about references."""

    text: str
    number: int  # from 1
    role: Role = "line"
    box: Box | None = None
    upright: Box | None = None  # its box with the page turned so that it can be read, if a viewer shows it otherwise
    size: float = 0.0  # of the font, in points; 0 if the format does not say
    bold: bool = False
    italics: tuple[Stretch, ...] = ()
    raised: tuple[Stretch, ...] = ()
    links: tuple[Link, ...] = ()
    anchors: tuple[str, ...] = ()  # the names by which links lead here
    mark: str | None = None  # a note's
    key: str | None = None  # the author's own, for a reference
    title_block: Stretch | None = None  # what the markup of a reference sets apart for its title
    column: int = 0  # the place of its column on its page, in reading order
    cells: int = 0  # how many wide gaps it has, as a table's row does
    indent: int = 0  # of plain text, in characters; of markup, how deep in lists it is
    gap: bool = False  # whether a blank line stands above it


@dataclass(slots=True)
class Document:
    """One bibliography and what surrounds it. Its references may be a stream, to be read once and in turn."""

    file: str | None  # the path as it was given, or "-"; None for a program's strings
    references: Iterable[Reference] = ()
    body: list[Line] = field(default_factory=list)  # the running text and the notes, if they were asked for
    records: list[Record] = field(default_factory=list)  # those that a reference manager embedded in it
    notices: list[Notice] = field(default_factory=list)
    skipped_text: str = ""  # of a PDF's pages that were not laid out, until it has shown how the paper spells and cites
