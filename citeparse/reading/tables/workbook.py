"""Excel and OpenDocument workbooks. Formulas are never run: a cell has the value that was saved with it."""

import io
import zipfile
from collections.abc import Iterator
from datetime import datetime

from python_calamine import CalamineError, CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

from citeparse import limits
from citeparse.errors import CiteparseError
from citeparse.reading.document import Notify
from citeparse.reading.tables.rows import Row, entries_of, filled, header_among, likely_header, no_column
from citeparse.reference import Reference


def read_workbook(data: bytes, column: str | None, notify: Notify) -> Iterator[Reference]:
    """The rows of each visible sheet that has the column."""
    _refuse_too_large(data)
    headings: dict[str, None] = {}
    read, others = [], []
    for name, rows in _sheets(data):
        first = rows[: limits.ROWS_ABOVE_HEADER + 1]
        number = header_among(first, column)
        if column is None or number is None or number + 1 == len(rows):
            headings |= dict.fromkeys(likely_header(first))
            others.append(name)
        else:
            read.append(name)
            yield from entries_of(enumerate(rows[number + 1 :], number + 2), rows[number], column)
    if not read:
        raise no_column(() if column in headings else headings, column)
    if len(read) > 1:
        notify(f"read the sheets {', '.join(map(repr, read))} in turn; each counts its own rows")
    if others:
        notify(f"passed over {', '.join(map(repr, others))}: no rows under a column {column!r}")


def _refuse_too_large(data: bytes) -> None:
    if data.startswith(b"PK"):
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            size = sum(part.file_size for part in archive.infolist() if part.filename.endswith((".xml", ".bin")))
        if size > limits.UNPACKED_BYTES:
            raise CiteparseError(f"unpacks to more than the limit of {limits.UNPACKED_BYTES:,} bytes; save it as CSV")


def _sheets(data: bytes) -> Iterator[tuple[str, list[Row]]]:
    """Each sheet's name, and its rows from the first to the last that is not blank."""
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for sheet in book.sheets_metadata:
            if sheet.visible == SheetVisibleEnum.Visible and sheet.typ == SheetTypeEnum.WorkSheet:
                values = book.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False)
                rows: list[Row] = [list(map(_shown, row)) for row in values]
                while rows and not filled(rows[-1]):
                    rows.pop()
                if rows:
                    yield sheet.name, rows
    except PasswordError:
        raise CiteparseError("is locked with a password; save a copy without one") from None
    except CalamineError:
        raise CiteparseError("is a damaged workbook, or one with a password; save a fresh copy, or a CSV") from None


def _shown(value: object) -> str:
    """A cell as text, as it would be in a CSV file. A workbook stores every number as a float."""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float):
        return str(int(value)) if value.is_integer() and abs(value) < 2**63 else f"{value:.15g}"
    return str(value).removesuffix(" 00:00:00") if isinstance(value, datetime) else str(value)
