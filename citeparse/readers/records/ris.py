"""RIS, in the dialects of Zotero, Mendeley, EndNote, Scopus, Web of Science, Embase, Ovid and Google Scholar."""

import re
from collections.abc import Iterable, Iterator

from citeparse.formats.original import Field
from citeparse.formats.ris_tags import item_type_of, variables_by_tag
from citeparse.formats.variables import first_day, join_keywords
from citeparse.readers.records.entry import Converted, Piece
from citeparse.readers.records.tagged import Tagged, tagged_entries
from citeparse.readers.records.values import add_names, date_of, doi_of, finish, inverted_name, pages_of
from citeparse.records.variables import DATE_VARIABLES, NAME_VARIABLES, VARIABLES
from citeparse.reference import Record
from citeparse.text.cleaning import clean

# Files that were joined with `cat` have a byte-order mark inside.
_FIELD = re.compile(r"\ufeff?([A-Z][A-Z0-9](?=  ?-(?: |$))|[A-Z]{3,5}(?=  - )|[A-Z][A-Z0-9](?=  -)) +-")
_ONE_A_LINE = NAME_VARIABLES | {"keyword", "URL", "ISBN", "ISSN"}  # EndNote gives only the first line its tag
_SEPARATORS = {"abstract": " ", "note": "; "}
# The tags to which `_meaning` applies.
_DIALECTS = frozenset(("AN", "C2", "C3", "C5", "DB", "ET", "L3", "LB", "M1", "M3", "M9", "N1", "SN", "SP", "T2", "Y2"))
_ISSN = re.compile(r"(?<![\d-])\d{4}-?\d{3}[\dXx](?![\d-])")
_ISBN = re.compile(r"(?<![\d-])(?:97[89][- ]?)?(?:\d[- ]?){9}[\dXx](?![\d-])")
_MEDLINE = re.compile(r"pubmed(?! central)|medline|\bnlm\b", re.IGNORECASE)
_NOTED = re.compile(r"([\w-]+): (.+)")  # as we write a variable that has no tag
_PMID = re.compile(r"[1-9]\d{0,7}")
_SHORTEST_RECENT_PMID = 7  # digits; a shorter number may be anyone's
_LONGEST_ISSUE = 12
_PUBLISHED = ("article-journal", "paper-conference", "chapter", "book")


def read(pieces: Iterable[str]) -> Iterator[Piece]:
    return map(converted, tagged_entries(pieces, _FIELD, "TY", "ER"))


def converted(entry: Tagged) -> Converted:
    first = dict(reversed(entry.fields))
    kind = first.get("TY", "").upper() or "GEN"
    record: Record = {"type": item_type_of(kind)}
    table = variables_by_tag(kind)
    fields: list[Field] = []
    values: dict[str, dict[str, list[str]]] = {}  # by variable, and then by tag
    for tag, value in entry.fields:
        if tag == "TY":
            continue
        variable = table.get(tag)
        if tag in _DIALECTS:
            variable = _meaning(tag, value, variable, first, record["type"])
        fields.append((tag, value, variable))
        if variable and value:
            lines = value.split("\n") if variable in _ONE_A_LINE else [value]
            values.setdefault(variable, {}).setdefault(tag, []).extend(filter(None, map(clean, lines)))
    for variable, by_tag in values.items():
        _fill(record, variable, by_tag, table)
    if record["type"] == "report" and record.get("genre") == "Preprint":
        record["type"] = "article"
    return Converted(entry.line, finish(record), kind, fields, entry.cut_short)


