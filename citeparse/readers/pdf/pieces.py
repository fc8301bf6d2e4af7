"""From a page's fragments to its pieces, with their italics, raised parts and links."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from typing import Literal

import numpy as np

from citeparse.readers.pdf import directions
from citeparse.readers.pdf.characters import spell
from citeparse.readers.pdf.drawn import spell_rules
from citeparse.readers.pdf.fragments import Fragments, measure
from citeparse.readers.pdf.glyphs import Flags, Glyphs, Indices, Numbers
from citeparse.readers.pdf.links import links_of
from citeparse.readers.pdf.sheet import Mark, Piece, Sheet
from citeparse.text.cleaning import clean

_WIDE_GAP = 0.78  # in font sizes: less than any gutter
_THIN_SPACE = 0.11
_RAISED = 0.18
_SMALL_CAPITALS = 1.6  # the most by which a line's own size exceeds that of small capitals or addresses in it
_SAMPLES = np.array([[0.5], [0.25], [0.75]])  # the places in a piece at which its type is looked at
# A ligature's letters may not fill its width.
_AROUND_SPACE = re.compile(r"[^\s(\[/–\u3000-\uffff-](?<!f[fil])[^\W_\u3000-\uffff]")
_DATE_OR_ADDRESS = re.compile(r"[0-9]{4}|http")
_PRINTED_HYPHEN = re.compile(r"\xad$|(?<=\d)\xad|\xad(?=[\dA-Z])")


def read_sheet(glyphs: Glyphs, places: bool) -> Sheet:
    """The text of a page, but for what is cropped away. With `places`, links within the document are read too."""
    text = glyphs.text()
    if two_way := directions.has_right_to_left(text):
        text = directions.as_printed(glyphs, text)
    text, spelling = spell(glyphs, text)
    if not (fragments := measure(glyphs, text)):
        return Sheet(glyphs.number, glyphs.page.get_width(), glyphs.page.get_height(), [])
    if _DATE_OR_ADDRESS.search(text):  # without which no rule is part of a reference
        spell_rules(glyphs, fragments, spelling)
    frame, firsts, lasts, left, right, base, size, bold, italic, upright = fragments

    gap, larger = left[1:] - right[:-1], np.maximum(size[1:], size[:-1])
    apart = np.ones(len(firsts) + 1, bool)  # from the fragment before
    em = np.minimum(larger, 1.5 * np.minimum(size[1:], size[:-1]))
    apart[1:-1] = (gap > _WIDE_GAP * em) | (gap < -larger) | (upright[1:] != upright[:-1])
    apart[1:-1] |= np.abs(base[1:] - base[:-1]) > 0.6 * larger
    starts, ends = np.flatnonzero(apart[:-1]), np.flatnonzero(apart[1:])
    main = _main_fragments(fragments, starts, ends)
    own = main[np.cumsum(apart[:-1]) - 1]
    raised = base[own] - base > _RAISED * size[own]
    marks = [*_runs(italic, "italic", apart, fragments), *_runs(raised, "raised", apart, fragments)]
    marks += links_of(glyphs, fragments, places)
    gaps = np.where(apart[1:-1], 1, gap / larger)
    _remove_false_spaces(spelling, fragments, gaps)
    _add_lost_spaces(spelling, fragments, gaps, text)
    for place in np.flatnonzero((raised[1:] != raised[:-1]) & ~apart[1:-1]).tolist():
        last, first = lasts[place], firsts[place + 1]
        if text[last].isdigit() and text[first].isdigit():  # a year and a note's mark are two numbers
            spelling[first] = f" {text[first]}"

    width, height = frame.size()
    shown = upright[main] & (right[ends] > 0) & (left[starts] < width) & (base[main] > 0) & (base[main] < height)
    starts, ends, main = starts[shown], ends[shown], main[shown]
    begins, stops = firsts[starts].tolist(), (lasts[ends] + 1).tolist()
    marked = _by_piece(marks, begins, stops)
    columns = left[starts], right[ends], base[main], size[main], bold[starts] & bold[main] & bold[ends]
    pieces: list[Piece] = []
    for place, (x1, x2, y, points, is_bold) in enumerate(zip(*(column.tolist() for column in columns), strict=True)):
        words, own_marks = _written(spelling[begins[place] : stops[place]], marked.get(place, ()))
        if words:
            pieces.append(Piece(words, x1, x2, y, points, is_bold, len(pieces), own_marks))
    sheet = Sheet(glyphs.number, width, height, pieces, (glyphs.page.get_rotation() // 90 - frame.turns) % 4)
    return directions.as_read(sheet) if two_way else sheet


def _main_fragments(fragments: Fragments, starts: Indices, ends: Indices) -> Indices:
    """For each piece, a fragment that is in its own type and on its own baseline."""
    begin, end = fragments.firsts[starts], fragments.lasts[ends] + 1
    samples = np.searchsorted(fragments.firsts, (begin + _SAMPLES * (end - begin)).astype(np.intp), "right") - 1
    sizes = fragments.size[samples].round(2)
    median = sizes.sum(axis=0) - sizes.min(axis=0) - sizes.max(axis=0)
    main: Indices = samples[(sizes * (sizes < _SMALL_CAPITALS * median)).argmax(axis=0), np.arange(len(starts))]
    # Most of a short piece may be a superscript, as in "shown.12,14–17" or "112 Id."
    size, base = fragments.size, fragments.base
    for edge in (starts, ends):
        is_below = (base[edge] - base[main] > _RAISED * size[edge]) & (size[edge] > size[main])
        main = np.where(is_below & (size[edge] < 2 * size[main]), edge, main)
    return main


def _runs(flags: Flags, kind: Literal["italic", "raised"], apart: Flags, fragments: Fragments) -> Iterator[Mark]:
    """The runs of fragments that have a flag, by their characters' indices. None goes beyond its piece."""
    linked = np.zeros(len(apart), bool)
    linked[1:-1] = flags[1:] & flags[:-1] & ~apart[1:-1]
    starts, ends = fragments.firsts[flags & ~linked[:-1]], fragments.lasts[flags & ~linked[1:]] + 1
    return (Mark(start, end, kind) for start, end in zip(starts.tolist(), ends.tolist(), strict=True))


