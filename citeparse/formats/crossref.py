"""Crossref's `citation_list`. It names no namespace, and so takes that of the deposit into which it is put."""

import re
from collections.abc import Iterable, Iterator
from typing import BinaryIO

from citeparse.formats.variables import PERIODICALS, WHOLE_WORKS, Name, creators_of, family_of, issued_year, text_of
from citeparse.formats.xml_text import comments, escaped
from citeparse.reference import Record, Reference

_LONGEST_KEY = 128
# What the schema allows. Another value is left out, since one would have the whole deposit refused.
_ALLOWED = {
    "issn": r"[0-9]{4}-?[0-9]{3}[0-9X]",
    "volume": ".{1,32}",
    "issue": ".{1,32}",
    "first_page": ".{1,32}",
    "doi": r"10\.[0-9]{4,9}/.{1,200}",
    "isbn": "[0-9][0-9 -]{8,15}[0-9X]",
    "edition_number": ".{1,15}",
}


def write(references: Iterable[Reference], stream: BinaryIO) -> None:
    stream.write(b"<citation_list>\n")
    for number, reference in enumerate(references, 1):
        key = text_of(reference.record.get("id", ""))
        values = [*_values(reference.record), ("unstructured_citation", reference.text)]
        lines = [
            f"<{name}>{escaped(value)}</{name}>"
            for name, value in values
            if value and re.fullmatch(_ALLOWED.get(name, ".+"), text_of(value))
        ]
        body = "".join(f"    {line}\n" for line in (*lines, *comments(reference)))
        key = escaped(key) if key.strip() and len(key) <= _LONGEST_KEY else f"ref{number}"
        stream.write(f'  <citation key="{key}">\n{body}  </citation>\n'.encode())
    stream.write(b"</citation_list>\n")


def _values(record: Record) -> Iterator[tuple[str, object]]:
    """In the order that the older versions of the schema want. Crossref matches by the first author alone."""
    get, in_periodical = record.get, record.get("type") in PERIODICALS
    first: Name = next(iter(creators_of(record)), {})
    is_whole = record.get("type") in WHOLE_WORKS and "container-title" not in record
    yield "issn", _first(get("ISSN", "")).upper()
    yield "journal_title", in_periodical and get("container-title")
    yield "author", first.get("literal") or family_of(first) or first.get("given")
    yield "volume", get("volume")
    yield "issue", get("issue")
    yield "first_page", re.split(r"\s*[-–—,]", get("page", ""))[0] or (in_periodical and get("number"))
    yield "cYear", issued_year(record)
    yield "doi", get("DOI")
    yield "isbn", _first(get("ISBN", "")).upper()
    yield "series_title", get("collection-title")
    yield "volume_title", get("title") if is_whole else not in_periodical and get("container-title")
    yield "edition_number", get("edition")
    yield "article_title", not is_whole and get("title")


def _first(numbers: str) -> str:
    return re.split(r"[,;(]| (?=\S{8})", numbers)[0].strip()
