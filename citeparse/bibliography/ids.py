"""The ids of records. Those made here are of ASCII letters, digits and hyphens, and so are BibTeX keys too."""

import re
import unicodedata
from array import array
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Literal
from zlib import crc32

from citeparse.formats.variables import creators_of, issued_year
from citeparse.reference import Record, Reference
from citeparse.text.letters import PLAIN_LETTERS

Keys = Literal["place", "stable"]

_UNSAFE = r"""[\s,{}%#~\\"]"""  # in a key, for BibTeX or LaTeX
_PLACE = r".*-([1-9][0-9]{0,11})"
_NOT_KEY = re.compile(r"[^a-z]+")
_CYRILLIC = "a b v g d e zh z i i k l m n o p r s t u f kh ts ch sh shch _ y _ e iu ia"
_LATIN = str.maketrans(
    dict(zip("абвгдежзийклмнопрстуфхцчшщъыьэюя", _CYRILLIC.split(), strict=True))
    | PLAIN_LETTERS
    | {"ß": "ss", "і": "i"}
)
_LONGEST_STEM = 24


class Ids:
    """Gives the ids of one output, in its order: of this kind or, with None, those that the records have.

    An author's own key always stands. An id that comes again gains `-2`, `-3`..., and so does one that differs from
    another only in case, since BibTeX takes them for the same.

    To save memory, an id that ends in its place is remembered only as a checksum of two bytes, stored at that place.
    """

    def __init__(self, keys: Keys | None = "place") -> None:
        self._keys = keys
        self._uses: dict[str, int] = {}
        self._checksums = array("H")

    def __call__(self, record: Record, key: str | None = None) -> str:
        """
        >>> ids = Ids()
        >>> ids({"author": [{"family": "Ørsted"}]}), ids({}, "orsted-1")
        ('orsted-1', 'orsted-1-2')
        """
        if self._keys == "stable":
            key = key or stable_key(record)
        elif self._keys is None:
            key = record.get("id") or key
        given = str(key or f"{stem_of(record)}-{len(self._checksums) + 1}")
        if key or given in self._uses:
            given = self._unused(re.sub(_UNSAFE, "_", given))
        self._checksums.append(_checksum(given))
        return given

    def _unused(self, wanted: str) -> str:
        given = wanted
        while given.lower() in self._uses or self._is_of_a_place(given.lower()):
            self._uses[wanted.lower()] = uses = self._uses.get(wanted.lower(), 1) + 1
            given = f"{wanted}-{uses}"
        self._uses[given.lower()] = 1
        return given

    def _is_of_a_place(self, key: str) -> bool:
        place = int(found[1]) if (found := re.fullmatch(_PLACE, key)) else 0
        return 0 < place <= len(self._checksums) and self._checksums[place - 1] == _checksum(key)


def _checksum(key: str) -> int:
    return crc32(key.encode()) & 0xFFFF


def with_ids(references: Iterable[Reference], keys: Keys | None) -> Iterator[Reference]:
    """Copies of resolved references, with the ids that `Ids` gives.

    `repeats` follows its id. If the entry that it names was left out, the first that repeats it takes its place.
    """
    ids = Ids(keys)
    named = ((reference, ids(reference.record, reference.key)) for reference in references)
    ahead: deque[tuple[Reference, str]] = deque()
    works: dict[str | None, str] = {}  # by an entry's old id, the new id of its work
    while pair := ahead.popleft() if ahead else next(named, None):
        reference, given = pair
        record, work = reference.record, given
        if reference.repeats is not None:
            if reference.repeats not in works and not ahead:  # in a file that was sorted, its work comes later
                ahead.extend(named)
                works = {each.record.get("id"): new for each, new in reversed(ahead) if each.repeats is None} | works
            work = works.setdefault(reference.repeats, given)
            reference = replace(reference, repeats=None if work == given else work)
        works[record.get("id")] = work
        if given != record.get("id"):
            reference = replace(reference, record={"id": given} | record | {"id": given})  # a new `id` comes first
        yield reference


def stem_of(record: Record) -> str:
    """The first name, or else the title, and the year."""
    names = creators_of(record)
    word = (names[0].get("family") or names[0].get("literal", "")) if names else record.get("title", "")
    year = issued_year(record)
    return f"{_ascii(word[:_LONGEST_STEM])}{'' if year is None else year}"


def stable_key(record: Record) -> str:
    """An id that depends on the work alone: not on its place in a list, nor on a style's capitals and punctuation.

    >>> stable_key({"author": [{"family": "Ørsted"}], "title": "On Salt.", "issued": {"date-parts": [[1820]]}})
    'orsted1820-c0ddea'
    """
    from citeparse.bibliography.identity import identifying_text  # most runs need none of its imports

    return f"{stem_of(record)}-{crc32(identifying_text(record).encode()) >> 8:06x}"


def _ascii(name: str) -> str:
    if name.isascii() and name.isalpha():
        return name.lower()
    if not name.isascii():
        name = unicodedata.normalize("NFKD", name).lower().translate(_LATIN)
    return _NOT_KEY.sub("", name.lower())[:_LONGEST_STEM] or "ref"
