"""References that come one by one, as lines, a table's cells or a program's strings do."""

from collections.abc import Iterable, Iterator
from typing import Any

from citeparse import limits
from citeparse.messages import Notice
from citeparse.readers.markup.pasted import without_markup
from citeparse.reference import Reference
from citeparse.text.cleaning import clean

_KEPT_OF_OVERLONG = 200


def within_limit(text: str, line: int) -> Reference:
    """An entry of this text, or of its beginning and an error."""
    if len(text) <= limits.REFERENCE_CHARACTERS:
        return Reference(text, line=line)
    failure = Notice("reference-too-long", limit=limits.REFERENCE_CHARACTERS)
    return Reference(clean(text[:_KEPT_OF_OVERLONG]), line=line, failure=failure)


def split_lines(lines: Iterable[tuple[int, str]]) -> Iterator[Reference]:
    """One reference for each numbered line that is not blank."""
    for number, line in lines:
        if len(line) > limits.REFERENCE_CHARACTERS:
            yield within_limit(line, number)
        elif text := clean(line):
            yield Reference(without_markup(text) or text, line=number)


def entry_of(text: str, number: int, row: dict[str, Any] | None = None) -> Reference:
    """A blank text, unlike a blank line of a file, keeps its place."""
    entry = next(split_lines([(number, text)]), None) or Reference("", line=number)
    entry.row = row
    return entry


def tidied(entry: Reference) -> Reference:
    """A table's entry, whose text is still the cell as it stands, made ready for parsing."""
    made = entry_of(entry.text, entry.line, entry.row)
    made.failure = entry.failure or made.failure
    return made
