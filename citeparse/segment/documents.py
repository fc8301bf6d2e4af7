"""From a document's paragraphs to the entries of its lists, its notes as yet uncut, and its body."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import compress, groupby, islice, pairwise
from typing import NamedTuple

from citeparse.document import Document, Line, Stretch
from citeparse.lexicon import Lexicon
from citeparse.messages import Notice
from citeparse.readers.markup.pasted import without_markup
from citeparse.records.lazy import pattern
from citeparse.reference import Box, Reference
from citeparse.segment import trimming
from citeparse.segment.accounting import losses, passed_over
from citeparse.segment.features import Medium
from citeparse.segment.headings import LONGEST_HEADING, headings_of
from citeparse.segment.network import ENTRY, NOTE, OTHER
from citeparse.segment.numbering import label_of
from citeparse.segment.paragraphs import Paragraph, paragraphs_of, with_headings_apart
from citeparse.segment.strings import within_limit

_NAME_AND_YEAR = pattern(r"\b([^\W\d_]{2,30})(?: et al\.| u\. ?a\.)?,? [(\[]?(?:1[5-9]|20)\d\d")
_FEWEST_MENTIONS = 3
_YEAR_FIRST = pattern(r"\(?(?:1[5-9]|20)\d\d(?: ?[a-z])?(?: \[\d{4}\])?\)?[.:,]? (?=[^\W\d_]|[“‘\"«„\[])")
_SAME_AUTHOR = "——— "
_CONTEXT = 6  # characters


class Segments(NamedTuple):
    entries: Sequence[Reference] = ()
    notes: Sequence[Reference] = ()  # each whole, and without its mark
    by_year: bool = False  # whether the running text cites the list by author and year


def segment(lines: Sequence[Line], document: Document, lexicon: Lexicon, *, body: bool = False) -> Segments:
    """The entries and notes among a reader's lines. The document is given its notices, and its `body` if asked."""
    medium: Medium = "print" if lines and lines[0].box else "markup"
    text = list(with_headings_apart((line for line in lines if line.role != "note"), lexicon))
    paragraphs = paragraphs_of(text, medium, lexicon)
    stated = [Paragraph(NOTE, [line], len(text), 0) for line in lines if line.role == "note"]
    document.notices += [*losses(paragraphs, whole=True), *passed_over(paragraphs, lexicon)]
    if joined := [
        line.text for each in paragraphs if each.kind == ENTRY for line in each.lines[1:] if line.role == "paragraph"
    ]:
        document.notices.append(Notice("paragraphs-joined", count=len(joined), text=joined[0][:100]))
    if body:
        document.body = body_of([*paragraphs, *stated], lexicon)
    found = segments_of([*paragraphs, *stated], medium, lexicon, document.skipped_text)
    document.skipped_text = ""
    for place, entry in enumerate(found.entries, 1):
        entry.line = place
    return found


def segments_of(paragraphs: Sequence[Paragraph], medium: Medium, lexicon: Lexicon, skipped: str = "") -> Segments:
    """`skipped` is the text of the pages that were not laid out."""
    from citeparse.readers.addresses import linked_dois
    from citeparse.segment.joining import Joiner  # slow to import, and one reference a line needs none

    entered = [each.lines for each in paragraphs if each.kind == ENTRY]
    printed = [trimming.without_rows_of_buttons(lines, lexicon) for lines in entered]
    listed = list(filter(None, printed))
    noted = [each.lines for each in paragraphs if each.kind == NOTE]
    others = " ".join(each.text for each in paragraphs if each.kind == OTHER) + f" {skipped}"
    joiner = Joiner([*listed, *noted], others, medium, lexicon)
    leading = [b.lines[0] for a, b in pairwise([None, *paragraphs]) if b and b.kind == ENTRY and not (a and a.kind)]
    bullets = trimming.bullets_of([lines[0] for lines in listed], leading)
    entries = [_entry(joiner.join(lines), lines, bullets, medium, lexicon) for lines in listed]
    for entry, doi in zip(entries, compress(linked_dois(entered, lexicon), printed), strict=True):
        entry.linked_doi = doi
    trimming.drop_citing_pages(entries)
    _repeat_names(entries, listed)
    notes = [note for lines in noted if (note := _note(joiner.join(lines), lines, medium)).text]
    return Segments(entries, notes, bool(notes) and _cites_by_year(others, entries))


