"""From a document's blocks to the entries of its lists."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from citeparse import limits
from citeparse.lexicon import Lexicon
from citeparse.reading.document import Block, Document, Notify, entry_at, overlong_entry, shown
from citeparse.reading.finding.lists import CLEAR, candidates_of, lists_of
from citeparse.reading.finding.members import members_of
from citeparse.reading.finding.words import Words, words_of
from citeparse.reading.plain.vitae import Sections, is_cv
from citeparse.reading.signs import BULLET
from citeparse.reference import Reference

_MESSAGES = 3
_CITING_PAGES = re.compile(r"(?<=\S\.) \d{1,3}(?:(?:, |–)\d{1,3})*$")


def find_entries(document: Document, lexicon: Lexicon, notify: Notify | None = None) -> Iterator[Reference]:
    """The references of every list in the document, in order. Notes are left alone.

    `notify` is told of what is passed over though it stands within a list, or looks like a reference.
    """
    words = words_of(lexicon)
    blocks = list(_with_headings_apart(document, words))
    if is_cv((block.text for block in blocks), lexicon):
        blocks = _works_of_cv(blocks, lexicon, notify)
    candidates = candidates_of(blocks, lexicon)
    taken = {index for index, block in enumerate(blocks) if block.kind == "reference"}
    passed: set[int] = set()
    for run in lists_of(candidates):
        members, others = members_of(candidates, run, words)
        (passed if run.doubted else taken).update(members)
        passed.update(index for index in others if candidates[index].heading != "list")
    # In what is little but a list, whatever else there is may be a reference too.
    if 2 * len(taken) > len(blocks) and 2 * sum(len(blocks[i].text) for i in taken) > sum(len(b.text) for b in blocks):
        passed.update(index for index, each in enumerate(candidates) if each.odds is not None)
    # A list may count on after another section, such as the methods.
    begun = {candidates[index].counted for index in taken} - {0}
    taken.update(index for index, c in enumerate(candidates) if c.counted in begun and (c.odds or 0) > CLEAR)
    for count, block in enumerate(_without_citing_pages([blocks[index] for index in sorted(taken)]), 1):
        yield _entry(block, count, words)
    if notify:
        for message in _messages([blocks[index] for index in sorted(passed - taken)]):
            notify(f"{document.file}: {message}")


def _with_headings_apart(document: Document, words: Words) -> Iterator[Block]:
    for block in document.blocks:
        if block.kind == "note" or not block.text:
            continue
        if block.kind != "reference" and (end := words.run_in_heading(block.text)):
            yield block._replace(text=block.text[:end], kind="heading")
            block = block._replace(text=block.text[end:])
        yield block


def _works_of_cv(blocks: Sequence[Block], lexicon: Lexicon, notify: Notify | None) -> list[Block]:
    sections = Sections(lexicon)
    kept = [
        block
        for block in blocks
        if not sections.holds_no_work(block.text, heading=block.kind == "heading") or block.kind == "reference"
    ]
    if notify:
        sections.report(notify)
    return kept


def _without_citing_pages(references: Sequence[Block]) -> Sequence[Block]:
    """Some lists end each reference with the pages that cite it, as bare numbers: "Leeds, 1999. 2, 7"."""
    tails = [_CITING_PAGES.search(block.text, max(0, len(block.text) - 200)) for block in references]
    earlier = [
        tail if tail and max(map(int, re.findall(r"\d+", tail[0]))) <= (block.place.page or 0) else None
        for block, tail in zip(references, tails, strict=True)
    ]
    # After a word they could be a volume and a page, so most must follow a number.
    plain = sum(tail is not None and not tail.string[tail.start() - 2].isalpha() for tail in earlier)
    if plain < max(3, len(references) / 2):
        return references
    return [
        block._replace(text=block.text[: tail.start()]) if tail else block
        for block, tail in zip(references, earlier, strict=True)
    ]


def _entry(block: Block, count: int, words: Words) -> Reference:
    place = block.place._replace(line=count)
    if len(block.text) > limits.REFERENCE_CHARACTERS:
        return replace(overlong_entry(block.text, place), key=block.key)
    text = block.text if block.kind == "reference" else words.without_links(BULLET.sub("", block.text))
    return entry_at(text, place, key=block.key, title_block=block.title_block)


def _messages(passed: Sequence[Block]) -> Iterator[str]:
    # Those most like references come first, since they are what a user may miss.
    for block in sorted(passed, key=lambda block: block.kind in ("heading", "aside"))[:_MESSAGES]:
        where = f" on page {block.place.page}" if block.place.page else ""
        yield f"passed over {shown(block.text)}{where}, which seems to be no reference"
    if len(passed) > _MESSAGES:
        yield f"passed over {len(passed):,} headings, captions and remarks in all"
