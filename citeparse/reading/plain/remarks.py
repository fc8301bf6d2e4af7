"""The headings and remarks of a reading list or a CV. What may be a reference is never taken for one."""

import re
from collections.abc import Sequence
from itertools import pairwise

from citeparse.lexicon import Lexicon, fold
from citeparse.reading.plain.cues import SURELY_CONTINUED, cues_of
from citeparse.reading.plain.layouts import WIDE, has_bullet
from citeparse.reading.plain.lines import Line, is_list_heading
from citeparse.reading.plain.margin import Margin
from citeparse.reading.plain.vitae import is_works_heading
from citeparse.reading.signs import YEAR

_LONGEST_HEADING = 90
_WORDS_OF_HEADING = 8
_DECORATION = "#*_=-–—•·[]【】 "
_UNLIKELY = -3.0  # log odds of being a reference
_LINK = r"://|www\.|\b10\.\d{4,9}/"


def is_declared(text: str, lexicon: Lexicon) -> bool:
    """Whether a line can only be a heading: "## Books", "Week 3: Tides", "Read before class:" or a rule."""
    if not (bare := text.strip(_DECORATION)):
        return len(text) > 2 and text[0] in "=-*_" and len(set(text)) <= 2 and (len(text) > 9 or text[0] in "=*")
    if len(text) > _LONGEST_HEADING:
        return False
    if text.startswith(("# ", "## ", "### ", "#### ")) and not (YEAR.search(text) and "," in text):
        return True
    if " " in bare and is_works_heading(bare, lexicon):  # one such word may be the end of a publisher's name
        return True
    unit = re.match(r"([^\W\d_]+) ?(?:\d{1,2}|[IVX]{1,4})\b(?![.,]\S|,)", bare)
    if unit and fold(unit[1]) in lexicon.folded("unit_word"):
        topic = re.sub(r"\b[^\W\d]{3,5}\. (?=\d|[A-Z]\w\w\w?\.? \d)", "", bare[unit.end() :])  # less "Tue. Sept. 5"
        return not re.search(rf"[a-z]\. |{_LINK}|, .*\d{{4}}.*[,.]|[“\"]", topic)
    return False


def is_heading(text: str, lexicon: Lexicon) -> bool:
    """Whether a line has the form of a heading: a few words, with nothing that a reference has."""
    bare = re.sub(r"^(?:\d{1,2}|[IVX]{1,4}|[A-Z])[.)] ", "", text.strip(_DECORATION)).strip("*_")
    if not 2 < len(bare) <= _LONGEST_HEADING or bare[0].islower() or not bare[0].isalpha():
        return False
    if is_list_heading(bare, lexicon):
        return True
    cues = cues_of(lexicon)
    if bare.endswith((":", "：")):
        return not re.search(r"\d{3}|[“‘\"]|\. ", bare) and not cues.is_named(bare)
    undated = re.sub(r" \(?(?:\d{4} ?[-–] ?(?:\d{4}|[a-z]+)?|\d{1,3}(?=\)))\)?$", "", bare)
    plain = not re.search(r"[\d.,;“”\"/@。，]", undated) and len(undated.split()) <= _WORDS_OF_HEADING
    return plain and not cues.is_same_work(bare)


def is_remark(text: str, lexicon: Lexicon) -> bool:
    """Whether a whole entry is a sentence or two of prose, with no reference in it."""
    words, telling = text.split(), lexicon.folded("prose_word", "remark_word")
    openers = [words[0], *(word for before, word in pairwise(words) if before[-1] == ".")]
    prose = sum(map(telling.__contains__, words))
    prose += sum(word.casefold() in lexicon.folded("remark_word") for word in openers if word[0].isupper())
    if not prose or text[0].islower() or 2 * sum(word[0].isupper() for word in words[1:]) >= len(words):
        return False
    cited = YEAR.search(text) or re.search(rf"{_LINK}|[“\"]", text)
    if (cited and prose < max(3, len(words) / 10)) or cues_of(lexicon).is_named(text.lstrip(_DECORATION)):
        return False
    from citeparse.reading.finding import odds_of_reference

    return odds_of_reference(text, lexicon) < _UNLIKELY * (2 if cited else 1)


class Asides:
    """Tells the lines of a page that are headings or remarks, by their form and because no reference runs into them."""

    def __init__(
        self,
        block: Sequence[Line],
        plain: Sequence[Line],
        odds: dict[int, float],
        margin: Margin,
        spaced: bool,
        lexicon: Lexicon,
    ) -> None:
        self._block, self._margin, self._spaced, self._lexicon = block, margin, spaced, lexicon
        formed = {line.position for line in plain if self._has_form(line)} if len(plain) > 2 else set()
        several = sum(bool(YEAR.search(line.text)) for line in plain if line.position not in formed) > 1
        self._formed = formed if several else set()
        continued = sum(
            odds[after.position] < SURELY_CONTINUED and self._formed.isdisjoint((before.position, after.position))
            for before, after in pairwise(plain)
        )
        declared = sum(is_declared(line.text, lexicon) for line in block) if self._formed else 0
        # With many such lines and no wrapped ones, a line's length says nothing, and none is a wrapped publisher.
        self._loose = len(self._formed) + declared > max(1, len(plain) // 60) and 10 * continued < len(plain)

    def _has_form(self, line: Line) -> bool:
        text = line.text
        if line.overlong or re.match(r"\[?\d{1,4}[\].)] .*[^:]$", text):
            return False
        return is_heading(text, self._lexicon) or (text[-1] in ".!?" and is_remark(text, self._lexicon))

    def _is_annotation(self, before: Line, line: Line) -> bool:
        """Whether the line is a sentence with a bullet, set in under a reference."""
        if not (line.indent > before.indent and before.text[-1] in ".)" and line.text[-1] in ".!"):
            return False
        words = line.text.split()
        plain = has_bullet(line.text) and not re.search(r"[\d“\"]", line.text) and words[-1].islower()
        return plain and not self._lexicon.folded("prose_word").isdisjoint(words) and "," not in "".join(words[:3])

    def stands_apart(self, before: Line | None, index: int) -> bool:
        line, margin, cues = self._block[index], self._margin, cues_of(self._lexicon)
        if before and self._is_annotation(before, line):
            return True
        if line.position not in self._formed:
            return False
        if before and (self._spaced or not line.after_blank):
            if cues.is_unfinished(before.text) or not YEAR.search(before.text):
                return False
            wrapped = (margin.width <= WIDE and margin.is_full(before, line)) or line.indent > before.indent
            # What may be a publisher is left until lines are joined.
            if not self._loose and (wrapped or not (line.text.endswith(":") or self._spaced)):
                return False
        if index + 1 == len(self._block):
            return self._loose
        following = self._block[index + 1]
        if (following.after_blank and not self._spaced) or is_declared(following.text, self._lexicon):
            return True
        if has_bullet(line.text) and not self._loose:
            return False
        opens = cues.opens(following.text) and (self._loose or not margin.is_full(line, following))
        return opens or has_bullet(following.text) or (self._loose and following.text.endswith(":"))
