"""Judging from a page's plain text whether it can hold a citation, since laying it out costs as much again.

A page that is taken needlessly costs a few milliseconds, and one that is missed loses references. So each test is
generous, and what follows a list or a note is taken as well.
"""

import re
from bisect import bisect_left
from collections import deque
from collections.abc import Callable
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

import numpy as np

from citeparse.lexicon import WORD, Lexicon, fold
from citeparse.readers.pdf.glyphs import END_HYPHEN, Glyphs, codes_of

# A pattern that begins with a fixed character is found several times as fast as a choice among them.
_DATES_AND_ADDRESSES = list(map(re.compile, (r"1[5-9]\d\d(?!\d)", r"20\d\d(?!\d)", r"://", r"\.(?<=www\.)")))
_YEAR_OF_ENTRY = re.compile(r"[.,،)(（]\s?\(?\d{4}[a-z]?[)(）]?[.,،:;]\s")  # in any digits
_WORDS_ALONE = re.compile(r"\n[\d. \[【]*+([^\W\da-z][^\r,=]{0,58}+|[a-z ]{5,30}+)(?=\r)")
_NOTE = re.compile(
    r"""\n \ ? [(\[【]? ( \d{1,3} | [*∗†‡§①-⑳] | [ivx]{1,5} (?=\ [A-Z]) | [a-z] (?=\ ?[A-Z][a-z]) )
        [.)\]】]? \s{0,3} (?= [^\W\da-z] \S | [a-z]{2} | [“‘«„"<\[(] \w\w | \d+ \ [A-Z] )
        (?= [^\r=]{22} | [^\r]{60} | [^\r=]* [\w)] \. \ ? \r )  # a line of text, and no figure's label""",
    re.VERBOSE,
)
_LOCATOR = re.compile(
    r"[ (](?:pp?|[SsСсn]|Rn|vol|[Aa]rt)\. ?\d| pages? \d|, \d+[-–]\d|\d [A-Z][\w. ]{1,20}\. ?(?:\dd )?\d|[页頁]"
)
_SIGN = re.compile("|".join(pattern.pattern for pattern in (*_DATES_AND_ADDRESSES, _LOCATOR)))
_LINE = re.compile(r"(?:[^\W\d]|\d[\d–-]*\.)[^\r\n]*")  # less any mark, and not a page's number
_PAGE_AT_END = re.compile(r"\d(?: ?ff?)?\. ?$")
_WINDOW = 400  # characters: about three references
_FIGURE = 500  # characters on a page that holds little else
_LONGEST_NOTE, _LONG_NOTE, _SHORT_NOTE, _SHORTEST_LINE = 1_000, 400, 200, 50  # in characters
# Stops and capitalized words for each character. Of 700 pages of lists, 99% reach the first, and prose has about 0.05.
_LIST_DENSITY, _CONTINUED_DENSITY = 0.11, 0.085
_LONGEST_RUN = 4  # pages of one note
_SAME_SIZE = 0.1  # in points
_MAC_SPACE = "\t\r "  # as Word for the Mac writes it, which hides every sign
_SMALLER = 0.97
_SAMPLES = 16
_SIZE_OF_SPACE = 1  # of one that PDFium adds

_STOP, _DIGIT, _CAPITAL, _CASELESS_STOP = 1, 2, 3, 4
_KINDS = np.zeros(0x10000, np.uint8)
_KINDS[[code for code in range(0x500) if chr(code).isupper()]] = _CAPITAL
_KINDS[codes_of(".,:;")], _KINDS[codes_of("0123456789")] = _STOP, _DIGIT
_KINDS[codes_of("，．：、（《「『،")] = _CASELESS_STOP
# By the kinds of a character and of the next. A decimal point is no stop, and a word in capitals counts once.
_WEIGHTS = np.zeros((5, 5), np.intp)
_WEIGHTS[_STOP], _WEIGHTS[_CAPITAL], _WEIGHTS[_CASELESS_STOP] = 1, 1, 2
_WEIGHTS[_STOP, _DIGIT] = _WEIGHTS[_CAPITAL, _CAPITAL] = 0


class _Page(NamedTuple):
    number: int
    text: str
    dates: list[int]  # where years and addresses stand in it
    size: Callable[[int], float]  # of the font at a place in it


class _OpenNote(NamedTuple):
    """A note that may run on into the next page."""

    page: int  # on which it begins
    size: float
    taken: bool


