"""Telling the user what is missing from a document, and what was left out of it."""

from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise

from citeparse.lexicon import Lexicon
from citeparse.messages import Notice
from citeparse.segment.headings import headings_of
from citeparse.segment.network import ENTRY, NOTE, OTHER
from citeparse.segment.numbering import YEAR, label_of
from citeparse.segment.paragraphs import WITHIN_LIST, Paragraph

_LOOKS_LIKE_ENTRY = 0.15  # the chance from which a dated paragraph that was left out is reported
_LONGEST_SKIP = 100  # past which a number is another list's, or no label
_ASIDE = 5  # the notes of a box or a table, which count for themselves between two of the text's
_FULL_LINE = 0.95  # of the width of the first
_SHOWN = 3


def losses(paragraphs: Sequence[Paragraph], whole: bool) -> Iterator[Notice]:
    """What may have been lost. The numbers of a `whole` document begin at 1, and those of a pasted part need not."""
    pages = {line.box.page for paragraph in paragraphs for line in paragraph.lines[:1] if line.box}
    for kind, code in ((ENTRY, "numbers-skip"), (NOTE, "notes-missing")):
        if missing := _skipped([each for each in paragraphs if each.kind == kind], pages, whole):
            yield Notice(code, numbers=missing)
    if broken := [each for each, after in pairwise(paragraphs) if each.kind == NOTE and _breaks_off(each, after)]:
        yield Notice("notes-break-off", count=len(broken), texts=_quoted(broken))
    likely = [each for each in paragraphs if each.kind == OTHER and each.chance > _LOOKS_LIKE_ENTRY]
    if left_out := [each for each in likely if YEAR.search(each.text)]:
        yield Notice("left-out", count=len(left_out), texts=_quoted(left_out))


def _breaks_off(note: Paragraph, after: Paragraph) -> bool:
    """Whether a note stops in the middle of a sentence, with a full line at the foot of its page."""
    first, last, following = note.lines[0].box, note.lines[-1].box, after.lines[0].box
    if not (first and last and following) or len(note.lines) < 2 or following.page == last.page:
        return False
    text = note.lines[-1].text
    is_full = last.right - last.left > _FULL_LINE * (first.right - first.left)
    return is_full and (text[-1].islower() or text[-1] in ",-") and "/" not in text.rpartition(" ")[2]


def _skipped(paragraphs: Sequence[Paragraph], pages: Collection[int], whole: bool) -> list[int]:
    """The numbers that are missing where most count on. A page that was not laid out may hold mere remarks."""
    numbered = [(0, 1)] if whole else []
    for paragraph in paragraphs:
        first = paragraph.lines[0]
        if (label := label_of(first)) and label.number is not None:
            numbered.append((label.number, first.box.page if first.box else 0))
    steps = list(pairwise(numbered))
    if 2 * sum(after == before + 1 for (before, _), (after, _) in steps) < max(4, len(paragraphs)):
        return []
    missing = {
        number
        for place, ((before, start), (after, end)) in enumerate(steps)
        if after - before <= _LONGEST_SKIP and after - 1 not in dict(numbered[max(0, place - _ASIDE) : place])
        if paragraphs[0].kind == ENTRY or all(page in pages for page in range(start, end))
        for number in range(before + 1, after)
    }
    # A number that is out of its place is not missing, unless it belongs to another chapter's list.
    restarts = sum(number == 1 for number, _ in numbered) > 1
    return sorted(missing if restarts else missing - {number for number, _ in numbered})


def passed_over(paragraphs: Sequence[Paragraph], lexicon: Lexicon) -> Iterator[Notice]:
    """What stands within a list and is no entry, or beside a list that is nearly all of its document."""
    places = [place for place, each in enumerate(paragraphs) if each.kind == ENTRY]
    listed, beside = (sum(len(each.text) for each in paragraphs if each.kind == kind) for kind in (ENTRY, OTHER))
    if listed > 2 * beside and not paragraphs[0].lines[0].box:  # most pages of a PDF are not read
        within = list(paragraphs[1:] if paragraphs[0].lines[0].role == "heading" else paragraphs)
    else:
        within = [each for a, b in pairwise(places) if b - a <= WITHIN_LIST for each in paragraphs[a:b]]
    if others := [each for each in within if each.kind == OTHER and headings_of(lexicon).kind(each.text) != "list"]:
        others.sort(key=lambda each: -each.chance)
        yield Notice("paragraphs-passed-over", count=len(others), texts=_quoted(others))


def _quoted(paragraphs: Sequence[Paragraph]) -> list[Notice]:
    return [
        Notice("quoted-text-on-page", text=each.text[:100], page=box.page)
        if box
        else Notice("quoted-text", text=each.text[:100])
        for each in paragraphs[:_SHOWN]
        for box in [each.lines[0].box]
    ]