def _by_piece(marks: Sequence[Mark], begins: Sequence[int], stops: Sequence[int]) -> dict[int, list[Mark]]:
    marked: dict[int, list[Mark]] = {}
    for start, end, kind, target in marks:
        for place in range(bisect_right(stops, start), bisect_left(begins, end)):
            begin = begins[place]
            marked.setdefault(place, []).append(
                Mark(max(start - begin, 0), min(end, stops[place]) - begin, kind, target)
            )
    return marked


def _written(spelling: list[str], marks: Sequence[Mark]) -> tuple[str, Sequence[Mark]]:
    """A piece's clean text, and its marks with offsets in that."""
    raw = "".join(spelling)
    text = _cleaned(raw)
    if not marks:
        return text, ()
    if text == raw and len(raw) == len(spelling) and "" not in spelling:
        return text, marks

    def offset(index: int) -> int:
        before = "".join(spelling[:index])
        return len(before) if text == raw else min(len(text), len(_cleaned(f"{before}|")) - 1)

    placed = []
    for mark in marks:
        start, end = offset(mark.start), offset(mark.end)
        start += text[start : start + 1] == " "
        if start < end:
            placed.append(Mark(start, end, mark.kind, mark.target))
    return text, placed


def _cleaned(text: str) -> str:
    if not text.isprintable():
        text = text.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")  # joins surrogate pairs
        text = _PRINTED_HYPHEN.sub("-", text)
    return clean(text)


def _add_lost_spaces(spelling: list[str], fragments: Fragments, gaps: Numbers, text: str) -> None:
    """PDFium often overlooks a thin space where the font changes."""
    unspaced = fragments.firsts[1:] == fragments.lasts[:-1] + 1
    wide = np.flatnonzero(unspaced & (gaps > _THIN_SPACE) & (gaps < 1) & (np.abs(np.diff(fragments.base)) < 1))
    if not len(wide):
        return
    # Letters that were spaced out, or placed one by one by OCR or on a screen's pixels, have gaps within their words.
    lone = fragments.firsts == fragments.lasts
    within = np.sort(gaps[unspaced & lone[1:] & lone[:-1]])
    uneven = min(0.3, 2 * within[-1 - len(within) // 30]) if 3 * len(within) > len(gaps) else 0
    for place in wide.tolist():
        index = int(fragments.firsts[place + 1])
        spaced_out = (lone[place] or lone[place + 1]) and text[index - 1 : index + 1].isalpha()
        if gaps[place] > uneven and not spaced_out and _AROUND_SPACE.fullmatch(text, index - 1, index + 1):
            spelling[index] = f" {spelling[index]}"


def _remove_false_spaces(spelling: list[str], fragments: Fragments, gaps: Numbers) -> None:
    """PDFium breaks a line at a change of its level, and some programs write a space at each possible hyphen."""
    between = fragments.firsts[1:] - fragments.lasts[:-1] - 1
    for last in fragments.lasts[:-1][(between == 2) & (gaps < _THIN_SPACE)].tolist():
        if spelling[last + 1] == "\r":
            spelling[last + 1 : last + 3] = "", ""
    widths = np.where(between == 1, np.abs(gaps), 1)
    spaces = np.count_nonzero(between)
    if 0.03 * spaces < np.count_nonzero(widths < 0.02) < 0.7 * spaces:
        for last in fragments.lasts[:-1][widths < 0.08].tolist():  # with some kerning
            spelling[last + 1] = ""
