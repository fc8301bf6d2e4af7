"""RIS, with the tags that Zotero and EndNote read. A value is always one line, so it cannot end its entry."""

from collections.abc import Iterable, Iterator
from typing import Any, BinaryIO

from citeparse.formats.variables import Date, Name, family_of, notes, page_range, season_of, text_of, variables_of
from citeparse.reference import Reference

_TYPES = {
    "article": "UNPB",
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
    "regulation": "LEGAL",
    "report": "RPRT",
    "software": "COMP",
    "song": "SOUND",
    "standard": "STAND",
    "thesis": "THES",
    "webpage": "ELEC",
}
_NAMES = {"author": "AU", "editor": "A2", "collection-editor": "A3", "translator": "A4"}
_BOOK_NAMES = _NAMES | {"editor": "A3", "collection-editor": "A2"}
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
    "number": "M1",
    "section": "SE",
    "genre": "M3",
    "publisher": "PB",
    "publisher-place": "CY",
    "DOI": "DO",
    "URL": "UR",
    "ISBN": "SN",
    "ISSN": "SN",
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
_TAGS_BY_TYPE = {
    "JOUR": _TAGS | {"number": "C7"},
    "BOOK": _TAGS | {"collection-title": "T2"},
    "RPRT": _TAGS | {"number": "SN"},
    "PAT": _TAGS | {"number": "SN"},
}


def write(references: Iterable[Reference], stream: BinaryIO) -> None:
    for reference in references:
        variables = variables_of(reference.record)
        if reference.error:
            variables["error"] = reference.error
        lines = "".join(f"{tag}  - {value}\r\n" for tag, value in _lines(variables))
        stream.write(f"{lines}ER  - \r\n\r\n".encode())


def _lines(variables: dict[str, Any]) -> Iterator[tuple[str, str]]:
    kind = _TYPES.get(variables.pop("type"), "GEN")
    yield "TY", kind
    for variable, tag in (_BOOK_NAMES if kind == "BOOK" else _NAMES).items():
        yield from ((tag, text_of(_name(name))) for name in variables.pop(variable, ()))
    if issued := variables.pop("issued", None):
        parts = issued.get("date-parts", ())
        yield "PY", text_of(parts[0][0] if parts else issued)
        if parts and (len(parts[0]) > 1 or len(parts) > 1 or "season" in issued):
            yield "DA", _date(issued)
    if "accessed" in variables:
        yield "Y2", _date(variables.pop("accessed"))
    if pages := text_of(variables.pop("page", "")):
        yield from zip(("SP", "EP"), page_range(pages) or [pages], strict=False)
    used = set()
    for variable, tag in _TAGS_BY_TYPE.get(kind, _TAGS).items():
        if variable in variables and tag not in used:
            used.add(tag)
            value = text_of(variables.pop(variable))
            yield tag, value.replace(";", "%3B") if tag == "UR" else value  # a semicolon separates addresses
    yield from (("N1", note) for note in notes(variables))


def _name(name: Name) -> str:
    """`Family, Given, Suffix`."""
    if "literal" in name:
        return name["literal"]
    return ", ".join((family_of(name), name.get("given", ""), name.get("suffix", ""))).rstrip(", ")


def _date(date: Date) -> str:
    """`YYYY/MM/DD/other`, with every slash."""
    start, *end = date.get("date-parts", [[]])
    other = text_of(date) if end or not start else text_of(season_of(date))
    return "/".join([*(f"{part:0>2}" for part in start), *[""] * (3 - len(start)), other])
