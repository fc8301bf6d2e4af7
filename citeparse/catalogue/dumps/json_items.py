"""Sources in JSON: the works of Crossref and OpenAlex, and CSL items, on lines or in an array."""

import codecs
import re
from collections.abc import Iterator
from itertools import chain
from typing import Any

import orjson

from citeparse.catalogue.dumps import crossref, openalex
from citeparse.catalogue.dumps.changes import Addition, Change, Entries
from citeparse.catalogue.dumps.cutting import array_objects, check_length, cut_before
from citeparse.errors import CiteparseError
from citeparse.readers.records.csl import csl_record

ARRAY_START = r"""(?x) \s* (?: \{ [^\[]{0,500}? "(?:items|results)" \s* : \s* )? \["""
"""An array alone, or in the envelope of Crossref's older dumps or of a service's answer."""

_LINE_START = re.compile(rb"\n|\r(?=\{)")


def read_lines(head: bytes, rest: Iterator[bytes]) -> Entries:
    lines = cut_before(_LINE_START, chain([head], rest))
    return Entries(((line + text.startswith(b"\n"), text) for line, text in lines if not text.isspace()), _of_line)


def read_array(head: bytes, rest: Iterator[bytes]) -> Entries:
    pieces = codecs.iterdecode(chain([head], rest), "utf-8", "surrogateescape")
    first = next(pieces)
    start = re.match(ARRAY_START, first).end()  # type: ignore[union-attr]
    return Entries(array_objects(chain([first], pieces), start), _of_value)


def _of_line(line: bytes) -> list[Change]:
    check_length(line)
    try:
        return _of_item(orjson.loads(line.removeprefix(b"\n").removeprefix(codecs.BOM_UTF8)))
    except orjson.JSONDecodeError:
        raise CiteparseError("record-not-json") from None


def _of_value(value: Any) -> list[Change]:
    try:
        orjson.dumps(value)  # which refuses the bytes that were not UTF-8
    except orjson.JSONEncodeError:
        value = None
    if value is None:
        raise CiteparseError("record-not-json")
    return _of_item(value)


def _of_item(item: Any) -> list[Change]:
    if not isinstance(item, dict):
        raise CiteparseError("not-a-csl-item")
    for envelope in ("message", "record"):  # of Crossref's service, and of our own JSONL
        if isinstance(item.get(envelope), dict):
            item = item[envelope]
    if crossref.is_work(item):
        return crossref.changes_of(item)
    if openalex.is_work(item):
        return [Addition(openalex.record_of(item))]
    return [Addition(csl_record(item), revises=False)]
