"""Which kind of file of records a text is. Every run asks, so this imports none of the readers."""

import re
from typing import Final, Literal

import orjson

RecordsKind = Literal["bibtex", "ris", "nbib", "endnote", "endnote_xml", "web_of_science", "csl"]
"""Each is read by the module of its name."""
RECORDS_KINDS: Final = ("bibtex", "ris", "nbib", "endnote", "endnote_xml", "web_of_science", "csl")

ENDINGS: dict[str, RecordsKind] = {
    ".bib": "bibtex",
    ".bibtex": "bibtex",
    ".ris": "ris",
    ".nbib": "nbib",
    ".enw": "endnote",
    ".ciw": "web_of_science",
    ".json": "csl",
}
# Above the first entry, a database may put its name and the date, and a person any number of comments. A long line
# with a year is a reference, and the text is then a list.
_HEADER = r"(?:[ \t]*(?:%.*)?\n)*+(?:(?!(?=.{40}).*\b[12]\d{3}\b).{0,200}\n\s*){0,6}?"
_BEGINNINGS: dict[RecordsKind, tuple[str, str]] = {  # a mark that is quick to find, and the pattern
    "ris": ("TY ", rf"{_HEADER}TY  ?- "),
    "nbib": ("PMID-", rf"{_HEADER}PMID- ?\d+\s*\n[A-Z]"),
    "endnote": ("%0 ", r"\s*%0 [A-Z].*\n%\S "),
    "endnote_xml": ("<records", r"\s*(?:<\?xml[^>]*>\s*)?<xml\b[^>]*>\s*<records\b"),
    "web_of_science": ("PT ", r"\s*(?:FN .*\s*VR .*\s*PT [A-Z]\n|PT [A-Z]\n(?:AU|AF|TI|CA|BE) )"),
    "bibtex": ("@", rf"{_HEADER}[ \t]*@(?i:comment\s*\{{|preamble\s*\{{|[a-z]+\s*[{{(](?:[^,\n]*,)?\s*[\w-]+\s*=)"),
}
_JSON = r"""\s*(?:\[\s*)?\{\s*"(?:[^"\n]*)"\s*:"""
_CSL_KEY = r""""(?:date-parts|container-title|family|literal|citation-key)"\s*:"""
_CSL_TYPE = r'''"type"\s*:\s*"[a-z_-]+"'''
_TEXT_COLUMNS = frozenset(("text", "reference", "citation"))


def records_kind(ending: str, head: str) -> RecordsKind | None:
    r"""By how the text begins, or else by the file's ending.

    >>> records_kind(".txt", "TY  - JOUR\n"), records_kind(".jsonl", '{"id": 1, "text": "Ito, K. Salt."}\n')
    ('ris', None)
    """
    head = head.removeprefix("\ufeff")
    if "\r" in head:
        head = head.replace("\r\n", "\n").replace("\r", "\n")
    start = head.lstrip()[:1]
    if start in ("[", "{") and re.match(_JSON, head):
        return "csl" if _is_csl(head.lstrip()) else None
    for kind, (mark, beginning) in _BEGINNINGS.items():
        if mark in head and re.match(beginning, head):
            return kind
    if ending == ".json":
        return "csl" if re.fullmatch(r"\s*\[\s*\]\s*", head) else None
    return ENDINGS.get(ending)


def _is_csl(head: str) -> bool:
    """Whether the objects are CSL items, and not the rows of a table that has a column of references."""
    try:
        first = orjson.loads(head.partition("\n")[0])
    except orjson.JSONDecodeError:
        first = None
    if isinstance(first, dict) and not _TEXT_COLUMNS.isdisjoint(map(str.lower, first)):
        return False
    return bool(re.search(_CSL_KEY, head) or (re.search(_CSL_TYPE, head) and '"title"' in head))
