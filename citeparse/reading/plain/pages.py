"""A list of wrapped lines, a page at a time: what on it is no part of a reference, and where each one begins."""

import math
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import pairwise

from citeparse import limits
from citeparse.lexicon import Lexicon, fold
from citeparse.reading.plain.cues import SURELY_CONTINUED, cues_of
from citeparse.reading.plain.layouts import WIDE, Layout, Page, choose_layout
from citeparse.reading.plain.lines import Line, PassedOver, is_furniture
from citeparse.reading.plain.margin import Margin, find_margin
from citeparse.reading.plain.remarks import Asides, is_declared
from citeparse.reading.signs import YEAR

PAGE_LINES = 300
_BULLETED = 8.0  # log odds

Join = Callable[[str, Line, Line], str]


def blocks_of(lines: Iterable[Line], lexicon: Lexicon) -> Iterator[list[Line]]:
    """The lines, enough for a page at a time."""
    block: list[Line] = []
    for line in lines:
        block.append(line)
        # A bare number is judged by the line after it too, so a block avoids ending with one.
        if len(block) >= PAGE_LINES and (len(block) >= 2 * PAGE_LINES or not is_furniture(line.text, lexicon)):
            yield block
            block = []
    if block:
        yield block


def page_of(block: Sequence[Line], lexicon: Lexicon) -> Page:
    """The block less its headings and page numbers, with the odds that each line begins a reference."""
    cues = cues_of(lexicon)
    furniture = [
        not line.overlong and (is_furniture(line.text, lexicon) or is_declared(line.text, lexicon)) for line in block
    ]
    plain = [line for line, dropped in zip(block, furniture, strict=True) if not dropped]
    dashes = _dash_bullets(block, furniture)
    odds = {
        after.position: cues.odds_of_beginning(before.text, after.text) + _BULLETED * after.text.startswith(dashes)
        for before, after in pairwise(plain)
    }
    margin = find_margin(plain, [pair for pair in pairwise(plain) if odds[pair[1].position] < SURELY_CONTINUED])
    spaced = 4 * sum(line.after_blank for line in block[1:]) >= 3 * (len(block) - 1)
    asides = Asides(block, plain, odds, margin, spaced, lexicon)
    lines: list[Line] = []
    heading = False
    for index, line in enumerate(block):
        following = block[index + 1] if index + 1 < len(block) and not furniture[index + 1] else None
        before = lines[-1] if index and lines and lines[-1].position == block[index - 1].position else None
        if furniture[index]:
            if before and _ends_reference(before, line, following, margin, lexicon):
                odds[line.position] = SURELY_CONTINUED * (2 if before.text[-1] in ",-–" else 1)
                if following and not _is_own_year(before, line):
                    odds[following.position] = -SURELY_CONTINUED
                lines.append(line)
            else:
                heading = heading or not line.text.strip("-–— ")[-1:].isdigit() or is_declared(line.text, lexicon)
        elif asides.stands_apart(before if heading or not lines else lines[-1], index):
            heading = True
        else:
            if heading and is_declared(block[index - 1].text, lexicon):  # no reference runs on past "Week 3"
                odds[line.position] = math.inf
            elif heading and lines:  # what follows a heading is judged as if a reference had just ended
                fresh = cues.odds_of_beginning(lines[-1].text, line.text) if cues.continues(line.text) else math.inf
                odds[line.position] = odds.get(line.position, fresh) if cues.is_unfinished(lines[-1].text) else fresh
            lines.append(line._replace(after_furniture=bool(index and not before), after_heading=heading))
            heading = False
    by_words = [math.inf, *(odds.get(line.position, math.inf) for line in lines[1:])][: len(lines)]
    by_margin = [0.0, *(margin.odds_of_ending(*pair) for pair in pairwise(lines))]
    links = [False, *(_is_link_of(before, line, spaced, lexicon) for before, line in pairwise(lines))][: len(lines)]
    if sum(line.text[:2].strip() in ",.;" for line in lines) > len(lines) / 20:
        by_margin = [0.0] * len(lines)  # lines end wherever the font changes, as in a copy from some PDF viewers
    return Page(lines, by_words, [sum(both) for both in zip(by_words, by_margin, strict=False)], margin, links)


