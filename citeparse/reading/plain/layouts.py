"""The ways to lay out a list. Each says which lines begin a reference, and the one that reads best is taken.

A layout scores the log odds against a beginning at each line that it joins to the one before, plus a reward for each
mark that bears it out. One reference a line joins nothing and scores 0.
"""

import math
import re
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from citeparse.reading.plain.lines import Line
from citeparse.reading.plain.margin import Margin, typeset_width
from citeparse.reading.signs import BULLET, YEAR

ONE_A_LINE = "one reference a line"
UNMARKED = "wrapped text"
_NUMBER = re.compile(r"([\[(［]?) ?(\d{1,6}) ?(\.(?!\d)|[\])］．、]|(?= [^\d]))")
_BULLET = re.compile(rf"{BULLET.pattern}|[-–*] ")
_CLEAR = 6.0  # the most that one line's words can count, so that one odd line never decides
_ENOUGH = 4.5  # to take any layout but one a line
_CERTAIN = 50.0  # in place of infinite odds, which cannot be added up
_ODD_YEARS = 2.0  # against a reference with no dated line, and against each dated line past its first
WIDE = 140  # few pages hold longer lines, though many references are longer
_NARROW = 40  # few pages hold no more than this on a line
_ADDRESS_STARTS = ("http://", "https://", "www.", "doi:", "10.")


class Page(NamedTuple):
    """Some lines, with the log odds that each begins a reference: by its words alone, and with the margin too."""

    lines: Sequence[Line]
    by_words: Sequence[float]
    odds: Sequence[float]
    margin: Margin
    links: Sequence[bool]  # whether each line is only the address or identifier of what is above it


class Layout(NamedTuple):
    """A reading of a page: for each line, whether a reference begins there."""

    name: str
    begins: list[bool]
    reward: float


def choose_layout(page: Page, previous: str | None) -> Layout:
    """The best reading of the page, leaning to the layout of the page before."""

    def score(layout: Layout) -> float:
        joined = (odds for odds, begins in zip(page.by_words[1:], layout.begins[1:], strict=True) if not begins)
        return layout.reward - sum(max(-_CLEAR, min(_CLEAR, odds)) for odds in joined)

    candidates = [layout for read in _MARKED if (layout := read(page)).reward or layout.name == previous]
    best = max(
        [*candidates, _unmarked(page)], key=lambda layout: score(layout) + 2 * _CLEAR * (layout.name == previous)
    )
    marked = best in candidates
    if previous or (score(best) > _ENOUGH and not all(best.begins[1:]) and (marked or not _is_terse(page))):
        return best
    return Layout(ONE_A_LINE, [True] * len(page.lines), 0)


def _is_terse(page: Page) -> bool:
    """Whether this is a list of bare addresses, or of very short references. Each would pass for the end of another."""
    texts = [line.text for line in page.lines]
    if all(text.startswith(_ADDRESS_STARTS) and " " not in text for text in texts):
        return True
    finished = sum(text[-1:] in ".。)]" or text[-1].isdigit() for text in texts)
    return 4 * finished >= 3 * len(texts) and all(typeset_width(text[:WIDE]) < _NARROW for text in texts)


def has_bullet(text: str) -> bool:
    """Whether the text begins with a bullet, or with a dash that may be one."""
    return bool(_BULLET.match(text))


def _numbered(page: Page) -> Layout:
    styles: dict[tuple[str, str], list[tuple[int, int]]] = {}
    for index, line in enumerate(page.lines):
        if found := _NUMBER.match(line.text):
            styles.setdefault((found[1], found[3]), []).append((index, int(found[2])))
    marks = max(styles.values(), key=lambda marks: _steps([number for _, number in marks]), default=[])
    taken: dict[int, int] = {}
    last = None
    for place, (index, number) in enumerate(marks):
        # A volume or a page can stand where a number would. Only one that keeps the count is taken on trust.
        ahead = marks[place + 1 : place + 4]
        rivals = [page.odds[later] for later, other in ahead if last is not None and other == last + 1]
        if last is not None and number == last + 1:
            begins = not rivals or marks[place + 1][1] == number + 1 or page.odds[index] > max(rivals)
        else:
            counts_on = any(other == number + 1 for _, other in ahead)
            begins = not rivals and (page.odds[index] > 0 or (counts_on and page.odds[index] > -_CLEAR))
        if begins:
            taken[index] = last = number
    steps = _steps(list(taken.values()))
    # Numbers that happen to count on, among lines that were never one list, seldom start at the top.
    reward = (3.0 if 0 in taken else 1.0) * steps if 2 * steps >= len(taken) - 1 else 0.0
    # A number on a line of its own makes the words below it look like a beginning, and itself like an end.
    reward += 2 * _CLEAR * sum(bool(reward and _NUMBER.fullmatch(page.lines[index].text)) for index in taken)
    return Layout("a numbered list", _marked(page, lambda index: index in taken), reward)


def _steps(numbers: Sequence[int]) -> int:
    return sum(second == first + 1 for first, second in pairwise(numbers))


def _bulleted(page: Page) -> Layout:
    bullets = [found[0].strip() if (found := _BULLET.match(line.text)) else "" for line in page.lines]
    bullet, count = next(iter(Counter(filter(None, bullets)).most_common(1)), ("•", 0))
    begins = _marked(page, lambda index: bullets[index] == bullet and (bullet not in "-–" or page.odds[index] > -4.5))
    return Layout("a bulleted list", begins, (2 if bullets[:1] == [bullet] else 0.5) * max(0, count - 1))


