"""From the paragraphs that markup shows to a document's blocks, mending what people typed in place of markup.

One paragraph may hold several references with line breaks between them, and one reference may run over several.
"""

import re
from collections.abc import Collection, Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from citeparse.lexicon import Lexicon
from citeparse.reading.document import Block, Document, Kind, Notify, Place, shown
from citeparse.reading.finding import odds_of_reference
from citeparse.reading.finding.words import words_of
from citeparse.reading.markup.endnotes import with_typed_endnotes
from citeparse.reading.markup.links import with_hidden_link, without_buttons
from citeparse.reading.markup.pasted import without_markup
from citeparse.reading.plain.cues import Cues, cues_of
from citeparse.reading.plain.layouts import ONE_A_LINE, choose_layout
from citeparse.reading.plain.lines import SOFT_HYPHEN, is_furniture, is_list_heading, measure_lines
from citeparse.reading.plain.mending import Mender
from citeparse.reading.plain.pages import PAGE_LINES, page_of
from citeparse.reading.plain.remarks import is_declared, is_heading, is_remark
from citeparse.reading.signs import BULLET, YEAR
from citeparse.text.cleaning import clean

_LABEL = re.compile(r"\[[\w+ ]{1,12}\]|\(?\d{1,4}[.)]?")
_NUMBER = re.compile(r"[\[(]?(\d{1,4})(?:[\])]|\.(?!\d)) ?(?=\D)")
_MOST_LINES = 12  # of a reference that was broken into paragraphs
_LONGEST_LINE = 160
_SHORTEST_LINE = 25
_FRONT_MATTER = 2  # paragraphs


class Paragraph(NamedTuple):
    """A paragraph as its file has it. A line feed in `text` is a break that the author made, or may have made."""

    text: str
    kind: Kind = "paragraph"
    mark: str | None = None  # of a note
    key: str | None = None
    size: float = 0.0
    bold: bool = False
    item: bool = False  # whether it opens an item of a list
    links: Collection[str] = ()  # the addresses that it leads to, if its reader has not dealt with them
    title_block: tuple[int, int] | None = None  # as in `Block`, for a paragraph with a key, whose text is clean


def assemble(file: str, paragraphs: Iterable[Paragraph], lexicon: Lexicon) -> Document:
    """The document of these paragraphs, with its notes last."""
    lined = [(paragraph, lines) for paragraph in paragraphs if (lines := _lines(_linked(paragraph, lexicon)))]
    lined.sort(key=lambda pair: pair[0].kind == "note")
    mender = Mender.of_texts([line for _, lines in lined for line in lines], lexicon)
    cut = [
        paragraph._replace(text=mender.join_texts(part), item=listed or (paragraph.item and not index))
        for paragraph, lines in lined
        for listed in [_is_one_a_line(paragraph, lines, lexicon)]
        for index, part in enumerate([[line] for line in lines] if listed else _parts(paragraph, lines, lexicon))
    ]
    joins: list[str] = []
    blocks = [_block(whole, number) for number, whole in enumerate(_rejoined(cut, mender, lexicon, joins.append), 1)]
    blocks = with_typed_endnotes(blocks, lexicon)
    if _is_only_a_list(blocks, lexicon):
        blocks = [block._replace(kind="reference") if _is_entry(block, lexicon) else block for block in blocks]
    words = words_of(lexicon)
    blocks = [
        b._replace(text=words.without_links(b.text)) if b.kind == "reference" and not b.key else b for b in blocks
    ]
    more = f" and {len(joins) - 1:,} more" if len(joins) > 1 else ""
    joined = [f"joined {shown(text)}{more} to the paragraph above, as the rest of a reference" for text in joins[:1]]
    return Document(file, blocks, tuple(joined))


def _linked(paragraph: Paragraph, lexicon: Lexicon) -> str:
    if not paragraph.links or paragraph.kind in ("heading", "note"):
        return paragraph.text
    text = without_buttons(paragraph.text, lexicon)
    return with_hidden_link(text, paragraph.links, listed=paragraph.kind == "reference")


def _block(whole: Paragraph, number: int) -> Block:
    """Reference managers leave tags and entities in the text itself. A LaTeX entry says just what it prints."""
    text, place = clean(whole.text) if whole.key else without_markup(clean(whole.text)), Place(number, None, whole.mark)
    return Block(text, whole.kind, place, whole.key, whole.size, whole.bold, title_block=whole.title_block)


def _lines(text: str) -> list[str]:
    raw = (line.rstrip() for line in text.replace("\u2028", "\n").replace("\v", "\n").split("\n"))
    return [cleaned + SOFT_HYPHEN * line.endswith(SOFT_HYPHEN) for line in raw if (cleaned := clean(line))]


def _is_only_a_list(blocks: list[Block], lexicon: Lexicon) -> bool:
    """Whether the document is references and nothing else, so that none need be doubted for its looks."""
    texts = [block.text for block in blocks if block.kind == "paragraph"]
    if sum(block.kind == "heading" for block in blocks) > 1 or any(block.kind == "reference" for block in blocks):
        return False
    if 3 * sum(bool(YEAR.search(text)) for text in texts) < 2 * len(texts):
        return False
    return 3 * sum(odds_of_reference(text, lexicon) > 0 for text in texts) >= 2 * len(texts)


