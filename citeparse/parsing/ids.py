"""The ids of one output, where they are not those that end in the record's place: authors' keys, and stable ones."""

import re
from array import array
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Literal
from zlib import crc32

from citeparse.records.keys import StableKeys, stem_of
from citeparse.reference import Reference

Keys = Literal["place", "stable"]

_UNSAFE = r"""[\s,{}%#~\\"]"""  # in a key, for BibTeX or LaTeX
_PLACE = r".*-([1-9][0-9]{0,11})"


class UniqueIds:
    """An id that comes again gains `-2`, `-3`... BibTeX takes keys that differ only in case for the same."""

    def __init__(self) -> None:
        self.uses: dict[str, int] = {}

    def add(self, wanted: str) -> str:
        given = wanted = re.sub(_UNSAFE, "_", wanted)
        while given.lower() in self.uses:
            self.uses[wanted.lower()] += 1
            given = f"{wanted}-{self.uses[wanted.lower()]}"
        self.uses[given.lower()] = 1
        return given


class AuthorKeys:
    """Lets authors' own keys stand among ids that end in their place, of which it keeps two bytes each."""

    def __init__(self) -> None:
        self._keys = UniqueIds()
        self._checksums = array("H")

    def id_for(self, by_place: str, key: str | None) -> str:
        given = by_place
        if key or (self._keys.uses and by_place in self._keys.uses):
            given = self._keys.add(key or by_place)
            while self._was_given(given.lower()):
                given = self._keys.add(key or by_place)
        self._checksums.append(_checksum(given))
        return given

    def _was_given(self, key: str) -> bool:
        place = int(found[1]) if (found := re.fullmatch(_PLACE, key)) else 0
        return 0 < place <= len(self._checksums) and self._checksums[place - 1] == _checksum(key)


def _checksum(key: str) -> int:
    return crc32(key.encode()) & 0xFFFF


def with_keys(references: Iterable[Reference], keys: Keys | None) -> Iterator[Reference]:
    """The references with ids of this kind, or else with those that they have, made unique. Authors' keys stay.

    `repeats` follows its id. If the entry that it names was left out, the first that repeats it takes its place.
    """
    unique, stable = UniqueIds(), StableKeys()
    renamed: dict[str, str] = {}
    for place, reference in enumerate(references, 1):
        record = reference.record
        if record.get("id") and (keys is None or reference.key):
            wanted = str(record["id"])
        else:
            wanted = stable.add(record) if keys == "stable" else f"{stem_of(record)}-{place}"
        given = unique.add(wanted)
        if reference.repeats is not None:
            first = renamed.setdefault(reference.repeats, given)
            reference = replace(reference, repeats=None if first == given else first)
        elif "id" in record:
            renamed[record["id"]] = given
        yield reference if given == record.get("id") else replace(reference, record={"id": 0} | record | {"id": given})
