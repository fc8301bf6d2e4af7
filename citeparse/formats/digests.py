"""The checksums in a line of JSONL, by which `export` tells exactly what a person has changed in it."""

from collections.abc import Iterable
from typing import Any
from zlib import crc32

from orjson import dumps

from citeparse.formats.variables import checksums_of, variables_of
from citeparse.reference import Record, Reference, Span

Digest = dict[str, Any]
"""The checksums of `text`, `spans` and `id`, of each variable under `record`, and of any `key` and `repeats`.

`from` is that of the text of the entry from which it took values. `typed` names the variables that a person has set.
"""


def digest_of(reference: Reference) -> Digest:
    digest = {
        "text": reference.checksum,
        "spans": checksum_of_spans(reference.spans),
        "id": checksum_of(reference.record.get("id")),
        "record": checksums_of(reference.record),
    }
    if reference.review and reference.review.edits:
        digest["typed"] = sorted(reference.review.edits)
    if reference.depends_on is not None:
        digest["from"] = reference.depends_on
    if reference.repeats is not None:
        digest["repeats"] = checksum_of(reference.repeats)
    if reference.key is not None:
        digest["key"] = checksum_of(reference.key)
    return digest


def checksum_of(name: str | None) -> int:
    return crc32(dumps(name))


def checksum_of_spans(spans: Iterable[Span]) -> int:
    return crc32(dumps([*map(tuple, spans)]))


def changed_values(record: Record, digest: Digest) -> dict[str, Any]:
    """The variables that differ from their checksums. One that was taken away is None.

    >>> digest = digest_of(Reference("", record={"title": "Salt", "volume": "2", "page": "4"}))
    >>> changed_values({"title": "Salt", "volume": "3"}, digest)
    {'volume': '3', 'page': None}
    """
    variables, now, before = variables_of(record), checksums_of(record), digest["record"]
    return {name: variables.get(name) for name in now | before if now.get(name) != before.get(name)}
