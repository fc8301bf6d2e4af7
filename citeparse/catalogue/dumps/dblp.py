"""DBLP's dump. A record's id is its key, such as journals/cacm/Knuth74."""

import re
from collections.abc import Iterator

from citeparse.catalogue.dumps.changes import Addition, Change, Entries
from citeparse.catalogue.dumps.values import filled, whole_name
from citeparse.catalogue.dumps.xml_entries import read_xml, text_of
from citeparse.readers.records.values import add_names, date_of, doi_of, finish
from citeparse.reference import Record
from citeparse.xml_trees import Element

_TYPES = {
    "article": "article-journal",
    "inproceedings": "paper-conference",
    "incollection": "chapter",
    "proceedings": "book",
    "book": "book",
    "phdthesis": "thesis",
    "mastersthesis": "thesis",
    "data": "dataset",
    "www": "webpage",
}
_VARIABLES = {
    "title": "title",
    "journal": "container-title",
    "booktitle": "container-title",
    "series": "collection-title",
    "volume": "volume",
    "number": "issue",
    "pages": "page",
    "publisher": "publisher",
    "school": "publisher",
    "isbn": "ISBN",
}
_NAMESAKE_NUMBER = re.compile(r" \d{4}$")  # Wei Wang 0001
_PUBLISHERS_RESOLVER = re.compile(r"^https?://doi\.(?:acm|ieeecomputersociety)\.org/")


def read(head: bytes, rest: Iterator[bytes]) -> Entries:
    return read_xml(head, rest, "dblp", list(_TYPES), _changes_of)


def _changes_of(entry: Element) -> list[Change]:
    key = entry.get("key", "")
    if key.startswith("homepages/"):  # a person
        return []
    record: Record = {"id": key, "type": _TYPES[entry.tag]}
    for field in entry:
        tag, text = field.tag, text_of(field)
        if tag in ("author", "editor"):
            add_names(record, tag, [whole_name(_NAMESAKE_NUMBER.sub("", text))])
        elif tag in _VARIABLES:
            record.setdefault(_VARIABLES[tag], text)
        elif tag == "year":
            record["issued"] = date_of(text)
        elif tag == "ee" and (doi := doi_of(_PUBLISHERS_RESOLVER.sub("", text))):
            record.setdefault("DOI", doi)
    record["title"] = record.get("title", "").removesuffix(".")  # DBLP ends each with a full stop
    if record["type"] == "book":  # whose booktitle is the short name of a conference
        record.pop("container-title", None)
    record = finish(filled(record))
    if "arxiv" in record.get("custom", ()):  # which DBLP files as the volume abs/2101.00001 of a journal, CoRR
        record["type"] = "article"
        record.pop("volume", None)
    if "withdrawn" in entry.get("publtype", ""):
        record.setdefault("custom", {})["retracted"] = True
    return [Addition(record)]