def _indented(page: Page, *, hanging: bool) -> Layout:
    least = min((line.indent for line in page.lines), default=0)
    marks = [(line.indent == least) == hanging for line in page.lines]
    reward = 2 * sum(first and not second for first, second in pairwise(marks))
    return Layout("hanging indents" if hanging else "indented paragraphs", _marked(page, marks.__getitem__), reward)


def _paragraphs(page: Page) -> Layout:
    blanks = [line.after_blank for line in page.lines[1:]]
    starts = [0, *(index for index, blank in enumerate(blanks, 1) if blank), len(page.lines)]
    dated = [sum(bool(YEAR.search(line.text)) for line in page.lines[start:end]) for start, end in pairwise(starts)]
    # Where each field has a line, the words show no beginning, but each paragraph has its year.
    whole = set(starts[1:-1]) if set(dated) == {1} and len(page.lines) >= 3 * len(dated) else set()
    # A page can end in the middle of a reference.
    begins = [
        odds > 0
        if line.after_furniture or (has_bullet(line.text) and not line.after_blank)
        else line.after_blank and (odds > -_CLEAR or index in whole)
        for index, (line, odds) in enumerate(zip(page.lines, page.odds, strict=True))
    ]
    reward = 1.2 * sum(first != second for first, second in pairwise(blanks)) + _CLEAR * len(whole)
    # Few references have more than three dated lines, so a paragraph with many is a page of them.
    return Layout("paragraphs", begins, reward - 3 * sum(max(0, count - 3) for count in dated))


def _linked(page: Page) -> Layout:
    # A list may hold bare addresses among its references, so they must be many, unless words or a DOI tie them.
    texts = [line.text for line, link in zip(page.lines, page.links, strict=True) if link]
    share = sum(1 if text.startswith(("http", "www")) and "doi.org/" not in text else 3 for text in texts)
    reward = _CLEAR * len(texts) if 2 * share >= len(page.lines) - len(texts) else 0.0
    return Layout("references with links below them", [not link for link in page.links], reward)


def _marked(page: Page, has_mark: Callable[[int], bool]) -> list[bool]:
    """A reference begins at each mark. Those that lack one follow a blank line, a heading or the last mark."""
    marks = [has_mark(index) for index in range(len(page.lines))]
    last = max((index for index, mark in enumerate(marks) if mark), default=0)
    begins, unmarked, dated = [], False, False
    for index, (line, odds, words) in enumerate(zip(page.lines, page.odds, page.by_words, strict=True)):
        appended = index > last and words > _CLEAR - 1 and dated and bool(YEAR.search(line.text))
        dated = (dated and not marks[index]) or bool(YEAR.search(line.text))
        set_off = odds > _CLEAR and (line.after_blank or line.after_heading or appended or not index)
        unmarked = not marks[index] and (unmarked or (set_off and not page.links[index]))
        begins.append(marks[index] or (unmarked and not page.links[index] and (set_off or odds > 0)))
    return begins


def _unmarked(page: Page) -> Layout:
    # Copying from a PDF can put a blank line after every line.
    blank = 3 if 4 * sum(line.after_blank for line in page.lines[1:]) < 3 * (len(page.lines) - 1) else 0
    odds = [
        -math.inf if link else min(odds, _CERTAIN) + blank * (line.after_blank and not line.after_furniture)
        for line, odds, link in zip(page.lines, page.odds, page.links, strict=True)
    ]
    years = [bool(YEAR.search(line.text)) for line in page.lines]
    begins = _with_a_year_each(odds, years)
    # Nearly every whole reference has a year, and most wrapped lines have none.
    undated = min(_CLEAR / 3, sum(-1.0 if dated else 2.0 for dated in years))
    reward = undated - 0.6 * sum(begins[1:]) - _CLEAR * (page.margin.width > WIDE)
    reward -= _ODD_YEARS * max(0, sum(years) - sum(begins))
    # One dated line that breaks off at a word, and then only undated ones that continue it, are one reference.
    if years[:1] == [True] and not any(years[1:] + begins[1:]) and page.lines[0].text[-1].isalpha():
        reward += _CLEAR / 2
    return Layout(UNMARKED, begins, reward)


def _with_a_year_each(odds: Sequence[float], years: Sequence[bool]) -> list[bool]:
    """The beginnings with the best sum of odds, less a cost for each reference with no dated line or with several.

    This is Viterbi's algorithm, whose state is whether the reference so far is dated.
    """
    scores, steps = {True: 0.0}, []
    for odd, year in zip(odds, years, strict=True):
        moves = [(score + odd - _ODD_YEARS * (not dated), year, dated, True) for dated, score in scores.items()]
        moves += [
            (score - _ODD_YEARS * (dated and year), dated or year, dated, False) for dated, score in scores.items()
        ]
        best = {after: (score, before, begins) for score, after, before, begins in sorted(moves)}
        scores = {after: move[0] for after, move in best.items()}
        steps.append(best)
    state, path = max(scores, key=lambda dated: scores[dated] - _ODD_YEARS * (not dated)), []
    for best in reversed(steps):
        _, state, begins = best[state]
        path.append(begins)
    return path[::-1]


_MARKED: tuple[Callable[[Page], Layout], ...] = (
    _numbered,
    _bulleted,
    lambda page: _indented(page, hanging=True),
    lambda page: _indented(page, hanging=False),
    _paragraphs,
    _linked,
)
