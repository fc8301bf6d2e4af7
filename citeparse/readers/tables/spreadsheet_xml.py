"""What calamine does not do for a workbook, done on its XML: bound an .xlsx sheet's area, and find an .ods's merges."""

import io
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from typing import NamedTuple
from zipfile import ZipFile

Corner = tuple[int, int]
"""A row and a column, from 0."""

_LONGEST_GAP = 20  # of empty rows or columns that is kept
_CELL = re.compile(rb"""(<(?:\w+:)?c\s(?:[^<>]*?\s)?r=["'])([A-Z]{1,3})(\d{1,7})(["'][^<>]*(?<!/)>)""")
_ODF = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"


class Compacted(NamedTuple):
    """A workbook, and where each of its rows and columns lay in the original, from 0."""

    data: bytes
    rows: Sequence[int] = range(2**31)
    columns: Sequence[int] = range(2**31)


def compacted(data: bytes) -> Compacted:
    """The .xlsx file without its long runs of empty rows and columns. Any other zip file stays as it is.

    calamine holds a sheet as a dense array, in which one stray cell in column XFD costs 0.5 MB for each row.
    It passes over a cell with no value, so those are left where they are.
    """
    with ZipFile(io.BytesIO(data)) as archive:
        sheets = {name for name in archive.namelist() if re.search(r"(?i)worksheets/[^/]+\.xml$", name)}
        letters, digits = set[bytes](), set[bytes]()
        for name in sheets:
            for cell in _CELL.finditer(archive.read(name)):
                letters.add(cell[2])
                digits.add(cell[3])
        rows, columns = _kept(int(number) - 1 for number in digits), _kept(map(_column_index, letters))
        if all(not kept or kept[-1] == len(kept) - 1 for kept in (rows, columns)):
            return Compacted(data)

        new_rows = {old + 1: b"%d" % (new + 1) for new, old in enumerate(rows)}
        new_columns = {_column_letters(old): _column_letters(new) for new, old in enumerate(columns)}

        def moved(cell: re.Match[bytes]) -> bytes:
            return cell[1] + new_columns[cell[2]] + new_rows[int(cell[3])] + cell[4]

        with ZipFile(copy := io.BytesIO(), "w") as written:
            for name in filter(re.compile(r"\.(xml|rels)$").search, archive.namelist()):
                written.writestr(name, _CELL.sub(moved, archive.read(name)) if name in sheets else archive.read(name))
    return Compacted(copy.getvalue(), rows, columns)


def _kept(used: Iterable[int]) -> list[int]:
    """The places that are used, and the beginning of each gap before one."""
    kept: list[int] = []
    for place in sorted(set(used)):
        start = kept[-1] + 1 if kept else 0
        kept += [*range(start, min(place, start + _LONGEST_GAP)), place]
    return kept


def _column_index(letters: bytes) -> int:
    """
    >>> _column_index(b"A"), _column_index(b"XFD"), _column_letters(16383)
    (0, 16383, b'XFD')
    """
    return reduce(lambda number, letter: 26 * number + letter - ord("A") + 1, letters, 0) - 1


def _column_letters(index: int) -> bytes:
    return (_column_letters(index // 26 - 1) if index >= 26 else b"") + bytes([ord("A") + index % 26])


def ods_merges(data: bytes) -> dict[str, list[tuple[Corner, Corner]]]:
    """For each sheet of an .ods file, the top and bottom cell of each merge that spans rows."""
    with ZipFile(io.BytesIO(data)) as archive:
        content = archive.read("content.xml")
    merges: dict[str, list[tuple[Corner, Corner]]] = {}
    if b"number-rows-spanned" in content:
        for sheet, top, bottom in _spans(content):
            merges.setdefault(sheet, []).append((top, bottom))
    return merges


def _spans(content: bytes) -> Iterator[tuple[str, Corner, Corner]]:
    from defusedxml.ElementTree import iterparse

    sheet, row = "", 0
    for event, element in iterparse(io.BytesIO(content), ("start", "end")):
        if event == "start" and element.tag == f"{_ODF}table":
            sheet, row = element.get(f"{_ODF}name", ""), 0
        elif event == "end" and element.tag == f"{_ODF}table-row":
            column = 0
            for cell in element:
                if (height := int(cell.get(f"{_ODF}number-rows-spanned", 1))) > 1:
                    yield sheet, (row, column), (row + height - 1, column)
                column += int(cell.get(f"{_ODF}number-columns-repeated", 1))
            row += int(element.get(f"{_ODF}number-rows-repeated", 1))
            element.clear()
