"""BibTeX, with the entry types that the classic styles know, and biblatex's names for the fields that they lack."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any, BinaryIO

from citeparse.formats.latex import escape, escape_address, escape_given, escape_title
from citeparse.formats.variables import Date, Name, family_of, notes, page_range, season_of, text_of, variables_of
from citeparse.reference import Reference

_TYPES = {
    "article-journal": "article",
    "article-magazine": "article",
    "article-newspaper": "article",
    "review": "article",
    "review-book": "article",
    "book": "book",
    "classic": "book",
    "chapter": "incollection",
    "entry": "incollection",
    "entry-dictionary": "incollection",
    "entry-encyclopedia": "incollection",
    "paper-conference": "inproceedings",
    "thesis": "phdthesis",
    "report": "techreport",
    "manuscript": "unpublished",
    "pamphlet": "booklet",
}
_MASTERS = re.compile(r"master|\bM\.? ?(?:Sc|S|A|Phil|Eng)\b|mestrado|maestría|magist|магист|硕士|修士|석사", re.I)

_NAMES = {"author": "author", "editor": "editor", "translator": "translator", "container-author": "bookauthor"}
# Where two variables share a field, the first has it and the other goes to the note.
_FIELDS = {
    "title": "title",
    "title-short": "shorttitle",
    "container-title": "howpublished",
    "container-title-short": "shortjournal",
    "event-title": "eventtitle",
    "event-place": "venue",
    "collection-title": "series",
    "edition": "edition",
    "version": "version",
    "volume": "volume",
    "number-of-volumes": "volumes",
    "issue": "number",
    "number": "number",
    "collection-number": "number",
    "chapter-number": "chapter",
    "page": "pages",
    "number-of-pages": "pagetotal",
    "genre": "type",
    "publisher": "publisher",
    "publisher-place": "address",
    "status": "pubstate",
    "DOI": "doi",
    "URL": "url",
    "arxiv": "eprint",
    "accessed": "urldate",
    "original-date": "origdate",
    "event-date": "eventdate",
    "ISBN": "isbn",
    "ISSN": "issn",
    "PMID": "pmid",
    "PMCID": "pmcid",
    "language": "language",
    "keyword": "keywords",
    "abstract": "abstract",
    "annote": "annote",
    # These describe the list that the reference came from. In the note, styles would print them.
    "citation-number": "citationnumber",
    "citation-label": "citationlabel",
    "year-suffix": "yearsuffix",
}
_FIELDS_BY_TYPE = {
    "article": _FIELDS | {"container-title": "journal", "number": "eid"},
    "book": _FIELDS | {"container-title": "booktitle"},
    "incollection": _FIELDS | {"container-title": "booktitle"},
    "inproceedings": _FIELDS | {"container-title": "booktitle"},
    "phdthesis": _FIELDS | {"publisher": "school"},
    "mastersthesis": _FIELDS | {"publisher": "school"},
    "techreport": _FIELDS | {"publisher": "institution"},
}
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
# Anything else could be taken for the syntax of a list of names, and is put in braces.
_SIMPLE_FAMILY = re.compile(r"(?!.*\b(?i:and|others)\b)(?:[a-z]+ )*\w[\w'’-]*(?<!-)")
_SIMPLE_GIVEN = re.compile(r"(?!.*\band\b)\w[\w.'’ -]*", re.I)


def write(references: Iterable[Reference], stream: BinaryIO) -> None:
    for reference in references:
        variables = variables_of(reference.record)
        key, kind = variables.pop("id"), _TYPES.get(variables.pop("type"), "misc")
        if kind == "phdthesis" and _MASTERS.search(variables.get("genre", "")):
            kind = "mastersthesis"
        fields = _fields(variables, kind)
        if reference.error:
            fields["error"] = _group(text_of(reference.error))
        body = "".join(f"  {field} = {value},\n" for field, value in fields.items())
        stream.write(f"@{kind}{{{key},\n{body}}}\n\n".encode())


def _fields(variables: dict[str, Any], kind: str) -> dict[str, str]:
    fields = {}
    shortened = variables.pop("et-al", ())
    for variable, field in _NAMES.items():
        if names := variables.pop(variable, None):
            fields[field] = _braced(" and ".join([*map(_name, names), *["others"] * (variable in shortened)]))
    if "issued" in variables:
        fields.update(_date(variables.pop("issued")))
    elif "status" in variables:  # the classic styles know no `pubstate`
        fields["year"] = _group(text_of(variables["status"]))
    for variable, field in _FIELDS_BY_TYPE.get(kind, _FIELDS).items():
        if variable in variables and field not in fields:
            fields[field] = _braced(_ESCAPES.get(field, escape)(text_of(variables.pop(variable))))
    if "eprint" in fields:
        fields["archiveprefix"] = "{arXiv}"
    if variables:
        fields["note"] = _group("; ".join(notes(variables)))
    return fields


def _name(name: Name) -> str:
    if "literal" in name:
        return _group(text_of(name["literal"]))
    family, given, suffix = (text_of(part) for part in (family_of(name), name.get("given", ""), name.get("suffix", "")))
    parts = [escape(family) if _SIMPLE_FAMILY.fullmatch(family) else _group(family)]
    if suffix:
        parts.append(escape(suffix) if _SIMPLE_GIVEN.fullmatch(suffix) else _group(suffix))
    if suffix or given:
        parts.append(escape_given(given) if _SIMPLE_GIVEN.fullmatch(given) else _group(given))
    return ", ".join(parts)


def _date(date: Date) -> Iterator[tuple[str, str]]:
    if "date-parts" not in date:
        yield "year", _group(text_of(date))
        return
    (year, *rest), *end = date["date-parts"]
    yield "year", _braced(year)
    if rest:
        yield "month", _MONTHS[rest[0] - 1]
    elif "season" in date:
        yield "month", _group(text_of(season_of(date)))
    if rest[1:]:
        yield "day", _braced(rest[1])
    if end:
        yield "date", _braced(text_of({"date-parts": date["date-parts"]}))


def _pages(text: str) -> str:
    ranges = ((page_range(part), part) for part in text.split(", "))
    return ", ".join("--".join(map(escape, ends or [part])) for ends, part in ranges)


def _group(text: str) -> str:
    return _braced(escape(text))


def _braced(text: object) -> str:
    return f"{{{text}}}"


_ESCAPES: dict[str, Callable[[str], str]] = {
    **dict.fromkeys(("title", "shorttitle", "booktitle", "eventtitle", "series", "type"), escape_title),
    **dict.fromkeys(("url", "doi", "eprint"), escape_address),
    "pages": _pages,
}
