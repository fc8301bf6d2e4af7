"""Cutting a JSON text into its values as it streams, so that a broken one costs only itself."""

import json
import re
from collections.abc import Iterator
from typing import Any

import orjson

from citeparse import limits
from citeparse.errors import CiteparseError
from citeparse.messages import Notice

_BETWEEN_ITEMS = re.compile(r"[\s,\[\]\ufeff]*")
_FIRST_KEY = re.compile(r'\{\s*"[^"\n]{0,50}"|')
_INDENT = re.compile(r"\n[ \t]{0,40}\Z")
_LONGEST_TOKEN = 64  # an error this near the end of what has been read may only mean that the rest is to come


class JsonValues:
    """The values of a JSON text, inside any arrays. Each has its line and its text; a broken one is a notice."""

    def __init__(self, pieces: Iterator[str]) -> None:
        self._pieces, self._text, self._position, self._line = pieces, "", 0, 1

    def __iter__(self) -> Iterator[tuple[int, str, Any]]:
        decode = json.JSONDecoder(strict=False).raw_decode
        while self._skip():
            try:
                value, end = decode(self._text, self._position)
                orjson.dumps(value)  # which refuses what could not be written again, such as half a surrogate pair
            except json.JSONDecodeError as error:
                unfinished = error.msg.startswith("Unterminated") or error.pos > len(self._text) - _LONGEST_TOKEN
                if unfinished and self._read_more():
                    continue
                value = Notice("json-syntax", line=self._line + self._text.count("\n", self._position, error.pos))
                end = self._end_of_broken()
            except (orjson.JSONEncodeError, RecursionError, ValueError):
                value, end = Notice("json-syntax", line=self._line), self._end_of_broken()
            yield self._line, self._text[self._position : end], value
            self._advance(end)

    def _skip(self) -> bool:
        """Go to the next value, if there is one."""
        while True:
            self._advance(_BETWEEN_ITEMS.match(self._text, self._position).end())  # type: ignore[union-attr]
            if self._position < len(self._text):
                return True
            if not self._read_more():
                return False

    def _end_of_broken(self) -> int:
        """The next item begins as this one did: at the same indent or, in a file of one line, with the same key."""
        if indent := _INDENT.search("\n" * (self._line == 1) + self._text[: self._position][-_LONGEST_TOKEN:]):
            boundary = re.compile(rf"{indent[0]}\{{")
        else:
            first_key = re.escape(_FIRST_KEY.match(self._text, self._position)[0])  # type: ignore[index]
            boundary = re.compile(rf",\s*{first_key}|\n\{{" if first_key else "\n")
        while not (found := boundary.search(self._text, self._position + 1)):
            if not self._read_more():
                return len(self._text)
        return found.start()

    def _advance(self, position: int) -> None:
        self._line += self._text.count("\n", self._position, position)
        self._position = position

    def _read_more(self) -> bool:
        """At least double what is waiting, so that a long item is not decoded again and again."""
        waiting = len(self._text) - self._position
        if waiting > limits.ROW_CHARACTERS:
            raise CiteparseError("entry-too-long", limit=limits.ROW_CHARACTERS).at(f"line {self._line}")
        more = ""
        while len(more) <= waiting and (piece := next(self._pieces, None)) is not None:
            more += piece
        start = max(self._position - _LONGEST_TOKEN, 0)  # the item's indent is kept
        self._text, self._position = self._text[start:] + more, self._position - start
        return bool(more)
