"""The plain text of a whole paper: its lists are found by their lines, cut into entries, and then judged as wholes."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, groupby

from citeparse import limits
from citeparse.lexicon import Lexicon
from citeparse.reading.document import Block, Document, Notify, Place
from citeparse.reading.finding import find_entries, odds_of_reference
from citeparse.reading.finding.odds import odds_of_reference_line
from citeparse.reading.finding.words import words_of
from citeparse.reading.markup.pasted import without_markup
from citeparse.reading.plain.cues import cues_of
from citeparse.reading.plain.layouts import WIDE
from citeparse.reading.plain.lines import is_page_number
from citeparse.reading.plain.mending import Mender
from citeparse.reading.plain.printed import LABEL, in_reading_order
from citeparse.reading.plain.runons import Numbered
from citeparse.reference import Reference
from citeparse.text.cleaning import clean

SplitList = Callable[[Iterator[Numbered], Notify, Lexicon], Iterator[Reference]]

_CLEAR = 3.0  # the most that one line counts, either way
_LEAN = 0.7  # for each line: what is taken for a list here is judged again, and what is not is lost
_UNDER_HEADING = 0.8
_OPENING = 5.0
_SECOND_OPENING = 25.0  # the same, in a paper that heads its lists
_PROSE_LINES = 6  # to a block
_ALONE = 2.0  # the odds that keep a reference that stands in no list, where no list has a heading


def split_latex(
    lines: Iterator[Numbered], notify: Notify, lexicon: Lexicon, split_list: SplitList
) -> Iterator[Reference]:
    r"""The entries of pasted text that has `\bibitem`s."""
    from citeparse.reading.markup.latex import read_latex

    held, whole = _held(lines)
    if not whole:
        yield from split_list(chain(held, lines), notify, lexicon)
        return
    starts = (number for number, line in held for _ in re.finditer(r"\\bibitem\b", re.sub(r"(?<!\\)%.*", "", line)))
    document = read_latex("\n".join(line for _, line in held), "", lexicon)
    for entry in find_entries(document, lexicon, lambda message: notify(message.removeprefix(": "))):
        yield replace(entry, line=next(starts, held[-1][0]) if entry.key else entry.line)


def split_paper(
    lines: Iterator[Numbered], notify: Notify, lexicon: Lexicon, split_list: SplitList, *, surely_prose: bool
) -> Iterator[Reference]:
    """The references in what may be a paper. If it has no list to be found, all of it is taken for one."""
    held, whole = _held(lines)
    words = words_of(lexicon)
    headed = whole and any(words.heading(clean(line)) == "list" for _, line in held[1:] if len(line) < 200)
    entries = []
    if headed or (whole and surely_prose):
        entries = _found(in_reading_order(held, lexicon), lexicon, split_list, headed)
    if not entries:
        if surely_prose:
            notify("reads as prose, but no list of references was found in it, so all of it is taken for references")
        yield from split_list(chain(held, lines), notify, lexicon)
        return
    first, last = (end(entry.line for entry in entries) for end in (min, max))
    notify(
        f"read as a document, whose references begin on lines {first:,} to {last:,}; its headings, remarks and prose"
        " were passed over; if each line is one reference, use --split lines"
    )
    yield from entries


def _held(lines: Iterator[Numbered]) -> tuple[list[Numbered], bool]:
    """The lines, as far as a paper may go, and whether that is all of them."""
    held, size = [], 0
    for line in lines:
        held.append(line)
        size += len(line[1]) + 20
        if size > limits.PAPER_CHARACTERS:
            return held, False
    return held, True


def _found(lines: list[Numbered], lexicon: Lexicon, split_list: SplitList, headed: bool) -> list[Reference]:
    blocks = list(_blocks(lines, lexicon, split_list, headed))
    # An entry's place is counted anew, so its key carries the block through.
    keyed = [block._replace(key=str(index)) for index, (block, _) in enumerate(blocks)]
    found = {int(entry.key or 0): entry for entry in find_entries(Document("", keyed), lexicon)}
    entries = []
    for index, (block, listed) in enumerate(blocks):
        if listed and index in found:
            entries.append(replace(found[index], line=block.place.line, key=None))
        elif listed and not headed and odds_of_reference(block.text, lexicon) > _ALONE:
            entries.append(Reference(block.text, line=block.place.line))  # as in a syllabus, among its prose
    return entries


def _blocks(
    lines: list[Numbered], lexicon: Lexicon, split_list: SplitList, headed: bool
) -> Iterator[tuple[Block, bool]]:
    """The entries of what may be lists, with True; and the headings and stretches of prose between them."""
    texts = [clean(line) for _, line in lines]
    for listed, group in groupby(
        zip(_in_lists(texts, lexicon, _SECOND_OPENING if headed else _OPENING), lines, texts, strict=True),
        key=lambda each: each[0],
    ):
        _, run, run_texts = zip(*group, strict=True)
        if listed:
            for entry in split_list(iter(run), lambda _: None, lexicon):
                yield Block(entry.text, "paragraph", Place(entry.line)), True
            continue
        for _, filled in groupby(zip(run, run_texts, strict=True), key=lambda each: bool(each[1])):
            yield from _between_lists([(number, text) for (number, _), text in filled if text], lexicon)


def _between_lists(paragraph: list[Numbered], lexicon: Lexicon) -> Iterator[tuple[Block, bool]]:
    """Headings and prose, or one reference that stands alone, as in an annotated bibliography."""
    texts, words = [text for _, text in paragraph], words_of(lexicon)
    if texts and len(texts) <= _PROSE_LINES and cues_of(lexicon).opens(texts[0]):
        text = without_markup(Mender.of_texts(texts, lexicon).join_texts(texts))
        if odds_of_reference(text, lexicon) > 0:
            yield Block(text, "paragraph", Place(paragraph[0][0])), True
            return
    for heading, part in groupby(texts, key=words.heading):
        pieces, size = list(part), 1 if heading else _PROSE_LINES
        for start in range(0, len(pieces), size):
            text = " ".join(pieces[start : start + size])
            yield Block(text, "heading" if heading else "paragraph", Place(paragraph[0][0])), False


def _in_lists(texts: Sequence[str], lexicon: Lexicon, cost: float) -> list[bool]:
    """For each line, whether it is in one of the runs with the best sum of odds, less a cost for each run."""
    words = words_of(lexicon)
    never, outside = float("-inf"), 0.0
    inside, steps = never, []
    under = fresh = False
    for text in texts:
        heading = words.heading(text) if text else None
        if heading:
            value, under = never, heading == "list"
        elif not text or LABEL.fullmatch(text) or is_page_number(text, lexicon):
            value = 0.0
        elif len(text) > WIDE:  # a whole paragraph
            value = 2 * max(-_CLEAR, min(_CLEAR, odds_of_reference(text, lexicon) + _LEAN + _UNDER_HEADING * under))
        else:
            value = max(-_CLEAR, min(_CLEAR, odds_of_reference_line(text, lexicon) + _LEAN + _UNDER_HEADING * under))
        opening = outside + (_OPENING if fresh and text else -cost)
        steps.append((inside > outside, inside >= opening))
        outside, inside = max(outside, inside), max(inside, opening) + value
        fresh = heading == "list" or (fresh and not text)
    state, listed = inside > outside, []
    for step in reversed(steps):
        listed.append(state)
        state = step[state]
    return listed[::-1]