def _meaning(tag: str, value: str, usual: str | None, first: dict[str, str], item_type: str) -> str | None:
    """The variable of a tag that exporters use in different ways. `first` has the entry's first value of each tag."""
    database = f"{first.get('DB', '')} {first.get('DP', '')}".strip()
    match tag:
        case "AN":
            likely = _MEDLINE.search(database) if database else len(value) >= _SHORTEST_RECENT_PMID
            return "PMID" if likely and _PMID.fullmatch(value) else None
        case "C2" | "C5" if value.startswith("PMC"):
            return "PMCID"
        case "C2" | "C5" if database.startswith("Scopus" if tag == "C2" else "Embase") and _PMID.fullmatch(value):
            return "PMID"
        case "C3" if _is_web_of_science(first):  # the authors' institutions
            return None
        case "DB" if item_type in _PUBLISHED:  # the database that was searched, and no archive that holds the work
            return "source"
        case "ET" if item_type == "article-journal":  # EndNote's date online
            return None
        case "LB" if value.isdecimal():
            return "citation-number"
        case "M1" if item_type == "article-journal" and "IS" not in first:  # EndNote's issue; Embase has addresses here
            return "issue" if len(value) <= _LONGEST_ISSUE else None
        case "M3" | "L3" if doi_of(value):  # the second is EBSCO's
            return "DOI"
        case "M9" if item_type == "thesis":  # ProQuest's degree
            return "genre"
        case "N1" if (noted := _NOTED.fullmatch(value)) and noted[1] in VARIABLES and noted[1] != "note":
            return noted[1]
        case "SN" if usual in ("ISSN", "ISBN"):
            return "ISBN" if _ISBN.search(value) else "ISSN" if _ISSN.search(value) else usual
        case "SP" if usual == "number-of-pages" and ("EP" in first or "-" in value):
            return None if item_type == "book" and "EP" in first else "page"
        case "T2" if usual == "event-title":  # it is the meeting only where another tag has the proceedings
            other = first.get("C3" if item_type == "paper-conference" else "A2", value)
            return "container-title" if other == value or _is_web_of_science(first) else usual
        case "Y2" if "UR" not in first or database.startswith(("Ovid", "Embase")):  # the day it was indexed
            return None
    return usual


def _is_web_of_science(first: dict[str, str]) -> bool:
    return first.get("AN", "").startswith("WOS:")


def _fill(record: Record, variable: str, by_tag: dict[str, list[str]], table: dict[str, str]) -> None:
    if variable != "note" and "N1" in by_tag:  # it has the value as it was, where a tag has only a part
        noted = by_tag["N1"][0].partition(": ")[2]
        by_tag = {"N1": noted.split("; ") if variable in NAME_VARIABLES else [noted]}
    tags = list(by_tag) if len(by_tag) == 1 else sorted(by_tag, key=[*table, *by_tag].index)
    if not (texts := next(filter(None, map(by_tag.get, tags)), None)):
        return
    if variable in NAME_VARIABLES:
        add_names(record, variable, map(inverted_name, texts))
    elif variable in DATE_VARIABLES:
        if date := _date([text for tag in tags for text in by_tag[tag]]):
            record[variable] = date
    elif variable == "page":
        ends = dict.fromkeys(by_tag[tag][0] for tag in tags if by_tag[tag])
        if pages := pages_of(texts[0] if "-" in texts[0] else "-".join(ends)).removesuffix("-+"):
            record[variable] = pages
    elif variable in ("ISSN", "ISBN"):
        numbers = (_ISSN if variable == "ISSN" else _ISBN).findall(", ".join(texts))
        record[variable] = ", ".join(dict.fromkeys(numbers or texts))
    elif variable == "keyword":
        record[variable] = join_keywords(texts)
    else:
        record[variable] = _SEPARATORS[variable].join(texts) if variable in _SEPARATORS else texts[0]


def _date(texts: list[str]) -> Record | None:
    """The first text that has a year gives it. Another may add the month, with that year or, as `MAR 15`, with none."""
    dates = [date_of(text) for text in texts]
    best = next((date for date in dates if first_day(date)), None)
    if not best:
        return next(filter(None, dates), None)
    year = first_day(best)[0]
    for text, date in zip(texts, dates, strict=True):
        fuller = date if first_day(date) else date_of(f"{text} {year}")
        if fuller and first_day(fuller)[:1] == [year] and len(str(fuller)) > len(str(best)):
            best = fuller
    return best
