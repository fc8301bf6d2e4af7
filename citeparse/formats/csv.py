"""CSV for a spreadsheet, which reads each cell as if it were typed: as a formula, a date or a number, where it can."""

import calendar
import re
from collections.abc import Iterable
from typing import Any, BinaryIO

import orjson

from citeparse.formats.flat import COLUMNS, row_of
from citeparse.reference import Reference

# Without it, Excel reads the file in the computer's own code page.
_BYTE_ORDER_MARK = "\ufeff"
_FORMULA = re.compile(r"(?![-+]?\d+(?:[.,]\d+)?\Z|-\Z)[\s\x00-\x1f]*[-+=@＝＋－＠]")
_RANGES = ("pages", "volume", "issue", "locator")
_HYPHEN_IN_RANGE = re.compile(r"(?<=\d)-(?=\w)")
_DATES = ("issued", "accessed")
_MONTH = "|".join(filter(None, (*calendar.month_name, *calendar.month_abbr)))
_CONVERTED = re.compile(
    rf"""(?![1-9]\d{{0,10}}\Z|0\Z)                              # a small whole number is shown as it was written
    (?: [-+(]?[$€£]?[.]?\d[\d.,]*(?:e[-+]?\d+|%)?[)]?           # 007, 1901.01230, 1e5, (4), an ISBN of digits alone
      | \d+(?:\s*[-/:\s]\s*\d+){{1,2}}(?:\s?[ap]m)?               # 95-07, 3/4, 12:30
      | (?:\d+[-\s./]*)?(?:{_MONTH})[-\s./]*\d+(?:,\s\d+)?      # May 3
      | \d+[-\s./]*(?:{_MONTH}|[ap]m?)                          # 3 May, 3a
      | true | false
    )\Z""",
    re.VERBOSE | re.IGNORECASE,
)
# Where the comma is the decimal mark, spreadsheets also cut at a semicolon.
_NEEDS_QUOTES = re.compile(r'[",;\t\r\n]')


def write(references: Iterable[Reference], stream: BinaryIO) -> None:
    """The first row fixes the columns. A later row's cells under other headings go to `other`."""
    columns: list[str] = []
    for reference in references:
        row = row_of(reference)
        if not columns:
            columns = list(row)
            stream.write(_BYTE_ORDER_MARK.encode() + _line(columns))
        cells = {column: row.pop(column, None) for column in columns}
        strays = (f"{heading}: {_text(value)}" for heading, value in row.items() if _text(value))
        cells["other"] = "; ".join(filter(None, (cells["other"], *strays)))
        stream.write(_line(_kept(column, _text(value)) for column, value in cells.items()))
    if not columns:
        stream.write(_BYTE_ORDER_MARK.encode() + _line(COLUMNS))


def _text(value: Any) -> str:
    if isinstance(value, dict | list):
        return orjson.dumps(value).decode()
    return "" if value is None else str(value)


def _kept(column: str, text: str) -> str:
    """One of our values, in a form that a spreadsheet leaves alone."""
    if not text or column not in COLUMNS or column in _DATES or column == "confidence":
        return text
    if column == "arxiv":
        return f"arXiv:{text}"
    if column in _RANGES:
        text = _HYPHEN_IN_RANGE.sub("–", text)
    return f"'{text}" if _CONVERTED.match(text) else text


def _line(cells: Iterable[str]) -> bytes:
    inert = (f"'{cell}" if _FORMULA.match(cell) else cell for cell in cells)
    quoted = ('"' + cell.replace('"', '""') + '"' if _NEEDS_QUOTES.search(cell) else cell for cell in inert)
    return f"{','.join(quoted)}\r\n".encode()
