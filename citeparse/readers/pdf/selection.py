"""Judging from a page's plain text whether it can hold a citation, since laying it out costs as much again.

A page that is taken needlessly costs a few milliseconds, and one that is missed loses references. So each test is
generous, and what follows a list or a note is taken as well.
"""

import re
from bisect import bisect_left
from collections import deque
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain

import numpy as np

from citeparse.lexicon import WORD, Lexicon, fold
from citeparse.readers.pdf.glyphs import Glyphs, Numbers, codes_of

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
_LOCATOR = re.compile(r"[ (](?:pp?|[SsСсn]|Rn|vol|[Aa]rt)\. ?\d|, \d+[-–]\d|\d [A-Z][\w. ]{1,20}\. ?(?:\dd )?\d|[页頁]")
_PAGE_AT_END = re.compile(r"\d(?: ?ff?)?\. ?$")
_WINDOW = 400  # characters: about three references
_FIGURE = 500  # characters on a page that holds little else
_LONGEST_NOTE, _SHORT_NOTE = 1_000, 200
# Stops and capitalized words for each character. Of 700 pages of lists, 99% reach the first, and prose has about 0.05.
_LIST_DENSITY, _CONTINUED_DENSITY = 0.11, 0.085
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


class Selection:
    """Is shown a document's pages in turn."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._in_list = self._in_note = False  # whether the page before may run on into this one
        self._citing: deque[bool] = deque(maxlen=4)  # whether the notes of the last pages cite
        self.begins_earlier = False  # whether the page before may hold the start of this one's list

    def takes(self, glyphs: Glyphs) -> bool:
        text = f"\n{glyphs.plain}\r"
        dates = sorted(found.start() for pattern in _DATES_AND_ADDRESSES for found in pattern.finditer(text))
        in_list, in_notes = self._may_hold_list(text, dates), self._may_hold_notes(glyphs, text, dates)
        return in_list or in_notes

    def take_next(self) -> None:
        """After a page that was not shown."""
        self._in_list = True

    def _may_hold_list(self, text: str, dates: list[int]) -> bool:
        after_list = self._in_list
        density = _density(text, dates) if len(dates) > 1 or (dates and after_list) else np.zeros(1)
        highest = float(density.max())
        headed = _has_heading(_WORDS_ALONE.findall(text), self._lexicon)
        dense = highest > _LIST_DENSITY
        # A list may be annotated, be dated by another calendar, or be interrupted by a figure.
        goes_on = after_list and (
            highest > _CONTINUED_DENSITY or len(text) < _FIGURE or len(_YEAR_OF_ENTRY.findall(text)) > 1
        )
        self._in_list = headed or (dense and len(dates) > 3) or goes_on
        at_top = density[0] > _LIST_DENSITY and dates[0] < _WINDOW
        self.begins_earlier = bool(self._in_list and at_top and not (headed or after_list))
        return headed or dense or after_list

    def _may_hold_notes(self, glyphs: Glyphs, text: str, dates: list[int]) -> bool:
        # Where most notes cite, all are read, so that none is missing between a short form and its work.
        expected = self._in_note or sum(self._citing) > 2
        notes = list(self._possible_notes(text, dates))
        end = len(text.rstrip("0123456789 \r\n"))  # before the page's number
        cites = has_small_type = False
        if notes or expected:
            samples = [len(text) * place // _SAMPLES + 1 for place in range(_SAMPLES)]
            if self._in_note:  # its rest may be a word or two
                samples[0] = max(end - 1, 1)
            sizes = glyphs.sizes_in_plain([index - 1 for index in chain(samples, *notes)])
            usual = _SMALLER * sorted(sizes[:_SAMPLES])[-3]
            has_small_type = any(_SIZE_OF_SPACE != size < usual for size in sizes)
            for place, (_, start, sign) in enumerate(notes):
                of_mark, of_word, of_sign = sizes[_SAMPLES + 3 * place : _SAMPLES + 3 * place + 3]
                is_small = of_word < usual and of_sign < usual
                # Notes in the type of the text have only their marks smaller.
                is_marked = of_mark < _SMALLER * of_word and text[start].isupper() and sign - start < _SHORT_NOTE
                cites = cites or is_small or is_marked
        taken = cites or (expected and has_small_type)
        self._in_note = taken and not text.endswith((".", "。"), 0, end)
        self._citing.append(cites)
        return taken

    def _possible_notes(self, text: str, dates: list[int]) -> Iterator[tuple[int, int, int]]:
        """Where the mark, the first word and the sign of a citation stand, for each line that may begin a note."""
        for note in _NOTE.finditer(text):
            start, following = note.end(), bisect_left(dates, note.end())
            if following < len(dates) and dates[following] < start + _LONGEST_NOTE:
                yield note.start(1), start, dates[following]
            elif locator := _LOCATOR.search(text, start, start + _SHORT_NOTE):
                yield note.start(1), start, locator.end() - 1
            elif self._is_short_form(text[start : start + _SHORT_NOTE]):
                yield note.start(1), start, start

    def _is_short_form(self, note: str) -> bool:
        line = note.partition("\r")[0]
        repeats = self._lexicon.folded("same_word", "same_author_word", "cited_work_word")
        return not repeats.isdisjoint(fold(line).split()) or bool(_PAGE_AT_END.search(line))


def _density(text: str, dates: list[int]) -> Numbers:
    """For each date, of the densest window that holds it."""
    kinds = _KINDS.take(codes_of(text))
    totals = _WEIGHTS.take(len(_WEIGHTS) * kinds[:-1] + kinds[1:]).cumsum()
    ends = np.array(dates) + np.array([[0], [_WINDOW // 2], [_WINDOW]])
    counts = totals.take(ends, mode="clip") - totals.take(ends - _WINDOW, mode="clip")
    density: Numbers = counts.max(axis=0) / min(_WINDOW, len(text))
    return density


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
