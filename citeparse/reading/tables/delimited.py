"""CSV, TSV and their like. The delimiter is whichever one makes the column's name a cell of its own."""

import csv
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from citeparse import limits
from citeparse.reading.document import Entry
from citeparse.reading.kinds import DELIMITERS
from citeparse.reading.tables.rows import Row, entries_of, filled, header_among, likely_header, no_column, whole_lines

# A table of one column has no delimiter, and its commas or semicolons are not always quoted.
_NO_DELIMITER = "\x1f"
_MOST_LINES_IN_A_ROW = 10_000


def read_delimited(pieces: Iterable[str], column: str | None) -> Iterator[Entry]:
    csv.field_size_limit(max(csv.field_size_limit(), limits.ROW_CHARACTERS))
    lines = whole_lines(pieces)
    first = list(islice(lines, limits.ROWS_ABOVE_HEADER + 1))
    tables = {delimiter: list(_rows(first, delimiter)) for delimiter in _NO_DELIMITER + DELIMITERS}
    headers = {
        delimiter: number for delimiter, rows in tables.items() if (number := header_among(rows, column)) is not None
    }
    if column is None or not headers:
        widest = max((likely_header(rows) for rows in tables.values()), key=_headings)
        raise no_column(widest, column, "; or take each line as a reference with --split lines")
    delimiter = max(headers, key=lambda each: len(tables[each][headers[each]]))
    rows = enumerate(_rows(chain(first, lines), delimiter), 1)
    _, header = next(islice(rows, headers[delimiter], None))
    if len(header) > 1 and all(cell.startswith(" ") for cell in header[1:]):  # typed as "id, year, reference"
        yield from entries_of(((n, [cell.removeprefix(" ") for cell in row]) for n, row in rows), header, column)
    else:
        yield from entries_of(rows, header, column)


def _headings(row: Row) -> tuple[bool, int]:
    """The pieces of a reference that was cut at its commas are a poor header."""
    return filled(row) > 1 and not any(cell.endswith(".") for cell in row), filled(row)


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
            yield line.split(delimiter) if line.strip(" ") else []
            continue
        taken = [line]
        typed = f'{delimiter} "' in line and f'{delimiter} ""' not in line  # as in: 7, "Roe, A. Tides."
        try:
            yield next(csv.reader(following(taken), delimiter=delimiter, strict=True, skipinitialspace=typed))
        except csv.Error:
            again.extendleft(reversed(taken[1:]))
            yield line.split(delimiter)
