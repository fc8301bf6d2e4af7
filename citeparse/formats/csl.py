"""CSL-JSON: one array, with an item on each line."""

from collections.abc import Iterable
from typing import BinaryIO

import orjson

from citeparse.reference import Reference

_OTHERS = {"literal": "others"}


def write(references: Iterable[Reference], stream: BinaryIO) -> None:
    before = b"[\n"
    for reference in references:
        record = reference.record
        if "custom" in record and "et-al" in record["custom"]:  # pandoc prints this name as "et al."
            record = record | {role: [*record[role], _OTHERS] for role in record["custom"]["et-al"] if role in record}
        if reference.error:  # the schema allows no key of our own outside `custom`
            record = record | {"custom": record.get("custom", {}) | {"error": reference.error}}
        stream.write(before + orjson.dumps(record))
        before = b",\n"
    stream.write(b"\n]\n" if before == b",\n" else b"[]\n")
