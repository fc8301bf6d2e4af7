"""RIS's types and tags against CSL's types and variables, for writing and for reading."""

from collections.abc import Mapping
from functools import lru_cache

TYPES = {
    "article": "RPRT",  # Zotero knows no UNPB, and would make a journal article of it
    "article-journal": "JOUR",
    "article-magazine": "MGZN",
    "article-newspaper": "NEWS",
    "bill": "BILL",
    "book": "BOOK",
    "chapter": "CHAP",
    "classic": "CLSWK",
    "dataset": "DATA",
    "entry-dictionary": "DICT",
    "entry-encyclopedia": "ENCYC",
    "figure": "FIGURE",
    "graphic": "ART",
    "hearing": "HEAR",
    "legal_case": "CASE",
    "legislation": "STAT",
    "manuscript": "MANSCPT",
    "map": "MAP",
    "motion_picture": "MPCT",
    "musical_score": "MUSIC",
    "pamphlet": "PAMP",
    "paper-conference": "CPAPER",
    "patent": "PAT",
    "periodical": "JFULL",
    "personal_communication": "PCOMM",
    "post-weblog": "BLOG",
    "regulation": "STAT",  # LEGAL would be a court case
    "report": "RPRT",
    "software": "COMP",
    "song": "SOUND",
    "standard": "STAND",
    "thesis": "THES",
    "treaty": "STAT",
    "webpage": "ELEC",
}
NAMES = {"author": "AU", "editor": "A2", "collection-editor": "A3", "translator": "A4"}
NAMES_BY_TYPE = {
    "BOOK": NAMES | {"editor": "A3", "collection-editor": "A2"},
    "RPRT": NAMES | {"editor": "ED", "collection-editor": "A2"},
    **{kind: {"author": "AU"} for kind in ("CASE", "PAT", "BILL")},
}
# Where two variables share a tag, the first has it and the other goes to a note.
TAGS = {
    "title": "TI",
    "title-short": "ST",
    "container-title": "T2",
    "event-title": "T2",
    "container-title-short": "J2",
    "collection-title": "T3",
    "edition": "ET",
    "volume": "VL",
    "number-of-volumes": "NV",
    "issue": "IS",
    "page": "SP",
    "number": "M1",
    "section": "SE",
    "genre": "M3",
    "publisher": "PB",
    "publisher-place": "CY",
    "DOI": "DO",
    "URL": "UR",
    "ISBN": "SN",
    "PMID": "AN",
    "call-number": "CN",
    "archive": "DB",
    "source": "DP",
    "language": "LA",
    "keyword": "KW",
    "abstract": "AB",
    "citation-label": "LB",
    "citation-number": "LB",
    "id": "ID",
}
_PERIODICAL = {"ISSN": "SN", "ISBN": None}
_WHOLE = {"number-of-pages": "SP", "page": None}
# A tag's meaning depends on the type. None sends a variable to the note, where a reader would take its tag for another.
_CHANGES: dict[str, Mapping[str, str | None]] = {
    "JOUR": _PERIODICAL | {"number": "C7"},
    "MGZN": _PERIODICAL,
    "NEWS": _PERIODICAL,
    "GEN": {"number": None},
    "BOOK": _WHOLE | {"collection-title": "T2", "container-title": None, "collection-number": "M1", "number": None},
    "THES": _WHOLE,
    "MANSCPT": _WHOLE,
    "CHAP": {"collection-number": "SV", "issue": None, "number": None},
    "CPAPER": {"container-title": "C3"},
    "ELEC": {"volume": None, "number": None},
    "COMP": {"version": "ET", "edition": None, "number": None},
    "RPRT": {"number": "SN", "ISBN": None},
    "PAT": {"number": "SN", "authority": "A2", "ISBN": None},
    "CASE": {"container-title": "A2", "authority": "PB", "number": "SV", "publisher": None, "section": None},
    "BILL": {"authority": "T3", "collection-title": None},
    "HEAR": {"authority": "T3", "collection-title": None},
}
TAGS_BY_TYPE = {kind: {**TAGS, **changes} for kind, changes in _CHANGES.items()}

# Types that are read but never written, or that stand for several of CSL's.
_OTHER_TYPES = {
    "article-journal": "ABST EJOUR INPR",
    "book": "EBOOK EDBOOK SER",
    "chapter": "ECHAP",
    "dataset": "AGGR DBASE",
    "legislation": "STAT LEGAL",
    "manuscript": "UNPB",
    "motion_picture": "VIDEO ADVS",
    "paper-conference": "CONF",
    "personal_communication": "ICOMM",
    "report": "RPRT GOVDOC",
    "speech": "SLIDE",
    "webpage": "WEB",
}
_ITEM_TYPES = {kind: item_type for item_type, kind in TYPES.items()} | {
    kind: item_type for item_type, kinds in _OTHER_TYPES.items() for kind in kinds.split()
}
# Tags that are read in any entry, besides those above. Of those that fill one variable, the first has it.
_OTHER_TAGS = {
    "author": "A1",
    "editor": "ED",
    "title": "T1 CT",
    "container-title": "JF BT JO",
    "container-title-short": "JA JI J1 J9",
    "issued": "PY Y1 YR DA",
    "accessed": "Y2",
    "page": "SP EP",
    "publisher": "PU",
    "publisher-place": "PP PI",
    "DOI": "DI DOI",
    "PMID": "PMID",
    "ISSN": "SN",
    "abstract": "N2",
    "note": "N1",
}


def item_type_of(kind: str) -> str:
    return _ITEM_TYPES.get(kind, "document")


@lru_cache(maxsize=100)
def variables_by_tag(kind: str) -> dict[str, str]:
    """The variable that each tag fills in an entry of this type, with the tags in the order of preference."""
    kind = TYPES.get(item_type_of(kind), "GEN")
    table: dict[str, str] = {}
    for variable, tag in (NAMES_BY_TYPE.get(kind, NAMES) | TAGS_BY_TYPE.get(kind, TAGS)).items():
        if tag:
            table.setdefault(tag, variable)
    if kind == "BOOK":  # only Zotero and EndNote mean a series' editor by A2
        table |= {"BT": "title", "T2": "collection-title", "T3": "collection-title", "A2": "editor"}
        table["EP"] = "number-of-pages"
    for variable, tags in _OTHER_TAGS.items():
        for tag in tags.split():
            table.setdefault(tag, variable)
    return table
