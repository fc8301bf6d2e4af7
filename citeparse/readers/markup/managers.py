"""The fields that reference managers leave in a document: which works each cites, and the records that it embeds."""

import base64
import re
from collections.abc import Container, Iterator
from json import JSONDecoder
from typing import Any

from citeparse.reference import Record
from citeparse.xml_trees import child, children, recovered_xml

BIBLIOGRAPHY = re.compile(
    r"\s*(?:(?-i:BIBLIOGRAPHY)\b|ADDIN\s[^{<]{0,40}?(?:REFLIST|BIBL|RW\.BIB))"
    r"|.{0,20}?(?:ZOTERO_BIBL|CSL_BIBLIOGRAPHY|(?:Mendeley|Citavi|EndNote)[ _.]?(?:Bibliography|ReferenceList)|JR_bib)",
    re.IGNORECASE,
)
"""The code of a field, or the name of a section or content control, in which a program keeps its list."""

_MENDELEY_CITE = "MENDELEY_CITATION_v3_"


def cited_keys(code: str, records: dict[str, Record]) -> tuple[str, ...]:
    """The keys of the works that a field's code cites. Their records are added to `records`, under those keys."""
    if own := re.match(r"\s*CITATION\s+(\S+)", code):  # Word's, whose further works each follow \m
        return (own[1], *re.findall(r"\\m\s+(\S+)", code))
    if code.startswith(_MENDELEY_CITE):
        code = decoded(code.removeprefix(_MENDELEY_CITE))
    if "<EndNote>" in code:
        cited = dict(_endnote_items(code, records))
    else:
        cited = {key: item["itemData"] for key, item in csl_items(code).items()}
    records |= {key: record | {"id": key} for key, record in cited.items() if record and key not in records}
    return tuple(cited)


def decoded(data: str) -> str:
    """The text of a code that is kept in Base64, or none if it is damaged."""
    try:
        return base64.b64decode(f"{data}==").decode(errors="replace")
    except ValueError:
        return ""


def csl_items(code: str) -> dict[str, dict[str, Any]]:
    """The items of a field of Zotero's or Mendeley's, by their keys.

    Mendeley numbers its items anew in each field, so the end of an item's address names it better than its id.
    """
    try:
        citation, _ = JSONDecoder(strict=False).raw_decode(code, code.index("{"))
        return {
            re.split("[/=]", str((item.get("uris") or item.get("uri") or [item.get("id")])[0]))[-1]: item
            for item in citation["citationItems"]
            if isinstance(item.setdefault("itemData", {}), dict)
        }
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return {}  # another kind of field, or a damaged one: its text is read as if it were typed


def _endnote_items(code: str, known: Container[str]) -> Iterator[tuple[str, Record]]:
    from citeparse.readers.endnote_fields import printed_record

    source = code[code.index("<EndNote>") :].partition("</EndNote>")[0] + "</EndNote>"
    for cite in children(recovered_xml(source), "Cite"):
        # Numbers are a library's own, and co-authors cite from several libraries.
        parts = (" ".join(cite.findtext(name, "").split()) for name in ("Author", "Year", "RecNum"))
        key = "-".join(filter(None, parts))
        yield key, {} if key in known or (record := child(cite, "record")) is None else printed_record(record)
