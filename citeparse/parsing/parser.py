"""The Python interface to tagging."""

import os
import pickle
import warnings
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, lru_cache
from typing import Any, Self, get_args

from citeparse.bibliography.ids import Ids
from citeparse.bibliography.resolve import resolve
from citeparse.bundled import ROOT, Location, find_model
from citeparse.document import Document, Notify
from citeparse.errors import CiteparseError, CiteparseWarning
from citeparse.labelled.spans import check_spans
from citeparse.messages import Notice
from citeparse.network.model_file import ModelFile, read_model
from citeparse.network.tagger import Inference
from citeparse.parsing.batch import BatchParser
from citeparse.parsing.pipeline import parse_documents, references_of
from citeparse.processes.workers import in_turn
from citeparse.reading.folders import list_files
from citeparse.reading.notes import read_notes_model
from citeparse.reading.readers import reading_children
from citeparse.reading.references import Reading, Split, Upload, raise_error
from citeparse.reading.strings import entry_of
from citeparse.reference import Parse, Reference, Review, Span


class Parser:
    """Parses references with a model, given by its path or its bundled name. Threads may share a parser.

    `notes_model` cuts footnotes into citations, in place of the bundled one. A parser can be pickled.

    >>> Parser().parse("Okafor, N. (2019). Tidal clocks. Marine Notes, 12(3), 45-67.").record["title"]
    'Tidal clocks'
    """

    def __init__(
        self, model: Location = "general", *, inference: Inference = "infnet", notes_model: Location | None = None
    ) -> None:
        path = find_model(model)
        self._start(read_model(path), inference, None if notes_model is None else read_notes_model(notes_model))
        self._bundled_name = path.name if path.parent == ROOT / "models" else None

    def _start(self, model: ModelFile, inference: Inference, notes_model: ModelFile | None) -> None:
        self._model, self._inference, self._notes_model = model, inference, notes_model
        self._batch_parser = BatchParser(model, inference)
        self._parsers = in_turn(self._batch_parser)
        self._readers = in_turn(reading_children(model.lexicon))

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickled, (self._pickled,)

    @cached_property
    def _pickled(self) -> bytes:
        """A bundled model goes by its name. Any other goes whole, since its file may be elsewhere, changed or gone."""
        return pickle.dumps((self._bundled_name or self._model, self._inference, self._notes_model))

    def parse(self, text: str) -> Reference:
        """Parse one reference. If it is too long or cannot be parsed, the result has an `error`."""
        return next(self.parse_many([text]))

    def parse_many(self, texts: Iterable[str | None], *, related: bool = True) -> Iterator[Reference]:
        """Parse a list of references lazily, in batches, which is much faster than one at a time.

        Ids are unique, and `line` counts from 1. If the texts are `related`, they are one bibliography, in which
        "ibid." refers to the text before. A missing value, such as None or NaN, is an empty text.
        """
        if isinstance(texts, str):
            raise TypeError("parse_many takes a list of references; use parse for one, or parse_text for a pasted list")
        entries = (entry_of(_text_of(value, line), line) for line, value in enumerate(texts, 1))
        return self._parsed([Document(None, entries)] if related else (Document(None, [each]) for each in entries))

    def parse_text(
        self, text: str, *, split: Split = "auto", notify: "Callable[[Message], None] | None" = None
    ) -> Iterator[Reference]:
        """Parse a pasted list, however it is laid out.

        `notify` is told what was joined or passed over. Without it, what may have been lost is a `CiteparseWarning`.
        """
        reading = Reading(
            self._model.lexicon, self._readers, _checked(split), notify=_told(notify), notes_model=self._notes_model
        )
        return self._parsed([reading.pasted(text)])

    def parse_file(
        self,
        path: Location,
        data: bytes | None = None,
        *,
        split: Split = "auto",
        column: str | None = None,
        encoding: str = "utf-8",
        notify: "Callable[[Message], None] | None" = None,
        on_error: Callable[[CiteparseError], None] | None = None,
    ) -> Iterator[Reference]:
        """Parse a text file, a document, a table or a folder of them, lazily, as `citeparse tag` does.

        With `data`, those are the file's bytes, and `path` only names it. A file that cannot be read raises
        `CiteparseError`, unless `on_error` takes the error: then the other files go on.
        """
        name = os.fspath(path)
        reading = Reading(
            self._model.lexicon,
            self._readers,
            split=_checked(split),
            column=column,
            encoding=encoding,
            notify=_told(notify),
            on_error=on_error or raise_error,
            notes_model=self._notes_model,
        )
        sources = list_files([name], reading.notify) if data is None else [Upload(name, data)]
        return self._parsed(reading.documents(sources))

    def from_spans(self, text: str, spans: Iterable[tuple[int, int, str]]) -> Reference:
        """The reference whose fields are these, each a start, an end and one of the model's tags."""
        fields = sorted(Span(*span) for span in spans)
        check_spans(text, fields, [tag.name for tag in self._model.tags])
        parse = Parse(fields, self._batch_parser.builder.build(text, fields), 1.0)
        return next(resolve([Reference(text, parse=parse, review=Review(checked=True))], self._model.lexicon, Ids()))

    def _parsed(self, documents: Iterable[Document]) -> Iterator[Reference]:
        return references_of(parse_documents(documents, self._parsers, self._model.lexicon))


@lru_cache(maxsize=2)
def _unpickled(pickled: bytes) -> Parser:
    """A pool sends the parser again with each task, and starting one takes far longer than a task."""
    model, inference, notes_model = pickle.loads(pickled)
    parser = Parser.__new__(Parser)
    parser._start(read_model(ROOT / "models" / model) if isinstance(model, str) else model, inference, notes_model)
    parser._pickled = pickled
    return parser


class Message(str):
    """What `notify` is given: a sentence, with its `code` and `values` and whether something may be `lost`."""

    code: str
    values: dict[str, Any]
    lost: bool

    @classmethod
    def of(cls, notice: Notice) -> Self:
        message = cls(notice.words("python"))
        message.code, message.values, message.lost = notice.code, notice.values, notice.lost
        return message


def _told(notify: "Callable[[Message], None] | None") -> Notify:
    """Without a function to tell, what may have been lost is a warning."""

    def tell(notice: Notice) -> None:
        if notify:
            notify(Message.of(notice))
        elif notice.lost:
            warnings.warn(CiteparseWarning(notice), stacklevel=2)

    return tell


def _checked(split: Split) -> Split:
    if split not in get_args(Split):
        raise CiteparseError("no-such-choice", kind="split", given=split, choices=get_args(Split))
    return split


def _text_of(value: object, line: int) -> str:
    if isinstance(value, str):
        return value
    # Neither NaN, nor pandas' NA and NaT, is equal to itself; NA does not even answer with a bool.
    if value is None or (not isinstance(value, Iterable) and str(value == value) != "True"):
        return ""
    if isinstance(value, int | float):  # a spreadsheet's column may hold a bare year
        return str(value)
    raise TypeError(f"reference {line} is {type(value).__name__}, not str")
