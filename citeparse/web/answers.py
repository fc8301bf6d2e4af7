"""References and other values as the body of an answer."""

import io
from collections.abc import Iterable
from typing import Any

import orjson
from starlette.responses import Response

from citeparse import formats
from citeparse.formats import Format
from citeparse.reference import Reference

MEDIA_TYPES: dict[Format, str] = {
    "jsonl": "application/x-ndjson",
    "bibtex": "application/x-bibtex",
    "csl": "application/vnd.citationstyles.csl+json",
    "ris": "application/x-research-info-systems",
    "csv": "text/csv",
    "tei": "application/xml",
    "table": "text/plain",
}


def as_json(value: Any) -> Response:
    return Response(orjson.dumps(value, default=str), media_type="application/json")


def in_format(references: Iterable[Reference], format: Format) -> Response:
    formats.write(references, written := io.BytesIO(), format)
    return labelled_as(written.getvalue(), format)


def labelled_as(content: bytes | str, format: Format) -> Response:
    return Response(content, media_type=f"{MEDIA_TYPES[format]}; charset=utf-8")
