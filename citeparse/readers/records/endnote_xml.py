"""EndNote's XML, which Mendeley and Zotero write too. Each `record` is read by itself, so that a large file streams."""

import re
from collections.abc import Iterable, Iterator

from citeparse import limits
from citeparse.errors import CiteparseError
from citeparse.messages import Notice
from citeparse.readers.endnote_fields import ris_fields
from citeparse.readers.records import ris
from citeparse.readers.records.entry import Broken, Piece
from citeparse.readers.records.tagged import Tagged
from citeparse.xml_trees import parse_xml

_START, _END = re.compile(r"<record[\s>]"), "</record>"


def read(pieces: Iterable[str]) -> Iterator[Piece]:
    line, rest = 1, ""
    for piece in pieces:
        *whole, rest = (rest + piece).split(_END)
        for text in whole:
            yield from _entry(text + _END, line)
            line += text.count("\n")
        if len(rest) > limits.ROW_CHARACTERS:
            raise CiteparseError("entry-too-long", limit=limits.ROW_CHARACTERS)
    yield from _entry(rest, line)


def _entry(text: str, line: int) -> Iterator[Piece]:
    """The record with which a text ends, if any."""
    if not (start := _START.search(text)):
        return
    line, source = line + text.count("\n", 0, start.start()), text[start.start() :]
    try:
        record = parse_xml(source.encode(errors="replace"))
    except CiteparseError:
        yield Broken(line, source, Notice("record-not-xml"))
    else:
        yield ris.converted(Tagged(line, ris_fields(record)))._replace(fields=[])
