"""Ids for records. Each is of ASCII letters, digits and hyphens, and so is a BibTeX key too."""

import re
import unicodedata
from collections import Counter
from zlib import crc32

from citeparse.reference import Record

_NOT_KEY = re.compile(r"[^a-z]+")
_CYRILLIC = "a b v g d e zh z i i k l m n o p r s t u f kh ts ch sh shch _ y _ e iu ia"
_LATIN = str.maketrans(
    dict(zip("абвгдежзийклмнопрстуфхцчшщъыьэюя", _CYRILLIC.split(), strict=True))
    | {"ß": "ss", "ø": "o", "ł": "l", "đ": "d", "æ": "ae", "œ": "oe", "ı": "i", "þ": "th", "ð": "d", "і": "i"}
)
_LONGEST_STEM = 24
# What tells works apart. The first group that a record has counts: in physics and chemistry, most have no title.
_IDENTITY = (
    ("title",),
    ("volume", "page", "number", "section"),
    ("DOI",),
    ("arxiv",),
    ("URL",),
    ("container-title", "note"),
)


def stem_of(record: Record) -> str:
    """The first name, or else the title, and the year."""
    names = record.get("author") or record.get("editor")
    word = (names[0].get("family") or names[0].get("literal", "")) if names else record.get("title", "")
    dates = record["issued"].get("date-parts") if "issued" in record else None
    return f"{_ascii(word[:_LONGEST_STEM])}{dates[0][0] if dates else ''}"


def stable_key(record: Record) -> str:
    """An id that depends on the work alone: not on its place in a list, nor on a style's capitals and punctuation.

    >>> stable_key({"author": [{"family": "Ørsted"}], "title": "On Salt.", "issued": {"date-parts": [[1820]]}})
    'orsted1820-c0ddea'
    """
    # Styles differ on whether they give the last page.
    known = record.get("custom", {}) | record | {"page": re.split("[-–]", str(record.get("page", "")))[0]}
    text = next(filter(None, ("".join(str(known.get(name, "")) for name in group) for group in _IDENTITY)), "")
    letters = "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text).casefold()))
    return f"{stem_of(record)}-{crc32(letters.encode()) >> 8:06x}"


class StableKeys:
    """The stable keys of one output. A key that comes again, for the same work or another, gains `-2`, `-3`..."""

    def __init__(self) -> None:
        self._uses: Counter[str] = Counter()

    def add(self, record: Record) -> str:
        key = stable_key(record)
        self._uses[key] += 1
        return key if self._uses[key] == 1 else f"{key}-{self._uses[key]}"


def _ascii(name: str) -> str:
    if name.isascii() and name.isalpha():
        return name.lower()
    if not name.isascii():
        name = unicodedata.normalize("NFKD", name).lower().translate(_LATIN)
    return _NOT_KEY.sub("", name.lower())[:_LONGEST_STEM] or "ref"
