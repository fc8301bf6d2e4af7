"""The Python interface to tagging."""

import io
import os
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import get_args

from citeparse.bundled import Location, find_model
from citeparse.errors import CiteparseError
from citeparse.labelled.spans import check_spans
from citeparse.network.model_file import read_model
from citeparse.network.tagger import Inference
from citeparse.parsing.batch import BatchParser
from citeparse.parsing.pipeline import parse_entries
from citeparse.processes.workers import in_turn
from citeparse.reading.document import Entry, Opening
from citeparse.reading.folders import list_files
from citeparse.reading.notes import read_notes_model
from citeparse.reading.readers import reading_children
from citeparse.reading.references import Reading, Split, Upload, ignore, raise_error
from citeparse.reading.strings import entry_of
from citeparse.records.sequence import Bibliography
from citeparse.reference import Reference, Span


class Parser:
    """Parses references with a model, given by its path or its bundled name. Threads may share a parser.

    `notes_model` cuts footnotes into citations, in place of the bundled one.

    >>> Parser().parse("Okafor, N. (2019). Tidal clocks. Marine Notes, 12(3), 45-67.").record["title"]
    'Tidal clocks'
    """

    def __init__(
        self, model: Location = "general", *, inference: Inference = "infnet", notes_model: Location | None = None
    ) -> None:
        self._notes_model = None if notes_model is None else read_notes_model(notes_model)
        self._model = read_model(find_model(model))
        self._batch_parser = BatchParser(self._model, inference)
        self._parsers = in_turn(self._batch_parser)
        self._readers = in_turn(reading_children(self._model.lexicon))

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
        apart: Iterator[Entry | Opening] = chain.from_iterable((Opening(None), entry) for entry in entries)
        return parse_entries(entries if related else apart, self._parsers)

    def parse_text(
        self, text: str, *, split: Split = "auto", notify: Callable[[str], None] | None = None
    ) -> Iterator[Reference]:
        """Parse a pasted list, however it is laid out. `notify` is told what was joined or passed over."""
        reading = Reading(self._model.lexicon, self._readers, _checked(split), notes_model=self._notes_model)
        lines = io.StringIO(text, newline=None).read()
        return parse_entries(reading.text_entries([lines], notify or ignore), self._parsers, None, self._model.lexicon)

    def parse_file(
        self,
        path: Location,
        data: bytes | None = None,
        *,
        split: Split = "auto",
        column: str | None = None,
        encoding: str = "utf-8",
        notify: Callable[[str], None] | None = None,
        on_error: Callable[[CiteparseError], None] | None = None,
    ) -> Iterator[Reference]:
        """Parse a text file, a document, a table or a folder of them, lazily, as `citeparse tag` does.

        With `data`, those are the file's bytes, and `path` only names it. A file that cannot be read raises
        `CiteparseError`, unless `on_error` takes the error: then the other files go on.
        """
        notify, name = notify or ignore, os.fspath(path)
        reading = Reading(
            self._model.lexicon,
            self._readers,
            split=_checked(split),
            column=column,
            encoding=encoding,
            notify=notify,
            on_error=on_error or raise_error,
            notes_model=self._notes_model,
        )
        sources = list_files([name], notify) if data is None else [Upload(name, data)]
        return parse_entries(reading.entries(sources), self._parsers, None, self._model.lexicon)

    def from_spans(self, text: str, spans: Iterable[tuple[int, int, str]]) -> Reference:
        """The reference whose fields are these, each a start, an end and one of the model's tags."""
        fields = sorted(Span(*span) for span in spans)
        check_spans(text, fields, [tag.name for tag in self._model.tags])
        return Reference(text, fields, Bibliography().add(self._batch_parser.builder.build(text, fields)), 1.0, 1)


def _checked(split: Split) -> Split:
    if split not in get_args(Split):
        raise CiteparseError(f"there is no split {split!r}; use one of: {', '.join(get_args(Split))}")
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
