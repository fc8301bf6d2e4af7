"""What a person can do to an entry. Each gives new items, whose records `dependents` then has resolved."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from citeparse import limits
from citeparse.errors import CiteparseError
from citeparse.formats.variables import text_of, variables_of
from citeparse.lexicon import fold
from citeparse.parsing.batch import BatchParser
from citeparse.parsing.confidence.checks import check
from citeparse.reference import OWN_WORK, Span
from citeparse.web.review.items import Item, changed_variables
from citeparse.web.review.words import Words


def relabel(item: Item, first: int, last: int, tag: str, parser: BatchParser) -> Item:
    """Give the words from `first` to `last`, which count from 0, this tag. That answers a doubt about one."""
    words = Words(item.reference.text)
    labels = words.labels(item.parse.spans)
    if not first <= last < len(labels):
        raise CiteparseError("no-such-words", first=first, last=last)
    if set(labels[first : last + 1]) == {tag}:
        return item
    labels[first : last + 1] = [tag] * (last + 1 - first)
    labelled = words.bare()[first : last + 1]
    doubts = tuple(doubt for doubt in item.parse.doubts if doubt.values.get("word") not in labelled)
    answered = item.with_parse(item.parse._replace(doubts=doubts))
    return _reassessed(_with_spans(answered, words.spans(labels), parser), item)


def edit(item: Item, values: dict[str, Any]) -> Item:
    """Set these variables by hand."""
    present = variables_of(item.reference.record)
    typed = {name: new for name, new in values.items() if new != present.get(name)}
    return _reassessed(item.with_review(edits={**item.review.edits, **typed}), item)


def reset(item: Item, variable: str) -> Item:
    """Let a variable come from the spans again."""
    edits = {name: value for name, value in item.review.edits.items() if name != variable}
    return _reassessed(item.with_review(edits=edits), item)


def link(item: Item, work: Item | None) -> Item:
    """Let a citation in a note repeat this work, or be a work of its own."""
    if work is None:
        return replace(item.with_review(link=OWN_WORK), earlier=None)
    edits = {name: value for name, value in item.review.edits.items() if name == "locator"}
    return replace(item.with_review(link=str(work.id), edits=edits), earlier=None)


def join(first: Item, second: Item, parser: BatchParser) -> Item:
    """The whole is parsed anew, but for a part that was relabelled."""
    text = f"{first.reference.text} {second.reference.text}".strip()
    if len(text) > limits.REFERENCE_CHARACTERS:
        raise CiteparseError("joined-too-long", limit=limits.REFERENCE_CHARACTERS)
    boxes = tuple(dict.fromkeys(first.reference.boxes + second.reference.boxes))
    # Where both parts have a variable, the whole is the first's work.
    more = {name: value for name, value in second.review.edits.items() if name not in variables_of(first.own)}
    joined = _parsed(first, parser, text, boxes=boxes).with_review(edits={**more, **first.review.edits})
    if not (first.relabelled or second.relabelled):
        return joined
    seam, fresh = len(text) - len(second.reference.text), joined.parse.spans
    before = first.parse.spans if first.relabelled else _part(fresh, 0, seam)
    after = second.parse.spans if second.relabelled else _part(fresh, seam, len(text))
    return _with_labels(joined, [*before, *(Span(s + seam, e + seam, label) for s, e, label in after)], parser)


def split(item: Item, word: int, new_id: int, parser: BatchParser) -> list[Item]:
    """Begin a new entry at this word. Each part is parsed anew, unless words of it were relabelled."""
    text, starts = item.reference.text, Words(item.reference.text).starts
    if not 0 < word < len(starts):
        raise CiteparseError("no-word-to-split-at")
    cut = starts[word]
    edits = item.review.edits
    later = {name: value for name, value in edits.items() if _is_of_second_part(item, cut, name, parser)}
    first = _parsed(item, parser, text[:cut].rstrip())
    first = first.with_review(edits={name: value for name, value in edits.items() if name not in later})
    second = _parsed(item, parser, text[cut:], key=None, anchors=(), linked_doi=None).with_review(edits=later)
    second = replace(second, id=new_id, position=item.position + cut)
    if not item.relabelled:
        return [first, second]
    parts, untouched = [], parser([text])[0].spans
    for part, start, end in ((first, 0, cut), (second, cut, len(text))):
        words, spans = Words(part.reference.text), _part(item.parse.spans, start, end)
        relabelled = words.labels(spans) != words.labels(_part(untouched, start, end))
        parts.append(_with_labels(part, spans, parser) if relabelled else part)
    return parts


def _is_of_second_part(item: Item, cut: int, variable: str, parser: BatchParser) -> bool:
    """A typed value goes with the part that prints more of its words, or else with the words that it was typed over."""
    text, value = item.reference.text, item.review.edits[variable]
    if variable == "et-al":
        return all(name in item.review.edits and _is_of_second_part(item, cut, name, parser) for name in value or [""])
    typed = set(fold(text_of(value or "")).split()) if variable != "type" else set()
    before, after = (len(typed.intersection(fold(part).split())) for part in (text[:cut], text[cut:]))
    if before != after:
        return after > before
    parts = ((text[:cut], 0, cut), (text[cut:], cut, len(text)))
    first, second = (parser.builder.build(part, _part(item.parse.spans, start, end)) for part, start, end in parts)
    return variable not in variables_of(first) and variable in variables_of(second)


def _parsed(item: Item, parser: BatchParser, text: str, **changes: Any) -> Item:
    """The item with another text, of which nothing has been decided."""
    plain = replace(item.reference, text=text, italics=(), title_block=None, **changes)
    (parse,) = parser([text])
    reference = replace(plain, spans=parse.spans, record=parse.record, parse=parse, review=None)
    return Item(item.id, item.source, item.position, reference)


def _part(spans: Sequence[Span], start: int, end: int) -> list[Span]:
    return [Span(max(s, start) - start, min(e, end) - start, label) for s, e, label in spans if s < end and e > start]


def _with_labels(item: Item, spans: Sequence[Span], parser: BatchParser) -> Item:
    """The doubts of its new parse are about other labels than these."""
    words = Words(item.reference.text)
    labelled = _with_spans(item, words.spans(words.labels(spans)), parser)
    return labelled.with_parse(labelled.parse._replace(doubts=check(labelled.own), percents=b""))


def _with_spans(item: Item, spans: list[Span], parser: BatchParser) -> Item:
    parse = item.parse._replace(spans=spans, record=parser.builder.build(item.reference.text, spans), failure=None)
    return replace(item.with_parse(parse), relabelled=True, earlier=None)


def _reassessed(item: Item, before: Item) -> Item:
    """A doubt is about a value, so it goes when a person changes that. A correction can raise doubts as well."""
    if not (changed := changed_variables(before.own, item.own)):
        return item
    raised = check(item.own)
    answered = set(check(before.own)) - set(raised)
    kept = [doubt for doubt in item.parse.doubts if doubt.field not in changed and doubt not in answered]
    added = [doubt for doubt in raised if doubt.field in changed]
    return item.with_parse(item.parse._replace(doubts=(*kept, *added), percents=b""))
