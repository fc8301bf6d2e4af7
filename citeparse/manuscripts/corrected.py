"""Putting the references that a person has corrected in place of a manuscript's own."""

from collections.abc import Sequence
from dataclasses import replace

from citeparse.bibliography.identity.folding import squash
from citeparse.bibliography.ids import with_ids
from citeparse.document import Notify
from citeparse.errors import CiteparseError
from citeparse.messages import Notice
from citeparse.reference import Reference

_SHORTEST_PART = 20  # letters and digits, of an entry that was split or joined


def with_corrections(entries: Sequence[Reference], corrected: Sequence[Reference], notify: Notify) -> list[Reference]:
    """They are paired by their texts, so that the corrections still serve after the list has been changed."""
    texts = [(squash(each.text), each) for each in corrected if each.footnote is None]
    paired: list[Reference] = []
    used: set[int] = set()
    for entry in entries:
        found = _counterparts(entry, texts)
        if not found:
            notify(Notice("convert-not-corrected", text=entry.text))
        was_joined = len(found) == 1 and len(found[0].text) > len(entry.text) and id(found[0]) in used
        if not was_joined:
            paired += [_in_place_of(entry, each) for each in found] or [entry]
        used.update(map(id, found))
    if not used:
        raise CiteparseError("convert-other-records")
    return list(with_ids(paired, None))


def _in_place_of(entry: Reference, corrected: Reference) -> Reference:
    """A corrected reference knows nothing of its document, so the entry gives it all by which it is cited."""
    return replace(
        corrected, position=entry.position, anchors=entry.anchors, listed=entry.listed, key=entry.key, parse=entry.parse
    )


def _counterparts(entry: Reference, texts: list[tuple[str, Reference]]) -> list[Reference]:
    """The one with the same text; else its parts, or the one that it is part of; else the one with its id."""
    own = squash(entry.text)
    if same := [each for text, each in texts if text == own]:
        # A project may hold several drafts of the manuscript. A checked entry has the highest confidence.
        return [max(reversed(same), key=lambda each: each.confidence)]
    if len(own) >= _SHORTEST_PART:
        if parts := {text: each for text, each in texts if len(text) >= _SHORTEST_PART and text in own}:
            return list(parts.values())
        if whole := [each for text, each in texts if own in text]:
            return whole[:1]
    return [each for _, each in texts if each.record.get("id") == entry.record["id"]][:1]
