"""An id or a key that a person has changed, carried to the other of the two and to the entries that repeat it."""

from collections.abc import Iterable, Iterator

from citeparse.formats.digests import Digest, checksum_of
from citeparse.parsing.corrections.lines import JsonLine
from citeparse.reference import Reference


def with_typed_ids(lines: Iterable[JsonLine]) -> Iterator[JsonLine]:
    """Where `repeats` follows a new id, so does its checksum, since the entry still repeats the same work."""
    renamed: dict[int | None, str] = {}  # by the checksum of the old id
    above = None
    for line in lines:
        _, reference, digest = line
        if digest and "id" in reference.record:
            _align_key(reference, digest)
            if checksum_of(reference.record["id"]) == digest["id"]:
                renamed.pop(digest["id"], None)  # of an earlier run in the same file
            elif digest["id"] != above:  # the second part of a line that was split is another work
                renamed[digest["id"]] = reference.record["id"]
            above = digest["id"]
        new = renamed.get(digest.get("repeats")) if digest else None
        if digest and new and checksum_of(reference.repeats) in (digest["repeats"], checksum_of(new)):
            reference.repeats, digest["repeats"] = new, checksum_of(new)
        yield line


def _align_key(reference: Reference, digest: Digest) -> None:
    if reference.key is None:
        return
    if checksum_of(reference.record["id"]) != digest["id"]:
        reference.key = reference.record["id"]
    elif checksum_of(reference.key) != digest.get("key"):
        reference.record["id"] = reference.key
