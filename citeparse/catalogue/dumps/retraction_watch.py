"""The table of Retraction Watch. It marks works by their DOI and PMID, and adds no records."""

import csv
import re
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain

from citeparse import limits
from citeparse.catalogue.dumps.changes import Change, Entries, Retraction
from citeparse.catalogue.dumps.cutting import cut_before
from citeparse.errors import CiteparseError

HEADER = re.compile(r"(?i)(?<![^\r\n])(?![\[{])(?=[^\r\n]*original.?paper.?doi)[^\r\n]*retraction.?nature")

# The other natures, a correction and an expression of concern, change nothing.
_RETRACTS = {"retraction": True, "reinstatement": False}
_MONTH_FIRST = re.compile(r"(\d\d?)/(\d\d?)/(\d{4})")
_YEAR_FIRST = re.compile(r"\d{4}-\d\d-\d\d")
_LINE_START = re.compile(rb"(?<=\n)(?=.)|(?<=\r)(?=[^\n])", re.DOTALL)
_ROW_NUMBER = re.compile(r'"?\d+"?[,;\t]')


def read(head: bytes, rest: Iterator[bytes]) -> Entries:
    csv.field_size_limit(max(csv.field_size_limit(), limits.ROW_CHARACTERS))
    # The columns that matter are ASCII, so the encoding of the others does not.
    rows = _rows(line.decode(errors="replace") for _, line in cut_before(_LINE_START, chain([head], rest)))
    header = next((row for _, row in rows if HEADER.search(row)), "")
    delimiter = max(",;\t|", key=header.count)
    columns = [re.sub("[^a-z]", "", name.lower()) for name in _cells(header, delimiter)]
    return Entries((row for row in rows if row[1].strip(",; \t\r\n")), partial(_changes_of, columns, delimiter))


def _rows(lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    """A quoted cell may hold line breaks, but a quote that is never closed does not take in the next numbered row."""
    row, first, quotes = "", 1, 0
    for number, line in enumerate(lines, 1):
        if row and (quotes % 2 == 0 or _ROW_NUMBER.match(line) or len(row) > limits.ROW_CHARACTERS):
            yield first, row
            row, first, quotes = "", number, 0
        row, quotes = row + line, quotes + line.count('"')
    yield first, row


def _cells(row: str, delimiter: str) -> list[str]:
    try:
        return [cell.strip() for cell in next(csv.reader([row], delimiter=delimiter, skipinitialspace=True), [])]
    except csv.Error:
        raise CiteparseError("record-unreadable") from None


def _changes_of(columns: list[str], delimiter: str, text: str) -> list[Change]:
    row = dict(zip(columns, _cells(text, delimiter), strict=False))
    retracted = _RETRACTS.get(row["retractionnature"].lower())
    if retracted is None:
        return []
    date, doi = _date(row.get("retractiondate", "")), row["originalpaperdoi"]
    changes: list[Change] = []
    if "10." in doi:  # and not "unavailable"
        changes.append(Retraction("DOI", doi, retracted, date))
    if pmid := re.fullmatch(r"([1-9]\d*)(?:[.,]0+)?", row.get("originalpaperpubmedid", "")):
        changes.append(Retraction("PMID", pmid[1], retracted, date))
    return changes


def _date(text: str) -> str:
    """
    >>> _date("7/12/2023 0:00")
    '2023-07-12'
    """
    if found := _MONTH_FIRST.match(text):
        return f"{found[3]}-{found[1]:0>2}-{found[2]:0>2}"
    return found[0] if (found := _YEAR_FIRST.match(text)) else ""
