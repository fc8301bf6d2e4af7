"""Parsing the references of a stream of documents in batches, and resolving them in order. Memory stays flat."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby
from typing import TYPE_CHECKING, cast

from citeparse.bibliography.house_style import HouseStyle
from citeparse.bibliography.ids import Ids, Keys
from citeparse.bibliography.resolve import Resolver
from citeparse.document import Document
from citeparse.lexicon import Lexicon
from citeparse.parsing.batch import Text, failed, text_of
from citeparse.processes.pauses import with_pauses
from citeparse.processes.workers import Workers
from citeparse.reference import Parse, Reference

if TYPE_CHECKING:  # a run without a catalogue imports none of its code
    from citeparse.catalogue.matcher import Matcher

BATCH_REFERENCES = 3_000
BATCH_BYTES = 400_000  # in UTF-8, since a Chinese character is a word and needs the memory of one
_BYTES_FOR_A_LINE = 10  # of running text, which takes memory while it waits, but is not parsed

Parsers = Workers[Sequence[Text], list[Parse]]
_Batch = list[Document | Reference]


def parse_documents(
    documents: Iterable[Document],
    parsers: Parsers,
    lexicon: Lexicon,
    *,
    keys: Keys = "place",
    live: bool = False,
    after_batch: Callable[[], None] | None = None,
    matcher: "Matcher | None" = None,
) -> Iterator[Document]:
    """Each document, with a stream of finished references that must be read before the next document is taken.

    The result does not depend on the parsers or on the size of a batch, which may span documents. If the input is
    `live`, as a pipe is, all that came before a pause is answered before more is asked for.
    """
    items, finisher = _flattened(documents), _Finisher(lexicon, Ids(keys))

    def finished() -> Iterator[Document | Reference]:
        for batch, wait in _submitted(_batches(with_pauses(items) if live else items), parsers):
            resolved = finisher.resolved(batch, wait())
            yield from matcher.match(list(resolved)) if matcher else resolved
            if after_batch:
                after_batch()

    return _documents(finished())


class _Finisher:
    """The ordered pass over a run's batches. It keeps what it knows of a document from one batch to the next."""

    def __init__(self, lexicon: Lexicon, ids: Ids) -> None:
        self._lexicon, self._ids = lexicon, ids
        self._style: HouseStyle
        self._resolve: Resolver

    def resolved(self, batch: _Batch, parses: list[Parse]) -> Iterator[Document | Reference]:
        """Both lists are emptied, so that each reference is let go while it is still in the processor's cache."""
        batch.reverse()
        parses.reverse()
        while batch:
            item = batch.pop()
            if isinstance(item, Document):
                self._style, self._resolve = HouseStyle(), Resolver(self._lexicon, self._ids)
                yield item
                continue
            if item.failure:
                item.parse = failed(item.text, item.failure)
            elif not item.record:
                in_list = item.footnote is None and item.row is None
                item.parse = self._style.compare(item.text, parses.pop()) if in_list else parses.pop()
            yield self._resolve(item)


def _documents(items: Iterable[Document | Reference]) -> Iterator[Document]:
    """The reverse of `_flattened`."""
    count = 0

    def number(item: Document | Reference) -> int:
        nonlocal count
        count += isinstance(item, Document)
        return count

    for _, group in groupby(items, number):
        rest = iter(group)
        document = cast(Document, next(rest))
        document.references = cast(Iterator[Reference], rest)
        yield document


def references_of(documents: Iterable[Document]) -> Iterator[Reference]:
    for document in documents:
        yield from document.references


def _flattened(documents: Iterable[Document]) -> Iterator[Document | Reference]:
    """Each document, and then its references."""
    for document in documents:
        references = document.references
        yield document
        for reference in references:
            reference.file = document.file
            yield reference


def _submitted(
    batches: Iterable[_Batch | None], parsers: Parsers
) -> Iterator[tuple[_Batch, Callable[[], list[Parse]]]]:
    under_way: deque[tuple[_Batch, Callable[[], list[Parse]]]] = deque()
    for batch in batches:
        if batch:
            unparsed = (item for item in batch if isinstance(item, Reference) and not (item.failure or item.record))
            under_way.append((batch, parsers.submit(list(map(text_of, unparsed)))))
        while under_way and (batch is None or len(under_way) >= parsers.capacity()):
            yield under_way.popleft()
    yield from under_way


def _batches(items: Iterable[Document | Reference | None]) -> Iterator[_Batch | None]:
    """None among the items is a pause, which ends a batch and is passed on."""
    batch: _Batch = []
    count = size = 0
    for item in items:
        if item is not None:
            batch.append(item)
        if isinstance(item, Reference):
            count, size = count + 1, size + len(item.text.encode(errors="replace"))
            if item.row:
                size += sum(len(cell) for cell in item.row.values() if isinstance(cell, str))
        elif item:
            size += len(item.body) * _BYTES_FOR_A_LINE
        if item is None or count >= BATCH_REFERENCES or size >= BATCH_BYTES:
            yield batch
            batch, count, size = [], 0, 0
        if item is None:
            yield None
    yield batch
