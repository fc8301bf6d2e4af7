"""CSV for a spreadsheet, which reads each cell as if it were typed: as a formula, a date or a number, where it can."""

import calendar
import re
from collections.abc import Iterable, Iterator
from itertools import chain
from tempfile import TemporaryFile
from typing import Any, BinaryIO

import orjson

from citeparse.formats.flat import COLUMNS, LATER_COLUMNS, row_of
from citeparse.reference import Reference

# Without it, Excel reads the file in the computer's own code page.
_BYTE_ORDER_MARK = "\ufeff"
_FORMULA = re.compile(r"(?![-+]?\d+(?:[.,]\d+)?\Z|-\Z)[\s\x00-\x1f]*[-+=@＝＋－＠]")
_USUAL = frozenset(COLUMNS)
_OURS = _USUAL.union(LATER_COLUMNS)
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
    """Any row may bring new columns, so the rows wait in a temporary file. Those of a pipe are answered at once."""
    rest = iter(references)
    first = next(rest, None)
    rows = map(_filled, chain([first], rest) if first else ())
    if first and first.file == "-":
        _write(list(row_of(first)), rows, stream)
        return
    with TemporaryFile() as waiting:
        headings: dict[str, str] = {}
        for row in rows:
            headings |= row
            waiting.write(orjson.dumps(row, option=orjson.OPT_APPEND_NEWLINE))
        waiting.seek(0)
        theirs = [heading for heading in headings if heading not in _OURS]
        _write([*theirs, *COLUMNS, *filter(headings.__contains__, LATER_COLUMNS)], map(orjson.loads, waiting), stream)


def _filled(reference: Reference) -> dict[str, str]:
    """The row as text, less those of our usual columns that are empty."""
    cells = row_of(reference).items()
    return {name: _kept(name, _text(value)) for name, value in cells if value is not None or name not in _USUAL}


def _write(columns: list[str], rows: Iterator[dict[str, str]], stream: BinaryIO) -> None:
    """A cell that has no column goes to `other`."""
    stream.write(_BYTE_ORDER_MARK.encode() + _line(columns))
    for row in rows:
        cells = {column: row.pop(column, "") for column in columns}
        left_over = (f"{heading}: {text}" for heading, text in row.items() if text)
        cells["other"] = "; ".join(filter(None, (cells["other"], *left_over)))
        stream.write(_line(cells.values()))


def _text(value: Any) -> str:
    if isinstance(value, dict | list):
        return orjson.dumps(value).decode()
    return "" if value is None else str(value)


def _kept(column: str, text: str) -> str:
    """One of our values, in a form that a spreadsheet leaves alone."""
    if not text or column not in _OURS or column in _DATES or column == "confidence":
        return text
    if column == "arxiv":
        return f"arXiv:{text}"
    if column in _RANGES:
        text = _HYPHEN_IN_RANGE.sub("–", text)
    return f"'{text}" if _CONVERTED.match(text) else text


def _line(cells: Iterable[str]) -> bytes:
    inert = (f"'{cell}" if cell and _FORMULA.match(cell) else cell for cell in cells)
    quoted = ('"' + cell.replace('"', '""') + '"' if cell and _NEEDS_QUOTES.search(cell) else cell for cell in inert)
    return f"{','.join(quoted)}\r\n".encode()
