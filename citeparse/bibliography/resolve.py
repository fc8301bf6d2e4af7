"""The one pass that turns the parses of a bibliography into its records, for `tag`, `export` and the page alike.

An entry's record depends on its own parse, on what a person has decided about it, and on the entries before it. So
the pass works on a stream, and a second pass over a corrected list carries each correction to all that depend on it.
"""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from citeparse.bibliography.edits import edited
from citeparse.bibliography.ids import Ids
from citeparse.bibliography.inheritance import inherited, inherits
from citeparse.lexicon import Lexicon
from citeparse.reference import DOUBT_FACTOR, Doubt, Parse, Record, Reference, Review

if TYPE_CHECKING:
    from citeparse.bibliography.citations import Citations
    from citeparse.bibliography.cited_works import Meaning

UNLINKED = ("no-work-fits", "several-works-fit", "work-removed")
"""The codes of the doubts about a short form that has no work."""
UNRESOLVED = (*UNLINKED, "nothing-to-repeat")
_NOTHING_TO_REPEAT, _REPEATS_DOUBTFUL = Doubt("nothing-to-repeat"), Doubt("repeats-doubtful")
_UNREVIEWED = Review()


def resolve(references: Iterable[Reference], lexicon: Lexicon, ids: Ids | None = None) -> Iterator[Reference]:
    """Give each reference of one document its record, confidence and doubts. With no `ids`, it keeps its id.

    A reference is finished before the next is asked for. One that was removed still tells what those below it mean.
    """
    return map(Resolver(lexicon, ids), references)


class Resolver:
    """`resolve` a reference at a time: call it with each of one document's, in order."""

    def __init__(self, lexicon: Lexicon, ids: Ids | None) -> None:
        self._lexicon, self._ids = lexicon, ids
        self._previous: Reference | None = None
        self._listed: list[Reference] = []  # until the first note
        self._citations: Citations | None = None

    def __call__(self, reference: Reference) -> Reference:
        review, meaning = reference.review or _UNREVIEWED, None
        if reference.row is not None:
            self._previous = None
        if reference.footnote is not None:
            meaning = self._finish_citation(reference, review)
        elif reference.parse is not None:
            _finish(reference, reference.parse, review, self._previous)
        if self._ids:
            reference.record["id"] = self._ids(reference.record, reference.key)
        if not (review.removed and _is_junk(reference)):
            self._previous = reference
            if self._citations and (meaning or reference.listed):
                self._citations.add(reference, meaning)
            elif reference.listed:
                self._listed.append(reference)
        return reference

    def _finish_citation(self, reference: Reference, review: Review) -> "Meaning | None":
        if self._citations is None:
            self._citations = _citations(self._lexicon, self._listed)
        if reference.parse is None:
            return self._citations.accept(reference)
        previous = self._previous
        parse, meaning = self._citations.explain(reference, reference.parse, review)
        # "Idem" tells the author even where the work is not found.
        _finish(reference, parse, review, None if meaning.doubt and not meaning.form.same_author else previous)
        if (work := meaning.work or meaning.book) and not meaning.doubt:
            by_position = meaning.form.same_work and not review.link
            reference.depends_on = (previous if previous and by_position else work.reference).checksum
            reference.repeats = work.reference.record.get("id") if meaning.work else None
        return meaning


def resolve_records(records: Iterable[Record]) -> list[Record]:
    """The records of a plain list, from those of its spans.

    >>> resolve_records([{"type": "book", "author": [{"family": "Ørsted"}]}])[0]["id"]
    'orsted-1'
    """
    references = (Reference("", parse=Parse([], record, 1.0)) for record in records)
    return [reference.record for reference in resolve(references, Lexicon({}), Ids())]


def _citations(lexicon: Lexicon, listed: Iterable[Reference]) -> "Citations":
    from citeparse.bibliography.citations import Citations  # most runs have no notes

    return Citations(lexicon, listed)


def _finish(reference: Reference, parse: Parse, review: Review, previous: Reference | None) -> None:
    record = parse.record
    if reference.linked_doi and "DOI" not in record:
        record = record | {"DOI": reference.linked_doi}
    record, reference.depends_on, reference.repeats = edited(record, review.edits), None, None
    if inherits(record):
        whole_work = record["custom"]["repeat"]["whole_work"]
        record, found = inherited(record, previous.record if previous else {})
        record = edited(record, review.edits)
        if found and previous:
            reference.depends_on = previous.checksum
            parse = parse.doubted(_REPEATS_DOUBTFUL) if whole_work and previous.doubts else parse
        elif not found and not any(doubt.code in UNLINKED for doubt in parse.doubts):
            parse = parse.doubted(_NOTHING_TO_REPEAT)
    if review.checked:
        parse = Parse(parse.spans, record, 1.0)
    reference.record = {"id": reference.record.get("id"), **record}
    reference.spans, _, reference.confidence, reference.failure, reference.doubts, reference.percents = parse


def _is_junk(reference: Reference) -> bool:
    """Whether it was never a reference, as a running head is not, so that nothing below can have meant it."""
    unknown = any(doubt.code == "too-few-fields" for doubt in reference.doubts)
    return unknown or (reference.footnote is None and reference.record.keys().isdisjoint(("author", "editor")))


def before_resolving(parse: Parse) -> Parse:
    """A parse that was read back from a finished reference, less the doubts that `resolve` gave it."""
    own = tuple(doubt for doubt in parse.doubts if doubt.code not in (*UNRESOLVED, _REPEATS_DOUBTFUL.code))
    if own == parse.doubts:
        return parse
    return parse._replace(confidence=min(round(parse.confidence / DOUBT_FACTOR, 3), 1.0), doubts=own)
