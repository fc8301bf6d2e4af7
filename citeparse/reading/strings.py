"""References that come one by one, as a table's cells or a program's strings do."""

from typing import Any

from citeparse.reading.plain.splitting import split_lines
from citeparse.reference import Reference


def entry_of(text: str, number: int, row: dict[str, Any] | None = None) -> Reference:
    """A blank text, unlike a blank line of a file, keeps its place."""
    entry = next(iter(split_lines([(number, text)])), None) or Reference("", line=number)
    entry.row = row
    return entry


def tidied(entry: Reference) -> Reference:
    """A table's entry, whose text is still the cell as it stands, made ready for parsing."""
    made = entry_of(entry.text, entry.line, entry.row)
    made.failure = entry.failure or made.failure
    return made
