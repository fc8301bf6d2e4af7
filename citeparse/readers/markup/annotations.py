"""Parting a list's item from what is written under it: a remark, an abstract, or its BibTeX."""

import re
from itertools import pairwise

from citeparse.readers.markup.paragraphs import ERASED, PARTING, YEAR, Paragraph

_BIBTEX = re.compile(r"@[A-Za-z]+\s*\{")
_WORD = re.compile(r"[^\W\d_]{4,}")  # longer than initials, and than the "and" or "van" of a list of names
_TITLE_AND_SOURCE = re.compile(r"[^\W\d_]{2}\W?[.,?!]\W{1,3}\w")
_FEWEST_OF_TITLE, _FEWEST_OF_PROSE = 3, 4  # such words
_MOST_BLOCKS = 6  # of a reference


def annotation_apart(item: Paragraph) -> list[Paragraph]:
    """The item, and then its annotation if it has one. Other blocks are parts of the reference, such as its venue.

    BibTeX only repeats the reference, so it goes as a button does.
    """
    partings = [place for place, piece in enumerate(item.pieces) if piece.text == PARTING]
    blocks = {start: _text(item, start, end) for start, end in pairwise([0, *partings, len(item.pieces)])}
    starts = [start for start, text in blocks.items() if text]
    texts = [blocks[start] for start in starts]
    for count, start in enumerate(starts[1 : _MOST_BLOCKS + 1], 1):
        rest = texts[count:]
        if rest[1:] and rest[0].rstrip(".:").isalpha():  # a heading, such as "Abstract"
            rest = rest[1:]
        is_bibtex = len(rest) == 1 and _BIBTEX.match(rest[0])
        if (is_bibtex or all(map(_is_prose, rest))) and _is_whole_reference(" ".join(texts[:count])):
            annotation = Paragraph(pieces=item.pieces[start:], depth=item.depth)
            item.pieces, item.origin = item.pieces[:start], None  # its stretch of the source holds them both
            return [item] if is_bibtex else [item, annotation]
    return [item]


def _text(item: Paragraph, start: int, end: int) -> str:
    return " ".join("".join(piece.text for piece in item.pieces[start:end]).replace(ERASED, "").split())


def _is_whole_reference(text: str) -> bool:
    """A title can read as prose too, and so can a source: "Paper presented at the yearly meeting"."""
    if not (year := YEAR.search(text)):
        return False
    has_title_before = sum(map(str.islower, _WORD.findall(text, 0, year.start()))) >= _FEWEST_OF_TITLE
    return has_title_before or bool(_TITLE_AND_SOURCE.search(text, year.end()))


def _is_prose(text: str) -> bool:
    words = _WORD.findall(text)
    in_small_letters = sum(map(str.islower, words))
    is_sentence = text.endswith((".", "!", "?")) and not text[-2:-1].isdigit() and "://" not in text
    return is_sentence and in_small_letters >= max(_FEWEST_OF_PROSE, 2 * len(words) / 3)
