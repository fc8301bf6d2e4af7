"""Reading a file that must hold records, such as a library or a catalogue."""

from collections.abc import Callable, Iterator
from itertools import chain
from pathlib import Path

from citeparse.errors import CiteparseError
from citeparse.readers.records.kinds import records_kind
from citeparse.readers.records.references import read_records
from citeparse.reading.files import decode, naming, read_bytes
from citeparse.reference import Reference


def read_record_file(path: Path | str, advance: Callable[[int], None] | None = None) -> Iterator[Reference]:
    """The entries of a file in UTF-8, gzipped or not. Any JSON is taken for CSL, or for our own JSONL."""
    with naming(path):
        pieces = decode(read_bytes(path, advance), None)
        head = next(pieces, "")
        kind = records_kind(Path(str(path).lower().removesuffix(".gz")).suffix, head)
        if not kind and not "".join(head[:100].split()).startswith(('{"', "[{", "[]")):
            raise CiteparseError("not-records")
        yield from read_records(kind or "csl", chain([head], pieces), originals=False)
