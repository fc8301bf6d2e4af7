"""The headings and remarks of a reading list or a CV. What may be a reference is never taken for one."""

import re

from citeparse.lexicon import Lexicon, fold
from citeparse.reading.cues import cues_of
from citeparse.reading.layouts import YEAR
from citeparse.reading.lines import is_list_heading

_LONGEST_HEADING = 90
_WORDS_OF_HEADING = 8
_DECORATION = "#*_=-–—•·[]【】 "
_UNLIKELY = -3.0  # log odds of being a reference
_LINK = r"://|www\.|\b10\.\d{4,9}/"


def is_declared(text: str, lexicon: Lexicon) -> bool:
    """Whether a line can only be a heading: "## Books", "Week 3: Tides", "Read before class:" or a rule."""
    if len(text) > _LONGEST_HEADING:
        return False
    if not (bare := text.strip(_DECORATION)):
        return len(text) > 2 and text[0] in "=-*_" and len(set(text)) <= 2 and (len(text) > 9 or text[0] in "=*")
    if text.startswith(("# ", "## ", "### ", "#### ")) and not (YEAR.search(text) and "," in text):
        return True
    unit = re.match(r"([^\W\d_]+) ?(?:\d{1,2}|[IVX]{1,4})\b(?![.,]\S|,)", bare)
    if unit and fold(unit[1]) in lexicon.folded("unit_word"):
        return not re.search(rf"[a-z]\. |{_LINK}|, .*\d{{4}}.*[,.]|[“\"]", bare[unit.end() :])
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
        return not YEAR.search(bare) and not cues.is_named(bare)
    undated = re.sub(r" \(?(?:\d{4} ?[-–] ?(?:\d{4}|[a-z]+)?|\d{1,3}(?=\)))\)?$", "", bare)
    plain = not re.search(r"[\d.,;“”\"/@。，]", undated) and len(undated.split()) <= _WORDS_OF_HEADING
    return plain and not cues.is_same_work(bare)


def is_remark(text: str, lexicon: Lexicon) -> bool:
    """Whether a whole entry is a sentence or two of prose, with no reference in it."""
    words = text.split()
    if text[0].islower():
        return False
    prose = len([word for word in words if word in lexicon.folded("prose_word", "remark_word")])
    if not prose + (words[0].casefold() in lexicon.folded("remark_word")):
        return False
    cited = YEAR.search(text) or re.search(rf"{_LINK}|[“\"]", text)
    if (cited and prose < 3) or cues_of(lexicon).is_named(text.lstrip(_DECORATION)):
        return False
    from citeparse.reading.finding import odds_of_reference

    return odds_of_reference(text, lexicon) < _UNLIKELY * (2 if cited else 1)
