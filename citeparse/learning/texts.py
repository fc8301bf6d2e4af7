"""Reading unlabeled references to learn from."""

from collections.abc import Iterator
from pathlib import Path
from typing import Literal

from citeparse.document import Notify
from citeparse.errors import CiteparseError
from citeparse.reading.files import name_of
from citeparse.reading.references import read_references


def read_texts(
    source: Path,
    split: Literal["auto", "lines", "notes"] = "auto",
    encoding: str | None = "utf-8",
    notify: Notify | None = None,
    column: str | None = None,
) -> Iterator[str]:
    """The references of a file, as `tag` reads them, except that one that is too long is an error."""
    for entry in read_references(source, split=split, column=column, encoding=encoding, notify=notify):
        if entry.failure:
            raise CiteparseError(entry.failure.at(f"line {entry.line}").at(name_of(source)))
        yield entry.text
