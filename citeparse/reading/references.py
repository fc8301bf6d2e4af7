"""Reading the references of files of any kind: text and tables as streams, and documents whole, in other processes."""

import io
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple

from citeparse import limits
from citeparse.document import Document, Notify
from citeparse.errors import CiteparseError
from citeparse.lexicon import Lexicon, bundled_lexicon
from citeparse.messages import Notice
from citeparse.processes.pauses import with_pauses
from citeparse.processes.workers import Workers, WorkersLost, in_turn
from citeparse.readers.records.kinds import RECORDS_KINDS, RecordsKind
from citeparse.readers.text import numbered_lines
from citeparse.reading.files import check_encoding, decode, name_of, naming, read_bytes
from citeparse.reading.folders import list_files
from citeparse.reading.kinds import FileKind, kind_of
from citeparse.reading.readers import Found, Job, outcome, reading_children
from citeparse.reference import Reference
from citeparse.segment.documents import Segments
from citeparse.segment.strings import split_lines, tidied
from citeparse.segment.texts import Splitter

if TYPE_CHECKING:
    from citeparse.network.model_file import ModelFile
    from citeparse.readers.ocr import Ocr
    from citeparse.segment.notes import Cutter

Split = Literal["auto", "lines", "notes"]

_SIGNATURE_BYTES = 16


class Upload(NamedTuple):
    """A file that is held in memory. Its name is never opened."""

    file: str
    data: bytes


class _Opened(NamedTuple):
    """A file whose entries can be waited for. `held` counts its bytes in memory, and is None for a stream."""

    document: Document
    held: int | None


def ignore(_: object) -> None:
    pass


def raise_error(error: CiteparseError) -> None:
    raise error