class Selection:
    """Is shown a document's pages in turn."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._before: deque[Glyphs] = deque(maxlen=_LONGEST_RUN)
        self._in_list = False  # whether a list may run on into the next page
        self._open: _OpenNote | None = None
        self._citing: deque[bool] = deque(maxlen=4)  # whether the notes of the last pages cite

    def takes(self, glyphs: Glyphs) -> list[Glyphs]:
        """None, or this page with those before it on which its list or the rest of a note may begin."""
        if self._before and self._before[-1].number < glyphs.number - 1:  # nothing is known of the page between
            self._in_list = True
        self._before.append(glyphs)
        # A note may follow a hyphen at the end of the text, and then PDFium puts no line break before it.
        text = f"\n{glyphs.plain}\r".replace(END_HYPHEN, "\n").replace("\xa0", " ").replace("\t", " ")
        dates = sorted(found.start() for pattern in _DATES_AND_ADDRESSES for found in pattern.finditer(text))
        page = _Page(glyphs.number, text, dates, lambda index: glyphs.size_in_plain(index - 1))
        notes, may_cite = self._notes(page)
        count = self._with_open_note(page, notes, may_cite or _MAC_SPACE in glyphs.plain)
        count = max(count, self._pages_of_list(text, dates))
        return list(self._before)[-count:] if count else []

    def _pages_of_list(self, text: str, dates: list[int]) -> int:
        after_list = self._in_list
        highest = _density(text, dates) if len(dates) > 1 or (dates and after_list) else 0
        headed = _has_heading(_WORDS_ALONE.findall(text), self._lexicon)
        dense = highest > _LIST_DENSITY
        # A list may be annotated, be dated by another calendar, or be interrupted by a figure.
        goes_on = after_list and (
            highest > _CONTINUED_DENSITY or len(text) < _FIGURE or len(_YEAR_OF_ENTRY.findall(text)) > 1
        )
        self._in_list = headed or (dense and len(dates) > 3) or goes_on
        if headed or after_list:
            return 1
        begins_earlier = self._in_list and dates[1] < _WINDOW
        return 2 if begins_earlier else int(dense)

    def _notes(self, page: _Page) -> tuple[list[int], bool]:
        """Where the notes in small type begin, and whether any note may cite."""
        _, text, _, size = page
        # Where most notes cite, all are read, so that none is missing between a short form and its work.
        expected, marked = sum(self._citing) > 2, list(_NOTE.finditer(text))
        samples = range(1, len(text) - 1, 1 + len(text) // _SAMPLES) if marked or expected else ()
        sizes = sorted(each for each in map(size, samples) if each != _SIZE_OF_SPACE)
        small = _SMALLER * min(sizes[-3:], default=0)
        notes, cites = [], False
        for note in marked:
            start, of_word = note.end(), size(note.end())
            if is_small := of_word < small:
                notes.append(start)
            # Notes in the type of the text have only their marks smaller.
            is_raised = text[start].isupper() and size(note.start(1)) < _SMALLER * of_word
            if (is_small or is_raised) and not cites and (sign := self._sign(page, start)):
                cites = (is_small and size(sign) < small) or (is_raised and sign - start < _SHORT_NOTE)
        self._citing.append(cites)
        return notes, cites or (expected and (bool(notes) or min(sizes, default=small) < small))

    def _with_open_note(self, page: _Page, notes: list[int], taken: bool) -> int:
        """How many pages are needed. The rest of a note may cite, though its beginning did not."""
        before, count, lines = self._open, int(taken), []
        if before:
            above = _LINE.finditer(page.text, 0, min(notes, default=len(page.text)))
            lines = [line for line in above if abs(page.size(line.start()) - before.size) < _SAME_SIZE]
            if lines and (before.taken or any(_SIGN.search(line[0]) for line in lines)):
                count = page.number - before.page + 1
        if notes:
            size, below = page.size(notes[-1]), _LINE.finditer(page.text, notes[-1])
            lines = list(takewhile(lambda line: abs(page.size(line.start()) - size) < _SAME_SIZE, below))
            before = _OpenNote(page.number, size, False)
        last = " ".join(line[0] for line in lines).rstrip()
        # A short remark often has no full stop, and a long note may break off after one.
        unfinished = not last.endswith((".", "。")) and len(last) > (0 if count else _SHORTEST_LINE)
        goes_on = unfinished or len(last) > _LONG_NOTE
        self._open = before._replace(taken=count > 0) if before and goes_on else None
        return count

    def _sign(self, page: _Page, start: int) -> int | None:
        """Where a note that begins here shows that it cites."""
        following = bisect_left(page.dates, start)
        if following < len(page.dates) and page.dates[following] < start + _LONGEST_NOTE:
            return page.dates[following]
        if locator := _LOCATOR.search(page.text, start, start + _SHORT_NOTE):
            return locator.end() - 1
        line = page.text[start : start + _SHORT_NOTE].partition("\r")[0]
        repeats = self._lexicon.folded("same_word", "same_author_word", "cited_work_word")
        return start if not repeats.isdisjoint(fold(line).split()) or _PAGE_AT_END.search(line) else None


def _density(text: str, dates: list[int]) -> float:
    """Of the densest window that holds a date."""
    kinds = _KINDS.take(codes_of(text))
    totals = _WEIGHTS.take(len(_WEIGHTS) * kinds[:-1] + kinds[1:]).cumsum()
    ends = np.array(dates) + np.array([[0], [_WINDOW // 2], [_WINDOW]])
    counts = totals.take(ends, mode="clip") - totals.take(ends - _WINDOW, mode="clip")
    return float(counts.max()) / min(_WINDOW, len(text))


@lru_cache(maxsize=4)
def _heading_words(lexicon: Lexicon) -> tuple[frozenset[str], frozenset[str]]:
    """The longest word of each heading of a list, and the words that may stand beside it."""
    entries = lexicon.folded("list_heading")
    cues = {max(entry.split(), key=len) for entry in entries}
    cues |= {entry.replace(" ", "") for entry in entries}
    return frozenset(cues), frozenset(" ".join(entries | lexicon.folded("list_heading_filler")).split())


def _has_heading(lines: list[str], lexicon: Lexicon) -> bool:
    (cues, others), of_notes = _heading_words(lexicon), lexicon.folded("notes_heading")
    for line in lines:
        words = WORD.findall(line.casefold())
        if not cues.isdisjoint(words):
            if all(word in others or len(word) < 5 for word in words):
                return True
        elif (unspaced := "".join(words)) in cues or unspaced in of_notes:  # it may be letter-spaced
            return True
    return False
