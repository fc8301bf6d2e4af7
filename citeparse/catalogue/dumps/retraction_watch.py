"""The table of Retraction Watch. It marks works by their DOI and PMID, and adds no records."""

import codecs
import csv
import re
from collections.abc import Iterator
from functools import partial
from itertools import chain

from citeparse import limits
from citeparse.catalogue.dumps.changes import Change, Entries, Retraction
from citeparse.catalogue.dumps.cutting import cut_before
from citeparse.errors import CiteparseError

# The other natures, a correction and an expression of concern, change nothing.
_RETRACTS = {"retraction": True, "reinstatement": False}
_MONTH_FIRST = re.compile(r"(\d\d?)/(\d\d?)/(\d{4})")
_YEAR_FIRST = re.compile(r"\d{4}-\d\d-\d\d")
_ROW_START = re.compile(rb"""\n(?="?\d+"?[,;\t])""")  # its number; a note may hold line breaks


def read(head: bytes, rest: Iterator[bytes]) -> Entries:
    csv.field_size_limit(max(csv.field_size_limit(), limits.ROW_CHARACTERS))
    rows = cut_before(_ROW_START, chain([head], rest))
    header = next(rows)[1]
    delimiter = max(",;\t", key=lambda each: header.count(each.encode()))
    columns = [name.strip() for name in _cells(header, delimiter)]
    return Entries(((line + 1, row) for line, row in rows), partial(_changes_of, columns, delimiter))


def _cells(row: bytes, delimiter: str) -> list[str]:
    """The columns that matter are ASCII, so the encoding of the others does not."""
    text = codecs.decode(row, "utf-8", "replace").strip("\r\n")
    try:
        return next(csv.reader([text], delimiter=delimiter))
    except csv.Error:
        raise CiteparseError("record-unreadable") from None


def _changes_of(columns: list[str], delimiter: str, text: bytes) -> list[Change]:
    row = dict(zip(columns, _cells(text, delimiter), strict=False))
    retracted = _RETRACTS.get(row["RetractionNature"].strip().lower())
    if retracted is None:
        return []
    date = _date(row.get("RetractionDate", ""))
    doi, pmid = row["OriginalPaperDOI"].strip(), row.get("OriginalPaperPubMedID", "").strip().removesuffix(".0")
    changes: list[Change] = []
    if "10." in doi:  # and not "unavailable"
        changes.append(Retraction("DOI", doi, retracted, date))
    if pmid.isdecimal() and int(pmid):
        changes.append(Retraction("PMID", pmid, retracted, date))
    return changes


def _date(text: str) -> str:
    """
    >>> _date("7/12/2023 0:00")
    '2023-07-12'
    """
    if found := _MONTH_FIRST.match(text):
        return f"{found[3]}-{found[1]:0>2}-{found[2]:0>2}"
    return found[0] if (found := _YEAR_FIRST.match(text)) else ""
