"""From the styled pieces that a reader of markup gathers to clean `Line`s, and from a line back to its source."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby, pairwise
from operator import attrgetter, itemgetter
from typing import Any, NamedTuple

from citeparse.document import Line, Link, Role
from citeparse.lexicon import Lexicon, fold
from citeparse.text.cleaning import clean

ERASED = "\0"
"""Stands for a character that is taken out, so that the others keep their places until the text is cleaned."""
PARTING = "\x1e "
"""Stands where a block or a line of a web page ends within one entry."""
FEWEST_DATA_CELLS = 3
"""A row with fewer cells is more often a label beside its text, or a page's layout, than a row of data."""
YEAR = re.compile(r"\b(?:1[5-9]|20)\d\d(?!\d)")

_LABEL = re.compile(r"\[[\w+ ]{1,12}\]|\(?\d{1,4}[.)]?")
_LONG_REFERENCE = re.compile(r"(?s)(?=.{40})(?:[^.,]*+[.,]){3}")  # or any text so long and so punctuated
_SHORTEST_REFERENCE = 4  # words
_ADDRESS_CELL = re.compile(r"(?i)(?:https?://|doi: ?|10\.\d{4,9}/)\S+")
_FEWEST_ROWS = 2
_SHARE_OF_REFERENCES = 0.7  # of the text of a table that lists them
_BRACKETED_WORD = re.compile(r"\[[^\W\d]{3,12}\]")
_BUTTONS = re.compile(r"[\[(] *\x01[ \x01|,;]*[\])]|(?:\| *)?\x01[ \x01|,;.]*")
_LONGEST_BUTTON = 50
_LINE, _WHOLE = re.compile(r"[^\n\v\u2028]+"), re.compile(r"(?s).+")
_WORDS = re.compile(r"[!-~]+(?: [!-~]+)*(?!\S)|\S+")  # plain ones need no cleaning, so they are taken many at a time


class Style(NamedTuple):
    """How a piece of text is set, and what it points to."""

    size: float = 0.0
    bold: bool = False
    italic: bool = False
    raised: bool = False
    title: bool = False  # whether it is in the block that a reference's markup sets apart for the title
    address: str | None = None
    keys: tuple[str, ...] = ()


PLAIN = Style()


class Piece(NamedTuple):
    """Text in one style. Its `origin` is a stretch of a source text, a Word file's `TextElement`, or None."""

    text: str
    style: Style
    origin: Any


@dataclass(slots=True)
class Paragraph:
    """A paragraph as its file has it. A line feed is a break that the author made, or may have made."""

    role: Role = "paragraph"
    pieces: list[Piece] = field(default_factory=list)
    anchors: list[str] = field(default_factory=list)
    mark: str | None = None
    key: str | None = None
    depth: int = 0  # of the lists that it is in
    origin: Any = None  # its element in a Word file, or its stretch of a source text

    @property
    def text(self) -> str:
        return "".join([piece.text for piece in self.pieces])

    def add(self, text: str, style: Style = PLAIN, origin: Any = None) -> None:
        if text:
            self.pieces.append(Piece(text, style, origin))

    def link(self, address: str) -> None:
        """Add a link that has no text, as the call of a note has none."""
        self.add(ERASED, Style(address=address))

    def prefix(self, label: str) -> None:
        """Put an automatic number before the text."""
        self.pieces.insert(0, Piece(f"{label} ", self.pieces[0].style._replace(address=None, keys=()), None))

    def run_in(self, others: Iterable["Paragraph"]) -> None:
        for other in others:
            self.pieces += [Piece(" ", PLAIN, None), *other.pieces]
            self.anchors += other.anchors

    def erase(self, pattern: re.Pattern[str]) -> None:
        text, count = pattern.subn(lambda found: ERASED * len(found[0]), self.text)
        if count:
            self.pieces = [piece._replace(text=text[start:end]) for piece, start, end in _placed(self.pieces)]


class TracedLine(NamedTuple):
    """A line with the paragraph that it came from, and the place in that one's text of each of its characters."""

    line: Line
    paragraph: Paragraph
    places: Sequence[int]

    def source_of(self, index: int) -> tuple[Piece, int]:
        """The piece that gave a character of the line, and the character's place in it."""
        place = self.places[index]
        return next((piece, place - start) for piece, start, end in _placed(self.paragraph.pieces) if place < end)


