"""What a person has changed in a line of JSONL, by the checksums that were written with it."""

from typing import Any, Literal, NamedTuple

from citeparse.bibliography.fuller import OF_A_CITATION
from citeparse.formats.digests import Digest, changed_values
from citeparse.formats.variables import variables_of
from citeparse.reference import Reference

Change = Literal[
    "spans-changed", "record-edited", "both-changed", "text-changed", "repeats-changed", "repeat-edited", "no-digest"
]
"""The code of the notice that tells of it."""


class Correction(NamedTuple):
    typed: dict[str, Any]  # the values that were typed since the line was written
    edits: dict[str, Any]  # those, and the ones that were typed before
    renewed: bool  # the record is to be made from the spans, since they were changed or it was removed
    text_changed: bool
    repeats_changed: bool
    depends_on: int | None  # the checksum of the entry from which it took values, unless it was parted from that

    def name(self, reference: Reference, work: Reference | None) -> Change | None:
        """`work` is the entry that the reference repeats, if the file has it."""
        if reference.repeats is not None and _says_more(self.typed, work):
            return "repeat-edited"
        if self.renewed:
            return "both-changed" if self.typed else "spans-changed"
        if self.text_changed:
            return "text-changed"
        if self.typed:
            return "record-edited"
        return "repeats-changed" if self.repeats_changed else None


def correction_of(reference: Reference, written: Digest, now: Digest) -> Correction:
    record = reference.record
    typed = changed_values(record, written) if record else {}
    typed_before = {name: variables_of(record).get(name) for name in written.get("typed", ()) if record}
    text_changed, spans_changed, repeats_changed = (
        written.get(key) != now.get(key) for key in ("text", "spans", "repeats")
    )
    renewed = not record or (bool(reference.spans) and (text_changed or spans_changed))
    depends_on = None if repeats_changed and reference.repeats is None else written.get("from")
    return Correction(typed, typed_before | typed, renewed, text_changed, repeats_changed, depends_on)


def _says_more(typed: dict[str, Any], work: Reference | None) -> bool:
    """Whether a repeat was given values that its work may lack, and that a list of works would so leave out."""
    known = variables_of(work.record) if work else {}
    return any(value != known.get(name) for name, value in typed.items() if name not in OF_A_CITATION)
