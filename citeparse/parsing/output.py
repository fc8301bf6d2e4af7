"""The Python interface to the formats, and the endings of their files."""

import io
import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any, get_args, overload

from citeparse import formats
from citeparse.atomic import atomic_write
from citeparse.bibliography.ids import Keys, with_ids
from citeparse.bundled import Location
from citeparse.errors import CiteparseError
from citeparse.formats import Format
from citeparse.reference import Reference

ENDINGS: dict[Format, tuple[str, ...]] = {
    "jsonl": (".jsonl", ".ndjson"),
    "bibtex": (".bib", ".bibtex"),
    "csl": (".csl.json",),
    "ris": (".ris",),
    "csv": (".csv",),
    "tei": (".tei.xml", ".tei"),
    "table": (".table.txt",),
    "text": (".refs.txt",),
    "jats": (".jats.xml",),
    "crossref": (".crossref.xml",),
}
"""The endings that stand for each format. A file that is named for the user gets the first."""

# Text under such a name would be a file that its program calls damaged.
_NOT_WRITTEN = (".xlsx", ".xlsm", ".xls", ".ods", ".docx", ".doc", ".odt", ".pdf")


def format_of_ending(path: Location) -> Format | None:
    name = os.fspath(path).lower()
    return next((format for format, endings in ENDINGS.items() if name.endswith(endings)), None)


def choose_format(given: Format | None, path: Location | None, style: Location | None = None) -> Format:
    """The format asked for, else the one that the file's ending stands for, else JSONL or, with a style, text."""
    ending = "" if path is None else Path(path).suffix.lower()
    if ending in _NOT_WRITTEN:
        raise CiteparseError("ending-not-written", ending=ending).at(path)
    return given or format_of_ending(path or "") or ("jsonl" if style is None else "text")


@overload
def write(
    references: Iterable[Reference],
    format: Format | None = ...,
    *,
    keys: Keys | None = ...,
    style: Location | None = ...,
) -> str: ...
@overload
def write(
    references: Iterable[Reference],
    format: Format | None = ...,
    path: Location = ...,
    *,
    keys: Keys | None = ...,
    style: Location | None = ...,
) -> None: ...
def write(
    references: Iterable[Reference],
    format: Format | None = None,
    path: Location | None = None,
    *,
    keys: Keys | None = None,
    style: Location | None = None,
) -> str | None:
    """The references in a format, as a string or, given a path, as a file that is written whole or not at all.

    With no format, the path's ending chooses it, or else it is JSONL.
    The records keep their ids, made unique, unless `keys` asks for new ones.
    `style` is the name or the file of a CSL style, for the format `text`.
    """
    format = choose_format(format, path, style)
    for name, value, choices in (("format", format, get_args(Format)), ("keys", keys or "place", get_args(Keys))):
        if value not in choices:
            raise CiteparseError("no-such-choice", kind=name, given=value, choices=choices)
    compiled = formats.citation_style(format, None if style is None else os.fspath(style))
    if path is None:
        formats.write(with_ids(references, keys), buffer := io.BytesIO(), format, style=compiled)
        return buffer.getvalue().decode("utf-8-sig")
    with atomic_write(Path(path)) as stream:
        formats.write(with_ids(references, keys), stream, format, style=compiled)
    return None


def rows(references: Iterable[Reference]) -> list[dict[str, Any]]:
    """One flat row for each reference, with the columns of the `csv` format, as `pandas.DataFrame` takes them."""
    from citeparse.formats.flat import row_of

    return list(map(row_of, references))
