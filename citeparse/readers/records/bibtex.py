"""BibTeX and biblatex, as people type them and as reference managers and databases export them."""

import re
from collections import deque
from collections.abc import Iterable, Iterator

from citeparse.formats.bibtex_fields import NUMBERED_EDITION, SUBTYPES, item_type_of, variables_by_field
from citeparse.formats.original import Field
from citeparse.readers.records.bibtex_syntax import PART, Entry, entries
from citeparse.readers.records.bibtex_text import names, plain, verbatim
from citeparse.readers.records.entry import Broken, Converted, Piece
from citeparse.readers.records.values import add_names, date_of, finish, pages_of
from citeparse.records.variables import DATE_VARIABLES, NAME_VARIABLES
from citeparse.reference import Record

_LONGEST_WAIT = 100_000  # pieces, for the entry that a `crossref` names
_MOST_PARENTS = 50_000
_LONGEST_STRING = 100_000  # characters; strings that are made of strings can double at each step
_PARTS = frozenset(("article", "inproceedings", "conference", "incollection", "inbook", "inreference"))
_NOT_INHERITED = ("id", "type", "title", "title-short", "custom", "DOI", "URL", "abstract", "keyword", "note")
_GENRES = {
    "phdthesis": "PhD thesis",
    "mastersthesis": "Master's thesis",
    "mathesis": "Master's thesis",
    "techreport": "Technical report",
}
_SUBTITLES = {"subtitle": "title", "booksubtitle": "container-title", "journalsubtitle": "container-title"}
_SUBTYPES = {subtype: item_type for item_type, subtype in SUBTYPES.items()}
_EPRINTS = {"arxiv": "arxiv", "pubmed": "PMID", "pmid": "PMID", "pmcid": "PMCID"}
_ARXIV = re.compile(r"(?i:arxiv:)?(\d{4}\.\d{4,5}|[A-Za-z.-]+/\d{7})(v\d+)?")


def read(pieces: Iterable[str]) -> Iterator[Piece]:
    """An entry with a `crossref` waits for the one that it names, which BibTeX wants further down."""
    parents: dict[str, Record] = {}
    wanted: set[str] = set()
    waiting: deque[tuple[Piece, str]] = deque()
    for piece, parent in _converted(entries(pieces)):
        if isinstance(piece, Converted) and "id" in piece.record:
            key = piece.record["id"].lower()
            if key in wanted or (piece.type.lower() not in _PARTS and len(parents) < _MOST_PARENTS):
                parents[key] = dict(piece.record)
        wanted.add(parent)
        waiting.append((piece, parent))
        while waiting and (not (parent := waiting[0][1]) or parent in parents or len(waiting) > _LONGEST_WAIT):
            yield _inheriting(waiting.popleft()[0], parents.get(parent))
    yield from (_inheriting(piece, parents.get(parent)) for piece, parent in waiting)


def _inheriting(piece: Piece, parent: Record | None) -> Piece:
    if parent and isinstance(piece, Converted):
        record = piece.record
        if "title" in parent and piece.type.lower() in _PARTS:
            record.setdefault("container-title", parent.get("container-title", parent["title"]))
        elif "title" in parent:
            record.setdefault("title", parent["title"])
        record |= {name: value for name, value in parent.items() if name not in record and name not in _NOT_INHERITED}
    return piece


def _converted(pieces: Iterable[Entry | Broken | str]) -> Iterator[tuple[Piece, str]]:
    """Each piece, and the key of the entry from which it inherits, or nothing."""
    strings: dict[str, str] = {}
    for piece in pieces:
        if not isinstance(piece, Entry):
            yield piece, ""
            continue
        written = [(name, *_value(source, strings)) for name, source in piece.fields]
        if piece.type.lower() == "string":
            strings |= {name.lower(): latex[:_LONGEST_STRING] for name, _, latex in written}
            continue
        values = {name.lower(): latex for name, _, latex in reversed(written) if latex.strip()}
        table = _table(piece.type.lower(), values)
        fields: list[Field] = [(name, source, table.get(name.lower())) for name, source, _ in written]
        record = _record(piece, values, table)
        yield Converted(piece.line, record, piece.type, fields), values.get("crossref", "").strip().lower()


