"""References and other values as the body of an answer."""

import io
import json
from collections.abc import Iterable
from typing import Any

import orjson
from starlette.responses import Response

from citeparse import formats
from citeparse.formats import Format
from citeparse.messages import Face, Notice
from citeparse.reference import Reference

MEDIA_TYPES: dict[Format, str] = {
    "jsonl": "application/x-ndjson",
    "bibtex": "application/x-bibtex",
    "csl": "application/vnd.citationstyles.csl+json",
    "ris": "application/x-research-info-systems",
    "csv": "text/csv",
    "tei": "application/xml",
    "table": "text/plain",
    "text": "text/plain",
    "jats": "application/xml",
    "crossref": "application/xml",
}

LOSSES_HEADER = "Citeparse-Losses"
_HEADER_BYTES = 3_000  # proxies refuse an answer whose headers pass 4 KB


def as_json(value: Any) -> Response:
    return Response(orjson.dumps(value, default=str), media_type="application/json")


def in_format(references: Iterable[Reference], format: Format, style: str | None = None) -> Response:
    """`style` names a published style. A client cannot name a file of the server's."""
    compiled = formats.citation_style(format, style, files=False)
    formats.write(references, written := io.BytesIO(), format, style=compiled)
    return labelled_as(written.getvalue(), format)


def labelled_as(content: bytes | str, format: Format) -> Response:
    return Response(content, media_type=f"{MEDIA_TYPES[format]}; charset=utf-8")


def notice_object(notice: Notice, face: Face) -> dict[str, Any]:
    """A notice as JSON can hold it."""
    values = _plain(notice.values, face)
    return {"code": notice.code, "message": _plain(notice, face), "lost": notice.lost, "values": values}


def _plain(value: Any, face: Face) -> Any:
    if isinstance(value, dict):
        return {_plain(str(key), face): _plain(each, face) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(each, face) for each in value]
    if value is None or isinstance(value, int | float):
        return value
    text = value.words(face) if isinstance(value, Notice) else str(value)
    return text.encode(errors="backslashreplace").decode()  # a request may hold half of a surrogate pair


def with_losses(answer: Response, notices: Iterable[Notice]) -> Response:
    """Most formats have no place to say what may have been lost, so a header does, as a JSON array."""
    losses = [{"code": each.code, "message": each.words("http")} for each in notices if each.lost]
    if not losses:
        return answer
    while len(header := json.dumps(losses)) > _HEADER_BYTES:
        losses = losses[:-1] or [{"code": losses[0]["code"], "message": losses[0]["message"][:200]}]
    answer.headers[LOSSES_HEADER] = header
    return answer
