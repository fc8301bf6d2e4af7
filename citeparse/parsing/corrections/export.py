"""From corrected lines to references: changed spans give a new record, and a typed value is never lost.

A line's digest shows what was changed in it. A line that was not changed stays as it is, whichever model or release
made it, unless it took values from one that was. Then it is resolved again, as `tag` would.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import count, groupby
from typing import Any

from citeparse.bibliography.ids import stem_of
from citeparse.bibliography.inheritance import inherits
from citeparse.bibliography.resolve import UNLINKED, UNRESOLVED, before_resolving, resolve
from citeparse.formats.digests import digest_of
from citeparse.formats.variables import variables_of
from citeparse.parsing.batch import failed
from citeparse.parsing.corrections.changes import Change, Correction, correction_of
from citeparse.parsing.corrections.lines import JsonLine
from citeparse.parsing.corrections.renaming import with_typed_ids
from citeparse.records.builder import RecordBuilder
from citeparse.records.pinpoints import as_cited
from citeparse.reference import OWN_WORK, Parse, Record, Reference, Review

Changed = Callable[[int, Change], None]

_NO_EDITS = ("id", "repeat")
_PRINTED_DOI = re.compile(r"10\.\s?\d{4}")


def apply_corrections(lines: Iterable[JsonLine], builder: RecordBuilder, changed: Changed) -> Iterator[Reference]:
    """One reference for each line, in order. `changed` is told the number of each line that was changed, and how."""
    places, documents, before = count(1), 0, Reference("")

    def document_of(line: JsonLine) -> int:
        nonlocal documents, before
        reference = line.reference
        documents += reference.row is not None or reference.file != before.file or reference.line < before.line
        before = reference
        return documents

    for _, document in groupby(with_typed_ids(lines), document_of):
        yield from _CorrectedList(builder, changed).resolved(document, places)


class _CorrectedList:
    """The lines of one document. Entries are known by the checksums that their texts had when they were written."""

    def __init__(self, builder: RecordBuilder, changed: Changed) -> None:
        self._builder, self._tell = builder, changed
        self._changed: set[int | None] = set()  # the entries whose records are no longer those that were written
        self._citable: dict[str | None, Reference] = {}  # by id
        self._above: int | None = None  # the entry of the line before
        self._above_is_new = False  # as after a split
        self._filed: Record = {}  # the record of the line in hand, as the file has it
        self._merged_with: str | None = None  # a `repeats` that `resolve` could not give again

    def resolved(self, lines: Iterable[JsonLine], places: Iterator[int]) -> Iterator[Reference]:
        for reference in resolve(map(self._prepared, lines), self._builder.lexicon):
            record, filed, place = reference.record, self._filed, next(places)
            reference.repeats = reference.repeats or self._merged_with
            if record != filed:
                self._changed.add(self._above)
                id = filed["id"] if reference.cited and "id" in filed else _id_for(record, filed, place)
                reference.record = _in_filed_order(record, filed) | {"id": id}
            yield reference

    def _prepared(self, line: JsonLine) -> Reference:
        """The line's reference, with a `parse` if its record is to be made anew."""
        number, reference, digest = line
        if digest is None and reference.failure:  # what such a line held is known
            parse = failed(reference.text, reference.failure)
            digest = digest_of(Reference(reference.text, parse.spans, parse.record))
        self._filed, now = reference.record, digest_of(reference)
        is_short_form = reference.footnote is not None and reference.repeats in self._citable
        self._merged_with = None if is_short_form else reference.repeats
        if digest:
            correction = correction_of(reference, digest, now)
            work = self._citable.get(reference.repeats) if reference.footnote is not None else None
            self._apply(correction, reference, work)
            change = correction.name(reference, work)
        else:
            change = self._without_digest(reference)
        if change:
            self._tell(number, change)
        self._above, self._above_is_new = (digest or now)["text"], not digest or digest["text"] != now["text"]
        if change and change != "no-digest":
            self._changed.add(self._above)
        if (reference.listed or reference.footnote is not None) and "id" in reference.record:
            self._citable[reference.record["id"]] = reference
        return reference

    def _apply(self, correction: Correction, reference: Reference, work: Reference | None) -> None:
        """Give the reference the `parse` and `review` that `resolve` needs. `work` is the one that a note repeats."""
        reference.depends_on, edits = correction.depends_on, correction.edits
        relinked = correction.repeats_changed and work is not None
        follows_above = self._above_is_new or reference.depends_on == self._above
        link = None
        # Unless it is told its work, `resolve` takes a citation with typed values for a new one.
        if work and (relinked or not follows_above or edits.keys() - {"locator"}):
            link = reference.repeats
        elif correction.renewed and reference.record and reference.repeats is None:
            link = OWN_WORK
        if correction.renewed or relinked or (reference.spans and self._is_stale(reference, follows_above, link)):
            edits = self._parse_again(reference, correction.renewed, has_source=follows_above or bool(link)) | edits
        elif correction.typed:
            reference.confidence, reference.failure, reference.doubts, reference.percents = 1.0, None, (), b""
        if edits or reference.parse:
            reference.review = Review(edits, link, checked=correction.renewed or bool(correction.typed))

    def _parse_again(self, reference: Reference, renewed: bool, *, has_source: bool) -> dict[str, Any]:
        """Give it the parse of its spans. `has_source` says that the entry from which it took values is still there.

        If that entry is gone, those values are returned, to be kept as if they were typed.
        """
        filed, own, kept = reference.record, self._builder.build(reference.text, reference.spans), {}
        if inherits(own):
            if reference.depends_on is not None and not has_source:
                kept = _differences(filed, own, only_more=True)
            elif reference.depends_on is not None and not renewed:
                own = _with_filed_values(own, filed)
        elif reference.footnote is None and not reference.match and not _PRINTED_DOI.search(reference.text):
            reference.linked_doi = filed.get("DOI")  # it came from a link, so no span can give it again
        parse = Parse(reference.spans, own, reference.confidence, None, reference.doubts, reference.percents)
        reference.parse = before_resolving(parse)
        return kept

    def _is_stale(self, reference: Reference, follows_above: bool, link: str | None) -> bool:
        """Whether what it took from another entry, or failed to take, may now be different."""
        if reference.depends_on is None:
            codes = set() if reference.failure else {doubt.code for doubt in reference.doubts}
            if "work-removed" in codes:  # the file lacks that work, so it would be given a wrong one
                return False
            if codes.intersection(UNLINKED):
                return bool(self._changed) or self._above_is_new
            return "nothing-to-repeat" in codes
        in_a_chapter_note = reference.footnote is not None and reference.repeats is None
        within_reach = follows_above or link is not None or in_a_chapter_note
        return self._above_is_new or (within_reach and reference.depends_on in self._changed)

    def _without_digest(self, reference: Reference) -> Change | None:
        """Nothing shows what was changed, so the record is kept, and what its spans do not give counts as typed."""
        if not reference.spans or (reference.record and reference.repeats is not None):
            return None
        own = self._builder.build(reference.text, reference.spans)
        if not reference.record:
            reference.parse, reference.review = Parse(reference.spans, own, 1.0), Review(checked=True)
            return "spans-changed"
        if reference.footnote is not None:
            own = as_cited(reference.text, own, self._builder.lexicon)
        reference.review = Review(edits := _differences(reference.record, own))
        explained = inherits(own) or any(doubt.code in UNRESOLVED for doubt in reference.doubts)
        return "no-digest" if edits and not explained else None


def _differences(record: Record, own: Record, *, only_more: bool = False) -> dict[str, Any]:
    """The edits that turn the record of a line's spans into this one."""
    values, others = variables_of(record), variables_of(own)
    names = values.keys() - others if only_more else values | others
    return {name: values.get(name) for name in names if values.get(name) != others.get(name) and name not in _NO_EDITS}


def _with_filed_values(own: Record, filed: Record) -> Record:
    """A dash stands only for names. The rest stays as it was filed, since a catalogue may have completed it."""
    marker = own["custom"]["repeat"]
    if marker["whole_work"] or "title" not in own:
        return own
    taken = ("id", "custom", marker["variable"])
    return own | {name: value for name, value in filed.items() if name not in taken}


def _in_filed_order(record: Record, filed: Record) -> Record:
    return {"id": None} | {name: record[name] for name in filed if name in record} | record


def _id_for(record: Record, filed: Record, place: int) -> str:
    """The filed id, since it may be cited already. One that only says that no name was found is given the name."""
    if "id" not in filed:
        return f"{stem_of(record)}-{place}"
    nameless = re.fullmatch(r"ref\d*(-\d+)", filed["id"])
    return f"{stem_of(record)}{nameless[1]}" if nameless else str(filed["id"])
