"""What kind of file this is: by its signature, else by its ending, else by how its text begins."""

import re
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from pathlib import PurePath
from typing import Literal

from citeparse.errors import CiteparseError
from citeparse.messages import Notice
from citeparse.readers.records.kinds import ENDINGS as RECORDS_ENDINGS
from citeparse.readers.records.kinds import RecordsKind, records_kind
from citeparse.readers.tables import DELIMITERS
from citeparse.reading.files import read_bytes
from citeparse.segment.numbering import YEAR

FileKind = Literal[
    "text", "delimited", "jsonl", "workbook", "zip", "pdf", "docx", "odt", "html", "markdown", "latex", "jats"
]
"""A "zip" is one of the kinds that are zip archives; only its contents say which."""

_HEAD_BYTES = 1 << 16

_ENDINGS: dict[FileKind, str] = {
    "text": ".txt .text",
    "delimited": ".csv .tsv .tab",
    "jsonl": ".jsonl .ndjson",
    "workbook": ".xlsx .xlsm .xls .ods",
    "pdf": ".pdf",
    "docx": ".docx .docm",
    "odt": ".odt",
    "html": ".html .htm .xhtml",
    "markdown": ".md .markdown .qmd .rmd",
    "latex": ".tex .ltx .bbl",
    "jats": ".nxml .jats",
}
_KINDS = {ending: kind for kind, endings in _ENDINGS.items() for ending in endings.split()}
_BINARY = ("pdf", "docx", "odt", "workbook")

_OFFICE = b"\xd0\xcf\x11\xe0"
_UNREAD = {
    (_OFFICE,): Notice("old-office-file"),
    (b"{\\rtf",): Notice("rich-text"),
    (b"From: <Saved by", b"bplist00"): Notice("web-archive"),
    (b"%!PS",): Notice("postscript"),
    (b"AT&TFORM",): Notice("djvu"),
    (b"BZh9",): Notice("other-compression", name="bzip2", program="bzcat"),
    (b"\xfd7zXZ",): Notice("other-compression", name="xz", program="xzcat"),
    (b"\x28\xb5\x2f\xfd",): Notice("other-compression", name="zstd", program="zstdcat"),
    (b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"II*\0", b"MM\0*"): Notice("picture"),
}
# A folder's files with these endings may hold references, so each gets its message and is not just passed over.
_UNREAD_ENDINGS = frozenset((".doc", ".rtf", ".pages", ".epub", ".djvu", ".mht", ".mhtml", ".webarchive"))

_BEGINNINGS: dict[FileKind, str] = {
    "jats": r"""(?sx) (?: \s | <\?.*?\?> | <!--.*?--> )*+
      < (?: !DOCTYPE \s+ (?: article | book | pmc-articleset ) \b | (?: ref-list | pmc-articleset | back ) [\s>]
          | (?: article | book | book-part | book-part-wrapper ) \b [^<>]* > \s* (?: <\?.*?\?> \s* )*+
            < (?: front | back | body | processing-meta | book-meta | book-part-meta | collection-meta ) \b )""",
    "html": r"(?is)\s*(?:<\?xml[^>]*>\s*)?(?:<!--.*?-->\s*)*+<(?:!doctype\ html|html)\b",
    "latex": r"(?:\s*%.*\n)*\s*\\(?:documentclass|begin\{thebibliography\}|bibitem|begingroup\s*\\makeatletter)",
    "delimited": r"\s*\|.*\n *\| ?:?-{2,}",  # as Markdown has a table
    "jsonl": r'\s*\{\s*"[^"\n]*"\s*:',
}
_HEADING = r"(?:[^\W\d][\w\ ()#/-]{0,40})?"
_CELLS = r'\s*[\["{]*["{]|[^ ]*[,;|]\S|.*(?:[\t|]|[,;]")'
_ROWS_COMPARED = 5


def kind_by_ending(file: str) -> FileKind | None:
    return _KINDS.get(_ending(file))


