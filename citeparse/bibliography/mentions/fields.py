"""Citations that the document itself declares: by a command or a field, by a link to an entry, or by a note."""

import re
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator
from dataclasses import replace

from rapidfuzz import process
from rapidfuzz.distance import OSA

from citeparse.bibliography.identity.folding import squash
from citeparse.bibliography.mentions.callouts import CitedItem, Marker, Style
from citeparse.bibliography.mentions.cues import YEAR
from citeparse.bibliography.mentions.running_text import RunningText
from citeparse.bibliography.mentions.targets import Targets, label_key, label_of
from citeparse.document import Document, Line
from citeparse.reference import Record, Reference

_KEY_LETTERS_OFF = 2


def keyed_markers(text: RunningText, targets: Targets, document: Document) -> Iterator[Marker]:
    """Those of `\\cite{voss19}`, of `[@voss19]`, and of the fields of a reference manager."""
    by_key = {entry.key: entry for entry in targets.entries if entry.key}
    embedded = {str(record.get("id")): record for record in document.records}
    printed = [(squash(entry.text), entry) for entry in targets.entries] if embedded else []
    items: dict[str, CitedItem] = {}
    for link in text.links:
        for key in link.keys:
            if key in items:
                continue
            if key in by_key:
                items[key] = CitedItem(key, (by_key[key],))
            elif key in embedded:
                items[key] = CitedItem(embedded[key].get("title", key), _entries_of(embedded[key], printed))
            else:
                near = process.extractOne(key, by_key.keys(), scorer=OSA.distance, score_cutoff=_KEY_LETTERS_OFF)
                items[key] = CitedItem(key, likely=by_key[near[0]] if near else None)
        if link.keys:
            yield Marker(link.start, link.end, "key", [items[key] for key in link.keys])


def _entries_of(record: Record, printed: list[tuple[str, Reference]]) -> tuple[Reference, ...]:
    """The list was printed from the embedded records, so an entry holds its record's title letter for letter."""
    title = squash(record.get("title", ""))
    printing = [entry for text, entry in printed if title and title in text]
    exact = [entry for entry in printing if squash(entry.record.get("title", "")) == title]
    return tuple(exact or printing)


def linked_markers(text: RunningText, targets: Targets) -> Iterator[Marker]:
    """Each link to an entry. A PDF's links only come near their entries, so their words must agree as well."""
    for link in text.links:
        if not (entry := targets.reached_by(link)):
            continue
        words, label = text.text[link.start : link.end], label_of(entry)
        by_label = label is not None and label_key(words) == label_key(label)
        year = re.search(YEAR, words)
        if (squash(words) and not link.place) or by_label or (year and year[0] in entry.text):
            style: Style = "author-year" if year or not label else "number" if label.isdecimal() else "label"
            yield Marker(link.start, link.end, style, [CitedItem(words, (entry,))], bare=True)


def note_markers(text: RunningText, document: Document) -> Iterator[Marker]:
    """The mark in the text of each note that cites a work. Its items are the note's own citations."""
    citing: dict[str, list[Reference]] = defaultdict(list)
    for reference in document.references:
        if reference.footnote is not None:
            citing[reference.footnote].append(reference)
    calls = _note_calls(text, citing) if citing else {}
    # Where no call can be seen, as in plain text, the note's own first word stands in.
    openings = defaultdict(list)
    for line, start in text.notes:
        openings[line.mark].append((start, start + len(line.text.partition(" ")[0]), line))
    for mark, references in citing.items():
        cited: dict[tuple[int, int], list[CitedItem]] = defaultdict(list)
        for reference in references:
            # Notes may be numbered anew on each page or in each chapter, and each stands after its call.
            places = calls.get(mark) or openings[mark]
            earlier = [place for place in places if place[2].number <= reference.position]
            if found := earlier[-1:] or places[:1]:
                cited[found[0][:2]].append(CitedItem(mark, (reference,)))
        yield from (Marker(*stretch, "note", items, bare=True) for stretch, items in cited.items())


def _note_calls(text: RunningText, marks: Container[str]) -> dict[str | None, list[tuple[int, int, Line]]]:
    """By their marks, the places where the text refers to its notes: by a raised mark, or by a link."""
    calls: dict[str | None, list[tuple[int, int, Line]]] = defaultdict(list)
    for start, end in text.raised:
        mark, line = text.text[start:end].strip(" ()[].,"), text.line_at(start)
        if mark in marks and line.role != "note" and text.before(start, 3).strip():
            calls[mark].append((start, end, line))
    anchored = {f"#{anchor}": line.mark for line, _ in text.notes for anchor in line.anchors}
    for link in text.links:
        if link.start == link.end > 0 and link.address in anchored:  # markup prints no mark, so a character stands in
            calls[anchored[link.address]].append((link.start - 1, link.end, text.line_at(link.start - 1)))
    return calls


def with_listed_works(notes: Iterable[Marker], targets: Targets) -> list[Marker]:
    """The markers of notes, each also citing the entries of the list whose works its citations repeat."""
    listed = {entry.record.get("id"): entry for entry in targets.entries}
    markers = []
    for marker in notes:
        repeated = [item.entry.repeats for item in marker.items if item.entry and item.entry.repeats]
        works = [CitedItem(marker.items[0].label, (listed[each],)) for each in repeated if each in listed]
        markers.append(replace(marker, items=[*marker.items, *works]))
    return markers
