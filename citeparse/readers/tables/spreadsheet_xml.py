"""What calamine does not do for a workbook, done on its XML: bound an .xlsx sheet's area, and find an .ods's merges."""

import io
import re
from collections.abc import Iterable, Sequence
from functools import reduce
from typing import NamedTuple
from zipfile import ZipFile

from citeparse.readers.archives import Archive

Corner = tuple[int, int]
"""A row and a column, from 0."""
Merges = dict[str, list[tuple[Corner, Corner]]]

_LONGEST_GAP = 20  # of empty rows or columns that is kept
_CELL = re.compile(rb"""(<(?:\w+:)?c\s(?:[^<>]*?\s)?r=["'])([A-Z]{1,3})(\d{1,7})(["'][^<>]*(?<!/)>)""")
_ODF = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"


class Compacted(NamedTuple):
    """A workbook, and where each of its rows and columns lay in the original, from 0."""

    data: bytes
    rows: Sequence[int] = range(2**31)
    columns: Sequence[int] = range(2**31)


def compacted(archive: Archive, data: bytes) -> Compacted:
    """The .xlsx file without its long runs of empty rows and columns. Any other zip file stays as it is.

    calamine holds a sheet as a dense array, in which one stray cell in column XFD costs 0.5 MB for each row.
    It passes over a cell with no value, so those are left where they are.
    """
    sheets = {name: archive.read(name) for name in archive.names if re.search(r"(?i)worksheets/[^/]+\.xml$", name)}
    letters, digits = set[bytes](), set[bytes]()
    for cell in (cell for sheet in sheets.values() for cell in _CELL.finditer(sheet)):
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
        for name in filter(re.compile(r"\.(xml|rels)$").search, archive.names):
            written.writestr(name, _CELL.sub(moved, sheets[name]) if name in sheets else archive.read(name))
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


def ods_merges(archive: Archive) -> Merges:
    """For each sheet of an .ods file, the top and bottom cell of each merge that spans rows."""
    merges: Merges = {}
    root = archive.part("content.xml") if b"number-rows-spanned" in archive.read("content.xml") else None
    for sheet in () if root is None else root.iter(f"{_ODF}table"):
        found, top = merges.setdefault(sheet.get(f"{_ODF}name", ""), []), 0
        for row in sheet.iter(f"{_ODF}table-row"):
            left = 0
            for cell in row:
                if (height := int(cell.get(f"{_ODF}number-rows-spanned", 1))) > 1:
                    found.append(((top, left), (top + height - 1, left)))
                left += int(cell.get(f"{_ODF}number-columns-repeated", 1))
            top += int(row.get(f"{_ODF}number-rows-repeated", 1))
    return merges
