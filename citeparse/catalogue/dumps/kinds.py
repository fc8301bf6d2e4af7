"""Which reader a source needs, by how it begins. Names tell little: OpenAlex's files are all part_0000.gz."""

import codecs
import io
import re
from collections.abc import Callable, Iterator
from contextlib import closing
from itertools import chain
from pathlib import Path

import orjson

from citeparse.catalogue.dumps import dblp, json_items, pubmed, retraction_watch
from citeparse.catalogue.dumps.changes import UNNEEDED, Addition, Change, Entries
from citeparse.errors import CiteparseError
from citeparse.readers.records.kinds import RecordsKind, records_kind
from citeparse.readers.records.references import read_records
from citeparse.reading.files import read_bytes
from citeparse.reference import Reference

_Reader = Callable[[bytes, Iterator[bytes]], Entries]
"""It takes the first bytes of a file, and the rest in pieces."""

_HEAD_BYTES = 1 << 16
_TABLE_HEADER = 2_000  # characters, with any title above it
_BINARY_HEADER = 512  # of an archive or a catalogue, which may go on as a source would
_PROLOGUE = r"\s*(?:<\?[^>]*>\s*|<!--.*?-->\s*)*+"
_WEB_PAGE = re.compile(
    rf"{_PROLOGUE}<(?:!doctype\s+html|html|head|body|script|style|meta|title|div|center|h1|p|error)\b",
    re.IGNORECASE | re.DOTALL,
)
_XML_ROOT = re.compile(rf"{_PROLOGUE}(?:<!DOCTYPE[^>\[]*(?:\[.*?\]\s*)?>)?{_PROLOGUE}<(\w+)", re.DOTALL)
_XML_READERS = {"dblp": dblp.read, "PubmedArticleSet": pubmed.read}
_WORK_KEY = re.compile(r'"(?:DOI|title|author|container-title)"\s*:|"id"\s*:\s*"https://openalex\.org/W')
_OTHER_OPENALEX_ENTITY = re.compile(r'\s*\{\s*"id"\s*:\s*"https://openalex\.org/(?!W\d)')
_OBJECT_ON_A_LINE = re.compile(r'(?:.*\n\s*){0,3}?(?<![ \t])\{ ?".*(?:\}[ \t\r]*\n|\Z)')  # the first may be broken
_DUMPED_WORK = re.compile(r'"title"\s*:\s*\[|"member"\s*:|"authorships"\s*:')
_ESCAPED_BYTE = re.compile("[\udc80-\udcff]")
_UNDECODED = "\ufdd0"  # our mark for such a byte. U+FFFD will not do, since databases export it.


def check_source(path: Path) -> None:
    """Raise unless it begins as a source does."""
    with closing(read_bytes(path)) as pieces:  # type: ignore[type-var]
        _reader_of(path, _split(pieces)[0])


def read_source(path: Path, advance: Callable[[int], None]) -> Entries:
    """`advance` is told how many of the file's bytes have been read."""
    head, rest = _split(read_bytes(path, advance))
    return _reader_of(path, head)(head, rest)


def _split(pieces: Iterator[bytes]) -> tuple[bytes, Iterator[bytes]]:
    """The first bytes, and the rest. Damage among the first is met again where the rest begins."""
    head = next(pieces, b"")
    if head.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):  # as Windows saves "Unicode"
        pieces = map(str.encode, codecs.iterdecode(chain([head], pieces), "utf-16", "replace"))
        head = b""
    try:
        while len(head) < _HEAD_BYTES and (piece := next(pieces, b"")):
            head += piece
    except CiteparseError as error:
        pieces = _failing(error)
    return head.removeprefix(codecs.BOM_UTF8), pieces


def _failing(error: CiteparseError) -> Iterator[bytes]:
    yield from ()
    raise error


def _reader_of(path: Path, head: bytes) -> _Reader:
    text = head.decode("utf-8", "replace")
    if not text.strip():
        raise CiteparseError("empty-file")
    if b"\0" in head[:_BINARY_HEADER]:
        raise CiteparseError("not-a-source")
    if _WEB_PAGE.match(text):
        raise CiteparseError("web-page-for-dump")
    if (root := _XML_ROOT.match(text)) and root[1] in _XML_READERS:
        return _XML_READERS[root[1]]
    if retraction_watch.HEADER.search(text[:_TABLE_HEADER]):
        return retraction_watch.read
    kind = records_kind(Path(path.name.lower().removesuffix(".gz")).suffix, text)
    if kind in (None, "csl") and _WORK_KEY.search(text) and not _OTHER_OPENALEX_ENTITY.match(text):
        reader = _json_reader(text)
    else:
        reader = _records_reader(kind) if kind else None
    if reader is None:
        raise CiteparseError("not-a-source")
    return reader


def _json_reader(text: str) -> _Reader | None:
    """A dump's works have readers of their own. Other JSON is read as a library in CSL-JSON."""
    start = text.lstrip()[:1]
    if re.match(json_items.ARRAY_START, text):
        if _DUMPED_WORK.search(text) or start == "{":
            return json_items.read_array
    elif _OBJECT_ON_A_LINE.match(text):
        return json_items.read_lines
    return _records_reader("csl") if start in ("{", "[") else None


def _records_reader(kind: RecordsKind) -> _Reader:
    def read(head: bytes, rest: Iterator[bytes]) -> Entries:
        entries = read_records(kind, _decoded(chain([head], rest)), originals=False)
        return Entries(((entry.line or 0, entry) for entry in entries), _of_entry)

    return read


def _decoded(pieces: Iterator[bytes]) -> Iterator[str]:
    """With line feeds for line ends, and a mark for each byte that is not UTF-8, which costs only its record."""
    decoder = io.IncrementalNewlineDecoder(codecs.getincrementaldecoder("utf-8")("surrogateescape"), translate=True)
    for piece in pieces:
        yield _ESCAPED_BYTE.sub(_UNDECODED, decoder.decode(piece))


def _of_entry(entry: Reference) -> list[Change]:
    if entry.failure:
        raise CiteparseError(entry.failure)
    record = {variable: value for variable, value in entry.record.items() if variable not in UNNEEDED}
    if _UNDECODED.encode() in orjson.dumps(record):
        raise CiteparseError("record-not-utf-8")
    return [Addition(record, revises=False)]