def _dash_bullets(block: Sequence[Line], furniture: Sequence[bool]) -> tuple[str, ...]:
    """The dashes that are bullets here, since one opens a paragraph. Others may come from within a reference."""
    double_spaced = all(line.after_blank for line in block[1:])
    opening = (
        line.text
        for line, after_heading in zip(block, [True, *furniture], strict=False)
        if after_heading or (line.after_blank and not double_spaced)
    )
    return tuple({text[:2] for text in opening if re.match(r"[-–*] [^\W\d]", text)})


def _is_link_of(before: Line, line: Line, spaced: bool, lexicon: Lexicon) -> bool:
    """Whether the line only says where the reference above it can be found, or is a button that leads there."""
    if (line.after_blank and not spaced) or line.after_heading:
        return False
    if not re.search(r"://|www\.|\d{4}[/.\d]", line.text):
        buttons = lexicon.folded("link_label")
        return len(line.text) < WIDE / 2 and all(fold(part) in buttons for part in line.text.split("|"))
    cues = cues_of(lexicon)
    return cues.is_link(line.text) and " " in before.text and not ("://" in before.text and "://" in line.text)


def _is_own_year(before: Line, line: Line) -> bool:
    """Whether this is the year of the undated lines above it, as where each field has a line."""
    return bool(YEAR.fullmatch(line.text)) and not line.after_blank and not re.search(r"\d", before.text)


def _ends_reference(before: Line, line: Line, following: Line | None, margin: Margin, lexicon: Lexicon) -> bool:
    """Whether what looks like a page number or heading is the last word of the reference above it."""
    cues = cues_of(lexicon)
    if _is_own_year(before, line) and not (following and cues.opens(following.text) and not following.after_blank):
        return True
    finished = before.text[-1] in ".。" and not cues.wants_number(before.text)
    wanted = not finished or YEAR.fullmatch(line.text) or line.text.endswith(".")
    in_place = not line.after_blank and line.indent <= before.indent + 8
    if not (wanted and in_place and (margin.is_full(before, line) or before.text[-1] in ",-–")):
        return False
    return not following or cues.odds_of_beginning(f"{before.text} {line.text}", following.text) > 0


def joined(
    block: list[Line], page: Page, layout: Layout, blocks: Iterator[list[Line]], passed: PassedOver, lexicon: Lexicon
) -> Iterator[tuple[str, Line]]:
    """The text and the first line of each entry, from the first block and its reading on."""
    first = last = None
    text = ""
    for line, begins, join in _read(block, page, layout, blocks, passed, lexicon):
        if not first or not last or begins or line.overlong or last.overlong:
            if first:
                yield text, first
            first, text = line, line.text
        elif len(text) <= limits.REFERENCE_CHARACTERS:
            text = join(text, last, line)
        last = line
    if first:
        yield text, first


def _read(
    block: list[Line], page: Page, layout: Layout, blocks: Iterator[list[Line]], passed: PassedOver, lexicon: Lexicon
) -> Iterator[tuple[Line, bool, Join]]:
    """Each line of the references, whether it begins one, and the way to join lines on its page."""
    from citeparse.reading.plain.mending import Mender  # slow to import, and most files need no mending

    while True:
        join = Mender([line.text for line in page.lines], lexicon, page.margin).join
        begins = {line.position: begins for line, begins in zip(page.lines, layout.begins, strict=True)}
        for line in block:
            if line.position in begins:
                yield line, begins[line.position], join
            else:
                passed.add(line.text, line.number)
        if not (block := next(blocks, [])):
            return
        # The end of the page before gives a short last page its margin, and the first line something to follow.
        page = page_of([*page.lines[-PAGE_LINES // 5 :], *block], lexicon)
        layout = choose_layout(page, layout.name)
