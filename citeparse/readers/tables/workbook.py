"""Excel and OpenDocument workbooks. Formulas are never run: a cell has the value that was saved with it."""

import io
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import NamedTuple

from python_calamine import CalamineError, CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

from citeparse import limits
from citeparse.document import Notify
from citeparse.errors import CiteparseError
from citeparse.messages import Notice
from citeparse.readers.archives import Archive
from citeparse.readers.tables.rows import Row, entries_of, filled, header_among, is_list, list_of, missing_column
from citeparse.readers.tables.spreadsheet_xml import Compacted, Corner, Merges, compacted, ods_merges
from citeparse.reference import Reference


class _Sheet(NamedTuple):
    """`rows` end with the last that is not blank. Each merge is its first and last corner, in the original."""

    name: str
    rows: list[list[str]]
    merges: Sequence[tuple[Corner, Corner]]


def read_workbook(data: bytes, column: str | None, notify: Notify) -> Iterator[Reference]:
    """The rows of each visible sheet that has the column."""
    try:
        book, merges = _unzipped(data) if data.startswith(b"PK") else (Compacted(data), None)  # .xls is no zip file
        sheets = list(_sheets(book.data, merges))
    except PasswordError:
        raise CiteparseError("locked-workbook") from None
    except CalamineError:
        raise CiteparseError("damaged-workbook") from None

    if column is None and sheets and all(is_list(sheet.rows) for sheet in sheets):
        for sheet in sheets:
            yield from list_of(_numbered(sheet, book, 0))
        return
    read, others = [], []
    for sheet in sheets:
        number = header_among(sheet.rows[: limits.ROWS_ABOVE_HEADER + 1], column)
        if column is None or number is None or number + 1 == len(sheet.rows):
            others.append(sheet)
        else:
            read.append(sheet.name)
            _fill_merges(sheet, book, number)
            yield from entries_of(_numbered(sheet, book, number + 1), sheet.rows[number], column, book.columns)
    if not read:
        first_rows: list[Sequence[Row]] = [sheet.rows[: limits.ROWS_ABOVE_HEADER + 1] for sheet in others]
        raise missing_column(first_rows, column)
    if len(read) > 1:
        notify(Notice("sheets-read", sheets=read))
    if others:
        notify(Notice("sheets-passed-over", sheets=[sheet.name for sheet in others], column=column))


def _unzipped(data: bytes) -> tuple[Compacted, Merges | None]:
    archive = Archive(data)
    parts = (part for part in archive.zip.infolist() if part.filename.endswith((".xml", ".rels", ".bin")))
    if sum(part.file_size for part in parts) > limits.UNPACKED_BYTES:
        raise CiteparseError("workbook-too-large", limit=limits.UNPACKED_BYTES)
    return compacted(archive, data), ods_merges(archive) if "content.xml" in archive.names else None


def _sheets(data: bytes, merges: Merges | None) -> Iterator[_Sheet]:
    """The `merges` are given for an .ods file, since calamine does not read them there."""
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    for about in book.sheets_metadata:
        if about.visible == SheetVisibleEnum.Visible and about.typ == SheetTypeEnum.WorkSheet:
            sheet = book.get_sheet_by_name(about.name, load_merged_cells=merges is None)
            rows = [list(map(_shown, row)) for row in sheet.to_python(skip_empty_area=False)]
            while rows and not filled(rows[-1]):
                rows.pop()
            if rows:
                yield _Sheet(
                    about.name, rows, sheet.merged_cell_ranges if merges is None else merges.get(about.name, ())
                )


def _numbered(sheet: _Sheet, book: Compacted, first: int) -> Iterator[tuple[int, Row]]:
    return ((book.rows[index] + 1, sheet.rows[index]) for index in range(first, len(sheet.rows)))


def _fill_merges(sheet: _Sheet, book: Compacted, header: int) -> None:
    """Give the value of a merged cell to each of its rows. A row with nothing of its own only makes another taller."""
    for (top, left), (bottom, _) in sheet.merges:
        first, end = bisect_left(book.rows, top), bisect_right(book.rows, bottom)
        place = bisect_left(book.columns, left)
        spanned = sheet.rows[first:end] if first > header else []
        if spanned and place < len(spanned[0]) and book.columns[place] == left:
            for row in filter(filled, spanned[1:]):
                row[place] = row[place] or spanned[0][place]


def _shown(value: object) -> str:
    """A cell as text, as it would be in a CSV file. A workbook stores every number as a float."""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float):
        return str(int(value)) if value.is_integer() and abs(value) < 2**63 else f"{value:.15g}"
    return str(value).removesuffix(" 00:00:00") if isinstance(value, datetime) else str(value)
