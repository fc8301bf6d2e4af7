"""The checksums in a line of JSONL, by which `export` tells exactly what a person has changed in it."""

from collections.abc import Mapping
from typing import Any
from zlib import crc32

from orjson import dumps

from citeparse.formats.variables import checksums_of, variables_of
from citeparse.reference import Record, Reference

Digest = dict[str, Any]
"""`text`, `spans`, and in `record` each variable, or None for a typed one. `from` is the checksum of the text of the
entry from which it took values, and `repeats` that of its work's id."""


def digest_of(reference: Reference) -> Digest:
    variables: dict[str, int | None] = dict(checksums_of(reference.record))
    if reference.review:
        variables |= dict.fromkeys(reference.review.edits)
    digest = {"text": reference.checksum, "spans": crc32(dumps([*map(tuple, reference.spans)])), "record": variables}
    if reference.depends_on is not None:
        digest["from"] = reference.depends_on
    if reference.repeats is not None:
        digest["repeats"] = crc32(dumps(reference.repeats))
    return digest


def typed_values(record: Record, digest: Mapping[str, Any]) -> dict[str, Any]:
    """The variables that differ from their checksums. One that was taken away is None.

    >>> digest = digest_of(Reference("", record={"title": "Salt", "volume": "2", "page": "4"}))
    >>> typed_values({"title": "Salt", "volume": "3"}, digest)
    {'volume': '3', 'page': None}
    """
    variables, now, before = variables_of(record), checksums_of(record), digest["record"]
    return {name: variables.get(name) for name in now | before if name not in now or now[name] != before.get(name)}
