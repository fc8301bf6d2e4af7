"""From lines to references. A file's first page shows whether they are wrapped; if so, each page is read in turn."""

import math
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, pairwise

from citeparse import limits
from citeparse.lexicon import Lexicon, bundled_lexicon
from citeparse.reading.cues import odds_of_beginning
from citeparse.reading.document import Entry, Place
from citeparse.reading.layouts import ONE_A_LINE, YEAR, Layout, Page, bullet_of, choose_layout
from citeparse.reading.lines import Line, PassedOver, beginning, is_furniture, measure_lines
from citeparse.reading.margin import Margin, find_margin
from citeparse.text.cleaning import clean

_PAGE_LINES = 300
_SURELY_CONTINUED = -2.5
_FINISHED = re.compile(r"(?<!\bp)(?<!\bpp)(?<!\bno)(?<!\bvol)[.。]$", re.IGNORECASE)


def split_lines(lines: Iterable[tuple[int, str]]) -> Iterator[Entry]:
    """One reference for each numbered line that is not blank."""
    for number, line in lines:
        if len(line) > limits.REFERENCE_CHARACTERS:
            yield _overlong(line, number)
        elif text := clean(line):
            yield Entry(text, Place(number))


def split_auto(
    lines: Iterator[tuple[int, str]], notify: Callable[[str], None], lexicon: Lexicon | None = None
) -> Iterator[Entry]:
    """The references of the numbered lines, however they are laid out."""
    lexicon = lexicon or bundled_lexicon()
    passed_over = PassedOver(notify)
    blocks = _blocks(measure_lines(lines), lexicon)
    first = next(blocks, [])
    page = _page(first, lexicon)
    layout = choose_layout(page, None)
    bullet = bullet_of([line.text for i, line in enumerate(page.lines) if i == 0 or layout.begins[i]])
    if layout.name == ONE_A_LINE:
        read = (_entry(line.text, line) for line in first)
        entries = _without_furniture(chain(read, split_lines(lines)), passed_over, lexicon)
    else:
        notify(f"read as {layout.name}, joining lines; if each line is one reference, use --split lines")
        entries = _joined(_read_pages(first, page, layout, blocks, passed_over, lexicon))
    yield from (_without_bullet(entry, bullet) for entry in entries) if bullet else entries
    passed_over.finish()


def _without_furniture(entries: Iterable[Entry], passed_over: PassedOver, lexicon: Lexicon) -> Iterator[Entry]:
    for entry in entries:
        if is_furniture(entry.text, lexicon) and not entry.error:
            passed_over.add(entry.text, entry.place.line)
        else:
            yield entry


def _without_bullet(entry: Entry, bullet: str) -> Entry:
    rest = entry.text.removeprefix(bullet)
    return entry._replace(text=rest.lstrip()) if rest and not rest.startswith(bullet) else entry


def _overlong(text: str, number: int) -> Entry:
    error = f"longer than the limit of {limits.REFERENCE_CHARACTERS:,} characters; put each reference on its own line"
    return Entry(beginning(text), Place(number), error)


def _blocks(lines: Iterable[Line], lexicon: Lexicon) -> Iterator[list[Line]]:
    block: list[Line] = []
    for line in lines:
        block.append(line)
        # A bare number is judged by the line after it too, so a block avoids ending with one.
        if len(block) >= _PAGE_LINES * (2 if is_furniture(line.text, lexicon) else 1):
            yield block
            block = []
    if block:
        yield block


def _page(block: Sequence[Line], lexicon: Lexicon) -> Page:
    """The block less its headings and page numbers, with the odds that each line begins a reference."""
    furniture = [is_furniture(line.text, lexicon) and not line.overlong for line in block]
    plain = [line for line, dropped in zip(block, furniture, strict=True) if not dropped]
    odds = {after.number: odds_of_beginning(before.text, after.text, lexicon) for before, after in pairwise(plain)}
    margin = find_margin(plain, [pair for pair in pairwise(plain) if odds[pair[1].number] < _SURELY_CONTINUED])
    lines: list[Line] = []
    for index, line in enumerate(block):
        following = block[index + 1] if index + 1 < len(block) and not furniture[index + 1] else None
        if not furniture[index]:
            dropped = index > 0 and not (lines and lines[-1].number == block[index - 1].number)
            lines.append(line._replace(after_furniture=True) if dropped else line)
        elif index and not furniture[index - 1] and _ends_reference(block[index - 1], line, following, margin, lexicon):
            odds[line.number] = _SURELY_CONTINUED * (2 if block[index - 1].text[-1] in ",-–" else 1)
            if following:
                odds[following.number] = -_SURELY_CONTINUED
            lines.append(line)
    by_words = [odds.get(line.number, math.inf) for line in lines]
    by_margin = [0.0, *(margin.odds_of_ending(*pair) for pair in pairwise(lines))]
    return Page(lines, by_words, [sum(both) for both in zip(by_words, by_margin, strict=False)], margin)


def _ends_reference(before: Line, line: Line, following: Line | None, margin: Margin, lexicon: Lexicon) -> bool:
    """Whether what looks like a page number or heading is the last word of the reference above it."""
    wanted = not _FINISHED.search(before.text[-5:]) or YEAR.fullmatch(line.text) or line.text.endswith(".")
    in_place = not line.after_blank and line.indent <= before.indent + 8
    if not (wanted and in_place and (margin.is_full(before, line) or before.text[-1] in ",-–")):
        return False
    return not following or odds_of_beginning(f"{before.text} {line.text}", following.text, lexicon) > 0


def _read_pages(
    block: list[Line],
    page: Page,
    layout: Layout,
    blocks: Iterator[list[Line]],
    passed_over: PassedOver,
    lexicon: Lexicon,
) -> Iterator[tuple[Line, bool, Callable[[str, Line, Line], str]]]:
    """Each line of the references, whether it begins one, and the way to join lines on its page."""
    from citeparse.reading.mending import Mender  # slow to import, and most files need no mending

    while True:
        join = Mender(page, lexicon).join
        begins = {line.number: begins for line, begins in zip(page.lines, layout.begins, strict=True)}
        for line in block:
            if line.number in begins:
                yield line, begins[line.number], join
            else:
                passed_over.add(line.text, line.number)
        if not (block := next(blocks, [])):
            return
        # The end of the page before gives a short last page its margin, and the first line something to follow.
        page = _page([*page.lines[-_PAGE_LINES // 5 :], *block], lexicon)
        layout = choose_layout(page, layout.name)


def _joined(lines: Iterator[tuple[Line, bool, Callable[[str, Line, Line], str]]]) -> Iterator[Entry]:
    first = last = next(lines)[0]
    text = first.text
    for line, begins, join in lines:
        if begins or line.overlong or last.overlong:
            yield _entry(text, first)
            first, text = line, line.text
        elif len(text) <= limits.REFERENCE_CHARACTERS:
            text = join(text, last, line)
        last = line
    yield _entry(text, first)


def _entry(text: str, first: Line) -> Entry:
    if first.overlong or len(text) > limits.REFERENCE_CHARACTERS:
        return _overlong(text, first.number)
    return Entry(clean(text), Place(first.number))
