"""What all tables share: finding the column under whatever stands above the header, and an entry for each row."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest

from citeparse import limits
from citeparse.errors import CiteparseError
from citeparse.messages import Notice
from citeparse.reference import Reference
from citeparse.text.cleaning import clean

Row = Sequence[str]

_ROWS_SHOWN, _LONGEST_SHOWN = 3, 200  # in the preview of a table whose column is to be chosen
_LONGEST_HEADING = 80
_FENCE = re.compile(r"```\w* *")
_YEAR = re.compile(r"(?<!\d)(1[5-9]|20)\d\d(?!\d)")


def column_in(headings: Row, column: str) -> int | None:
    """Where the column is. Case and spaces count only if they tell two headings apart."""
    for form in (str, clean, _folded):
        places = [place for place, heading in enumerate(headings) if form(heading) == form(column)]
        if len(places) > 1:
            raise CiteparseError("repeated-column", column=column, count=len(places))
        if places:
            return places[0]
    return None


def _folded(heading: str) -> str:
    return clean(heading).casefold()


def header_among(rows: Sequence[Row], column: str | None) -> int | None:
    """Which of the first rows is the header. A title may be spelt like the column, but it stands alone in its row."""
    if column is None:
        return None
    wanted = _folded(column)
    named = [number for number, row in enumerate(rows) if wanted in map(_folded, row)]
    # A cell of data can match too, such as "2" when the user gave a column's number in place of its heading.
    named = [number for number in named if (not number and len(wanted) > 2) or not holds_reference(rows[number])]
    return next((number for number in named if filled(rows[number]) > 1), named[0] if named else None)


def likely_header(rows: Sequence[Row]) -> Row:
    """For a message: the first row that is about as wide as the table."""
    widths = sorted(filter(None, map(filled, rows)))
    usual = widths[len(widths) // 2] if widths else 0
    return next((row for row in rows if filled(row) >= max(min(usual, 2), usual - 1, 1)), [])


def holds_reference(row: Iterable[str]) -> bool:
    """Whether a cell is more like a reference than a heading, such as "Citations in 2019"."""
    return any(_YEAR.search(cell) and cell.count(" ") > 3 and ". " in cell for cell in row)


def is_no_row(line: str) -> bool:
    """Whether a line is blank, or is one of the fences between which a chat or a Markdown file has a table."""
    return not line.strip(" ") or bool(_FENCE.fullmatch(line))


def filled(row: Row) -> int:
    return sum(bool(cell.strip()) for cell in row)


def is_list(rows: Sequence[Row]) -> bool:
    """Whether these rows are one column of references with no header."""
    rows = list(filter(filled, rows))
    if not rows or any(filled(row) > 1 for row in rows):
        return False
    return holds_reference(rows[0]) or len("".join(rows[0])) > _LONGEST_HEADING


def list_of(rows: Iterable[tuple[int, Row]], delimiter: str = " ") -> Iterator[Reference]:
    """The entries of such a list. They have no `row`, so "ibid." refers to the one before."""
    for number, row in rows:
        if filled(row):
            yield Reference(delimiter.join(filter(None, row)), line=number)


def missing_column(tables: Sequence[Sequence[Row]], column: str | None, otherwise: str = "") -> CiteparseError:
    """Why no column was read from tables that begin with these rows. `otherwise` is the code of a second remedy."""
    columns: dict[str, None] = {}
    shown: list[dict[str, str]] = []
    for rows in tables:
        if header := likely_header(rows):
            columns |= dict.fromkeys(filter(None, map(clean, header)))
            for row in list(filter(filled, rows[rows.index(header) + 1 :]))[:_ROWS_SHOWN]:
                cells = zip(map(clean, header), row, strict=False)
                shown.append({heading: cell[:_LONGEST_SHOWN] for heading, cell in cells if heading})
    if not columns:
        return CiteparseError("empty-table")
    if column is not None and _folded(column) in map(_folded, columns):
        return CiteparseError("no-rows")
    if holds_reference(columns):
        return CiteparseError("no-header")
    if column is None:
        remedy = Notice(otherwise) if otherwise else ""
        split = "lines" if otherwise == "or-as-lines" else None
        return CiteparseError("column-needed", columns=[*columns], rows=shown, otherwise=remedy, split=split)
    return CiteparseError("no-such-column", column=column, columns=[*columns], rows=shown)


def entries_of(
    rows: Iterable[tuple[int, Row]], header: Row, column: str, positions: Sequence[int] = range(2**31)
) -> Iterator[Reference]:
    """An entry for each of the numbered rows under the header. A blank row counts only in a table of one column.

    `positions` says where each cell of a row lies in the file, for naming those that have no heading.
    """
    place, headings, empty = column_in(header, column), _distinct(header), True
    for number, row in rows:
        if not row or (filled(header) > 1 and not filled(row)):
            continue
        text, cells = "", {}
        for index, (heading, cell) in enumerate(zip_longest(headings, row, fillvalue="")):
            if index == place:
                text = cell
            elif heading or cell.strip():
                cells[heading or _unused(f"column {positions[index] + 1}", headings)] = cell
        entry, empty = Reference(text, line=number, row=cells), False
        if filled(row[len(header) :]):
            entry.failure = Notice("row-too-wide", cells=len(row), headings=len(header))
        yield entry
    if empty:
        raise CiteparseError("no-rows")


def _distinct(header: Row) -> list[str]:
    headings: list[str] = []
    for heading in map(str.strip, header):
        headings.append(heading and _unused(heading, headings))
    return headings


def _unused(heading: str, others: Sequence[str]) -> str:
    name, copy = heading, 1
    while name in others:
        name = f"{heading} ({(copy := copy + 1)})"
    return name


def whole_lines(pieces: Iterable[str]) -> Iterator[str]:
    """The lines of a text that comes in pieces. None is cut short, since its other cells must be carried along."""
    rest: list[str] = []
    for piece in pieces:
        *lines, last = piece.split("\n")
        if lines:
            yield "".join([*rest, lines[0]])
            yield from lines[1:]
            rest.clear()
        rest.append(last)
        if sum(map(len, rest)) > limits.ROW_CHARACTERS:
            raise CiteparseError("row-too-long", limit=limits.ROW_CHARACTERS)
    if any(rest):
        yield "".join(rest)
