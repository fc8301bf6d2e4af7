"""From a PDF's pages to its blocks."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise

from citeparse.lexicon import Lexicon
from citeparse.reading.document import Block, Box, Kind, Place
from citeparse.reading.finding.words import Words, words_of
from citeparse.reading.pdf.columns import Line, columns_of
from citeparse.reading.pdf.cutting import cut_list, cut_prose
from citeparse.reading.pdf.furniture import without_furniture
from citeparse.reading.pdf.joining import Joiner
from citeparse.reading.pdf.line_numbers import without_line_numbers
from citeparse.reading.pdf.notes import Note, add_notes, mark_of, part_notes
from citeparse.reading.pdf.passages import Passage, passages_of
from citeparse.reading.pdf.pieces import Sheet


def blocks_of(sheets: Sequence[Sheet], lexicon: Lexicon) -> Iterator[Block]:
    """The text in reading order, then the footnotes, then the endnotes."""
    words = words_of(lexicon)
    columns = [column for sheet in without_furniture(without_line_numbers(sheets)) for column in columns_of(sheet)]
    body, footnotes = part_notes(columns, words)
    passages, endnotes = _part_endnotes(passages_of(body, lexicon), words)
    joiner = Joiner([line.text for column in columns for line in column], lexicon)
    count = 0
    for kind, lines in passages:
        begins = cut_list(lines, lexicon) if kind == "list" else cut_prose(lines) if kind == "prose" else [True]
        for start, end in pairwise([*(index for index, begin in enumerate(begins) if begin), len(lines)]):
            count += 1
            yield _block(lines[start:end], "paragraph" if kind == "list" or kind == "prose" else kind, count, joiner)
    for place, note in enumerate([note for note in (*footnotes, *endnotes) if note.lines], count + 1):
        yield _block(note.lines, "note", place, joiner, note.mark)


def _part_endnotes(passages: Iterable[Passage], words: Words) -> tuple[list[Passage], list[Note]]:
    """Endnotes are the marked lines under a heading such as "Notes", up to another heading or size."""
    text: list[Passage] = []
    runs: list[list[Line]] = []
    headed = running = False
    for passage in passages:
        first = passage.lines[0]
        if passage.kind == "heading":
            named = words.heading(first.text)
            headed, running = named == "notes" if named else headed, False
        elif passage.kind != "aside" and headed:
            if running and abs(first.size - runs[-1][0].size) < 0.06 * first.size:
                runs[-1] += passage.lines
                continue
            if running := bool(mark_of(first)):
                runs.append(list(passage.lines))
                continue
            headed = len(passage.lines) < 6
        text.append(passage)
    notes: list[Note] = []
    for run in runs:
        add_notes(run, notes)
    return text, notes


def _block(lines: Sequence[Line], kind: Kind, place: int, joiner: Joiner, mark: str | None = None) -> Block:
    boxes = []
    for (page, _), column in groupby(lines, key=lambda line: line.column):
        _, lefts, tops, rights, bottoms = zip(*(line.box for line in column), strict=True)
        boxes.append(Box(page, min(lefts), min(tops), max(rights), max(bottoms)))
    size = sorted(line.size for line in lines)[len(lines) // 2]
    where = Place(place, boxes[0].page, mark, tuple(boxes))
    text = joiner.join([line.text for line in lines])
    return Block(text, kind, where, size=round(size, 2), bold=all(line.bold for line in lines))
