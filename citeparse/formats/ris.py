"""RIS, with the tags that Zotero and EndNote read. A value is always one line, so it cannot end its entry."""

from collections.abc import Iterable, Iterator
from typing import Any, BinaryIO

from citeparse.formats.original import Original, changed_variables, original_of, updated_fields
from citeparse.formats.ris_tags import NAMES, NAMES_BY_TYPE, TAGS, TAGS_BY_TYPE, TYPES
from citeparse.formats.variables import (
    Date,
    Name,
    doubts_of,
    family_of,
    notes,
    page_range,
    remarks_of,
    season_of,
    split_keywords,
    text_of,
    variables_of,
)
from citeparse.reference import Reference


def write(references: Iterable[Reference], stream: BinaryIO) -> None:
    for reference in references:
        variables = variables_of(reference.record)
        original = original_of(reference.record, "ris")
        if original and original.is_whole:
            fields = _updated(original, variables)
        else:
            private = original.fields if original else ()
            fields = [*_lines(variables), *((tag, text_of(value)) for tag, value, _ in private)]
        fields += (("N1", note) for note in notes(remarks_of(reference)))
        fields += (("RN", f"doubt: {doubt}") for doubt in doubts_of(reference))  # research notes, which no style prints
        lines = "".join(f"{tag}  - {value.strip()}\r\n" for tag, value in fields)
        stream.write(f"{lines}ER  - \r\n\r\n".encode())


def _updated(original: Original, variables: dict[str, Any]) -> list[tuple[str, str]]:
    """For a record that was read from RIS: the fields of its entry that still hold, and the new ones."""
    key = text_of(variables.pop("id"))
    kept, new = updated_fields(original, variables, _lines)
    retyped = bool(new) and "type" in changed_variables(original, variables)
    kind = TYPES.get(variables["type"], "GEN") if retyped else original.type
    # The lines of a value are as the file had them, so none of them begins with a tag.
    fields = [(tag, key if tag == "ID" else str(value).replace("\n", "\r\n")) for tag, value in kept]
    if ("ID", key) not in fields:
        new.append(("ID", key))
    return [("TY", kind), *fields, *new]


def _lines(variables: dict[str, Any]) -> Iterator[tuple[str, str]]:
    item_type = variables.pop("type")
    kind = TYPES.get(item_type, "GEN")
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
    for variable, tag in TAGS_BY_TYPE.get(kind, TAGS).items():
        if tag and variable in variables and tag not in used:
            used.add(tag)
            value = text_of(variables.pop(variable))
            if variable == "page" and kind != "CASE":
                yield from zip(("SP", "EP"), page_range(value) or [value], strict=False)
            elif variable == "keyword":
                yield from ((tag, keyword) for keyword in split_keywords(value))
            else:
                yield tag, value.replace(";", "%3B") if tag == "UR" else value  # a semicolon separates addresses
    yield from (("N1", note) for note in notes(variables))


def _names(variables: dict[str, Any], kind: str) -> Iterator[tuple[str, str]]:
    shortened = variables.pop("et-al", ())
    for variable, tag in NAMES_BY_TYPE.get(kind, NAMES).items():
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