def lines_of(paragraphs: Iterable[Paragraph], lexicon: Lexicon) -> list[Line]:
    return [traced.line for traced in traced_lines(paragraphs, lexicon)]


def traced_lines(paragraphs: Iterable[Paragraph], lexicon: Lexicon) -> Iterator[TracedLine]:
    """The lines, with the notes last. Only a plain paragraph is cut at its line breaks."""
    last = Line("", 0)
    anchors: list[str] = []
    in_order = sorted(paragraphs, key=lambda each: each.role == "note")
    for paragraph in _with_labels_joined(_with_listing_tables_opened(in_order, lexicon)):
        anchors += paragraph.anchors
        runs = [(piece.style, start, end) for piece, start, end in _placed(paragraph.pieces)]
        raw = _punctuated(_without_buttons(paragraph.text, runs, lexicon))
        role = paragraph.role
        for part in (_LINE if role == "paragraph" else _WHOLE).finditer(raw):
            text, places = _cleaned(part[0], part.start())
            within = runs[bisect_right(runs, part.start(), key=_END) : bisect_left(runs, part.end(), key=_START)]
            if text:
                last = Line(text, last.number + 1, role, anchors=tuple(anchors), indent=paragraph.depth)
                last.mark, last.key = paragraph.mark, paragraph.key
                _describe(last, [(style, bisect_left(places, a), bisect_left(places, b)) for style, a, b in within])
                anchors, role = [], "line"
                yield TracedLine(last, paragraph, places)
            else:  # a row of buttons belongs to the line above it
                end = len(last.text)
                last.links += tuple(Link(end, end, style.address) for style, _, _ in within if style.address)


Run = tuple[Style, int, int]
_START, _END = itemgetter(1), itemgetter(2)
_ITALIC, _RAISED, _TITLE, _ADDRESS = map(attrgetter, ("italic", "raised", "title", "address"))


def _placed(pieces: list[Piece]) -> Iterator[tuple[Piece, int, int]]:
    end = 0
    for piece in pieces:
        yield piece, end, (end := end + len(piece.text))


def _stretches(runs: list[Run], value_of: Callable[[Style], object]) -> list[Run]:
    """The longest stretches whose styles have a value, and the same one."""
    found: list[Run] = []
    previous = None
    for style, start, end in runs:
        if value := value_of(style):
            found.append((style, found.pop()[1] if value == previous else start, end))
        previous = value
    return found


def _with_listing_tables_opened(paragraphs: list[Paragraph], lexicon: Lexicon) -> Iterator[Paragraph]:
    """A table is no data if it is mostly one column of references, beside their numbers, years, counts or links."""
    for is_aside, run in groupby(paragraphs, lambda each: each.role == "aside"):
        cells = list(run)
        texts = [cell.text.replace(ERASED, "").strip() for cell in cells] if is_aside else []
        dated = [
            len(text)
            for before, text in pairwise(["", *texts])
            if _LONG_REFERENCE.match(text) and (YEAR.search(text) or YEAR.fullmatch(before))
        ]
        worded = sum(len(text) for text in texts if not _ADDRESS_CELL.fullmatch(text))
        is_list = _FEWEST_ROWS <= len(dated) <= len(cells) / 2 and sum(dated) > _SHARE_OF_REFERENCES * worded
        yield from _rows_as_items(cells, texts, lexicon) if is_list else cells


def _rows_as_items(cells: list[Paragraph], texts: list[str], lexicon: Lexicon) -> list[Paragraph]:
    """Each reference takes the number or year before it, and the links after it.

    A count or a lone word, such as "yes", goes as a button does. Headings and other cells are put below the list.
    """
    items: list[Paragraph] = []
    others: list[Paragraph] = []
    buttons = lexicon.folded("link_label", "button_label")
    for cell, text, before in zip(cells, texts, ["", *texts], strict=False):
        if len(text.split()) >= _SHORTEST_REFERENCE and (items or re.search("[.,] ", text)):  # a heading has no marks
            cell.role, cell.depth = "item", 1
            if _LABEL.fullmatch(before) and not (YEAR.match(before) and YEAR.search(text)):
                cell.prefix(before)
            items.append(cell)
        elif items and _ADDRESS_CELL.fullmatch(text):
            items[-1].run_in([cell])
        elif items and fold(text) in buttons:
            for address in filter(None, (piece.style.address for piece in cell.pieces)):
                items[-1].link(address)
        elif any(map(str.isalpha, text)) and not _LABEL.fullmatch(text) and (" " in text or not items):
            others.append(cell)
    return items + others


