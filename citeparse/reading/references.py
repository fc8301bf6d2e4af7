"""Reading references from a file of any size."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Literal

from citeparse.errors import CiteparseError
from citeparse.reading.document import Entry
from citeparse.reading.files import name_of, read_pieces
from citeparse.reading.lines import cut_lines
from citeparse.reading.splitting import split_auto, split_lines


def read_text(path: Path | str) -> str:
    """The whole of a small file in UTF-8."""
    return "".join(read_pieces(path, None))


def read_references(
    source: Path | str,
    *,
    split: Literal["auto", "lines"] = "auto",
    encoding: str | None = "utf-8",
    notify: Callable[[str], None] | None = None,
    advance: Callable[[int], None] | None = None,
) -> Iterator[Entry]:
    """The references of a file, or of standard input for "-", in order.

    `notify` is given a few messages for the user, and `advance` the counts of bytes as they are taken from the file.
    """
    name = name_of(source)

    def tell(message: str) -> None:
        if notify:
            notify(f"{name}: {message}")

    lines = enumerate(cut_lines(read_pieces(source, encoding, advance)), 1)
    entries = split_lines(lines) if split == "lines" else split_auto(lines, tell)
    if (first := next(entries, None)) is None:
        raise CiteparseError(f"{name}: holds no references, only headings, page numbers or invisible characters")
    yield first
    yield from entries
