"""PubMed's own format (.nbib, or MEDLINE). An entry's key is its PMID."""

import re
from collections.abc import Iterable, Iterator

from citeparse.readers.records.entry import Converted, Piece
from citeparse.readers.records.tagged import Tagged, tagged_entries
from citeparse.readers.records.values import (
    add_names,
    date_of,
    finish,
    inverted_name,
    pages_of,
    person_with_initials_last,
)
from citeparse.reference import Record
from citeparse.text.cleaning import clean

_FIELD = re.compile(r"\ufeff?(?=.{4}-)([A-Z]{2,4}) *-")
_VARIABLES = {
    "PMID": "PMID",
    "TI": "title",
    "TT": "original-title",
    "JT": "container-title",
    "BTI": "container-title",
    "TA": "container-title-short",
    "CTI": "collection-title",
    "VI": "volume",
    "IP": "issue",
    "PG": "page",
    "EN": "edition",
    "PB": "publisher",
    "AB": "abstract",
    "LA": "language",
    "PMC": "PMCID",
    "ISBN": "ISBN",
}
_FULL_NAMES = {"FAU": "author", "FED": "editor"}
_SHORT_NAMES = {"AU": "author", "ED": "editor"}


def read(pieces: Iterable[str]) -> Iterator[Piece]:
    for entry in tagged_entries(pieces, _FIELD, "PMID"):
        yield Converted(entry.line, _record(entry), "", [])


def _record(entry: Tagged) -> Record:
    fields = [(tag, text) for tag, value in entry.fields if (text := clean(value))]
    first = dict(reversed(fields))
    record: Record = {"id": first["PMID"]} if "PMID" in first else {}
    record["type"] = "article-journal" if "BTI" not in first else "chapter" if "TI" in first else "book"
    _add_people(record, fields)
    record |= {variable: first[tag] for tag, variable in _VARIABLES.items() if tag in first}
    if record["type"] == "book":
        record["title"] = record.pop("container-title")
    if "BTI" in first and "PL" in first:  # for a journal, it is only a country
        record["publisher-place"] = first["PL"]
    if "title" in record:  # PubMed ends each with a full stop
        record["title"] = record["title"].removesuffix(".")
    if "page" in record:
        record["page"] = pages_of(record["page"])
    if date := date_of(first.get("DP", "")):
        record["issued"] = date
    _add_repeated_fields(record, fields)
    return finish(record)


def _add_repeated_fields(record: Record, fields: list[tuple[str, str]]) -> None:
    for tag, text in fields:
        if tag in ("LID", "AID") and text.endswith("[doi]"):
            record.setdefault("DOI", text.removesuffix("[doi]").replace(" ", ""))
        elif tag == "LID" and not text.endswith("]"):  # an article's number, in place of its pages
            record.setdefault("page", text)
    if numbers := [text.split()[0] for tag, text in fields if tag == "IS"]:
        record["ISSN"] = ", ".join(dict.fromkeys(numbers))
    if keywords := [text for tag, text in fields if tag in ("MH", "OT")]:
        record["keyword"] = "; ".join(keywords)


def _add_people(record: Record, fields: list[tuple[str, str]]) -> None:
    """A person comes twice, in full and then with initials. Older entries have only the second."""
    before = ""
    for tag, text in fields:
        if tag in _FULL_NAMES:
            add_names(record, _FULL_NAMES[tag], [inverted_name(text)])
        elif tag in _SHORT_NAMES and before not in _FULL_NAMES:
            add_names(record, _SHORT_NAMES[tag], [person_with_initials_last(text) or {"literal": text}])
        elif tag == "CN":
            add_names(record, "author", [{"literal": text}])
        before = tag
