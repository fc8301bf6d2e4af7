"""CSL-JSON: an array of items, one item, or an item on each line. It is read an item at a time."""

import json
import math
import re
from collections.abc import Iterable, Iterator
from typing import Any

import orjson

from citeparse import limits
from citeparse.errors import CiteparseError
from citeparse.formats.variables import NAME_PARTS, Date, Name
from citeparse.messages import Notice
from citeparse.readers.records.entry import Broken, Converted, Piece
from citeparse.readers.records.values import add_names, date_of, doi_of
from citeparse.records.variables import DATE_VARIABLES, ITEM_TYPES, NAME_VARIABLES, VARIABLES
from citeparse.reference import Record

_BETWEEN_ITEMS = re.compile(r"[\s,\[\]\ufeff]*")
_FIRST_KEY = re.compile(r'\{\s*"[^"\n]{0,50}"|')
_INDENT = re.compile(r"\n[ \t]{0,40}\Z")
_LONGEST_TOKEN = 64  # an error this near the end of what has been read may only mean that the rest is to come

_TEXTS = (VARIABLES - NAME_VARIABLES - DATE_VARIABLES) | {"id"}
_OLDER_NAMES = {"event": "event-title", "journalAbbreviation": "container-title-short", "shortTitle": "title-short"}
_YEAR_MONTH_DAY = (range(-9999, 10000), range(1, 13), range(1, 32))
# As doi.org gives them for Crossref's works.
_OTHER_TYPES = {
    "journal-article": "article-journal",
    "proceedings-article": "paper-conference",
    "book-chapter": "chapter",
    "monograph": "book",
    "edited-book": "book",
    "dissertation": "thesis",
    "posted-content": "article",
}


def read(pieces: Iterable[str]) -> Iterator[Piece]:
    for line, text, item in _Values(iter(pieces)):
        if isinstance(item, dict) and isinstance(item.get("record"), dict):  # a line of our own JSONL
            item = item["record"]
        if isinstance(item, Notice):
            yield Broken(line, text, item)
        elif not isinstance(item, dict) or (VARIABLES.isdisjoint(item) and "type" not in item):
            yield Broken(line, text, Notice("not-an-item"))
        else:
            record = csl_record(item)
            altered = [key for key in item if record.get(key) != item[key] and key != "id"]
            yield Converted(line, record, "", [(key, item[key], _variable(key, item)) for key in altered])


class _Values:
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


def csl_record(item: dict[str, Any]) -> Record:
    """An item with only CSL's variables, each in one shape: a string, a list of names, or a date in numbers.

    >>> csl_record({"type": "journal-article", "volume": 4, "issued": {"raw": "2013-03"}, "page": None, "score": 1})
    {'type': 'article-journal', 'volume': '4', 'issued': {'date-parts': [[2013, 3]]}}
    """
    record: Record = {"id": None, "type": "document"}
    if isinstance(custom := item.get("custom"), dict):
        record["custom"] = _custom(custom)
    for key, value in item.items():
        if key in _TEXTS or _variable(key, item) != key:
            if text := value if type(value) is str else _text(value):
                record[_OLDER_NAMES.get(key, key)] = text
        elif key in NAME_VARIABLES:
            add_names(record, key, map(_name, value if isinstance(value, list) else [value]))
        elif key in DATE_VARIABLES:
            if date := _date(value):
                record[key] = date
        elif key == "type" and isinstance(value, str):
            record[key] = value if value in ITEM_TYPES else _OTHER_TYPES.get(value, "document")
    if "DOI" in record and not record["DOI"].startswith("10."):
        record["DOI"] = doi_of(record["DOI"]) or record["DOI"]
    if record["id"] is None:
        del record["id"]
    if custom := record.pop("custom", None):
        record["custom"] = custom
    return record


def _variable(key: str, item: dict[str, Any]) -> str:
    return _OLDER_NAMES[key] if key in _OLDER_NAMES and _OLDER_NAMES[key] not in item else key


def _custom(custom: dict[str, Any]) -> dict[str, Any]:
    """Anyone's keys, except one that we would take for a variable, or for a fact of ours in another shape."""
    kept = {key: value for key, value in custom.items() if key not in VARIABLES and key not in ("id", "type", "repeat")}
    if "et-al" in kept:
        roles = kept["et-al"] if isinstance(kept["et-al"], list) else []
        kept["et-al"] = [role for role in roles if isinstance(role, str) and role in NAME_VARIABLES]
    if "arxiv" in kept:
        kept["arxiv"] = _text(kept["arxiv"])
    return kept


def _text(value: Any) -> str:
    if isinstance(value, list):
        return ", ".join(filter(None, map(_text, value)))
    if isinstance(value, float):
        return str(value).removesuffix(".0") if math.isfinite(value) else ""
    return str(value) if type(value) in (str, int) else ""


def _name(name: Any) -> Name:
    if not isinstance(name, dict):
        return {"literal": _text(name)}
    parts = {part: text for part, value in name.items() if part in NAME_PARTS and (text := _text(value))}
    if "literal" in parts and "family" in parts:
        del parts["literal"]
    if parts.keys().isdisjoint(("family", "literal")):
        return {"literal": parts.get("given") or _text(name.get("name"))}
    return parts


def _date(date: Any) -> Date | None:
    if not isinstance(date, dict):
        return date_of(_text(date))
    ends = date.get("date-parts")
    days = [day for end in (ends[:2] if isinstance(ends, list) else ()) if (day := _day(end))]
    if days:
        return {key: date[key] for key in ("season", "circa") if _text(date.get(key))} | {"date-parts": days}
    if literal := _text(date.get("literal")):
        return {"literal": literal}
    return date_of(_text(date.get("raw")))


def _day(parts: Any) -> list[int]:
    day = []
    for part, allowed in zip(parts if isinstance(parts, list) else [parts], _YEAR_MONTH_DAY, strict=False):
        if isinstance(part, str) and re.fullmatch(r"-?\d{1,4}", part):
            part = int(part)
        if type(part) is not int or part not in allowed:
            break
        day.append(part)
    return day
