"""What all tables share: finding the column under whatever stands above the header, and an entry for each row."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import zip_longest

from citeparse import limits
from citeparse.errors import CiteparseError
from citeparse.messages import Notice
from citeparse.reading.signs import YEAR
from citeparse.reading.strings import entry_of
from citeparse.reference import Reference
from citeparse.text.cleaning import clean

Row = Sequence[str]

_LISTED, _LONGEST_LISTED = 40, 40


def column_in(headings: Row, column: str) -> int | None:
    """Where the column is. Case and spaces count only if they tell two headings apart."""
    for form in (str, clean, _folded):
        places = [place for place, heading in enumerate(headings) if form(heading) == form(column)]
        if len(places) > 1:
            raise CiteparseError(f"has {len(places)} columns named {column!r}; rename all but one")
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
    # A row of data may have such a cell too, above all where a column's number or letter is given for its name.
    named = [number for number in named if (not number and len(wanted) > 2) or not holds_reference(rows[number])]
    return next((number for number in named if filled(rows[number]) > 1), named[0] if named else None)


def likely_header(rows: Sequence[Row]) -> Row:
    """For a message: the first row that is about as wide as the table."""
    widths = sorted(filter(None, map(filled, rows)))
    usual = widths[len(widths) // 2] if widths else 0
    return next((row for row in rows if filled(row) >= max(min(usual, 2), usual - 1, 1)), [])


def holds_reference(row: Iterable[str]) -> bool:
    """Whether a cell is more like a reference than a heading, such as "Citations in 2019"."""
    return any(YEAR.search(cell) and cell.count(" ") > 3 and ". " in cell for cell in row)


def filled(row: Row) -> int:
    return sum(bool(cell.strip()) for cell in row)


def no_column(headings: Collection[str], column: str | None, remedy: str = "") -> CiteparseError:
    names = [repr(clean(heading)[:_LONGEST_LISTED]) for heading in headings if heading.strip()]
    listed = ", ".join(names[:_LISTED]) + (", …" if len(names) > _LISTED else "")
    if not names:
        return CiteparseError("is an empty table; there is nothing to read")
    if holds_reference(headings):
        return CiteparseError("is a table with no header; add a row of headings, and give --column the references' one")
    if column is None:
        return CiteparseError(f"is a table; name the column of references with --column, one of: {listed}{remedy}")
    return CiteparseError(f"has no column {column!r}; give --column one of: {listed}")


def entries_of(rows: Iterable[tuple[int, Row]], header: Row, column: str) -> Iterator[Reference]:
    """An entry for each of the numbered rows under the header. A blank row is no part of a table that has others."""
    place, headings, empty = column_in(header, column), _distinct(header), True
    for number, row in rows:
        if not row or (filled(header) > 1 and not filled(row)):
            continue
        text, cells = "", {}
        for index, (heading, cell) in enumerate(zip_longest(headings, row, fillvalue="")):
            if index == place:
                text = cell
            elif heading or cell.strip():
                cells[heading or _unused(f"column {index + 1}", headings)] = cell
        entry, empty = entry_of(text, number, cells), False
        if filled(row[len(header) :]):
            entry.failure = Notice("row-too-wide", cells=len(row), headings=len(header))
        yield entry
    if empty:
        raise CiteparseError("has no rows under its header; there is nothing to read")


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
            raise CiteparseError(f"has a row longer than the limit of {limits.ROW_CHARACTERS:,} characters; remove it")
    if any(rest):
        yield "".join(rest)