def _value(source: str, strings: dict[str, str]) -> tuple[str, str]:
    """The value with this file's strings written out, so that its entry can stand alone, and its LaTeX."""
    if source[0] in '{"' and "#" not in source:
        return source, source[1:-1]
    parts = [f"{{{strings[part.lower()]}}}" if part.lower() in strings else part for part in PART.findall(source)]
    return " # ".join(parts), "".join(part[1:-1] if part[0] in '{"' else part for part in parts)


def _table(kind: str, values: dict[str, str]) -> dict[str, str]:
    """The variable of each field of this entry. That of `number` and of `eprint` depends on the other fields."""
    table = variables_by_field(kind) | _SUBTITLES
    if kind not in ("article", "periodical") and "number" in values:
        in_periodical = "volume" in values and kind in _PARTS
        numbered = "collection-number" if "series" in values else "number"
        table["number"] = "issue" if in_periodical or "journal" in values else numbered
    if "edition" in values and "@edition}" in values.get("execute", ""):  # we say it twice, once for biblatex
        table["execute"] = "edition"
    if "eprint" in values:
        archive = plain(values.get("eprinttype") or values.get("archiveprefix", "arxiv")).lower()
        if archive not in _EPRINTS or (archive == "arxiv" and not _ARXIV.fullmatch(verbatim(values["eprint"]))):
            del table["eprint"]
        else:
            table["eprint"] = _EPRINTS[archive]
    if values.get("howpublished", "").startswith(("\\url", "http")):
        table["howpublished"] = "URL"
    return table


def _record(entry: Entry, values: dict[str, str], table: dict[str, str]) -> Record:
    kind = entry.type.lower()
    record: Record = {"id": entry.key} if entry.key else {}
    record["type"] = _SUBTYPES.get(values.get("entrysubtype", ""), item_type_of(kind))
    for field, variable in table.items():
        if field not in values or variable in record or variable == "issued" or field in _SUBTITLES:
            continue
        if variable in NAME_VARIABLES:
            add_names(record, variable, names(values[field]))
        elif variable in DATE_VARIABLES:
            if date := date_of(plain(values[field])):
                record[variable] = date
        elif text := _TEXTS.get(variable, plain)(values[field]):
            record[variable] = text
    if date := _issued(values):
        record["issued"] = date
    for field, variable in _SUBTITLES.items():
        if field in values and variable in record:
            record[variable] += f"{'' if record[variable][-1] in '?!:.' else ':'} {plain(values[field])}"
    return finish(_normalised(record, kind))


def _pages(latex: str) -> str:
    return pages_of(plain(latex.replace("--", "-")))


_TEXTS = {"DOI": verbatim, "URL": verbatim, "arxiv": verbatim, "page": _pages}


def _issued(values: dict[str, str]) -> Record | None:
    date = date_of(plain(values["date"])) if "date" in values else None
    if "year" not in values or (date and "date-parts" in date):
        return date
    year, month, day = (plain(values.get(field, "")) for field in ("year", "month", "day"))
    return date_of(f"{year} {month} {day}" if month and year.isdecimal() else year)


def _normalised(record: Record, kind: str) -> Record:
    if "arxiv" in record:
        record.setdefault("custom", {})["arxiv"] = re.sub("(?i)^arxiv:", "", record.pop("arxiv"))
    if ordinal := NUMBERED_EDITION.fullmatch(record.get("edition", "")):
        record["edition"] = ordinal[1]
    if genre := _GENRES.get(record.get("genre", kind if record["type"] == "thesis" else "")):
        record["genre"] = genre
    if record["type"] == "book" and record.get("container-title", "") == record.get("title"):  # for a `crossref`
        del record["container-title"]
    if kind == "inbook" and "container-title" not in record:  # classic BibTeX gives the book's title, and some pages
        record["type"] = "book"
    elif record["type"] == "document" and "arxiv" in record.get("custom", ()):
        record["type"] = "article"
    elif record["type"] == "document" and "URL" in record and "DOI" not in record:
        record["type"] = "webpage"
    return record