def _entry(text: str, lines: Sequence[Line], bullets: tuple[str, ...], medium: Medium, lexicon: Lexicon) -> Reference:
    first = lines[0]
    if not first.key:  # a LaTeX entry says just what it prints
        text = trimming.without_bullet(text, bullets)
        text = trimming.without_buttons(text if medium == "print" else without_markup(text) or text, lexicon)
    entry = _placed(trimming.with_hidden_link(text, lines) if medium == "markup" else text, lines)
    entry.key, entry.title_block = first.key, first.title_block if entry.text.startswith(first.text) else None
    return entry


def _note(text: str, lines: Sequence[Line], medium: Medium) -> Reference:
    label = label_of(lines[0]) if lines[0].role != "note" else None
    text = text[label.end :].lstrip() if label else text
    note = _placed(text if medium == "print" else without_markup(text), lines)
    note.footnote = label.mark if label else lines[0].mark or ""
    return note


def _placed(text: str, lines: Sequence[Line]) -> Reference:
    boxes = []
    for _, column in groupby(lines, key=lambda line: (line.box and line.box.page, line.column)):
        if part := [line.box for line in column if line.box]:
            pages, lefts, tops, rights, bottoms = zip(*part, strict=True)
            boxes.append(Box(pages[0], min(lefts), min(tops), max(rights), max(bottoms)))
    entry = within_limit(text, lines[0].number)
    entry.italics = _italics(entry.text, lines)
    entry.page, entry.boxes = boxes[0].page if boxes else None, tuple(boxes)
    entry.position, entry.anchors = lines[0].number, tuple(anchor for line in lines for anchor in line.anchors)
    return entry


def _italics(text: str, lines: Sequence[Line]) -> tuple[Stretch, ...]:
    """Where the lines' italics stand in the text that was made of them."""
    found, done = [], 0
    for line in lines:
        for start, end in line.italics:
            # The words before it tell it from the same letters elsewhere.
            before, part = line.text[max(0, start - _CONTEXT) : start], line.text[start:end].rstrip("-\xad")
            if (place := text.find(before + part, max(0, done - len(before)))) >= 0:
                found.append((place + len(before), done := place + len(before + part)))
    return tuple(found)


def _repeat_names(entries: Sequence[Reference], listed: Sequence[Sequence[Line]]) -> None:
    """Where a name has a line to itself with the years of its works below it, each later work gets a dash for it."""
    under_name = False
    for entry, lines in zip(entries, listed, strict=True):
        if not _YEAR_FIRST.match(entry.text):
            named = not any(map(str.isdigit, lines[0].text))
            under_name = named and len(lines) > 1 and bool(_YEAR_FIRST.match(lines[1].text))
        elif under_name:
            entry.text = _SAME_AUTHOR + entry.text
            entry.italics = tuple((start + len(_SAME_AUTHOR), end + len(_SAME_AUTHOR)) for start, end in entry.italics)


def _cites_by_year(prose: str, entries: Sequence[Reference]) -> bool:
    names = {name.casefold() for entry in entries for name in re.findall(r"\w\w+", entry.text[:40])[:2]}
    years = (found.start() for found in re.finditer(r"(?:19|20)\d\d", prose if names else ""))
    mentions = (name for at in years for name in _NAME_AND_YEAR.findall(prose, max(0, at - 40), at + 4)[-1:])
    known = (name for name in mentions if name.casefold() in names)
    return len(list(islice(known, _FEWEST_MENTIONS))) == _FEWEST_MENTIONS


def body_of(paragraphs: Sequence[Paragraph], lexicon: Lexicon) -> list[Line]:
    """The lines that are in no list, in reading order, with the roles that have been found for them."""
    body = []
    for kind, lines, *_ in paragraphs:
        first = lines[0]
        if kind == NOTE and first.role != "note":
            label = label_of(first)
            body.append(replace(first, role="note", mark=label.mark if label else ""))
            body += [replace(line, role="note") for line in lines[1:]]
        elif kind == OTHER and len(lines) == 1 and first.role in ("line", "paragraph"):
            is_heading = (first.bold and len(first.text) < LONGEST_HEADING) or headings_of(lexicon).kind(first.text)
            body.append(replace(first, role="heading") if is_heading else first)
        elif kind != ENTRY:
            body += lines
    return sorted(body, key=lambda line: line.number)
