"""Finding each citation in a document's text, and the entries that it cites.

running_text   the body as one string, with its sentences
numbers        markers by number or label; author_year and author_page: those by names
style          which of these forms the document cites in
fields         what the document itself declares: commands, fields, links and notes
"""

from bisect import bisect_left
from collections.abc import Iterable, Iterator

from citeparse.bibliography.mentions.callouts import Callout, Marker, coverage
from citeparse.bibliography.mentions.cues import cues_of
from citeparse.bibliography.mentions.fields import keyed_markers, linked_markers, note_markers, with_listed_works
from citeparse.bibliography.mentions.running_text import RunningText
from citeparse.bibliography.mentions.style import typed_markers
from citeparse.bibliography.mentions.targets import Targets
from citeparse.document import Document
from citeparse.lexicon import Lexicon
from citeparse.reference import Mention


def with_mentions(documents: Iterable[Document], lexicon: Lexicon) -> Iterator[Document]:
    """Each resolved document, with the `mentions` of its references. One with no text still streams, and has none."""
    for document in documents:
        if document.body:
            document.references = list(document.references)
            add_mentions(document, find_callouts(document, lexicon))
        yield document


def add_mentions(document: Document, callouts: Iterable[Callout]) -> None:
    mentions: dict[int, list[Mention]] = {id(reference): [] for reference in document.references}
    for callout in callouts:
        for entry in {id(item.entry) for item in callout.items if item.entry}:
            mentions[entry].append(callout.mention)
    for reference in document.references:
        reference.mentions = tuple(mentions[id(reference)])


def find_callouts(document: Document, lexicon: Lexicon) -> list[Callout]:
    """The citations of the body, in order. The document's references must be resolved, and held in a list."""
    text, targets = RunningText(document.body, lexicon), Targets(document)
    typed = typed_markers(text, targets, cues_of(lexicon)) if targets.entries else []
    keyed, notes = list(keyed_markers(text, targets, document)), list(note_markers(text, document))
    by_notes = with_listed_works(notes, targets)
    if (in_notes := coverage(by_notes) - coverage(notes)) and len(in_notes) >= len(coverage([*typed, *keyed])):
        notes, typed = by_notes, [each for each in typed if each.style == "author-year" and coverage([each]) - in_notes]
    # A field whose works were not all found is read by what it prints, if that is a citation.
    fields = _apart(marker for marker in keyed if all(item.entry for item in marker.items))
    for marker in typed:
        if _overlaps(marker, keyed):
            marker.style = "key"
    markers = [*_apart(fields, typed, keyed, linked_markers(text, targets)), *notes]
    return sorted((_callout(marker, text) for marker in markers), key=lambda callout: callout.parts[0].line.number)


def _apart(*groups: Iterable[Marker]) -> list[Marker]:
    """The markers in order, less each that overlaps one which was given before it."""
    kept: list[Marker] = []
    for marker in (marker for group in groups for marker in group):
        if marker.start < marker.end and not _overlaps(marker, kept):
            kept.insert(bisect_left(kept, marker.start, key=lambda each: each.start), marker)
    return kept


def _overlaps(marker: Marker, ordered: list[Marker]) -> bool:
    before_its_end = bisect_left(ordered, marker.end, key=lambda each: each.start)
    return before_its_end > 0 and ordered[before_its_end - 1].end > marker.start


def _callout(marker: Marker, text: RunningText) -> Callout:
    parts = text.parts(marker.start, marker.end)
    return Callout(
        marker.items[0].label if marker.style == "note" else text.printed[marker.start : marker.end],
        marker.style,
        marker.items,
        parts,
        text.sentence(marker.start, marker.end),
        narrative=marker.narrative,
        names=marker.names,
        bare=marker.bare,
        aside=parts[0].line.role in ("note", "aside") or text.is_small_print(parts[0].line),
    )
