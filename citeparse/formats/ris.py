"""RIS, with the tags that Zotero and EndNote read. A value is always one line, so it cannot end its entry."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, BinaryIO

from citeparse.formats.variables import (
    Date,
    Name,
    doubts_of,
    family_of,
    notes,
    page_range,
    season_of,
    text_of,
    variables_of,
)
from citeparse.reference import Reference

_TYPES = {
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
_NAMES = {"author": "AU", "editor": "A2", "collection-editor": "A3", "translator": "A4"}
_NAMES_BY_TYPE = {
    "BOOK": _NAMES | {"editor": "A3", "collection-editor": "A2"},
    "RPRT": _NAMES | {"editor": "ED", "collection-editor": "A2"},
    **{kind: {"author": "AU"} for kind in ("CASE", "PAT", "BILL")},
}
# Where two variables share a tag, the first has it and the other goes to a note.
_TAGS = {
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
_TAGS_BY_TYPE = {kind: {**_TAGS, **changes} for kind, changes in _CHANGES.items()}


def write(references: Iterable[Reference], stream: BinaryIO) -> None:
    for reference in references:
        variables = variables_of(reference.record)
        if reference.error:
            variables["error"] = reference.error
        doubts = (("RN", f"doubt: {doubt}") for doubt in doubts_of(reference))  # research notes, which no style prints
        lines = "".join(f"{tag}  - {value}\r\n" for tag, value in (*_lines(variables), *doubts))
        stream.write(f"{lines}ER  - \r\n\r\n".encode())


def _lines(variables: dict[str, Any]) -> Iterator[tuple[str, str]]:
    item_type = variables.pop("type")
    kind = _TYPES.get(item_type, "GEN")
    yield "TY", kind
    yield from _names(variables, kind)
    yield from _dates(variables)
    if item_type == "article":
        variables.setdefault("genre", "Preprint")
        if "arxiv" in variables:
            variables.setdefault("number", f"arXiv:{variables['arxiv']}")
    if kind in ("CPAPER", "CASE") and "container-title" in variables:  # readers but Zotero look for it in T2
        variables.setdefault("event-title", variables["container-title"])
    used = set()
    for variable, tag in _TAGS_BY_TYPE.get(kind, _TAGS).items():
        if tag and variable in variables and tag not in used:
            used.add(tag)
            value = text_of(variables.pop(variable))
            if variable == "page" and kind != "CASE":
                yield from zip(("SP", "EP"), page_range(value) or [value], strict=False)
            else:
                yield tag, value.replace(";", "%3B") if tag == "UR" else value  # a semicolon separates addresses
    yield from (("N1", note) for note in notes(variables))


def _names(variables: dict[str, Any], kind: str) -> Iterator[tuple[str, str]]:
    shortened = variables.pop("et-al", ())
    for variable, tag in _NAMES_BY_TYPE.get(kind, _NAMES).items():
        names = variables.pop(variable, ())
        yield from ((tag, text_of(_name(name))) for name in names)
        if names and variable in shortened:
            yield tag, "et al.,"
        if altered := [name for name in names if "," in name.get("literal", family_of(name))]:
            variables[variable] = altered


def _name(name: Name) -> str:
    """`Family, Given, Suffix`, or `Name,` for a name in one piece.

    Every reader cuts at the first comma, so one inside a name is left out. The note then has the name as it was.
    """
    family = " ".join(name.get("literal", family_of(name)).replace(",", " ").split())
    given, suffix = name.get("given", ""), name.get("suffix", "")
    if family and given:
        return ", ".join((family, given, suffix)).rstrip(", ")
    return f"{family or given} {suffix}".rstrip() + ","


def _dates(variables: dict[str, Any]) -> Iterator[tuple[str, str]]:
    """Only one day fits in a tag, so a range is left for the note too, and words such as "n.d." for it alone."""
    for variable, tag in (("issued", "DA"), ("accessed", "Y2")):
        date: Date = variables.get(variable, {})
        if "date-parts" not in date:
            continue
        start, *end = date["date-parts"]
        if tag == "DA":
            yield "PY", str(start[0])
        if tag == "Y2" or start[1:] or "season" in date:
            season = text_of(season_of(date)).replace("/", "-")
            yield tag, "/".join([*(f"{part:0>2}" for part in start), *[""] * (3 - len(start)), season])
        if not end:
            del variables[variable]
