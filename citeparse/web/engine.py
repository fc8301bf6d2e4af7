"""The server's model and readers: from strings and uploads to entries and references. No name is ever opened."""

import io
from collections.abc import Iterable, Sequence
from itertools import islice
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, Field

from citeparse.document import Document, Notify
from citeparse.network.model_file import read_model
from citeparse.parsing.batch import BatchParser
from citeparse.parsing.pipeline import parse_documents, references_of
from citeparse.processes.workers import in_turn
from citeparse.reading.files import naming, read_bytes
from citeparse.reading.readers import reading_children
from citeparse.reading.references import Reading, Split, Upload
from citeparse.reading.strings import entry_of
from citeparse.reference import Reference
from citeparse.web import limits
from citeparse.web.refusals import TooLarge

Item = TypeVar("Item")


class ReadingOptions(BaseModel):
    split: Split = Field(default="auto", description="How a text is cut into references, as by `tag --split`.")
    column: str | None = Field(default=None, description="The column of a table that holds the references.")
    encoding: str = Field(default="utf-8", description="The encoding of a text file.")


class Engine:
    """Threads may share it."""

    def __init__(self, model_path: Path) -> None:
        self.model_path, self.model = model_path, read_model(model_path)
        self.parser = BatchParser(self.model, "infnet")
        self._children = reading_children(self.model.lexicon)

    def close(self) -> None:
        self._children.close()

    def of_strings(self, texts: Sequence[str], related: bool = True) -> list[Reference]:
        entries = [entry_of(text, line) for line, text in enumerate(_bounded(texts), 1)]
        return self.parse([Document(None, entries)] if related else (Document(None, [each]) for each in entries))

    def of_text(self, text: str, split: Split, notify: Notify) -> list[Reference]:
        document = Reading(self.model.lexicon, in_turn(self._children), split, notify=notify).pasted(text)
        document.references = _bounded(document.references)
        return self.parse([document])

    def of_file(self, upload: Upload, options: ReadingOptions, notify: Notify) -> list[Reference]:
        return self.parse([self.read(upload, options, notify)])

    def read(self, upload: Upload, options: ReadingOptions, notify: Notify) -> Document:
        with naming(upload.file):
            fits = _fits_unpacked(upload.data)
        if not fits:
            raise TooLarge(f"{upload.file}: is larger than the limit of {limits.UPLOAD_BYTES:,} bytes; split it")
        readers = in_turn(self._children)
        reading = Reading(self.model.lexicon, readers, options.split, options.column, options.encoding, notify)
        document = next(reading.documents([upload]))
        document.references = _bounded(document.references)
        return document

    def parse(self, documents: Iterable[Document]) -> list[Reference]:
        return list(references_of(parse_documents(documents, in_turn(self.parser), self.model.lexicon)))


def _fits_unpacked(data: bytes) -> bool:
    size = 0
    return all((size := size + len(piece)) <= limits.UPLOAD_BYTES for piece in read_bytes(io.BytesIO(data)))


def _bounded(items: Iterable[Item]) -> list[Item]:
    if len(taken := list(islice(items, limits.REFERENCES + 1))) > limits.REFERENCES:
        raise TooLarge(f"there are more than {limits.REFERENCES:,} references; give them in parts, or use `tag`")
    return taken
