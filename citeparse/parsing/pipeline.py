"""Cutting a stream of entries into batches, and finishing their parses in order. Memory does not grow with it."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from citeparse.parsing.batch import BatchParser, Parse, failure
from citeparse.reading.document import Entry
from citeparse.records.sequence import Bibliography
from citeparse.reference import Reference

BATCH_REFERENCES = 1_500
BATCH_CHARACTERS = 300_000

Pending = Callable[[], list[Parse]]
"""Waits for a batch's parses."""


class Workers(NamedTuple):
    """Where batches are parsed: how to hand one over, and how many may be under way at the moment."""

    submit: Callable[[list[str]], Pending]
    capacity: Callable[[], int]


def in_this_process(parser: BatchParser) -> Workers:
    """Parse each batch when it is waited for."""
    return Workers(lambda texts: lambda: parser(texts), lambda: 1)


def parse_entries(entries: Iterable[Entry], workers: Workers) -> Iterator[Reference]:
    """One reference for each entry, in order. The result does not depend on the workers or on the size of a batch."""
    bibliography = Bibliography()
    for batch, pending in _submitted(_batches(entries), workers):
        parses = iter(pending())
        for text, place, refusal, _, _ in batch:
            spans, record, confidence, error = failure(text, refusal) if refusal else next(parses)
            yield Reference(text, spans, bibliography.add(record), confidence, place.line, error)


def _submitted(batches: Iterable[list[Entry]], workers: Workers) -> Iterator[tuple[list[Entry], Pending]]:
    under_way: deque[tuple[list[Entry], Pending]] = deque()
    for batch in batches:
        under_way.append((batch, workers.submit([entry.text for entry in batch if not entry.error])))
        while len(under_way) >= workers.capacity():
            yield under_way.popleft()
    yield from under_way


def _batches(entries: Iterable[Entry]) -> Iterator[list[Entry]]:
    batch, characters = [], 0
    for entry in entries:
        batch.append(entry)
        characters += len(entry.text)
        if len(batch) >= BATCH_REFERENCES or characters >= BATCH_CHARACTERS:
            yield batch
            batch, characters = [], 0
    if batch:
        yield batch
