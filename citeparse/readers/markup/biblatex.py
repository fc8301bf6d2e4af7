"""The entries that biblatex and amsrefs keep as fields, written out as references in one plain style."""

import re
from collections.abc import Iterator
from functools import reduce

from citeparse.readers.markup.tex import Expander, tokens_of

_DEEPEST = 12  # of braces within a value
_INSIDE = reduce(lambda inner, _: rf"(?:[^{{}}\\]++|\\.|\{{{inner}\}})*+", range(_DEEPEST), "")
_GROUP = re.compile(rf"(?s)(?:\b(\w{{1,40}})\s*=\s*)?\{{({_INSIDE})\}}")  # an outermost one, with its name if any
_ENTRY = re.compile(r"\\entry\{([^{}]*)\}\{([^{}]*)\}\{([^\n]*)")
_DATUM = re.compile(
    rf"""\\ (?P<command> field|list|name|true ) (?: \[ [^\]\n]* \] )? \{{ (?P<name> \w+ ) \}}
         (?: (?: \s | %[^\n]*\n )*+ \{{ (?P<value> {_INSIDE} ) \}} )*
       | \\verb \{{ (?P<verbatim> \w+ ) \}} (?P<lines> (?: \s* \\verb [ ] [^\n]* )* )""",
    re.VERBOSE | re.DOTALL,
)
_USED = frozenset(
    {"author", "editor", "translator", "title", "subtitle", "journaltitle", "journal", "booktitle", "booksubtitle"}
    | {"maintitle", "eventtitle", "volume", "number", "issue", "pages", "eid", "year", "edition", "publisher", "type"}
    | {"location", "institution", "organization", "school", "howpublished", "note", "isbn", "eprinttype", "pubstate"}
)
_TYPES = {
    "phdthesis": "PhD thesis",
    "mathesis": "Master's thesis",
    "mastersthesis": "Master's thesis",
    "thesis": "Thesis",
    "techreport": "Technical report",
    "resreport": "Research report",
    "report": "Report",
    "patent": "Patent",
}
_STATES = {"inpress": "in press", "inpreparation": "in preparation"}


def biblatex_entries(source: str, expander: Expander) -> Iterator[tuple[str, list[str]]]:
    """The key and blocks of each entry that is printed, once, however many lists hold it."""
    seen = set()
    for chunk in source.split(r"\endentry"):
        if not (entry := _ENTRY.search(chunk)) or entry[1] in seen:
            continue
        if entry[2] != "set" and not re.search(r"(?:skipbib|dataonly)(?!=false)", entry[3]):
            seen.add(entry[1])
            yield entry[1], written_blocks(entry[2], _fields(chunk[entry.start(3) :], expander))


def amsrefs_entry(source: str, expander: Expander) -> list[str]:
    """The blocks of an entry that is given as `type={book}, author={…}, …`."""
    fields: dict[str, str] = {}
    kind = ""
    for name, value in _GROUP.findall(source):
        name = {"date": "year", "address": "location"}.get(name, name)
        if name in ("book", "conference"):
            name, value = "booktitle", dict(_GROUP.findall(value)).get("title", value)
        text = expander.text(tokens_of(value))
        if name == "type" and not kind:
            kind = text
        else:
            fields[name] = f"{fields[name]}; {text}" if name in fields and name in ("author", "editor") else text
    return written_blocks(kind, fields)


def _fields(source: str, expander: Expander) -> dict[str, str]:
    fields: dict[str, str] = {}
    for command, name, value, verbatim, lines in _DATUM.findall(source):
        if verbatim:
            fields[verbatim] = "".join(re.findall(r"\\verb ([^\n]*)", lines)).strip()
        elif command == "true":
            fields[name] = "true"
        elif name in _USED:
            parts = [value] if command == "field" else [part for _, part in _GROUP.findall(value)]
            parts = list(map(_name, parts)) if command == "name" else parts
            fields[name] = "; ".join(expander.text(tokens_of(part)) for part in parts)
    return fields


def _name(source: str) -> str:
    """One name as "van Family, Given, Jr.". Its parts are named since biblatex 3.3, and in a fixed order before."""
    groups = [group for _, group in _GROUP.findall(source)]
    if len(groups) <= 2:
        parts = dict(_GROUP.findall(groups[-1] if groups else ""))
    else:
        parts = dict(zip(("family", "given", "prefix", "suffix"), groups[len(groups) % 2 :: 2], strict=False))
    family = f"{parts.get('prefix', '')}{{}} {parts.get('family', '')}"
    return "{}, ".join(filter(None, (family, parts.get("given"), parts.get("suffix"))))


def written_blocks(kind: str, fields: dict[str, str]) -> list[str]:
    """Three blocks, any of which may be empty: the names with the date, the title, and the rest."""

    def get(*names: str) -> str:
        return next((fields[name] for name in names if fields.get(name)), "")

    def joined(separator: str, *parts: str) -> str:
        return separator.join(filter(None, parts))

    def cued(template: str, *names: str) -> str:
        return template.format(get(*names)) if get(*names) else ""

    def people(role: str) -> str:
        return get(role) + cued(" et al.", f"more{role}")

    editors = people("editor") + cued(" (Eds.)" if ";" in get("editor") else " (Ed.)", "editor")
    title = joined(": ", get("title"), get("subtitle"))
    journal = get("journaltitle", "journal")
    book = joined(": ", get("booktitle", "eventtitle"), get("booksubtitle"))
    date = get("year") or _STATES.get(get("pubstate"), get("pubstate"))
    pages = cued("pp. {}" if re.search(r"\w\W+\w", get("pages")) else "p. {}", "pages", "eid")
    genre = _TYPES.get(get("type") or kind, get("type"))
    if journal:
        where = [joined(", ", journal, cued("vol. {}", "volume"), cued("no. {}", "number", "issue"), pages)]
    else:
        imprint = joined(": ", get("location"), get("publisher", "institution", "school", "organization"))
        bare = get("edition").isalnum()  # as "Second", which would pass for the end of the title
        edition = cued("{}. ed." if get("edition").isdigit() else "{} ed." if bare else "{}", "edition")
        host = book and "In: " + joined(", ", editors if get("author") else "", book)
        where = [joined(", ", host, cued("vol. {}", "volume"), pages), edition]
        where += [joined(" ", genre, get("number")) if genre else "", imprint, get("howpublished")]
    parts = [
        joined(" ", people("author") or editors, date and f"({date})") if get("author", "editor") else "",
        f"“{title}”" if title and (journal or book) else title,
        cued("Translated by {}", "translator"),
        *where,
        "" if get("author", "editor") else date,
        get("note"),
        cued("ISBN {}", "isbn"),
        cued("arXiv:{}", "eprint") if get("eprinttype").lower() == "arxiv" else "",
    ]
    sentences = [part if not part or part[-1] in ".?!" else f"{part}." for part in parts]
    return [*sentences[:2], joined(" ", *sentences[2:], cued("doi:{}", "doi"), get("urlraw", "url"))]
