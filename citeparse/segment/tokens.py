"""The words, numbers and marks of many lines at once, each as its shape and its class in the lexicon.

The network sees no word itself, so what it learns holds in any language. All of this is done on arrays of code points,
since a regular expression for each line would take longer than reading the PDF does.
"""

import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from citeparse.lexicon import Lexicon

Array: TypeAlias = NDArray[Any]

SHAPES = "\n aA字ب9wWMXY4N.,;:()[]-–“'/&?@=•*_#"
"""A token's shape is named by one of these. The first seven are also the kinds of character. a, A: one letter;
w, W: a longer word; M: two or three capitals; X: more capitals; 字: Chinese or Japanese; ب: a script without case;
9: up to three digits; Y: a year; 4: another four digits; N: more. A mark stands for its like, and # for any other."""
_END, _SPACE, _LOWER, _UPPER, _IDEOGRAPH, _CASELESS, _DIGIT = range(7)
_LIKE_MARKS = {
    **{".": "。", ",": "、،", ";": "؛", "[": "【〔{<", "]": "】〕}>", "-": "‐\xad", "–": "—―−─", "'": "’`´"},
    **{"“": '”"„«»‘‚「」『』《》〈〉', "?": "!¿", "=": "+±×≤≥%∈∑→|^", "•": "·▪■◦●○‣⁃►", "*": "∗†‡§¶"},
}
_MARKS = {like: mark for mark, likes in _LIKE_MARKS.items() for like in likes}
_WIDTHS = {" .,:;'’/ijlt": 0.6, "()[]-IJfrs": 0.8, "ABCDEFGHKLNOPQRSTUVXYZmw&": 1.5, "MW—": 2.0}  # in a book typeface
_GLYPH_WIDTHS = {glyph: width for glyphs, width in _WIDTHS.items() for glyph in glyphs} | {"\n": 0.0}
_USUAL_WIDTH, _IDEOGRAPH_WIDTH = 1.05, 2.1

# A word that is in several of these counts for the first.
WORD_CLASSES = (
    *("and_word", "in_word", "prose_word", "others_word", "editor_word translator_word", "caption_word", "month"),
    *("page_word volume_word issue_word", "function_word particle", "identifier_word doi_word", "imprint_opening"),
    *("signal_word", "same_word cited_work_word", "link_word access_word", "biography_word", "advertisement_heading"),
    *("journal_word meeting_word", "publisher_word publisher_name", "institution_word", "link_label back_reference"),
    *("list_heading works_heading", "unit_word", "thesis_word degree_word", "career_heading", "address_word"),
    *("undated_word in_press_word edition_word", "remark_word remark_sign", "city country", "journal_abbreviation"),
    "given_name",
)
_LONGEST_PHRASE = 3  # tokens; a longer entry is known by its first three
_PLANE = 1 << 16
_FACTORS = np.cumprod(np.full(32, 0x9E3779B97F4A7C15, np.uint64))  # a word's hash: its letters times these, summed

# By code point, and filled in as characters turn up.
_UNSEEN = 255
_kinds, _folded, _widths = np.full(_PLANE, _UNSEEN, np.uint8), np.zeros(_PLANE, np.uint64), np.zeros(_PLANE, np.float32)


class Tokens(NamedTuple):
    """The tokens of some texts, in order. Each text ends with one of shape 0."""

    shapes: Array
    spaced: Array  # whether a space stands before it
    hashes: Array
    ends: Array  # for each text, the index of its closing token
    widths: Array  # of each text, roughly as it would be typeset, in small letters


