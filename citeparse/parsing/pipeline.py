"""Cutting a stream of entries into batches, and finishing their parses in order. Memory does not grow with it."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence

from citeparse.lexicon import Lexicon
from citeparse.parsing.batch import Parse, failure
from citeparse.parsing.confidence.lists import ListChecks
from citeparse.parsing.ids import AuthorKeys
from citeparse.parsing.outlines import Outlined
from citeparse.processes.workers import Workers
from citeparse.reading.document import Entry, Opening
from citeparse.records.sequence import Bibliography
from citeparse.reference import Reference

BATCH_REFERENCES = 3_000
BATCH_BYTES = 400_000  # in UTF-8, since a Chinese character is a word and needs the memory of one

Parsers = Workers[Sequence[str | Outlined], list[Parse]]
_Batch = list[Entry | Opening]


def parse_entries(
    entries: Iterable[Entry | Opening | None],
    parsers: Parsers,
    after_batch: Callable[[], None] | None = None,
    lexicon: Lexicon | None = None,
) -> Iterator[Reference]:
    """One reference for each entry, in order. The result does not depend on the parsers or on the size of a batch.

    None in the stream says that the input has paused: all that came before is answered before more is asked for.
    The lexicon, by default the bundled one, is for reading the short forms of footnotes.
    """
    bibliography, checks, keys, file = Bibliography(), ListChecks(), AuthorKeys(), None
    citations = None
    for batch, wait in _submitted(_batches(entries), parsers):
        parses = wait()
        parses.reverse()  # each is let go once it is written, while it is still in the processor's cache
        for entry in batch:
            if isinstance(entry, Opening):
                file, citations = entry.file, None
                bibliography.begin()
                checks.begin()
                continue
            if entry.row is not None:
                bibliography.begin()
                checks.begin()
            text, place = entry.text, entry.place
            parse = failure(text, entry.error) if entry.error else parses.pop()
            meaning, repeats, more = None, None, []
            if entry.citable or place.footnote is not None:
                from citeparse.parsing.citations import Citations  # most runs have no notes

                citations = citations or Citations(lexicon or Lexicon({}))
                if place.footnote is not None:
                    parse, meaning = citations.explained(text, parse, place.footnote)
                    repeats = meaning.work.reference.record["id"] if meaning.work else None
                    if meaning.doubt:
                        more.append(meaning.doubt)
                        bibliography.begin()  # or its "ibid." would take the entry before
            record = bibliography.add(parse.record)
            confidence, doubts = checks.add(text, parse, record, more, styled=meaning is None)
            record["id"] = keys.id_for(record["id"], entry.key)
            reference = Reference(
                text, parse.spans, record, confidence, place.line, parse.error, file, place.page, place.footnote,
                entry.row, doubts, entry.key, parse.percents, repeats,
            )  # fmt: skip
            if citations:
                citations.add(reference, meaning)
            yield reference
        if after_batch:
            after_batch()


def _submitted(
    batches: Iterable[_Batch | None], parsers: Parsers
) -> Iterator[tuple[_Batch, Callable[[], list[Parse]]]]:
    under_way: deque[tuple[_Batch, Callable[[], list[Parse]]]] = deque()
    for batch in batches:
        if batch:
            texts = [
                Outlined(entry.text, *entry.title_block) if entry.title_block else entry.text
                for entry in batch
                if isinstance(entry, Entry) and not entry.error
            ]
            under_way.append((batch, parsers.submit(texts)))
        while under_way and (batch is None or len(under_way) >= parsers.capacity()):
            yield under_way.popleft()
    yield from under_way


def _batches(entries: Iterable[Entry | Opening | None]) -> Iterator[_Batch | None]:
    batch: _Batch = []
    count = size = 0
    for entry in entries:
        if entry is not None:
            batch.append(entry)
        if isinstance(entry, Entry):
            count, size = count + 1, size + len(entry.text.encode(errors="replace"))
            if entry.row:
                size += sum(len(cell) for cell in entry.row.values() if isinstance(cell, str))
        if entry is None or count >= BATCH_REFERENCES or size >= BATCH_BYTES:
            yield batch
            batch, count, size = [], 0, 0
        if entry is None:
            yield None
    yield batch
