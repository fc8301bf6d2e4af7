"""The Python interface to tagging."""

import os
import pickle
import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple, Self, get_args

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
from citeparse.reading.readers import reading_children
from citeparse.reading.references import Reading, Split, Upload, raise_error
from citeparse.reference import Parse, Reference, Review, Span
from citeparse.segment.notes import read_notes_model
from citeparse.segment.strings import entry_of

if TYPE_CHECKING:
    from citeparse.catalogue.matcher import Matcher
    from citeparse.catalogue.protocol import Catalogue


class _Settings(NamedTuple):
    """What a pickle holds. A bundled model goes by its name, and any other whole, since its file may be gone."""

    model: str | ModelFile
    inference: Inference
    notes_model: ModelFile | None
    catalogues: tuple[Location, ...]  # a path stays one, since only a string may name a live service
    complete: bool


class Parser:
    """Parses references with a model, given by its path or its bundled name. Threads may share a parser.

    `notes_model` cuts footnotes into citations, in place of the bundled one. Each reference is looked up in the
    `catalogues`, and with `complete` its record is filled from its match. A parser can be pickled.

    >>> Parser().parse("Okafor, N. (2019). Tidal clocks. Marine Notes, 12(3), 45-67.").record["title"]
    'Tidal clocks'
    """

    def __init__(
        self,
        model: Location = "general",
        *,
        inference: Inference = "infnet",
        notes_model: Location | None = None,
        catalogues: Location | Iterable[Location] = (),
        complete: bool = False,
    ) -> None:
        path = find_model(model)
        names = [catalogues] if isinstance(catalogues, str | os.PathLike) else catalogues
        settings = _Settings(
            path.name if path.parent == ROOT / "models" else read_model(path),
            inference,
            None if notes_model is None else read_notes_model(notes_model),
            tuple(names),
            complete,
        )
        self._start(settings)

    def _start(self, settings: _Settings) -> None:
        self._settings, self._notes_model, model = settings, settings.notes_model, settings.model
        self._model = read_model(ROOT / "models" / model) if isinstance(model, str) else model
        self.lexicon = self._model.lexicon
        self._batch_parser = BatchParser(self._model, settings.inference)
        self._parsers = in_turn(self._batch_parser)
        self._readers = in_turn(reading_children(self.lexicon))
        self.catalogues: list[Catalogue] = []
        if settings.catalogues:
            from citeparse.catalogue.opening import open_catalogue

            self.catalogues = [open_catalogue(name, notifier(None)) for name in settings.catalogues]

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickled, (self._pickled,)

    @cached_property
    def _pickled(self) -> bytes:
        return pickle.dumps(self._settings)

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
            self.lexicon, self._readers, _checked(split), notify=notifier(notify), notes_model=self._notes_model
        )
        return self._parsed([reading.pasted(text)], reading.notify)

    def parse_file(
        self,
        path: Location,
        data: bytes | None = None,
        *,
        split: Split = "auto",
        column: str | None = None,
        encoding: str = "utf-8",
        ocr: str | None = None,
        mentions: bool = False,
        notify: "Callable[[Message], None] | None" = None,
        on_error: Callable[[CiteparseError], None] | None = None,
    ) -> Iterator[Reference]:
        """Parse a text file, a document, a table or a folder of them, lazily, as `citeparse tag` does.

        With `data`, those are the file's bytes, and `path` only names it. A file that cannot be read raises
        `CiteparseError`, unless `on_error` takes the error: then the other files go on.
        """
        documents = self.documents(
            [path],
            data,
            split=split,
            column=column,
            encoding=encoding,
            ocr=ocr,
            body=mentions,
            notify=notify,
            on_error=on_error,
        )
        if mentions:
            from citeparse.bibliography.mentions import with_mentions

            documents = with_mentions(documents, self.lexicon)
        return references_of(documents)

    def documents(
        self,
        paths: Sequence[Location],
        data: bytes | None = None,
        *,
        notify: "Callable[[Message], None] | None" = None,
        on_error: Callable[[CiteparseError], None] | None = None,
        split: Split = "auto",
        ocr: str | None = None,
        embedded: bool = True,
        **options: Any,
    ) -> Iterator[Document]:
        """For the package's own use: `parse_file` for several paths, a `Document` at a time. It takes `body` too."""
        from citeparse.readers.ocr import Ocr  # strings need none of its imports

        names = [os.fspath(path) for path in paths]
        reading = Reading(
            self.lexicon,
            self._readers,
            split=_checked(split),
            notify=notifier(notify),
            on_error=on_error or raise_error,
            notes_model=self._notes_model,
            ocr=Ocr(ocr) if ocr else None,
            **options,
        )
        sources = list_files(names, reading.notify) if data is None else [Upload(names[0], data)]
        matcher = self._matcher(reading.notify, embedded)
        return parse_documents(reading.documents(sources), self._parsers, self.lexicon, matcher=matcher)

    def from_spans(self, text: str, spans: Iterable[tuple[int, int, str]]) -> Reference:
        """The reference whose fields are these, each a start, an end and one of the model's tags."""
        fields = sorted(Span(*span) for span in spans)
        check_spans(text, fields, [tag.name for tag in self._model.tags])
        parse = Parse(fields, self._batch_parser.builder.build(text, fields), 1.0)
        return next(resolve([Reference(text, parse=parse, review=Review(checked=True))], self.lexicon, Ids()))

    def _parsed(self, documents: Iterable[Document], notify: Notify | None = None) -> Iterator[Reference]:
        matcher = self._matcher(notify or notifier(None))
        return references_of(parse_documents(documents, self._parsers, self.lexicon, matcher=matcher))

    def _matcher(self, notify: Notify, embedded: bool = True) -> "Matcher | None":
        if not (self.catalogues or self._settings.complete):
            return None
        from citeparse.catalogue.matcher import Matcher

        return Matcher(self.catalogues, notify, complete=self._settings.complete, embedded=embedded)


@lru_cache(maxsize=2)
def _unpickled(pickled: bytes) -> Parser:
    """A pool sends the parser again with each task, and starting one takes far longer than a task."""
    parser = Parser.__new__(Parser)
    parser._start(pickle.loads(pickled))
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


def notifier(notify: "Callable[[Message], None] | None") -> Notify:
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
