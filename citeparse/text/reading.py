"""Reading references from a file of any size."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Literal, NamedTuple

from citeparse import limits
from citeparse.text.cleaning import clean
from citeparse.text.files import read_pieces


class Entry(NamedTuple):
    """A cleaned reference and the line, from 1, where it began. With an `error`, `text` is only its beginning."""

    text: str
    line: int
    error: str | None = None


def read_text(path: Path | str, encoding: str = "utf-8") -> str:
    """The whole of a small text file."""
    return "".join(read_pieces(path, encoding))


def read_references(
    source: Path | str,
    *,
    split: Literal["auto", "lines"] = "auto",
    encoding: str = "utf-8",
    notify: Callable[[str], None] | None = None,
    advance: Callable[[int], None] | None = None,
) -> Iterator[Entry]:
    """The references of a file, or of standard input for "-", in order."""
    for number, line in enumerate(_lines(read_pieces(source, encoding, advance)), 1):
        if len(line) > limits.REFERENCE_CHARACTERS:
            yield Entry(clean(line[:200]), number, f"longer than {limits.REFERENCE_CHARACTERS:,} characters")
        elif text := clean(line):
            yield Entry(text, number)


def _lines(pieces: Iterator[str]) -> Iterator[str]:
    rest = ""
    for piece in pieces:
        *lines, rest = (rest + piece).split("\n")
        rest = rest[: limits.REFERENCE_CHARACTERS + 1]
        yield from lines
    yield rest
