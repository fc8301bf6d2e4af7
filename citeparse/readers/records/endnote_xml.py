"""EndNote's XML, which Mendeley and Zotero write too. Each `record` is read by itself, so that a large file streams."""

import re
from collections.abc import Iterable, Iterator

from lxml import etree

from citeparse import limits
from citeparse.errors import CiteparseError
from citeparse.messages import Notice
from citeparse.readers.markup.archives import Element, xml_parser
from citeparse.readers.records import ris
from citeparse.readers.records.endnote import TYPES
from citeparse.readers.records.entry import Broken, Converted, Piece
from citeparse.readers.records.tagged import Tagged

_START, _END = re.compile(r"<record[\s>]"), "</record>"
_TAGS = {
    "contributors/authors/author": "AU",
    "contributors/secondary-authors/author": "A2",
    "contributors/tertiary-authors/author": "A3",
    "contributors/subsidiary-authors/author": "A4",
    "titles/title": "TI",
    "titles/secondary-title": "T2",
    "titles/tertiary-title": "T3",
    "titles/short-title": "ST",
    "titles/alt-title": "J2",
    "periodical/full-title": "JF",
    "pages": "SP",
    "volume": "VL",
    "number": "IS",
    "issue": "IS",
    "edition": "ET",
    "dates/year": "PY",
    "dates/pub-dates/date": "DA",
    "publisher": "PB",
    "pub-location": "CY",
    "isbn": "SN",
    "electronic-resource-num": "DO",
    "urls/related-urls/url": "UR",
    "accession-num": "AN",
    "custom2": "C2",
    "custom7": "C7",
    "remote-database-name": "DB",
    "remote-database-provider": "DP",
    "work-type": "M3",
    "language": "LA",
    "keywords/keyword": "KW",
    "abstract": "AB",
    "notes": "N1",
    "rec-number": "ID",
}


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
        yield converted(etree.fromstring(source.encode(errors="replace"), xml_parser()), line)
    except etree.XMLSyntaxError:
        yield Broken(line, source, Notice("record-not-xml"))


def converted(record: Element, line: int = 1) -> Converted:
    """EndNote marks type with `style` elements, and ends a line within a value with a carriage return."""
    kind = record.find("ref-type")
    fields = [("TY", TYPES.get("" if kind is None else kind.get("name", ""), "GEN"))]
    for path, tag in _TAGS.items():
        texts = ("".join(map(str, each.itertext())) for each in record.findall(path))
        fields += [(tag, text.replace("\r", "\n").strip()) for text in texts]
    return ris.converted(Tagged(line, fields))._replace(fields=[])
