"""Which of a manuscript's citations can be made live, and the account of those that cannot."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from citeparse.bibliography.mentions import find_callouts
from citeparse.bibliography.mentions.callouts import Callout, CitedItem
from citeparse.document import Document
from citeparse.errors import CiteparseError
from citeparse.lexicon import Lexicon
from citeparse.manuscripts.citations import Manuscript, citation_of, fingerprint
from citeparse.manuscripts.corrected import with_corrections
from citeparse.messages import Notice
from citeparse.readers.markup.paragraphs import TracedLine
from citeparse.reference import DOUBTFUL, Reference

_AROUND = 30  # characters before a citation that help to find it


@dataclass
class Conversion:
    """What became of a manuscript. The counts are of citations."""

    entries: list[Reference]
    made_live: int = 0
    live_already: int = 0
    left_typed: int = 0
    database: Path | None = None  # the .bib file that was written beside the copy
    notices: list[Notice] = field(default_factory=list)

    def summary(self) -> Notice:
        if not (self.made_live or self.left_typed):
            return Notice("convert-all-live", already=self.live_already)
        code = "convert-summary-beside" if self.live_already else "convert-summary"
        return Notice(code, live=self.made_live, typed=self.made_live + self.left_typed, already=self.live_already)


def convert(
    manuscript: Manuscript, document: Document, lexicon: Lexicon, corrected: Sequence[Reference] | None = None
) -> Conversion:
    """Rewrite the manuscript, which was parsed as `document` with its body."""
    read = list(document.references)
    references = [each for each in read if not (each.review and each.review.removed)]
    entries = [reference for reference in references if reference.footnote is None]
    if not entries:
        raise CiteparseError("convert-no-list")
    conversion = Conversion(entries)
    if corrected is not None:
        conversion.entries = entries = with_corrections(entries, corrected, conversion.notices.append)
    _share_keys(entries)
    document.references = [*entries, *(reference for reference in references if reference.footnote is not None)]
    callouts = [callout for callout in find_callouts(document, lexicon) if callout.style != "note"]
    manuscript.note_live([callout for callout in callouts if callout.style == "key"])

    live = _make_live(manuscript, callouts, conversion)
    if not live:
        raise CiteparseError("convert-no-citations", entries=len(entries))
    runs = _list_lines(document, read, manuscript.lines)
    runs = _without_uncited_runs(runs, {entry.position for entry in entries if id(entry) in live}, conversion)
    uncited = [entry for entry in conversion.entries if id(entry) not in live]
    conversion.notices += manuscript.replace_list(runs, uncited)
    for entry in conversion.entries:
        if manuscript.has_record(entry) and (entry.doubts or entry.failure or entry.confidence < DOUBTFUL):
            conversion.notices.append(Notice("convert-doubtful", text=entry.text))
    return conversion


def _share_keys(entries: Sequence[Reference]) -> None:
    """A work in the lists of several chapters has one key, or the bibliography would print it each time."""
    keys: dict[str, str] = {}
    for entry in entries:
        if "title" in entry.record and not entry.key:  # an author's own key may be cited elsewhere
            key = keys.setdefault(fingerprint(entry.record), entry.record["id"])
            entry.record = entry.record | {"id": key}


def _make_live(manuscript: Manuscript, callouts: list[Callout], conversion: Conversion) -> set[int]:
    """The `id()` of each entry that a live citation now cites."""
    live: set[int] = set()
    notices: list[Notice] = []
    for callout in sorted(callouts, key=lambda each: (each.parts[0].line.number, each.parts[0].start), reverse=True):
        if callout.style == "key":
            conversion.live_already += 1
        else:
            notices[:0] = [_unlinked(item, callout) for item in callout.items if not item.entry]
            citation = citation_of(callout)
            if not citation or not _is_replaceable(callout, manuscript.lines) or not manuscript.make_live(citation):
                conversion.left_typed += 1
                if citation:
                    notices.insert(0, Notice("convert-not-placed", marker=callout.marker, after=_words_before(callout)))
                continue
            conversion.made_live += 1
        live |= {id(item.entry) for item in callout.items if item.entry}
    conversion.notices += notices
    return live


def _is_replaceable(callout: Callout, lines: Mapping[int, TracedLine]) -> bool:
    """Restyling replaces all that a citation covers, so it must not cover the call of a note."""
    return all(
        line.number in lines
        and lines[line.number].line.text == line.text
        and not any(start < link.start == link.end < end for link in line.links)
        for line, start, end in callout.parts
    )


def _unlinked(item: CitedItem, callout: Callout) -> Notice:
    values = {"label": item.label, "after": _words_before(callout)}
    if item.candidates:
        return Notice("convert-ambiguous", count=len(item.candidates), **values)
    return (
        Notice("convert-nearly", likely=item.likely.text, **values)
        if item.likely
        else Notice("convert-unlisted", **values)
    )


def _words_before(callout: Callout) -> str:
    line, start, _ = callout.parts[0]
    before = line.text[max(start - _AROUND, 0) : start]
    return (before.partition(" ")[2] if start > _AROUND else before).strip()


def _list_lines(document: Document, read: list[Reference], lines: Mapping[int, TracedLine]) -> list[list[TracedLine]]:
    """The lines of the entries, in runs with no other text between them. An entry that a person removed is text."""
    body = {line.number for line in document.body}
    listed = [each for each in read if each.footnote is None]
    opens_entry = {each.position: False for each in listed}
    opens_entry |= {each.position: True for each in listed if not (each.review and each.review.removed)}
    runs: list[list[TracedLine]] = [[]]
    in_entry = False
    for number, traced in lines.items():
        in_entry = opens_entry.get(number, in_entry) and number not in body and traced.line.role != "note"
        if in_entry:
            runs[-1].append(traced)
        elif runs[-1]:
            runs.append([])
    return list(filter(None, runs))


def _without_uncited_runs(
    runs: list[list[TracedLine]], cited: set[int | None], conversion: Conversion
) -> list[list[TracedLine]]:
    """A run of which nothing is cited is further reading, or a quotation that was taken for an entry. It stays text."""
    kept = []
    for run in runs:
        if any(traced.line.number in cited or traced.line.role == "reference" for traced in run):
            kept.append(run)
            continue
        numbers = {traced.line.number for traced in run}
        conversion.entries = [entry for entry in conversion.entries if entry.position not in numbers]
        conversion.notices.append(Notice("convert-not-the-list", count=len(run), text=run[0].line.text))
    return kept
