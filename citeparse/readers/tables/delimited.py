"""CSV, TSV and their like. The delimiter is whichever one makes the column's name a cell of its own."""

import csv
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from citeparse import limits
from citeparse.readers.tables import DELIMITERS
from citeparse.readers.tables.rows import (
    Row,
    entries_of,
    filled,
    header_among,
    holds_reference,
    is_list,
    is_no_row,
    likely_header,
    list_of,
    missing_column,
    whole_lines,
)
from citeparse.reference import Reference

# A table of one column has no delimiter, and its commas or semicolons are not always quoted.
_NO_DELIMITER = "\x1f"
_MOST_LINES_IN_A_ROW = 10_000


def read_delimited(pieces: Iterable[str], column: str | None) -> Iterator[Reference]:
    csv.field_size_limit(max(csv.field_size_limit(), limits.ROW_CHARACTERS))
    lines = whole_lines(pieces)
    first = list(islice(lines, limits.ROWS_ABOVE_HEADER + 1))
    tables = {delimiter: list(_rows(first, delimiter)) for delimiter in _NO_DELIMITER + DELIMITERS}
    headers = {
        delimiter: number for delimiter, rows in tables.items() if (number := header_among(rows, column)) is not None
    }
    if column is None and (delimiter := _delimiter_of_list(first, tables)):
        yield from list_of(enumerate(_rows(chain(first, lines), delimiter), 1), delimiter)
        return
    if column is None or not headers:
        raise missing_column([tables[_likeliest_delimiter(tables)]], column, "or-as-lines")
    delimiter = max(headers, key=lambda each: len(tables[each][headers[each]]))
    rows = enumerate(_rows(chain(first, lines), delimiter), 1)
    _, header = next(islice(rows, headers[delimiter], None))
    if delimiter == "|" and not header[0].strip():  # as Markdown has a table, with a rule and padding
        padded = ((n, [cell.strip() for cell in row]) for n, row in rows if "".join(row).strip(" :-"))
        yield from entries_of(padded, header, column)
    elif len(header) > 1 and all(cell.startswith(" ") for cell in header[1:]):  # typed as "id, year, reference"
        yield from entries_of(((n, [cell.removeprefix(" ") for cell in row]) for n, row in rows), header, column)
    else:
        yield from entries_of(rows, header, column)


def _delimiter_of_list(lines: list[str], tables: dict[str, list[Row]]) -> str | None:
    """A spreadsheet saves a list as one column, of which some cells are quoted or followed by empty ones."""
    for delimiter, rows in tables.items():
        if is_list(rows) and any(row[0] not in lines for row in filter(filled, rows)):
            return delimiter
    return None


def _likeliest_delimiter(tables: dict[str, list[Row]]) -> str:
    """For a message. The pieces of a reference that was cut at its commas are no header."""
    headers = {delimiter: likely_header(rows) for delimiter, rows in tables.items()}

    def likelihood(delimiter: str) -> tuple[bool, int]:
        return not any(cell.endswith(".") for cell in headers[delimiter]), filled(headers[delimiter])

    bare = [delimiter for delimiter, row in headers.items() if not holds_reference([delimiter.join(row)])]
    return max(bare, key=likelihood, default=_NO_DELIMITER)


def _rows(lines: Iterable[str], delimiter: str) -> Iterator[Row]:
    """Programs often write tables with no quoting, where a cell may just begin with a quoted title.

    Read leniently, such a cell loses its quotes, or swallows the rows below. So a row whose quoting is not valid has
    none, and is cut at each delimiter.
    """
    source, again = iter(lines), deque[str]()

    def take() -> str | None:
        return again.popleft() if again else next(source, None)

    def following(taken: list[str]) -> Iterator[str]:
        yield taken[0] + "\n"
        while len(taken) < _MOST_LINES_IN_A_ROW and (line := take()) is not None:
            taken.append(line)
            yield line + "\n"

    while (line := take()) is not None:
        if '"' not in line:
            yield [] if is_no_row(line) else line.split(delimiter)
            continue
        taken = [line]
        typed = f'{delimiter} "' in line and f'{delimiter} ""' not in line  # as in: 7, "Roe, A. Tides."
        try:
            yield next(csv.reader(following(taken), delimiter=delimiter, strict=True, skipinitialspace=typed))
        except csv.Error:
            again.extendleft(reversed(taken[1:]))
            yield line.split(delimiter)
