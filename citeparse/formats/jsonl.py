"""JSON Lines: all that is known about each reference."""

from collections.abc import Iterable
from typing import BinaryIO

import orjson

from citeparse.reference import Reference


def write(references: Iterable[Reference], stream: BinaryIO) -> None:
    for reference in references:
        row = {
            "text": reference.text,
            "spans": [{"start": start, "end": end, "label": label} for start, end, label in reference.spans],
            "record": reference.record,
            "confidence": reference.confidence,
            "line": reference.line,
        }
        if reference.error:
            row["error"] = reference.error
        stream.write(orjson.dumps(row, option=orjson.OPT_APPEND_NEWLINE))
