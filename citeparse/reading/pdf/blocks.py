"""From a PDF's pages to its blocks."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import count, groupby, pairwise

from citeparse.lexicon import Lexicon
from citeparse.reading.document import Block, Kind, Place
from citeparse.reading.finding.words import Words, words_of
from citeparse.reading.pdf.columns import Line, columns_of
from citeparse.reading.pdf.cutting import cut_list, cut_prose
from citeparse.reading.pdf.furniture import without_furniture
from citeparse.reading.pdf.joining import Joiner
from citeparse.reading.pdf.line_numbers import without_line_numbers
from citeparse.reading.pdf.notes import Note, add_notes, mark_of, part_notes
from citeparse.reading.pdf.passages import Passage, passages_of
from citeparse.reading.pdf.pieces import Sheet
from citeparse.reading.pdf.repeats import cut_under_names, with_drawn_dashes

_KINDS: dict[str, Kind] = {"heading": "heading", "aside": "aside", "prose": "paragraph", "list": "paragraph"}
_LONG_PROSE = 450  # characters


def blocks_of(sheets: Sequence[Sheet], lexicon: Lexicon) -> Iterator[Block]:
    """The text in reading order, then the footnotes, then the endnotes."""
    words = words_of(lexicon)
    bare = without_furniture(without_line_numbers(sheets))
    columns = [column for sheet in bare for column in columns_of(sheet, words)]
    body, footnotes = part_notes(columns, words)
    passages, endnotes = _part_endnotes(passages_of(body, lexicon), words)
    notes = [note for note in (*footnotes, *endnotes) if note.lines]
    cited = [*(lines for kind, lines in passages if kind == "list"), *(note.lines for note in notes)]
    others = [line.text for kind, lines in passages if kind != "list" for line in lines]
    joiner = Joiner([line.text for lines in cited for line in lines], others, lexicon)
    places, by_page = count(1), {sheet.number: sheet for sheet in sheets}
    for kind, lines in passages:
        if kind == "list":
            lines = with_drawn_dashes([line for line in lines if not words.is_links(line.text)] or lines)
            lines, begins = cut_under_names(lines) or (lines, cut_list(lines, lexicon))
        else:
            begins = cut_prose(lines) if kind == "prose" else [True]
        for start, end in pairwise([*(index for index, begin in enumerate(begins) if begin), len(lines)]):
            texts = [line.text for line in lines[start:end]]
            # What is taken for prose and is this long is no reference, so its line ends are not worth judging.
            hasty = kind != "list" and sum(map(len, texts)) > _LONG_PROSE
            text = "\n".join(texts).replace("-\n", "").replace("\n", " ") if hasty else joiner.join(texts)
            yield _block(text, lines[start:end], by_page, _KINDS[kind], next(places))
    for mark, lines in notes:
        yield _block(joiner.join([line.text for line in lines]), lines, by_page, "note", next(places), mark)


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


def _block(
    text: str, lines: Sequence[Line], sheets: Mapping[int, Sheet], kind: Kind, place: int, mark: str | None = None
) -> Block:
    boxes = []
    for (page, _), column in groupby(lines, key=lambda line: line.column):
        part = list(column)
        top, bottom = part[0].base - 0.85 * part[0].size, part[-1].base + 0.25 * part[-1].size
        boxes.append(sheets[page].box(min(line.left for line in part), top, max(line.right for line in part), bottom))
    size = sorted(line.size for line in lines)[len(lines) // 2]
    where = Place(place, boxes[0].page, mark, tuple(boxes))
    return Block(text, kind, where, size=round(size, 2), bold=all(line.bold for line in lines))
