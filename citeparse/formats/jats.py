"""A JATS `ref-list`. Each `mixed-citation` is the printed text, with its fields marked where they stand."""

import re
from collections.abc import Iterable, Iterator
from typing import BinaryIO, NamedTuple

from citeparse.formats.jats_marking import MarkedText
from citeparse.formats.variables import PERIODICALS, WHOLE_WORKS, Name, family_of, issued_year, page_range, text_of
from citeparse.formats.xml_text import comments, escaped
from citeparse.reference import Record, Reference

_TYPES = dict.fromkeys(PERIODICALS, "journal") | {
    "article": "preprint",
    "article-newspaper": "newspaper",
    "book": "book",
    "chapter": "book",
    "dataset": "data",
    "entry-dictionary": "book",
    "entry-encyclopedia": "book",
    "legal_case": "legal-case",
    "paper-conference": "confproc",
    "patent": "patent",
    "report": "report",
    "software": "software",
    "standard": "standard",
    "thesis": "thesis",
    "webpage": "webpage",
}
_XLINK = "http://www.w3.org/1999/xlink"
_ROLES = ("author", "editor", "translator")
# Each variable's element, and how the label of its span begins in the bundled models.
_ELEMENTS = {
    "container-title": ("source", ""),
    "collection-title": ("series", "series"),
    "event-title": ("conf-name", ""),
    "DOI": ('pub-id pub-id-type="doi"', ""),
    "PMID": ('pub-id pub-id-type="pmid"', ""),
    "PMCID": ('pub-id pub-id-type="pmcid"', ""),
    "ISBN": ("isbn", ""),
    "ISSN": ("issn", ""),
    "publisher": ("publisher-name", "publisher"),
    "publisher-place": ("publisher-loc", "location"),
    "volume": ("volume", "volume"),
    "issue": ("issue", "issue"),
    "edition": ("edition", "edition"),
}
_ESSENTIAL = ("article-title", "chapter-title", "source", "year", "pub-id", "volume", "fpage")


class _Field(NamedTuple):
    opening: str
    value: str
    label: str = ""


def write(references: Iterable[Reference], stream: BinaryIO) -> None:
    stream.write(b'<?xml version="1.0" encoding="UTF-8"?>\n<ref-list>\n')
    for number, reference in enumerate(references, 1):
        body = "".join(f"    {line}\n" for line in (*_citations(reference), *comments(reference)))
        stream.write(f'  <ref id="ref{number}">\n{body}  </ref>\n'.encode())
    stream.write(b"</ref-list>\n")


def _citations(reference: Reference) -> list[str]:
    """Where the record has more than the text prints, as after "ibid." or completing, it is given beside the text."""
    record, text = reference.record, MarkedText(reference)
    fields = list(_fields(record))
    long = [field for field in fields if not field.value.isdecimal()]
    unprinted = [field for field in long if not text.mark(field.value, field.opening, field.label)]
    named = [text.mark_names(record[role], role) for role in _ROLES if role in record]
    position = 0
    for field in (field for field in fields if field.value.isdecimal()):
        mark = text.mark(field.value, field.opening, field.label, position if field.opening == "lpage" else 0)
        position = mark.end if mark else 0
        if not mark:
            unprinted.append(field)
    if number := record.get("citation-number"):
        text.mark(number, "label")
    kind = f'publication-type="{_TYPES.get(record.get("type", ""), "other")}"'
    mixed = f"<mixed-citation {kind}>{text.xml()}</mixed-citation>"
    if all(named) and not any(field.opening.startswith(_ESSENTIAL) for field in unprinted):
        return [mixed]
    elements = [*_groups(record), *(_element(field.opening, field.value) for field in fields)]
    whole = f"<element-citation {kind}>{''.join(elements)}</element-citation>"
    return ["<citation-alternatives>", f"  {mixed}", f"  {whole}", "</citation-alternatives>"]


def _fields(record: Record) -> Iterator[_Field]:
    kind = _TYPES.get(record.get("type", ""))
    if "title" in record:
        is_whole = kind in WHOLE_WORKS and "container-title" not in record
        element = "source" if is_whole else "chapter-title" if kind == "book" else "article-title"
        yield _Field(element, text_of(record["title"]), "title")
    if "URL" in record and not ("DOI" in record and "doi.org/" in record["URL"]):
        link = f'ext-link ext-link-type="uri" xmlns:xlink="{_XLINK}" xlink:href="{escaped(record["URL"])}"'
        yield _Field(link, text_of(record["URL"]))
    if arxiv := record.get("custom", {}).get("arxiv"):
        yield _Field('pub-id pub-id-type="arxiv"', text_of(arxiv))
    if (year := issued_year(record)) is not None:
        yield _Field("year", str(year), "date")
    if pages := text_of(record.get("page", "")):
        ends = page_range(pages) or ([pages] if re.fullmatch(r"\w+", pages) else [])
        yield from (_Field(name, page, "page") for name, page in zip(("fpage", "lpage"), ends, strict=False))
        if not ends:
            yield _Field("page-range", pages, "page")
    if "number" in record and kind in ("journal", "patent"):
        yield _Field("elocation-id" if kind == "journal" else "patent", text_of(record["number"]))
    for variable, (opening, label) in _ELEMENTS.items():
        if variable in record:
            yield _Field(opening, text_of(record[variable]), label)


def _groups(record: Record) -> Iterator[str]:
    for role in _ROLES:
        if role in record:
            more = "<etal/>" * (role in record.get("custom", {}).get("et-al", ()))
            yield f'<person-group person-group-type="{role}">{"".join(map(_name, record[role]))}{more}</person-group>'


def _name(name: Name) -> str:
    if "literal" in name:
        return _element("collab", name["literal"])
    if "family" not in name:
        return _element("string-name", name.get("given", ""))
    others = (
        _element(tag, name[part]) for part, tag in (("given", "given-names"), ("suffix", "suffix")) if part in name
    )
    return f"<name>{_element('surname', family_of(name))}{''.join(others)}</name>"


def _element(opening: str, value: str) -> str:
    return f"<{opening}>{escaped(value)}</{opening.split()[0]}>"
