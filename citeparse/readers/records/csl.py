"""CSL-JSON: an array of items, one item, or an item on each line. It is read an item at a time."""

import math
import re
from collections.abc import Iterable, Iterator
from typing import Any

from citeparse.formats.variables import NAME_PARTS, Date, Name
from citeparse.messages import Notice
from citeparse.readers.records.entry import Broken, Converted, Piece
from citeparse.readers.records.json_syntax import JsonValues
from citeparse.readers.records.values import add_names, date_of, doi_of
from citeparse.records.variables import DATE_VARIABLES, ITEM_TYPES, NAME_VARIABLES, VARIABLES
from citeparse.reference import Record

_TEXTS = (VARIABLES - NAME_VARIABLES - DATE_VARIABLES) | {"id"}
_OLDER_NAMES = {"event": "event-title", "journalAbbreviation": "container-title-short", "shortTitle": "title-short"}
_YEAR_MONTH_DAY = (range(-9999, 10000), range(1, 13), range(1, 32))

CROSSREF_TYPES = {
    "journal-article": "article-journal",
    "proceedings-article": "paper-conference",
    "posted-content": "article",
    "dissertation": "thesis",
    "reference-entry": "entry",
    "peer-review": "review",
    "journal": "periodical",
    "dataset": "dataset",
    "standard": "standard",
    "report": "report",
    **dict.fromkeys(("book", "monograph", "edited-book", "reference-book", "book-set", "proceedings"), "book"),
    **dict.fromkeys(("book-chapter", "book-section", "book-part"), "chapter"),
}
"""CSL's type for each of Crossref's. doi.org leaves those in the CSL-JSON that it gives."""


def read(pieces: Iterable[str]) -> Iterator[Piece]:
    for line, text, item in JsonValues(iter(pieces)):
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


def csl_record(item: dict[str, Any]) -> Record:
    """An item with only CSL's variables, each in one shape: a string, a list of names, or a date in numbers.

    >>> csl_record({"type": "journal-article", "volume": 4, "issued": {"raw": "2013-03"}, "page": None, "score": 1})
    {'type': 'article-journal', 'volume': '4', 'issued': {'date-parts': [[2013, 3]]}}
    >>> csl_record({"publisher-place": " Leeds ", "issued": {"date-parts": [[2004.0, "5"]]}})
    {'type': 'document', 'publisher-place': 'Leeds', 'issued': {'date-parts': [[2004, 5]]}}
    """
    record: Record = {"id": None, "type": "document"}
    if isinstance(custom := item.get("custom"), dict):
        record["custom"] = _custom(custom)
    for key, value in item.items():
        if key in _TEXTS or _variable(key, item) != key:
            if text := _text(value):
                record[_OLDER_NAMES.get(key, key)] = text
        elif key in NAME_VARIABLES:
            add_names(record, key, map(_name, value if isinstance(value, list) else [value]))
        elif key in DATE_VARIABLES:
            if date := _date(value):
                record[key] = date
        elif key == "type" and isinstance(value, str):
            record[key] = value if value in ITEM_TYPES else CROSSREF_TYPES.get(value, "document")
    if "DOI" in record and not record["DOI"].startswith("10."):
        record["DOI"] = doi_of(record["DOI"]) or record["DOI"]
    if record["id"] is None:  # which only kept the first place for it
        del record["id"]
    if custom := record.pop("custom", None):  # which comes last, and only if it holds anything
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
    if type(value) is str:
        return value.strip()
    if isinstance(value, list):
        return ", ".join(filter(None, map(_text, value)))
    if isinstance(value, float):
        return str(value).removesuffix(".0") if math.isfinite(value) else ""
    return str(value) if type(value) is int else ""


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
        if isinstance(part, str | float) and re.fullmatch(r"-?\d{1,4}", text := _text(part)):  # pandas writes 2004.0
            part = int(text)
        if type(part) is not int or part not in allowed:
            break
        day.append(part)
    return day