def _with_labels_joined(paragraphs: Iterable[Paragraph]) -> list[Paragraph]:
    """An entry's number may stand in a cell or a paragraph of its own."""
    joined: list[Paragraph] = []
    waiting = None
    for paragraph in paragraphs:
        text = paragraph.text.strip()
        is_label = bool(_LABEL.fullmatch(text)) and paragraph.role in ("paragraph", "reference")
        if waiting and text and not is_label and paragraph.role in ("paragraph", "reference"):
            waiting.run_in([paragraph])
            waiting.role, waiting.key = paragraph.role, paragraph.key
        else:
            joined.append(paragraph)
        if text:
            waiting = paragraph if is_label else None
    return joined


def _without_buttons(raw: str, runs: list[Run], lexicon: Lexicon) -> str:
    """Blank the links that only say where they lead, such as "[Google Scholar]", with the marks around them."""
    labels = lexicon.folded("link_label", "button_label")
    kept, done = [], 0
    for style, start, end in _stretches(runs, _ADDRESS):
        text = raw[start:end].strip()
        bracketed = _BRACKETED_WORD.fullmatch(text) and not str(style.address).startswith("#")
        if bracketed or (len(text) < _LONGEST_BUTTON and fold(text).rstrip("0123456789 ") in labels):
            kept += [raw[done:start], "\x01" * (end - start)]
            done = end
    return _BUTTONS.sub(lambda found: " " * len(found[0]), "".join(kept) + raw[done:]) if kept else raw


def _punctuated(raw: str) -> str:
    """A title, its authors and its venue may be parted by nothing but their lines. They get full stops."""

    def parting(gap: re.Match[str]) -> str:
        before, after = raw[max(gap.start() - 2, 0) : gap.start()], raw[gap.end() : gap.end() + 1]
        if PARTING not in gap[0]:
            return gap[0]
        if after in (".", ",", ";", ":"):
            return ERASED * len(gap[0])
        return "." + gap[0][1:] if before.isalpha() and after.isupper() else gap[0]

    return re.sub(r"[\s\0]{2,}", parting, raw) if PARTING in raw else raw


def _cleaned(raw: str, offset: int) -> tuple[str, Sequence[int]]:
    """The clean text, and where each of its characters stood, if `raw` begins at `offset`."""
    inner = raw.rstrip(ERASED).strip()  # the call of a note often ends a paragraph
    if clean(inner) == inner:
        return inner, range(start := offset + raw.find(inner), start + len(inner))
    words: list[str] = []
    places: list[int] = []
    for found in _WORDS.finditer(raw):
        start = offset + found.start()
        if (word := clean(found[0])) == found[0]:
            places += range(start, start + len(word) + 1)
        elif word:
            within = -1
            for character in word:  # one that was composed or spelt out takes the place of the one before
                within = max(found[0].find(character, within + 1), within, 0)
                places.append(start + within)
            places.append(offset + found.end())
        words.append(word)
    return " ".join(filter(None, words)), places[:-1]


def _describe(line: Line, runs: list[Run]) -> None:
    """Give the line its font and its links, from runs that are measured in its own text."""
    text = line.text

    def trimmed(value_of: Callable[[Style], object]) -> Iterator[Run]:
        for style, start, end in _stretches(runs, value_of):
            start = min(start + text.startswith(" ", start), end)
            yield style, start, end - (start < end and text[end - 1] == " ")

    line.size = max(runs, key=lambda run: run[2] - run[1])[0].size
    line.bold = all(style.bold for style, start, end in runs if text[start:end].strip(" .:"))
    if any(style.italic or style.raised or style.title for style, _, _ in runs):
        line.italics, line.raised, titles = (
            tuple((start, end) for _, start, end in trimmed(value_of) if start < end)
            for value_of in (_ITALIC, _RAISED, _TITLE)
        )
        line.title_block = titles[0] if titles else None
    links = trimmed(lambda style: (style.address or style.keys) and (style.address, style.keys))
    line.links = tuple([Link(start, end, style.address, keys=style.keys) for style, start, end in links])
