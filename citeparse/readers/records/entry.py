"""What the reader of each format yields."""

from typing import NamedTuple

from citeparse.formats.original import Field
from citeparse.messages import Notice
from citeparse.reference import Record


class Converted(NamedTuple):
    """An entry's record, and its type and fields as the file has them."""

    line: int
    record: Record
    type: str
    fields: list[Field]
    cut_short: bool = False


class Broken(NamedTuple):
    """An entry that cannot be read."""

    line: int
    text: str
    failure: Notice
    key: str | None = None


Piece = Converted | Broken | str
"""A string is what stands between entries: a header, comments or definitions."""
