"""References that come one by one, as a table's cells or a program's strings do."""

from typing import Any

from citeparse.reading.document import Entry, Place
from citeparse.reading.plain.splitting import split_lines


def entry_of(text: str, number: int, row: dict[str, Any] | None = None) -> Entry:
    """A blank text, unlike a blank line of a file, keeps its place."""
    entry = next(iter(split_lines([(number, text)])), None) or Entry("", Place(number))
    return entry if row is None else entry._replace(row=row)
