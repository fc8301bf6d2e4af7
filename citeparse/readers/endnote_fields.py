"""EndNote's types and XML elements as those of RIS, for its exports and for the records in its fields in Word."""

import re
from typing import TYPE_CHECKING

from citeparse.formats.ris_tags import item_type_of, variables_by_tag
from citeparse.reference import Record

if TYPE_CHECKING:
    from lxml.etree import _Element

TYPES = {
    "Book": "BOOK",
    "Book Section": "CHAP",
    "Case": "CASE",
    "Computer Program": "COMP",
    "Conference Paper": "CPAPER",
    "Conference Proceedings": "CONF",
    "Dataset": "DATA",
    "Edited Book": "EDBOOK",
    "Electronic Article": "EJOUR",
    "Electronic Book": "EBOOK",
    "Journal Article": "JOUR",
    "Magazine Article": "MGZN",
    "Manuscript": "MANSCPT",
    "Newspaper Article": "NEWS",
    "Patent": "PAT",
    "Report": "RPRT",
    "Statute": "STAT",
    "Thesis": "THES",
    "Unpublished Work": "UNPB",
    "Web Page": "ELEC",
}
_TAGS = {
    "contributors/authors/author": "AU",
    "contributors/secondary-authors/author": "A2",
    "contributors/tertiary-authors/author": "A3",
    "contributors/subsidiary-authors/author": "A4",
    "titles/title": "TI",
    "titles/secondary-title": "T2",
    "titles/tertiary-title": "T3",
    "titles/short-title": "ST",
    "titles/alt-title": "J2",
    "periodical/full-title": "JF",
    "pages": "SP",
    "volume": "VL",
    "number": "IS",
    "issue": "IS",
    "edition": "ET",
    "dates/year": "PY",
    "dates/pub-dates/date": "DA",
    "publisher": "PB",
    "pub-location": "CY",
    "isbn": "SN",
    "electronic-resource-num": "DO",
    "urls/related-urls/url": "UR",
    "accession-num": "AN",
    "custom2": "C2",
    "custom7": "C7",
    "remote-database-name": "DB",
    "remote-database-provider": "DP",
    "work-type": "M3",
    "language": "LA",
    "keywords/keyword": "KW",
    "abstract": "AB",
    "notes": "N1",
    "rec-number": "ID",
}
_PRINTED = ("TI", "T2", "VL", "IS", "SP", "ET", "PB", "CY", "DO", "UR")


def ris_fields(element: "_Element") -> list[tuple[str, str]]:
    """The tags and values of a `record`, the type first. EndNote ends a line within a value with a carriage return."""
    kind = element.find("ref-type")
    fields = [("TY", TYPES.get("" if kind is None else kind.get("name", ""), "GEN"))]
    for path, tag in _TAGS.items():
        texts = ("".join(map(str, each.itertext())) for each in element.findall(path))
        fields += [(tag, text.replace("\r", "\n").strip()) for text in texts]
    return fields


def printed_record(element: "_Element") -> Record:
    """As much of a `record` as a reference prints."""
    (_, kind), *fields = ris_fields(element)
    record: Record = {"type": item_type_of(kind)}
    variables = variables_by_tag(kind)
    for tag, value in ((tag, " ".join(value.split())) for tag, value in fields if value):
        if tag in ("AU", "A2"):
            record.setdefault("author" if tag == "AU" else "editor", []).append(_name(value))
        elif tag == "PY" and (year := re.search(r"\d{4}", value)):
            record["issued"] = {"date-parts": [[int(year[0])]]}
        elif tag in _PRINTED and tag in variables:
            variable = "container-title" if variables[tag] == "event-title" else variables[tag]
            record.setdefault(variable, value)
    return record


def _name(text: str) -> dict[str, str]:
    """EndNote takes "Family, Given" and "Given Family". An organisation's name ends with a comma."""
    if text.endswith(","):
        return {"literal": text.rstrip(",").replace(",,", ",")}
    family, _, given = text.partition(",") if "," in text else reversed(text.rpartition(" "))
    return {"family": family.strip(), "given": given.strip()} if given else {"family": family}