def _is_entry(block: Block, lexicon: Lexicon) -> bool:
    text = block.text
    if block.kind != "paragraph" or len(text) < _SHORTEST_LINE / 2 or words_of(lexicon).run_in_heading(text):
        return False
    # What stands above the list may be its title or its author, which end with no full stop.
    above = block.place.line <= _FRONT_MATTER and not text.endswith(".") and not YEAR.search(text)
    if above and odds_of_reference(text, lexicon) < 0:
        return False
    return not any(test(text, lexicon) for test in (is_furniture, is_declared, is_heading, is_remark))


def _is_one_a_line(paragraph: Paragraph, lines: list[str], lexicon: Lexicon) -> bool:
    """Whether the lines of a paragraph would be taken for one reference each in a plain text."""
    if len(lines) == 1 or paragraph.key or paragraph.kind in ("note", "heading"):
        return False
    if (dated := sum(bool(YEAR.search(line)) for line in lines)) < 2 or 2 * dated <= len(lines):
        return False
    page = page_of(list(measure_lines(enumerate(lines[:PAGE_LINES]))), lexicon)
    # Two lines of one paragraph are more often one reference than two lines of a file are.
    whole = len(lines) > 2 or page.by_words[-1] > 0 or page.margin.width > _LONGEST_LINE
    return whole and choose_layout(page, None).name == ONE_A_LINE


def _parts(paragraph: Paragraph, lines: list[str], lexicon: Lexicon) -> Iterator[list[str]]:
    """The lines of a paragraph, cut where a line break parts two references, or a heading from its list."""
    start = 0
    if not paragraph.key and paragraph.kind not in ("note", "heading"):
        dated = [bool(YEAR.search(line)) for line in lines]
        for index, (before, after) in enumerate(pairwise(lines), 1):
            between_dates = any(dated[max(start, index - _MOST_LINES) : index]) and any(dated[index : index + 4])
            heading = index == start + 1 and is_list_heading(before, lexicon)
            if heading or cues_of(lexicon).odds_of_beginning(before, after) > (1.5 if between_dates else 5):
                yield lines[start:index]
                start = index
    yield lines[start:]


def _rejoined(paragraphs: list[Paragraph], mender: Mender, lexicon: Lexicon, note: Notify) -> Iterator[Paragraph]:
    """The paragraphs, each with those that continue it. `note` is given each that might have stood alone."""
    index, cues = 0, cues_of(lexicon)
    while index < len(paragraphs):
        first = paragraphs[index]
        ahead = paragraphs[index + 1 : index + _MOST_LINES]
        rest = _continuation(first, ahead, cues, lexicon) if first.kind in ("paragraph", "reference") else []
        text = mender.join_texts([BULLET.sub("", first.text), *(each.text for each in rest)])
        for each in rest[bool(_LABEL.fullmatch(first.text)) :]:
            if not cues.is_link(each.text) and odds_of_reference(text, lexicon) > 0:
                note(each.text)
        yield first._replace(text=text, kind=rest[0].kind if rest and _LABEL.fullmatch(first.text) else first.kind)
        index += 1 + len(rest)


def _continuation(first: Paragraph, ahead: list[Paragraph], cues: Cues, lexicon: Lexicon) -> list[Paragraph]:
    """Those of the paragraphs ahead that are only the rest of the first."""
    if first.key:
        return []
    rest: list[Paragraph] = []
    for following in ahead:
        text, last = following.text, (rest[-1] if rest else first).text
        if following.kind in ("heading", "note") or following.key or following.item or BULLET.match(text):
            break
        if _LABEL.fullmatch(last) and not rest:  # a number in a cell or on a line of its own
            if len(text) < _SHORTEST_LINE or _NUMBER.match(text) or following.bold:
                break
        elif _counts_on(first.text, text) or not _runs_on(first, last, following, cues, lexicon):
            break
        rest.append(following)
    return rest


def _counts_on(first: str, second: str) -> bool:
    one, other = _NUMBER.match(f"{first} "), _NUMBER.match(f"{second} ")
    return one is not None and other is not None and int(other[1]) == int(one[1]) + 1


def _runs_on(first: Paragraph, last: str, following: Paragraph, cues: Cues, lexicon: Lexicon) -> bool:
    text = following.text
    if following.bold > first.bold or (is_furniture(text, lexicon) and not text[-1].isdigit()):
        return False
    if cues.is_link(text):
        has_one = cues.is_link(first.text) or ("://" in first.text and "://" in text)
        return not has_one and bool(YEAR.search(first.text) or cues.opens(first.text))
    if not (_SHORTEST_LINE <= len(last) <= _LONGEST_LINE and len(text) <= _LONGEST_LINE and cues.opens(first.text)):
        return False
    both_dated = YEAR.search(text) and YEAR.search(first.text)
    if cues.is_unfinished(last):
        again = both_dated and not cues.continues(text)
        doubtful = (cues.opens(text) and (again or last[-1].isalpha())) or (again and last[-1] not in ",-–&")
        return cues.odds_of_beginning(last, text) < -1.5 and not doubtful
    # After a full stop, a short paragraph may as well be a heading, and a dated one a reference without an author.
    closes = text[-1] in ".)]" or text[-1].isdigit() or (len(text) > _SHORTEST_LINE and cues.is_unfinished(text))
    rest = cues.continues(text) or last != first.text or (not YEAR.search(text) and bool(re.search(r"\d|: ", text)))
    again = both_dated and not cues.adds_to(text)
    return closes and rest and not again and not cues.opens(text) and cues.odds_of_beginning(last, text) < 0
