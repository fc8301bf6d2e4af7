"""Cutting a stream into entries before any is parsed, so that a broken one costs only itself."""

import json
import re
from collections.abc import Iterable, Iterator
from typing import Any

from citeparse import limits
from citeparse.errors import CiteparseError

_LONGEST_BOUNDARY = 64
_ENDING, _LONGEST_ENDING = re.compile(r"\]\s*\}?\s*\Z"), 64
_BETWEEN_OBJECTS = re.compile(r"[\s,]*")


def cut_before(boundary: re.Pattern[bytes], pieces: Iterable[bytes]) -> Iterator[tuple[int, bytes]]:
    """Each stretch from one boundary to the next, with its line. Of one that is too long, only the beginning is kept.

    >>> list(cut_before(re.compile(b"<a>"), [b"<all>\\n<a>1</a><", b"a>2</a>"]))
    [(1, b'<all>\\n'), (2, b'<a>1</a>'), (2, b'<a>2</a>')]
    """
    held, line, dropped_lines = bytearray(), 1, 0
    for piece in pieces:
        searched, start = max(len(held) - _LONGEST_BOUNDARY, 1), 0
        held += piece
        for end in [found.start() for found in boundary.finditer(held, searched)]:
            entry = bytes(held[start:end])
            yield line, entry
            line, dropped_lines, start = line + entry.count(b"\n") + dropped_lines, 0, end
        del held[:start]
        excess = slice(limits.ROW_CHARACTERS + 1, -_LONGEST_BOUNDARY)
        dropped_lines += held[excess].count(b"\n")
        del held[excess]
    yield line, bytes(held)


def check_length(entry: bytes) -> None:
    if len(entry) > limits.ROW_CHARACTERS:
        raise CiteparseError("record-too-long", limit=limits.ROW_CHARACTERS)


def array_objects(pieces: Iterator[str], start: int) -> Iterator[tuple[int, Any]]:
    """The values of the JSON array whose first begins at `start`, each with its line, and None for a broken one.

    After a broken value, reading goes on at the next object that has a title, which no part of a work has.
    """
    decode = json.JSONDecoder(strict=False).raw_decode
    text, position, line, counted, is_lost = next(pieces, ""), start, 1, 0, False
    while True:
        if is_lost:
            position = found if (found := text.find("{", position)) >= 0 else len(text)
        else:
            position = _BETWEEN_OBJECTS.match(text, position).end()  # type: ignore[union-attr]
        line, counted = line + text.count("\n", counted, position), position
        if text.startswith("]", position):
            return
        try:
            value, position = decode(text, position)
        except (ValueError, RecursionError):
            waiting = len(text) - position
            if waiting <= limits.ROW_CHARACTERS and (more := _at_least(waiting + 1, pieces)):
                text, position, counted = text[position:] + more, 0, 0
                continue
            if not waiting:
                if is_lost and _ENDING.search(text[-_LONGEST_ENDING:]):  # the last value is the broken one
                    return
                raise CiteparseError("dump-cut-short") from None
            if not is_lost:
                yield line, None
            position, is_lost = position + 1, True
        else:
            is_lost = is_lost and "title" not in value
            if not is_lost:
                yield line, value


def _at_least(size: int, pieces: Iterator[str]) -> str:
    """What is waiting is at least doubled each time, so that a long value is not decoded again and again."""
    taken = []
    while size > 0 and (piece := next(pieces, None)) is not None:
        taken.append(piece)
        size -= len(piece)
    return "".join(taken)
