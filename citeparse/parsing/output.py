"""The Python interface to the formats."""

import io
from collections.abc import Iterable
from pathlib import Path
from typing import Any, get_args, overload

from citeparse import formats
from citeparse.atomic import atomic_write
from citeparse.bibliography.ids import Keys, with_ids
from citeparse.bundled import Location
from citeparse.errors import CiteparseError
from citeparse.formats import Format
from citeparse.formats.flat import row_of
from citeparse.reference import Reference


@overload
def write(references: Iterable[Reference], format: Format = ..., *, keys: Keys | None = ...) -> str: ...
@overload
def write(references: Iterable[Reference], format: Format, path: Location, *, keys: Keys | None = ...) -> None: ...
def write(
    references: Iterable[Reference], format: Format = "jsonl", path: Location | None = None, *, keys: Keys | None = None
) -> str | None:
    """The references in a format, as a string or, given a path, as a file that is written whole or not at all.

    The records keep their ids, made unique, unless `keys` asks for new ones.
    """
    for name, value, choices in (("format", format, get_args(Format)), ("keys", keys or "place", get_args(Keys))):
        if value not in choices:
            raise CiteparseError("no-such-choice", kind=name, given=value, choices=choices)
    if path is None:
        formats.write(with_ids(references, keys), buffer := io.BytesIO(), format)
        return buffer.getvalue().decode("utf-8-sig")
    with atomic_write(Path(path)) as stream:
        formats.write(with_ids(references, keys), stream, format)
    return None


def rows(references: Iterable[Reference]) -> list[dict[str, Any]]:
    """One flat row for each reference, with the columns of the `csv` format, as `pandas.DataFrame` takes them."""
    return list(map(row_of, references))
