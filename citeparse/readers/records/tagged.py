"""The syntax that RIS, PubMed and EndNote share: a tag begins each field, and a line with no tag continues one."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from citeparse import limits
from citeparse.errors import CiteparseError

_LONGEST_TAG = 10
_AS_TYPED = str.maketrans("\xa0–", " -")  # what a web page or a word processor makes of the marks after a tag


class Tagged(NamedTuple):
    """An entry. The lines of a value have line feeds between them."""

    line: int
    fields: list[tuple[str, str]]
    cut_short: bool = False  # the file ends before the entry's last tag


def tagged_entries(
    pieces: Iterable[str], field: re.Pattern[str], first: str, last: str | None = None
) -> Iterator[Tagged]:
    """Each entry. `field` matches a tag as group 1, and the marks after it.

    An entry ends at its `last` tag, or where its `first` tag comes again.
    """
    fields: list[tuple[str, str]] = []
    more: list[str] = []  # the lines that continue the last field
    start, begun = 0, False
    for number, line in enumerate(_lines(pieces), 1):
        if not (found := field.match(line if line.isascii() else line[:_LONGEST_TAG].translate(_AS_TYPED))):
            if fields:  # between entries, a database has only its name or a count
                more.append(line)
            continue
        if more:
            _continue(fields, more)
        tag = found[1]
        if tag == last or (tag == first and begun):
            if fields:
                yield Tagged(start, fields)
            fields, begun = [], False
        if tag != last:
            start, begun = start if fields else number, begun or tag == first
            fields.append((tag, line[found.end() :].strip()))
    if fields:
        _continue(fields, more)
        if begun or any(value for _, value in fields):
            yield Tagged(start, fields, cut_short=last is not None)


def _continue(fields: list[tuple[str, str]], more: list[str]) -> None:
    tag, value = fields[-1]
    fields[-1] = tag, "\n".join([value, *more]).strip()
    more.clear()


def _lines(pieces: Iterable[str]) -> Iterator[str]:
    rest = ""
    for piece in pieces:
        *lines, rest = (rest + piece).split("\n")
        if len(rest) > limits.ROW_CHARACTERS:
            raise CiteparseError("entry-too-long", limit=limits.ROW_CHARACTERS)
        yield from lines
    yield rest
