"""JSON Lines, where each object is a row and its keys are the headings."""

import json
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import Any

import orjson

from citeparse import limits
from citeparse.errors import CiteparseError
from citeparse.messages import Notice
from citeparse.readers.tables.rows import column_in, is_no_row, missing_column, whole_lines
from citeparse.reference import Reference

_KEPT_OF_BAD_LINE = 1_000


def read_jsonl(pieces: Iterable[str], column: str | None) -> Iterator[Reference]:
    lines = enumerate(whole_lines(pieces), 1)
    rows = ((number, line, _object(line)) for number, line in lines if not is_no_row(line.strip()))
    first = list(islice(rows, limits.ROWS_ABOVE_HEADER))
    keys = list(dict.fromkeys(key for _, _, cells in first for key in cells or ()))
    if not keys:
        raise CiteparseError("not-json-lines", split="lines")
    if column is None or (place := column_in(keys, column)) is None:
        ours = {"text", "spans", "record"} <= {*keys}
        preview = [[str((cells or {}).get(key) or "") for key in keys] for _, _, cells in first]
        raise missing_column([[keys, *preview]], column, "or-export" if ours else "")
    for number, line, cells in chain(first, rows):
        if cells is None:
            yield Reference(line[:_KEPT_OF_BAD_LINE], line=number, failure=Notice("not-an-object"), row={})
            continue
        if (key := keys[place]) not in cells:
            key = next((other for other in cells if other.casefold() == key.casefold()), key)
        if isinstance(cells.get(key), list | dict):
            yield Reference("", line=number, failure=Notice("cell-not-text", column=key), row=cells)
        else:
            value = cells.pop(key, None)
            yield Reference("" if value is None else str(value), line=number, row=cells)


def _object(line: str) -> dict[str, Any] | None:
    """The standard library's reader, since orjson rounds long numbers and refuses the NaN that Python writes."""
    try:
        value = json.loads(line, parse_int=_whole_number, parse_constant=lambda _: None)
        orjson.dumps(value)  # it must be fit to be written again
    except (ValueError, RecursionError, orjson.JSONEncodeError):
        return None
    return value if isinstance(value, dict) else None


def _whole_number(digits: str) -> int | str:
    """One that does not fit in 64 bits is carried as text."""
    return number if -(2**63) <= (number := int(digits)) < 2**64 else digits
