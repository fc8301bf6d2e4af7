"""JSON Lines: all that is known about each reference."""

from collections.abc import Iterable
from typing import Any, BinaryIO

import orjson

from citeparse.formats import JSONL_VERSION
from citeparse.formats.digests import digest_of
from citeparse.reference import Reference


def write(references: Iterable[Reference], stream: BinaryIO) -> None:
    for reference in references:
        stream.write(orjson.dumps(object_of(reference), default=str, option=orjson.OPT_APPEND_NEWLINE))


def object_of(reference: Reference) -> dict[str, Any]:
    """What the reference's line holds. The keys after `line` are there only where they apply."""
    found = {
        "text": reference.text,
        "spans": [{"start": start, "end": end, "label": label} for start, end, label in reference.spans],
        "record": reference.record,
        "confidence": reference.confidence,
        "line": reference.line,
    }
    if reference.file is not None:
        found["file"] = reference.file
    if reference.page is not None:
        found["page"] = reference.page
    if reference.footnote is not None:
        found["footnote"] = reference.footnote
    if reference.repeats is not None:
        found["repeats"] = reference.repeats
    if reference.row is not None:
        found["row"] = reference.row
    if chances := reference.field_confidence:
        found["field_confidence"] = chances
    if reference.doubts:
        found["doubts"] = [{"field": each.field, "reason": each.reason, "code": each.code} for each in reference.doubts]
    if reference.failure:
        found["error"] = reference.error
    if reference.key is not None:
        found["key"] = reference.key
    if reference.mentions is not None:
        found["mentions"] = [mention._asdict() for mention in reference.mentions]
    if reference.looked_up:
        found["match"] = reference.match and reference.match._asdict()
    if reference.cited:
        found["cited"] = {"count": reference.cited.times, "files": reference.cited.files}
    found["digest"] = digest_of(reference)
    found["format_version"] = JSONL_VERSION
    return found
