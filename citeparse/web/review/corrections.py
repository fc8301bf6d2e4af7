"""What a person can do to an entry. Each gives new items, whose records `lists` then completes."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from citeparse import limits
from citeparse.errors import CiteparseError
from citeparse.formats.variables import variables_of
from citeparse.lexicon import Lexicon
from citeparse.parsing.batch import BatchParser
from citeparse.parsing.confidence.checks import check
from citeparse.reading.document import Entry
from citeparse.records.short_forms import read_form
from citeparse.reference import Span
from citeparse.web.review.items import Analysis, Item, Link
from citeparse.web.review.lists import UNLINKED
from citeparse.web.review.words import Words


def relabel(item: Item, first: int, last: int, tag: str, parser: BatchParser) -> Item:
    """Give the words from `first` to `last`, which count from 0, this tag. That answers a doubt about one."""
    words = Words(item.entry.text)
    labels = words.labels(item.analysis.spans)
    if not first <= last < len(labels):
        raise CiteparseError(f"the entry has no words {first} to {last}")
    if set(labels[first : last + 1]) == {tag}:
        return item
    labels[first : last + 1] = [tag] * (last + 1 - first)
    quoted = tuple(f"“{word}”" for word in words.bare()[first : last + 1])
    doubts = tuple(doubt for doubt in item.analysis.doubts if not doubt.reason.startswith(quoted))
    return _with_spans(item.with_analysis(doubts=doubts), words.spans(labels), parser)


def edit(item: Item, values: dict[str, Any]) -> Item:
    """Set these variables by hand."""
    present = variables_of(item.analysis.record)
    return replace(item, edits=item.edits | {name: new for name, new in values.items() if new != present.get(name)})


def reset(item: Item, variable: str) -> Item:
    """Let a variable come from the spans again."""
    return replace(item, edits={name: value for name, value in item.edits.items() if name != variable})


def link(item: Item, work: Item | None, lexicon: Lexicon) -> Item:
    """Let a citation in a note repeat this work, or be a work of its own."""
    found, own = item.analysis, item.analysis.own
    if work:
        locator = found.link.locator if found.link and found.link.work else read_form(item.entry.text, lexicon).locator
        edits = {name: value for name, value in item.edits.items() if name == "locator"}
        return replace(item.with_analysis(link=Link(work.id, locator)), edits=edits, linked=True, earlier=None)
    points_back = "repeat" in own.get("custom", ()) and "title" not in own
    doubts = tuple(doubt for doubt in found.doubts if doubt not in UNLINKED)
    return replace(
        item.with_analysis(link=Link(None) if points_back else None, doubts=doubts), linked=True, earlier=None
    )


def join(first: Item, second: Item, parser: BatchParser) -> Item:
    """The whole is parsed anew, but for a part that was relabelled."""
    text = f"{first.entry.text} {second.entry.text}".strip()
    if len(text) > limits.REFERENCE_CHARACTERS:
        raise CiteparseError(f"together they are longer than {limits.REFERENCE_CHARACTERS:,} characters")
    place = first.entry.place._replace(boxes=tuple(dict.fromkeys(first.entry.place.boxes + second.entry.place.boxes)))
    joined = _parsed(first, first.entry._replace(text=text, place=place), parser)
    joined = replace(joined, edits=second.edits | first.edits)
    if not (first.relabelled or second.relabelled):
        return joined
    seam, fresh = len(text) - len(second.entry.text), joined.analysis.spans
    before = first.analysis.spans if first.relabelled else _part(fresh, 0, seam)
    after = second.analysis.spans if second.relabelled else _part(fresh, seam, len(text))
    return _with_labels(joined, [*before, *(Span(s + seam, e + seam, label) for s, e, label in after)], parser)


def split(item: Item, word: int, new_id: int, parser: BatchParser) -> list[Item]:
    """Begin a new entry at this word. Each part is parsed anew, unless words of it were relabelled."""
    text, starts = item.entry.text, Words(item.entry.text).starts
    if not 0 < word < len(starts):
        raise CiteparseError("select the word with which the second reference begins")
    cut = starts[word]
    first = _parsed(item, item.entry._replace(text=text[:cut].rstrip()), parser)
    second = _parsed(item, item.entry._replace(text=text[cut:], key=None), parser)
    second = replace(second, id=new_id, position=item.position + cut, edits={})
    if not item.relabelled:
        return [first, second]
    parts, untouched = [], parser([text])[0].spans
    for part, start, end in ((first, 0, cut), (second, cut, len(text))):
        words, spans = Words(part.entry.text), _part(item.analysis.spans, start, end)
        relabelled = words.labels(spans) != words.labels(_part(untouched, start, end))
        parts.append(_with_labels(part, spans, parser) if relabelled else part)
    return parts


def _parsed(item: Item, entry: Entry, parser: BatchParser) -> Item:
    entry, analysis = entry._replace(title_block=None), Analysis.of(parser([entry.text])[0])
    return replace(item, entry=entry, analysis=analysis, relabelled=False, linked=False, checked=False, earlier=None)


def _part(spans: Sequence[Span], start: int, end: int) -> list[Span]:
    return [Span(max(s, start) - start, min(e, end) - start, label) for s, e, label in spans if s < end and e > start]


def _with_labels(item: Item, spans: Sequence[Span], parser: BatchParser) -> Item:
    """The doubts of its new parse are about other labels than these."""
    words = Words(item.entry.text)
    labelled = _with_spans(item, words.spans(words.labels(spans)), parser)
    return labelled.with_analysis(doubts=check(labelled.edited(labelled.analysis.own)), percents=b"")


def _with_spans(item: Item, spans: list[Span], parser: BatchParser) -> Item:
    own = parser.builder.build(item.entry.text, spans)
    return replace(item.with_analysis(spans=spans, own=own, error=None), relabelled=True, earlier=None)
