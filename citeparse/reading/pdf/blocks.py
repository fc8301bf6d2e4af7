"""From a PDF's pages to its blocks."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from citeparse.lexicon import Lexicon
from citeparse.reading.document import Block, Box, Kind, Place
from citeparse.reading.finding.words import words_of
from citeparse.reading.pdf.columns import Line, columns_of
from citeparse.reading.pdf.cutting import cut_list, cut_prose
from citeparse.reading.pdf.furniture import without_furniture
from citeparse.reading.pdf.joining import Joiner
from citeparse.reading.pdf.notes import Note, add_notes, has_mark, part_notes
from citeparse.reading.pdf.passages import passages_of
from citeparse.reading.pdf.pieces import Sheet


def blocks_of(sheets: Sequence[Sheet], lexicon: Lexicon) -> Iterator[Block]:
    """The text in reading order, and then the notes."""
    words = words_of(lexicon)
    columns = [column for sheet in without_furniture(sheets) for column in columns_of(sheet)]
    body, notes = part_notes(columns, words)
    joiner = Joiner([line.text for column in columns for line in column])
    endnotes: list[Note] = []
    count, note_size = 0, None
    for kind, lines in passages_of(body, lexicon):
        if kind == "heading" and (named := words.heading(lines[0].text)):
            note_size = 0.0 if named == "notes" else None
        if note_size is not None and kind in ("prose", "list"):
            if has_mark(lines[0]) or abs(lines[0].size - note_size) < 0.3 and not interrupted:
                note_size, interrupted = lines[0].size, False
                add_notes(lines, endnotes)
                continue
        interrupted = kind == "heading"
        begins = cut_list(lines) if kind == "list" else cut_prose(lines) if kind == "prose" else [True]
        starts = [index for index, begin in enumerate(begins) if begin]
        for start, end in pairwise([*starts, len(lines)]):
            count += 1
            yield _block(lines[start:end], kind if kind in ("heading", "aside") else "paragraph", count, joiner)
    for place, note in enumerate([note for note in (*notes, *endnotes) if note.lines], count + 1):
        yield _block(note.lines, "note", place, joiner, note.mark)


def _block(lines: Sequence[Line], kind: Kind, place: int, joiner: Joiner, mark: str | None = None) -> Block:
    boxes = []
    for (page, _), column in groupby(lines, key=lambda line: line.column):
        _, lefts, tops, rights, bottoms = zip(*(line.box for line in column), strict=True)
        boxes.append(Box(page, min(lefts), min(tops), max(rights), max(bottoms)))
    size = sorted(line.size for line in lines)[len(lines) // 2]
    where = Place(place, boxes[0].page, mark, tuple(boxes))
    text = joiner.join([line.text for line in lines])
    return Block(text, kind, where, size=round(size, 2), bold=all(line.bold for line in lines))