def why_passed_over(file: str) -> str | None:
    """The code of the reason why a file that was found in a folder is not worth opening, if it is not."""
    ending = _ending(file)
    if ending not in (".json", ".xml"):
        known = not ending or ending in _KINDS or ending in RECORDS_ENDINGS or ending in _UNREAD_ENDINGS
        return None if known else "other-ending"
    try:
        head = _text_of(next(read_bytes(file), b""))
    except CiteparseError:
        return None  # opening it fails in turn, and gives the reason
    if records_kind("", head) or (ending == ".xml" and re.match(_BEGINNINGS["jats"], head)):
        return None
    return "other-json" if ending == ".json" else "other-ending"


def kind_of(file: str, head: bytes, as_lines: bool, as_table: bool = False) -> FileKind | RecordsKind:
    """The kind of a file that begins with `head`. With `as_lines`, all is plain text but binary files and records."""
    ending, named = _ending(file), kind_by_ending(file)
    if signed := _by_signature(head, named):
        return signed
    text = _text_of(head)
    if as_lines or not head:
        return (ending in RECORDS_ENDINGS and records_kind("", text)) or "text"
    if named in _BINARY:
        is_page = re.match(_BEGINNINGS["html"], text)
        raise CiteparseError("web-page-misnamed" if is_page else "not-as-named", ending=ending)
    if not as_table and named in (None, "text", "jsonl") and (records := records_kind(ending, text)):
        return records
    if named in ("delimited", "jsonl") and _is_list(text):
        return "text"
    return _by_beginning(text, ending) if named in (None, "text") else named


def _by_signature(head: bytes, named: FileKind | None) -> FileKind | None:
    if head.lstrip().startswith(b"%PDF-") or (named == "pdf" and b"%PDF-" in head[:1024]):
        return "pdf"
    if head.startswith(b"PK\x03\x04"):
        return "zip"
    if head.startswith(_OFFICE) and named == "workbook":
        return "workbook"
    for signatures, refusal in _UNREAD.items():
        if head.startswith(signatures):
            raise CiteparseError(refusal)
    return None


def _by_beginning(text: str, ending: str) -> FileKind:
    if not text.lstrip()[:1].isalnum():
        for kind, beginning in _BEGINNINGS.items():
            if re.match(beginning, text):
                return kind
    if ending == ".json" and text.lstrip().startswith("["):
        raise CiteparseError("json-array")
    if ending == ".json" and text.lstrip().startswith(("```", "//")):
        raise CiteparseError("text-above-json")
    if text.startswith("<?xml"):
        raise CiteparseError("other-xml")
    return "delimited" if _has_header(text) else "text"


def _text_of(head: bytes) -> str:
    """Enough to tell the kind by, whatever encoding is then named."""
    encoding = "utf-16" if head.startswith((BOM_UTF16_LE, BOM_UTF16_BE)) else "utf-8-sig"
    return head[:_HEAD_BYTES].decode(encoding, "replace")


def _ending(file: str) -> str:
    return PurePath(file.lower().removesuffix(".gz")).suffix


def _is_list(text: str) -> bool:
    """Whether a file with a table's ending only holds references, one a line: it has no header and no first cell."""
    lines = [line for line in text.split("\n", _ROWS_COMPARED)[:_ROWS_COMPARED] if line.strip()]
    dated = all(YEAR.search(line) and line.count(" ") > 3 for line in lines[:2])
    return bool(lines) and dated and not any(re.match(_CELLS, line) for line in lines)


def _has_header(text: str) -> bool:
    """Whether a row of bare headings stands over rows of as many cells. Prose has spaces after its commas."""
    lines = text.split("\n", _ROWS_COMPARED)[:-1]
    for delimiter in DELIMITERS:
        if len(lines) > 1 and delimiter in lines[0] and f"{delimiter} " not in lines[0]:
            import csv

            try:
                header, *rows = csv.reader(lines, delimiter=delimiter)
            except csv.Error:
                continue
            named = sum(map(bool, header)) > 1 and all(re.fullmatch(_HEADING, cell) for cell in header)
            if named and rows and all(len(row) == len(header) for row in rows):
                return True
    return False
