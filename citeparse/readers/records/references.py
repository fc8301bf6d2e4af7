"""From the text of a file of records to its references: one for each entry, in order, with its record and its key."""

from collections.abc import Iterable, Iterator
from importlib import import_module

from citeparse.formats.original import keep_original
from citeparse.formats.variables import ORIGINAL
from citeparse.readers.records.description import describe
from citeparse.readers.records.entry import Broken, Converted
from citeparse.readers.records.kinds import RecordsKind
from citeparse.reference import Doubt, Reference, lowered
from citeparse.text.cleaning import clean

_LONGEST_BROKEN = 100_000  # characters of a broken entry that are kept as its text
_LONGEST_BETWEEN = 10_000_000  # and of what stands between two entries


def read_records(kind: RecordsKind, pieces: Iterable[str], originals: bool = True) -> Iterator[Reference]:
    """The text comes in pieces of any size, with line feeds for line ends. A broken entry has a `failure`.

    With `originals`, each record also keeps its entry, for a writer of the same format.
    """
    held: Reference | None = None  # until it is known whether anything follows the last entry
    between = ""
    for piece in import_module(f"{__package__}.{kind}").read(pieces):  # some need libraries that are slow to import
        if isinstance(piece, str):
            between += piece if originals and len(between) < _LONGEST_BETWEEN else ""
            continue
        if held:
            yield held
        if isinstance(piece, Broken):
            held = Reference(clean(piece.text[:_LONGEST_BROKEN]), line=piece.line, key=piece.key, failure=piece.failure)
            continue
        held = _reference(piece)
        if originals and piece.fields:
            keep_original(held.record, kind, piece.type, piece.fields)
            _keep_between(held, "before", between)
        between = ""
    if held:
        _keep_between(held, "after", between)
        yield held


def _reference(entry: Converted) -> Reference:
    reference = Reference(describe(entry.record), record=entry.record, line=entry.line, key=entry.record.get("id"))
    if entry.cut_short:
        reference.doubts, reference.confidence = (Doubt("entry-cut-short"),), lowered(reference.confidence)
    return reference


def _keep_between(reference: Reference, side: str, text: str) -> None:
    if (text := text.strip()) and (original := reference.record.get("custom", {}).get(ORIGINAL)):
        original[side] = text
