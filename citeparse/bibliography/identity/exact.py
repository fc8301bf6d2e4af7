"""What names a work exactly, with no other to compare it to: the text of its stable id, and its place in a volume."""

import re
import unicodedata

from citeparse.bibliography.short_forms import words_of
from citeparse.reference import Record

Volume = tuple[str, str]
"""A reporter, code or journal, and the number or year of one of its volumes."""

# The first group that a record has counts: in physics and chemistry, most have no title.
_IDENTIFYING = (
    ("title",),
    ("volume", "page", "number", "section"),
    ("DOI",),
    ("arxiv",),
    ("URL",),
    ("container-title", "note"),
)


def identifying_text(record: Record) -> str:
    """What tells a work from others of its author and year, whatever the style's capitals and punctuation.

    Stable ids are made from it, so it must not change between releases.

    >>> identifying_text({"title": "On Salt."}), identifying_text({"volume": "12", "page": "45-67"})
    ('onsalt', '1245')
    """
    # Styles differ on whether they give the last page.
    known = record.get("custom", {}) | record | {"page": re.split("[-–]", str(record.get("page", "")))[0]}
    text = next(filter(None, ("".join(str(known.get(name, "")) for name in group) for group in _IDENTIFYING)), "")
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text).casefold()))


def volume_of(record: Record) -> Volume | None:
    """Where a case, a law or an article without a title is printed. These are known by that, and not by their words.

    >>> volume_of({"type": "legal_case", "container-title": "F. 2d", "volume": "159", "page": "169"})
    ('f2d', '159')
    """
    kind = record["type"]
    if "container-title" not in record or (kind not in ("legal_case", "legislation") and "title" in record):
        return None
    years = [str(date[0]) for date in record.get("issued", {}).get("date-parts", ())]
    volume = record.get("volume") or ("" if kind == "legislation" else "".join(years))
    if not (start_of(record) if kind != "legal_case" else volume) or not (volume or kind == "legislation"):
        return None
    return re.sub(r"\W", "", record["container-title"]).casefold(), volume


def start_of(record: Record) -> tuple[str, ...]:
    """Its first page in that volume, or its section without the subsection.

    >>> start_of({"section": "1604.11(a)"}), start_of({"section": "Art. 5 Abs. 1"}), start_of({"page": "12-30"})
    (('1604', '11'), ('art', '5'), ('12',))
    """
    if "page" in record:
        return words_of(record["page"])[:1]
    found = re.match(r"\D*\d[\w.:-]*|.*", record.get("section", ""))
    return tuple(re.findall(r"\w+", found[0].casefold())) if found else ()
