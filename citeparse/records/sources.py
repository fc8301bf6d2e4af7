"""Cases, codes and articles without a title are known by where they are printed, and not by their words."""

import re

from citeparse.records.short_forms import words_of
from citeparse.reference import Record

Shelf = tuple[str, ...]


def shelf_of(record: Record) -> Shelf | None:
    """The volume of a reporter, code or journal in which the work stands.

    >>> shelf_of({"type": "legal_case", "container-title": "F. 2d", "volume": "159", "page": "169"})
    ('f2d', '159')
    """
    kind = record["type"]
    if "container-title" not in record or (kind not in ("legal_case", "legislation") and "title" in record):
        return None
    years = [str(date[0]) for date in record.get("issued", {}).get("date-parts", ())]
    volume = record.get("volume") or ("" if kind == "legislation" else "".join(years))
    if not (place_of(record) if kind != "legal_case" else volume) or not (volume or kind == "legislation"):
        return None
    return re.sub(r"\W", "", record["container-title"]).casefold(), volume


def place_of(record: Record) -> tuple[str, ...]:
    """Its first page there, or its section without the subsection.

    >>> place_of({"section": "1604.11(a)"}), place_of({"section": "Art. 5 Abs. 1"}), place_of({"page": "12-30"})
    (('1604', '11'), ('art', '5'), ('12',))
    """
    if "page" in record:
        return words_of(record["page"])[:1]
    found = re.match(r"\D*\d[\w.:-]*|.*", record.get("section", ""))
    return tuple(re.findall(r"\w+", found[0].casefold())) if found else ()