@dataclass(frozen=True)
class Reading:
    """How files are read.

    `notify` is given a few messages for the user, and `advance` the counts of bytes as they are taken from the files.
    `on_error` is told of each file that cannot be read; if it returns, the other files go on.
    `notes_model` cuts footnotes into citations, in place of the bundled one.
    `ocr` reads scanned pages. With `body`, each document keeps its running text and notes.
    """

    lexicon: Lexicon
    readers: Workers[Job, Found]
    split: Split = "auto"
    column: str | None = None
    encoding: str | None = "utf-8"
    notify: Callable[[Notice], None] = ignore
    advance: Callable[[int], None] = ignore
    on_error: Callable[[CiteparseError], None] = raise_error
    notes_model: "ModelFile | None" = None
    ocr: "Ocr | None" = None
    body: bool = False

    def documents(self, sources: Iterable[str | Upload]) -> Iterator[Document]:
        """Each file that holds a reference, or a body that was asked for. Read its references before the next.

        "-" is standard input.
        """
        if self.encoding is not None:
            check_encoding(self.encoding)
        if self.split == "notes" and self.column is not None:
            raise CiteparseError("table-as-notes")
        for document, _ in self._opened_ahead(sources):
            entries = self._guarded(document, iter(document.references))
            first = list(islice(entries, 1))
            if first or document.body:
                document.references = chain(first, entries)
                yield document

    def _guarded(self, document: Document, entries: Iterator[Reference]) -> Iterator[Reference]:
        try:
            if first := next(entries, None):
                yield from chain([first], entries)
            elif not document.body:
                raise CiteparseError("no-references", split="lines" if self.split == "notes" else None)
        except WorkersLost:
            raise
        except CiteparseError as error:
            self.on_error(error.at(name_of(str(document.file))))

    def pasted(self, text: str) -> Document:
        """A text that no file holds."""
        document = Document(None)
        document.references = self._text_entries([io.StringIO(text, newline=None).read()], document, live=False)
        return document

    def _telling(self, document: Document) -> Notify:
        def tell(notice: Notice) -> None:
            document.notices.append(notice)
            self.notify(notice if document.file is None else notice.at(name_of(document.file)))

        return tell

    def _text_entries(self, pieces: Iterable[str], document: Document, live: bool) -> Iterator[Reference]:
        """The entries of a plain text that comes in pieces, which may be slow to come if it is `live`."""
        lines = numbered_lines(pieces)
        if self.split == "notes":
            return self._cutter.of_lines(with_pauses(split_lines(lines)) if live else split_lines(lines))
        if self.split == "lines":
            return split_lines(lines)
        return Splitter(document, self.lexicon, self._telling(document), self._cited, self.body).references(lines, live)

    def _cited(self, found: Segments) -> list[Reference]:
        return list(self._cutter.of_document(found)) if found.notes else []

    @cached_property
    def _cutter(self) -> "Cutter":
        from citeparse.segment.notes import Cutter

        return Cutter(self.lexicon, self.notes_model)

    def _opened_ahead(self, sources: Iterable[str | Upload]) -> Iterator[_Opened]:
        """Hand the readers as many documents as they take, and as fit in memory. Nothing is opened beyond a stream."""
        waiting: deque[_Opened] = deque()
        for source in sources:
            waiting.append(opened := self._open(source))
            while waiting and (
                opened.held is None
                or len(waiting) >= self.readers.capacity()
                or sum(each.held or 0 for each in waiting) > limits.DOCUMENT_BYTES
            ):
                yield waiting.popleft()
        yield from waiting

    def _open(self, source: str | Upload) -> _Opened:
        file = source if isinstance(source, str) else source.file
        document = Document(file.encode(errors="backslashreplace").decode())
        pieces = read_bytes(source if isinstance(source, str) else io.BytesIO(source.data), self.advance)
        try:
            head = next(pieces, b"")
            while len(head) < _SIGNATURE_BYTES and (more := next(pieces, b"")):
                head += more
            kind = kind_of(
                file, head, as_lines=self.split != "auto" and self.column is None, as_table=self.column is not None
            )
            if kind in ("text", "delimited", "jsonl") or kind in RECORDS_KINDS:
                text = decode(chain([head], pieces), self.encoding, self._telling(document))
                live = isinstance(source, str) and (source == "-" or not Path(source).is_file())
                document.references = self._streamed(kind, text, document, live)
                return _Opened(document, None)
            size = Path(source).stat().st_size if isinstance(source, str) and source != "-" else 0
            data = _whole(chain([head], pieces), size)
            recognised = self.ocr.read(data) if self.ocr and kind == "pdf" else None
        except CiteparseError as error:
            failed = Found.failed(error.notice)
            document.references = self._awaited(lambda: failed, document)
            return _Opened(document, 0)
        job = Job(file, kind, data, self.encoding, self.column, recognised, self.body)
        document.references = self._awaited(self.readers.submit(job), document)
        return _Opened(document, len(data))

    def _awaited(self, wait: Callable[[], Found], document: Document) -> Iterator[Reference]:
        """A document's list, and then the citations in its notes."""
        read, found, error = outcome(wait)
        if error:
            raise CiteparseError(error)
        document.body, document.records = read.body, read.records
        cited, tell = self._cited(found), self._telling(document)
        for notice in sorted(read.notices, key=lambda notice: not notice.lost):
            if cited or notice.code != "notes-missing":  # where no note cites, none is missed
                tell(notice)
        for entry in found.entries:
            entry.listed = entry.row is None
            yield entry
        for line, entry in enumerate(cited, len(found.entries) + 1):
            entry.line = line
            yield entry

    def _streamed(
        self, kind: FileKind | RecordsKind, text: Iterator[str], document: Document, live: bool
    ) -> Iterator[Reference]:
        if kind in RECORDS_KINDS:
            from citeparse.readers.records.references import read_records

            return read_records(kind, text)
        if kind == "jsonl":
            from citeparse.readers.tables.jsonl import read_jsonl

            return map(tidied, read_jsonl(text, self.column))
        if kind == "delimited" or self.column is not None:
            from citeparse.readers.tables.delimited import read_delimited

            return map(tidied, read_delimited(text, self.column))
        return self._text_entries(text, document, live)


def _whole(pieces: Iterable[bytes], size: int) -> bytes:
    """`size` is the file's own, where it is known; a pipe or a gzipped file is measured as it comes."""
    data = io.BytesIO()
    for piece in pieces:
        data.write(piece)
        if max(size, data.tell()) > limits.DOCUMENT_BYTES:
            raise CiteparseError("document-too-large", limit=limits.DOCUMENT_BYTES)
    return data.getvalue()


def read_text(path: Path | str) -> str:
    """The whole of a small file in UTF-8."""
    with naming(path):
        return "".join(decode(read_bytes(path), None))


def read_references(
    source: Path | str,
    *,
    split: Split = "auto",
    column: str | None = None,
    encoding: str | None = "utf-8",
    notify: Callable[[Notice], None] | None = None,
    advance: Callable[[int], None] | None = None,
    lexicon: Lexicon | None = None,
) -> Iterator[Reference]:
    """The references of a file or folder, as `tag` reads them, for callers that have no model at hand."""
    lexicon, notify = lexicon or bundled_lexicon(), notify or ignore
    with closing(reading_children(lexicon)) as children:
        reading = Reading(lexicon, in_turn(children), split, column, encoding, notify, advance or ignore)
        for document in reading.documents(list_files([str(source)], notify)):
            yield from document.references
