"""The entries of a long XML file, each parsed alone. No DTD is read, and nothing is fetched."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from html.entities import name2codepoint
from itertools import chain, islice

from lxml import etree

from citeparse.catalogue.dumps.changes import Change, Entries
from citeparse.catalogue.dumps.cutting import check_length, cut_before
from citeparse.errors import CiteparseError
from citeparse.text.cleaning import clean
from citeparse.xml_trees import Element, xml_parser

_LATIN_1 = re.compile(rb"""<\?xml[^>]*encoding=["']iso-8859-1""", re.IGNORECASE)
_NAMED_ENTITY = re.compile(rb"&([A-Za-z]\w*);")
# Those of DBLP's DTD are HTML's.
_NUMBERED = {name.encode(): b"&#%d;" % number for name, number in name2codepoint.items()}


def read_xml(
    head: bytes, rest: Iterator[bytes], root: str, tags: Sequence[str], convert: Callable[[Element], Iterable[Change]]
) -> Entries:
    """The entries are the elements of those `tags`, which do not hold each other."""
    encoding = "iso-8859-1" if _LATIN_1.match(head) else "utf-8"
    parser = xml_parser(encoding=encoding)
    start = re.compile(rf"<({'|'.join(tags)})[\s>]".encode())

    def entries() -> Iterator[tuple[int, bytes]]:
        last = head.partition(f"<{root}".encode())[2]
        for line, last in islice(cut_before(start, chain([head], rest)), 1, None):
            yield line, last
        if f"{root}>".encode() not in last:
            raise CiteparseError("dump-cut-short")

    def parsed(entry: bytes) -> Iterable[Change]:
        check_length(entry)
        end_tag = b"</%b>" % start.match(entry)[1]  # type: ignore[index]
        entry = entry[: entry.rfind(end_tag) + len(end_tag)]
        if b"&" in entry:
            entry = _NAMED_ENTITY.sub(lambda found: _NUMBERED.get(found[1], found[0]), entry)
        try:
            return convert(etree.fromstring(entry, parser))
        except etree.XMLSyntaxError:
            raise CiteparseError("record-not-xml") from None

    return Entries(entries(), parsed)


def text_of(element: Element | None) -> str:
    """With that of the elements in it, such as <i>."""
    if element is None:
        return ""
    return clean("".join(element.itertext()) if len(element) else element.text or "")  # type: ignore[arg-type]


def children_of(element: Element | None) -> dict[str, Element]:
    """The first of each tag. One pass is much quicker than a search for each."""
    return {} if element is None else {child.tag: child for child in reversed(element)}
