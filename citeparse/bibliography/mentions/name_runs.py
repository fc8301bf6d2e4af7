"""The words before a year, as the names that a citation might begin with.

A run's `shape` has a letter for each word, and the commas and hyphens between them:

    N  a word with a capital        p  a particle, such as "van"      j  a joining word, such as "and"
    i  an initial                   f  a function word, such as "of"  x  any other word, or a month or a country
"""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from citeparse.bibliography.identity.folding import squash
from citeparse.bibliography.mentions.authors import WORD, Names
from citeparse.bibliography.mentions.cues import Cues

_BETWEEN = re.compile(r"[ ,;./'·・\[\]-]{0,4}")
_EAST_ASIAN = re.compile(r"[\u2e80-\ud7ff]")
_EAST_ASIAN_AND = re.compile("[と和与與及]")
_INITIALS = re.compile(r"\b(?:[A-Z]\.[ -]?)+\Z")
_LONGEST_EAST_ASIAN = 12  # characters
_LONGEST_OTHERS = 24  # characters, as in "and colleagues"

_PERSON = r"(?:(?:p-?|i-)*N(?:-p?N)*)"
ONE_NAME = re.compile(_PERSON)
"""Voss, van der Voss-Quill, O'Voss."""
TWO_NAMES = re.compile(rf"{_PERSON},?j{_PERSON}")
SEVERAL_NAMES = re.compile(rf"{_PERSON}(?:,{_PERSON})+,?j{_PERSON}")
ANY_NAMES = re.compile(r"[pNi](?:[pNij,-]*|[pNijf-]*)N|N")
"""People with double names too, and organisations."""


class NameRun(NamedTuple):
    start: int
    names: Names
    shape: str


def name_runs(text: str, cues: Cues) -> Iterator[NameRun]:
    """Each run of words that ends the text and might be names, the longest first."""
    others = cues.others.search(text, max(len(text) - _LONGEST_OTHERS, 0))
    words = _last_words(text, others.start() if others else len(text))
    keys = [squash(word[0]) for word in words]
    gaps = [text[word.end() : following.start()] for word, following in pairwise(words)]
    shapes = [_shape(word[0], gap, cues) for word, gap in zip(words, [*gaps, ""], strict=False)]
    for index, word in enumerate(words):
        shape = "".join(shapes[index:])
        if _EAST_ASIAN.match(word[0]):  # no space parts a name from the words before it, or from the next name
            for inside in range(max(len(word[0]) - _LONGEST_EAST_ASIAN, 0), len(word[0])):
                pieces = map(squash, _EAST_ASIAN_AND.split(word[0][inside:]))
                yield NameRun(word.start() + inside, Names([*pieces, *keys[index + 1 :]], bool(others)), shape)
        elif not word[0].islower() or shape[0] == "p" or index == len(words) - 1:
            initials = _INITIALS.search(text, max(word.start() - 12, 0), word.start())
            is_acronym = index == len(words) - 1 and word[0].isupper() and word[0].isalpha() and len(word[0]) > 2
            names = Names(keys[index:], bool(others), initials[0][0] if initials else "", is_acronym)
            yield NameRun(word.start(), names, shape)


def _last_words(text: str, end: int) -> list[re.Match[str]]:
    """The words up to `end`, as far back as only such marks part them as may stand between names."""
    words: list[re.Match[str]] = []
    for word in reversed(list(WORD.finditer(text, 0, end))):
        between = text[word.end() : end]
        if not _BETWEEN.fullmatch(between) or (not words and between.strip(" .]")):
            break
        words.append(word)
        end = word.start()
    return words[::-1]


def _shape(word: str, gap: str, cues: Cues) -> str:
    """The letter for a word, and the mark for what follows it. A sentence's end spoils the run."""
    folded = word.casefold()
    if folded in cues.joining and not (word.isupper() and len(word) == 1):
        letter = "j"
    elif folded in cues.particles and gap.strip() in ("", "-", "'"):
        letter = "p" if gap or word.islower() else "N"
    elif len(word) == 1 and not _EAST_ASIAN.match(word):
        letter = "i" if word.isupper() or "'" in gap else "x"
    elif word.islower():
        letter = "f" if folded in cues.function_words else "x"
    else:
        letter = "x" if folded in cues.no_names or word[-1].isdigit() else "N"
    if "." in gap and len(word) > 2:
        return "x"
    return letter + ("," if gap.strip() in (",", ";", "/", ".,") else "-" if gap.strip() in ("-", "'") else "")
