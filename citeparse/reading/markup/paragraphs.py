"""From the paragraphs that markup shows to a document's blocks, mending what people typed in place of markup.

One paragraph may hold several references with line breaks between them, and one reference may run over several.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from citeparse.lexicon import Lexicon
from citeparse.reading.cues import Cues, cues_of
from citeparse.reading.document import Block, Document, Kind, Place
from citeparse.reading.layouts import YEAR
from citeparse.reading.lines import SOFT_HYPHEN, is_furniture
from citeparse.reading.mending import Mender
from citeparse.reading.pasted import without_markup
from citeparse.text.cleaning import clean

_LABEL = re.compile(r"\[[\w+ ]{1,12}\]|\(?\d{1,4}[.)]?")
_NUMBER = re.compile(r"[\[(]?(\d{1,4})(?:[\])]|\.(?!\d)) ?(?=\D)")
_BULLET = re.compile(r"^[•·▪■◦●○‣⁃\uf000-\uf0ff] ?")
_MOST_LINES = 12  # of a reference that was broken into paragraphs
_LONGEST_LINE = 160
_SHORTEST_LINE = 25


class Paragraph(NamedTuple):
    """A paragraph as its file has it. A line feed in `text` is a break that the author made, or may have made."""

    text: str
    kind: Kind = "paragraph"
    mark: str | None = None  # of a note
    key: str | None = None
    size: float = 0.0
    bold: bool = False
    item: bool = False  # whether it opens an item of a list


def assemble(file: str, paragraphs: Iterable[Paragraph], lexicon: Lexicon) -> Document:
    """The document of these paragraphs, with its notes last."""
    cues = cues_of(lexicon)
    lined = [(paragraph, lines) for paragraph in paragraphs if (lines := _lines(paragraph.text))]
    lined.sort(key=lambda pair: pair[0].kind == "note")
    mender = Mender.of_texts([line for _, lines in lined for line in lines], lexicon)
    cut = [
        paragraph._replace(text=mender.join_texts(part), item=paragraph.item and not index)
        for paragraph, lines in lined
        for index, part in enumerate(_parts(paragraph, lines, cues, lexicon))
    ]
    blocks = [
        Block(_text_of(whole), whole.kind, Place(number, footnote=whole.mark), whole.key, whole.size, whole.bold)
        for number, whole in enumerate(_rejoined(cut, cues, mender, lexicon), 1)
    ]
    return Document(file, blocks)


def _text_of(paragraph: Paragraph) -> str:
    """Reference managers leave tags and entities in the text itself. A LaTeX entry says just what it prints."""
    return clean(paragraph.text) if paragraph.key else without_markup(clean(paragraph.text))


def _lines(text: str) -> list[str]:
    raw = (line.rstrip() for line in text.replace("\u2028", "\n").replace("\v", "\n").split("\n"))
    return [cleaned + SOFT_HYPHEN * line.endswith(SOFT_HYPHEN) for line in raw if (cleaned := clean(line))]


def _parts(paragraph: Paragraph, lines: list[str], cues: Cues, lexicon: Lexicon) -> Iterator[list[str]]:
    """The lines of a paragraph, cut where a line break parts two references, or a heading from its list."""
    if len(lines) == 1 or paragraph.key or paragraph.kind in ("note", "heading"):
        yield lines
        return
    odds = [cues.odds_of_beginning(*pair) for pair in pairwise(lines)]
    dated = [bool(YEAR.search(line)) for line in lines]
    one_a_line = 5 * sum(dated) >= 4 * len(lines) and 3 * sum(each > 0 for each in odds) >= 2 * len(odds)
    start = 0
    for index, chance in enumerate(odds, 1):
        if one_a_line:
            begins = chance > 0 or (dated[index] and chance > -6 and not cues.continues(lines[index]))
        else:
            begins = chance > (1.5 if any(dated[start:index]) and any(dated[index : index + 4]) else 5)
        if begins or any(is_furniture(line, lexicon) and not line[-1].isdigit() for line in lines[start:index][:1]):
            yield lines[start:index]
            start = index
    yield lines[start:]


def _rejoined(paragraphs: list[Paragraph], cues: Cues, mender: Mender, lexicon: Lexicon) -> Iterator[Paragraph]:
    index = 0
    while index < len(paragraphs):
        first = paragraphs[index]
        ahead = paragraphs[index + 1 : index + _MOST_LINES]
        rest = _continuation(first, ahead, cues, lexicon) if first.kind in ("paragraph", "reference") else []
        text = mender.join_texts([_BULLET.sub("", first.text) or first.text, *(each.text for each in rest)])
        yield first._replace(text=text, kind=rest[0].kind if rest and _LABEL.fullmatch(first.text) else first.kind)
        index += 1 + len(rest)


def _continuation(first: Paragraph, ahead: list[Paragraph], cues: Cues, lexicon: Lexicon) -> list[Paragraph]:
    """Those of the paragraphs ahead that are only the rest of the first."""
    if first.key:
        return []
    number = _NUMBER.match(first.text + " ")
    rest: list[Paragraph] = []
    for following in ahead:
        text, last = following.text, (rest[-1] if rest else first).text
        if following.kind in ("heading", "note") or following.key or following.item or _BULLET.match(text):
            break
        if _LABEL.fullmatch(last) and not rest:  # a number in a cell or on a line of its own
            if len(text) < _SHORTEST_LINE or _NUMBER.match(text) or following.bold:
                break
        elif number and (other := _NUMBER.match(text + " ")) and int(other[1]) == int(number[1]) + 1:
            break
        elif not _runs_on(first, last, following, cues, lexicon):
            break
        rest.append(following)
    return rest


def _runs_on(first: Paragraph, last: str, following: Paragraph, cues: Cues, lexicon: Lexicon) -> bool:
    text = following.text
    if following.bold > first.bold or (is_furniture(text, lexicon) and not text[-1].isdigit()):
        return False
    if cues.is_link(text):
        return not cues.is_link(first.text) and bool(YEAR.search(first.text) or cues.opens(first.text))
    if not (_SHORTEST_LINE <= len(last) <= _LONGEST_LINE and len(text) <= _LONGEST_LINE and cues.opens(first.text)):
        return False
    if cues.is_unfinished(last):
        return cues.odds_of_beginning(last, text) < -1.5 and not (cues.opens(text) and last[-1].isalpha())
    # After a full stop, a short paragraph may as well be a heading, and a dated one a reference without an author.
    closes = text[-1] in ".)]" or text[-1].isdigit() or cues.is_unfinished(text)
    again = YEAR.search(text) and YEAR.search(first.text) and not cues.continues(text)
    return closes and not again and not cues.opens(text) and cues.odds_of_beginning(last, text) < 0
