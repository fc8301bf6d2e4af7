"""The server's model and readers: from strings and uploads to entries and references. No name is ever opened."""

import io
from collections.abc import Iterable, Sequence
from itertools import islice
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, Field

from citeparse.bibliography.mentions import with_mentions
from citeparse.catalogue.matcher import Matcher
from citeparse.catalogue.protocol import Catalogue
from citeparse.document import Document, Notify
from citeparse.network.model_file import read_model
from citeparse.parsing.batch import BatchParser
from citeparse.parsing.pipeline import parse_documents, references_of
from citeparse.processes.workers import in_turn
from citeparse.readers.ocr import Ocr
from citeparse.reading.files import naming, read_bytes
from citeparse.reading.readers import reading_children
from citeparse.reading.references import Reading, Split, Upload
from citeparse.reference import Reference
from citeparse.segment.strings import entry_of
from citeparse.web import limits
from citeparse.web.refusals import TooLarge

Item = TypeVar("Item")

_FEW_TEXTS, _FEW_CHARACTERS = 10, 2_000


class ReadingOptions(BaseModel):
    split: Split = Field(default="auto", description="How a text is cut into references, as by `tag --split`.")
    column: str | None = Field(default=None, description="The column of a table that holds the references.")
    encoding: str = Field(default="utf-8", description="The encoding of a text file.")
    ocr: str | None = Field(default=None, description="Tesseract's languages for scanned pages, such as `eng+deu`.")


class Engine:
    """Threads may share it."""

    def __init__(self, model_path: Path, catalogues: Sequence[Catalogue] = ()) -> None:
        self.catalogues = catalogues
        self.model_path, self.model = model_path, read_model(model_path)
        self.parser = BatchParser(self.model, "infnet")
        self._children = reading_children(self.model.lexicon)

    def close(self) -> None:
        self._children.close()

    def matcher(self, notify: Notify, *, complete: bool = False, embedded: bool = True) -> Matcher | None:
        """One for each request, if there is anything to look up."""
        wanted = self.catalogues or complete
        return Matcher(self.catalogues, notify, complete=complete, embedded=embedded) if wanted else None

    def is_brief(self, texts: Sequence[str]) -> bool:
        """Whether these strings take only milliseconds. A catalogue may be slow to answer."""
        return not self.catalogues and len(texts) <= _FEW_TEXTS and sum(map(len, texts)) <= _FEW_CHARACTERS

    def of_strings(self, texts: Sequence[str], related: bool = True, matcher: Matcher | None = None) -> list[Reference]:
        entries = [entry_of(text, line) for line, text in enumerate(_bounded(texts), 1)]
        documents = [Document(None, entries)] if related else (Document(None, [each]) for each in entries)
        return self.parse(documents, matcher)

    def of_text(self, text: str, split: Split, notify: Notify, matcher: Matcher | None = None) -> list[Reference]:
        document = Reading(self.model.lexicon, in_turn(self._children), split, notify=notify).pasted(text)
        document.references = _bounded(document.references)
        return self.parse([document], matcher)

    def of_file(
        self,
        upload: Upload,
        options: ReadingOptions,
        notify: Notify,
        matcher: Matcher | None = None,
        mentions: bool = False,
    ) -> list[Reference]:
        document = self.parsed(upload, options, notify, matcher, body=mentions)
        return list(references_of(with_mentions([document], self.model.lexicon) if mentions else [document]))

    def parsed(
        self,
        upload: Upload,
        options: ReadingOptions,
        notify: Notify,
        matcher: Matcher | None = None,
        *,
        body: bool = False,
    ) -> Document:
        """An upload with its finished references, in a list. With `body`, it keeps its running text."""
        document = self.read(upload, options, notify, body=body)
        document.references = self.parse([document], matcher)
        return document

    def read(self, upload: Upload, options: ReadingOptions, notify: Notify, *, body: bool = False) -> Document:
        with naming(upload.file):
            if not _fits_unpacked(upload.data):
                raise TooLarge("upload-too-large", limit=limits.UPLOAD_BYTES)
        reading = Reading(
            self.model.lexicon,
            in_turn(self._children),
            split=options.split,
            column=options.column,
            encoding=options.encoding,
            notify=notify,
            ocr=Ocr(options.ocr) if options.ocr else None,
            body=body,
        )
        document = next(reading.documents([upload]))
        document.references = _bounded(document.references)
        return document

    def parse(self, documents: Iterable[Document], matcher: Matcher | None = None) -> list[Reference]:
        parsed = parse_documents(documents, in_turn(self.parser), self.model.lexicon, matcher=matcher)
        return list(references_of(parsed))


def _fits_unpacked(data: bytes) -> bool:
    size = 0
    return all((size := size + len(piece)) <= limits.UPLOAD_BYTES for piece in read_bytes(io.BytesIO(data)))


def _bounded(items: Iterable[Item]) -> list[Item]:
    if len(taken := list(islice(items, limits.REFERENCES + 1))) > limits.REFERENCES:
        raise TooLarge("too-many-references", limit=limits.REFERENCES)
    return taken