def tokens_of(texts: Sequence[str]) -> Tokens:
    """
    >>> "".join(SHAPES[shape] for shape in tokens_of(["Roe, A. (1999). Tides, 12–19"]).shapes[:-1])
    'W,A.(Y).W,9–9'
    """
    encoded = ("\n".join(texts) + "\n").encode("utf-32-le", "replace")
    codes = np.minimum(np.frombuffer(encoded, np.uint32), _PLANE - 1).astype(np.intp)
    for code in set(codes[_kinds[codes] == _UNSEEN].tolist()):
        _learn(code)
    kinds = _kinds[codes]
    runs = np.where(kinds == _UPPER, _LOWER, kinds)
    starts = np.flatnonzero(np.append(True, (runs[1:] != runs[:-1]) | (runs[1:] > _DIGIT) | (runs[1:] == _END)))
    lengths = np.diff(starts, append=len(codes))
    places = np.arange(len(codes)) - np.repeat(starts, lengths)
    hashes = np.add.reduceat(_folded[codes] * _FACTORS[places & (len(_FACTORS) - 1)], starts)
    shown = kinds[starts] != _SPACE
    starts, lengths = starts[shown], lengths[shown]
    shapes = _shapes(codes, kinds, starts, lengths)
    ends = np.flatnonzero(shapes == _END)
    widths = np.add.reduceat(_widths[codes], np.append(0, starts[ends[:-1]]))
    return Tokens(shapes, kinds[starts - 1] == _SPACE, hashes[shown], ends, widths)


def _shapes(codes: Array, kinds: Array, starts: Array, lengths: Array) -> Array:
    first = kinds[starts]
    word, capitals = lengths > 1, (first == _UPPER) & (kinds[starts + lengths - 1] == _UPPER)
    number = first == _DIGIT
    century = 10 * codes[starts] + codes[np.minimum(starts + 1, len(codes) - 1)] - 11 * ord("0")
    cases = {
        "w": word & (first == _LOWER),
        "X": capitals & (lengths > 3),
        "M": capitals & word,
        "W": word & (first == _UPPER),
        "Y": number & (lengths == 4) & (century >= 15) & (century <= 20),
        "4": number & (lengths == 4),
        "N": number & (lengths > 4),
    }
    return np.select(list(cases.values()), [np.uint8(SHAPES.index(shape)) for shape in cases], first)


def _learn(code: int) -> None:
    character = chr(code)
    plain = unicodedata.normalize("NFKC", character)[:1]
    if character.isalpha() or unicodedata.category(character) in ("Mn", "Mc"):
        spaceless = "\u3000" <= character <= "\u9fff"
        shape = "A" if character.isupper() else "a" if character.islower() else "字" if spaceless else "ب"
    elif plain.isdigit():
        shape = "9"
    else:
        shape = "•" if "\uf000" <= character <= "\uf0ff" else _MARKS.get(character) or _MARKS.get(plain, plain)
    _widths[code] = _GLYPH_WIDTHS.get(character, _IDEOGRAPH_WIDTH if character >= "\u2e80" else _USUAL_WIDTH)
    _folded[code] = ord(character.lower()[0])
    _kinds[code] = SHAPES.index(shape if shape in SHAPES else "#")  # last, since another thread may be looking


def word_classes(tokens: Tokens, lexicon: Lexicon) -> Array:
    """For each token, 0 or the number from 1 of the class of the longest entry that begins with it."""
    known, classes = _entries(lexicon)
    found = np.zeros(len(tokens.shapes), np.uint8)
    for hashes in _phrases(tokens.hashes):
        places = np.minimum(np.searchsorted(known, hashes), len(known) - 1)
        found = np.where(known[places] == hashes, classes[places], found)
    return found


def _phrases(hashes: Array) -> list[Array]:
    """The hashes of the phrases of one, two and three tokens that begin at each token."""
    phrases = [hashes]
    for step in range(1, _LONGEST_PHRASE):
        phrases.append(phrases[-1] * (_FACTORS[-1] >> np.uint64(1)) + np.roll(hashes, -step))
    return phrases


@lru_cache(maxsize=4)
def _entries(lexicon: Lexicon) -> tuple[Array, Array]:
    """The sorted hashes of the lexicon's entries, and the class of each."""
    lists = [[entry for name in names.split() for entry in lexicon[name]] for names in WORD_CLASSES]
    tokens = tokens_of([entry.replace("\n", " ") for entries in lists for entry in entries])
    starts = np.append(0, tokens.ends[:-1] + 1)
    lengths = np.clip(tokens.ends - starts, 1, _LONGEST_PHRASE)
    known, first = np.unique(np.stack(_phrases(tokens.hashes))[lengths - 1, starts], return_index=True)
    return known, np.repeat(np.arange(1, len(lists) + 1, dtype=np.uint8), [len(entries) for entries in lists])[first]
