"""Reading the references of files of any kind: text and tables as streams, and documents whole, in other processes."""

import io
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple

from citeparse import limits
from citeparse.document import Document
from citeparse.errors import CiteparseError
from citeparse.lexicon import Lexicon, bundled_lexicon
from citeparse.messages import Notice
from citeparse.processes.pauses import with_pauses
from citeparse.processes.workers import Workers, WorkersLost, in_turn
from citeparse.readers.records.kinds import RECORDS_KINDS, RecordsKind
from citeparse.reading.document import Notify
from citeparse.reading.files import check_encoding, decode, name_of, naming, read_bytes
from citeparse.reading.folders import list_files
from citeparse.reading.kinds import FileKind, kind_of
from citeparse.reading.plain.lines import cut_lines
from citeparse.reading.plain.splitting import split_auto, split_lines
from citeparse.reading.readers import Found, Job, outcome, reading_children
from citeparse.reading.strings import tidied
from citeparse.reference import Reference

if TYPE_CHECKING:
    from citeparse.network.model_file import ModelFile
    from citeparse.reading.notes import Cutter

Split = Literal["auto", "lines", "notes"]

_SIGNATURE_BYTES = 16
_NOTHING = "it holds only headings, page numbers or invisible characters"
_ONLY_REMARKS = "its notes hold no citations; if each line is one reference, use --split lines"


class Upload(NamedTuple):
    """A file that is held in memory. Its name is never opened."""

    file: str
    data: bytes


class _Opened(NamedTuple):
    """A file whose entries can be waited for. `held` counts its bytes in memory, and is None for a stream."""

    file: str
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
    `ocr` names Tesseract's languages, for scanned pages. With `body`, each document keeps its running text and notes.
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
    ocr: str | None = None
    body: bool = False

    def documents(self, sources: Iterable[str | Upload]) -> Iterator[Document]:
        """Each file that holds a reference, in order. Read its references before the next. "-" is standard input."""
        if self.encoding is not None:
            check_encoding(self.encoding)
        if self.split == "notes" and self.column is not None:
            raise CiteparseError("a table has one reference a row, and is not split as notes; save the column as text")
        for file, document, _ in self._opened_ahead(sources):
            entries = self._guarded(file, iter(document.references))
            if (first := next(entries, None)) is not None:
                document.references = chain([first], entries)
                yield document

    def _guarded(self, file: str, entries: Iterator[Reference]) -> Iterator[Reference]:
        try:
            if (first := next(entries, None)) is None:
                raise CiteparseError("no-references", detail=_ONLY_REMARKS if self.split == "notes" else _NOTHING)
            yield first
            yield from entries
            return
        except WorkersLost:
            raise
        except CiteparseError as error:
            failure = error.at(name_of(file))
        self.on_error(failure)

    def pasted(self, text: str) -> Document:
        """A text that no file holds."""
        document = Document(None)
        lines = io.StringIO(text, newline=None).read()
        document.references = self._text_entries([lines], self._telling(document))
        return document

    def _telling(self, document: Document) -> Callable[[str | Notice], None]:
        def tell(message: str | Notice) -> None:
            notice = Notice(message.removeprefix(f"{document.file}: ")) if isinstance(message, str) else message
            document.notices.append(notice)
            self.notify(notice if document.file is None else notice.at(name_of(document.file)))

        return tell

    def _text_entries(self, pieces: Iterable[str], notify: Notify, live: bool = False) -> Iterator[Reference]:
        """The entries of a plain text that comes in pieces, which may be slow to come if it is `live`."""
        lines = enumerate(cut_lines(pieces), 1)
        if self.split == "notes":
            return self._cutter.of_lines(with_pauses(split_lines(lines)) if live else split_lines(lines))
        return split_lines(lines) if self.split == "lines" else split_auto(lines, notify, self.lexicon, live=live)

    @cached_property
    def _cutter(self) -> "Cutter":
        from citeparse.reading.notes import Cutter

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
        notify = self._telling(document)
        pieces = read_bytes(source if isinstance(source, str) else io.BytesIO(source.data), self.advance)
        try:
            head = next(pieces, b"")
            while len(head) < _SIGNATURE_BYTES and (more := next(pieces, b"")):
                head += more
            kind = kind_of(
                file, head, as_lines=self.split != "auto" and self.column is None, as_table=self.column is not None
            )
            if kind in ("text", "delimited", "jsonl") or kind in RECORDS_KINDS:
                text = decode(chain([head], pieces), self.encoding, notify)
                live = isinstance(source, str) and (source == "-" or not Path(source).is_file())
                document.references = self._streamed(kind, text, notify, live)
                return _Opened(file, document, None)
            size = Path(source).stat().st_size if isinstance(source, str) and source != "-" else 0
            job = Job(file, kind, _whole(chain([head], pieces), size), self.encoding, self.column, self.ocr, self.body)
        except CiteparseError as error:
            failed = Found([], [], error.notice)
            document.references = self._awaited(lambda: failed, notify)
            return _Opened(file, document, 0)
        document.references = self._awaited(self.readers.submit(job), notify)
        return _Opened(file, document, len(job.data))

    def _awaited(self, wait: Callable[[], Found], notify: Callable[[str | Notice], None]) -> Iterator[Reference]:
        """A document's list, and then the citations in its notes."""
        entries, messages, error, notes, by_year = outcome(wait)
        cited = list(self._cutter.of_blocks(notes, entries, by_year)) if notes else []
        if error and not cited:
            raise CiteparseError(error)
        for message in messages:
            notify(message)
        for entry in entries:
            entry.listed = entry.row is None
            yield entry
        for line, entry in enumerate(cited, len(entries) + 1):
            entry.line = line
            yield entry

    def _streamed(
        self, kind: FileKind | RecordsKind, text: Iterator[str], notify: Notify, live: bool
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
        return self._text_entries(text, notify, live)


def _whole(pieces: Iterable[bytes], size: int) -> bytes:
    """`size` is the file's own, where it is known; a pipe or a gzipped file is measured as it comes."""
    data = io.BytesIO()
    for piece in pieces:
        data.write(piece)
        if max(size, data.tell()) > limits.DOCUMENT_BYTES:
            raise CiteparseError(
                f"is larger than the limit of {limits.DOCUMENT_BYTES:,} bytes; save the part with the references alone"
            )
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
