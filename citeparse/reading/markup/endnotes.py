"""Endnotes that were typed as numbered paragraphs under a heading such as "Notes"."""

import re
from collections.abc import Sequence

from citeparse.lexicon import Lexicon
from citeparse.reading.document import Block
from citeparse.reading.finding.words import words_of

_MARK = re.compile(r"[\[(]?(\d{1,3})(?:[\]).](?!\d)|(?= |[A-Z]))\.? ?(?=\S)")
_MOST_PARAGRAPHS = 4  # of one note after its first, or of the remarks and subheadings before a chapter's notes


def with_typed_endnotes(blocks: Sequence[Block], lexicon: Lexicon) -> list[Block]:
    """The blocks, with such paragraphs as notes at the end. Their numbers count on from 1, perhaps in each chapter."""
    words = words_of(lexicon)
    text: list[Block] = []
    notes: list[Block] = []
    last: int | None = None  # the number of the last note, or 0 under the heading
    unnumbered = 0  # the blocks since then
    for block in blocks:
        found = _MARK.match(block.text) if block.kind == "paragraph" else None
        if named := block.kind in ("heading", "paragraph") and words.heading(block.text):
            last, unnumbered = 0 if named == "notes" else None, -1
        elif found and last is not None and int(found[1]) in (1, last + 1) and unnumbered <= _MOST_PARAGRAPHS:
            if (last := int(found[1])) > 1 and unnumbered:
                notes[-1] = notes[-1]._replace(text=" ".join(each.text for each in (notes[-1], *text[-unnumbered:])))
                del text[-unnumbered:]
            place, unnumbered = block.place._replace(footnote=found[1]), 0
            notes.append(block._replace(text=block.text[found.end() :], kind="note", place=place))
            continue
        text.append(block)
        unnumbered += 1
    return text + notes
