"""TEI as GROBID writes it: a `biblStruct` for each reference, in a `listBibl`."""

import re
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from importlib.metadata import version
from typing import Any, BinaryIO
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from citeparse.formats.variables import (
    PERIODICALS,
    Date,
    Name,
    citedness_of,
    family_of,
    page_range,
    text_of,
    variables_of,
)
from citeparse.formats.variables import notes as variable_notes
from citeparse.formats.xml_text import escaped, in_xml_characters
from citeparse.reference import Reference

_OPENING = """<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader>
\t<fileDesc>
\t\t<titleStmt><title/></titleStmt><publicationStmt><p/></publicationStmt>{notes}<sourceDesc><p/></sourceDesc>
\t</fileDesc>
\t<encodingDesc><appInfo>
\t\t<application ident="citeparse" version="{version}" when="{today}"><label>citeparse</label></application>
\t</appInfo></encodingDesc>
</teiHeader>
<text><front/><body><p/></body><back><div type="references"><listBibl>
"""
_CLOSING = "</listBibl></div></back></text>\n</TEI>\n"
_PERIODICALS = PERIODICALS | {"legal_case"}
_IDENTIFIERS = {name: name for name in ("DOI", "PMID", "PMCID", "ISBN", "ISSN")} | {"arxiv": "arXiv"}
_SCOPES = {"volume": "volume", "issue": "issue", "chapter-number": "chapter", "section": "section"}


def write(references: Iterable[Reference], stream: BinaryIO, *, raw: bool = True, notes: Sequence[str] = ()) -> None:
    """A whole TEI document. `raw` adds each reference's text, as GROBID's `includeRawCitations` does.

    `notes` are warnings about the document as a whole, such as that a page could not be read.
    """
    warnings = "".join(f'<note type="warning">{escaped(note)}</note>' for note in notes)
    statement = f"<notesStmt>{warnings}</notesStmt>" if warnings else ""
    stream.write(
        _OPENING.format(version=version("citeparse"), today=datetime.now(UTC).date(), notes=statement).encode()
    )
    for index, reference in enumerate(references):
        stream.write(bibl_struct(reference, index, raw=raw).encode())
    stream.write(_CLOSING.encode())


def bibl_struct(reference: Reference, index: int | None = None, *, raw: bool = True) -> str:
    """One `biblStruct`, which names no namespace. In a list, its `xml:id` is `b` and its index."""
    variables = variables_of(reference.record)
    entry = Element("biblStruct", {} if index is None else {"xml:id": f"b{index}"})
    entry.attrib |= {"n": text_of(variables.pop("id", "")), "type": (kind := variables.pop("type"))}
    is_part = "container-title" in variables
    work = SubElement(entry, "analytic" if is_part else "monogr")
    whole = SubElement(entry, "monogr") if is_part else work
    _take(variables, "title", work, "title", level="a" if is_part else "m", type="main")
    _take(variables, "container-title", whole, "title", level="j" if kind in _PERIODICALS else "m")
    _take(variables, "collection-title", whole, "title", level="s")
    for role, parent in (("author", work), ("editor", whole)):
        for name in variables.pop(role, ()):
            _name(SubElement(SubElement(parent, role), "persName"), name)
    _identifiers(variables, work)
    _publication(variables, whole, kind)
    if "URL" in variables:
        SubElement(work if is_part else entry, "ptr", target=text_of(variables.pop("URL")))
    genre = variables.pop("genre", None)
    # Readers take the note only if it comes before those that have a type.
    _add(entry, "note", "; ".join(variable_notes(variables)))
    _add(entry, "note", genre, type="report_type")
    for doubt in reference.doubts:
        _add(entry, "note", doubt.reason, type="doubt", **({"subtype": doubt.field} if doubt.field else {}))
    for name, value in citedness_of(reference).items():
        _add(entry, "note", value, type=name)
    _add(entry, "note", reference.error, type="error")
    _add(entry, "note", raw and reference.text, type="raw_reference")
    indent(entry, "\t")
    return in_xml_characters(tostring(entry, "unicode")) + "\n"


def _name(element: Element, name: Name) -> None:
    # GROBID's clients pass over an author who has no `persName`, so an organisation is inside one too.
    _add(element, "orgName", name.get("literal"))
    first, *middle = re.findall(r"[^\s.]+(?:\.-[^\s.]+)*", name.get("given", "")) or [""]
    _add(element, "forename", first.replace(".", ""), type="first")
    _add(element, "forename", " ".join(middle).replace(".", ""), type="middle")
    _add(element, "surname", family_of(name))
    _add(element, "genName", name.get("suffix"))


def _identifiers(variables: dict[str, Any], work: Element) -> None:
    if "arxiv" in variables:
        variables["arxiv"] = f"arXiv:{variables['arxiv']}"
    for variable, kind in _IDENTIFIERS.items():
        _take(variables, variable, work, "idno", type=kind)


def _publication(variables: dict[str, Any], whole: Element, kind: str) -> None:
    if "authority" in variables:
        _take(variables, "authority", SubElement(whole, "authority"), "orgName")
    _take(variables, "number", whole, "idno", type="docNumber")
    _take(variables, "event-title", whole, "meeting")
    if kind in ("thesis", "report") and "publisher" in variables:
        _add(SubElement(whole, "respStmt"), "orgName", variables["publisher"])
    _take(variables, "edition", whole, "edition")
    imprint = SubElement(whole, "imprint")
    _take(variables, "publisher", imprint, "publisher")
    _take(variables, "publisher-place", imprint, "pubPlace")
    for variable, unit in _SCOPES.items():
        _take(variables, variable, imprint, "biblScope", unit=unit)
    if pages := page_range(text_of(variables.get("page", ""))):
        SubElement(imprint, "biblScope", {"unit": "page", "from": pages[0], "to": pages[1]})
        del variables["page"]
    _take(variables, "page", imprint, "biblScope", unit="page")
    _take(variables, "locator", imprint, "biblScope", unit="locator")
    for variable, event in (("issued", "published"), ("accessed", "accessed")):
        if variable in variables:
            _take(variables, variable, imprint, "date", type=event, **_when(variables[variable]))


def _when(date: Date) -> dict[str, str]:
    return {"when": text_of({"date-parts": date["date-parts"][:1]})} if "date-parts" in date else {}


def _take(variables: dict[str, Any], variable: str, parent: Element, tag: str, **attributes: str) -> None:
    _add(parent, tag, variables.pop(variable, None), **attributes)


def _add(parent: Element, tag: str, value: Any, **attributes: str) -> None:
    if value:
        SubElement(parent, tag, attributes).text = text_of(value)
