"""Whether two names are those of one journal, meeting or book, however either is abbreviated."""

import re
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from rapidfuzz.distance import Indel, LCSseq

from citeparse.bibliography.identity.folding import fold
from citeparse.bibliography.identity.vocabulary import (
    FUNCTION_WORDS,
    MEETING_FILLERS,
    MEETING_WORDS,
    PREPRINT_SERVERS,
    SIDE_TRACKS,
)

_REMEMBERED = 20_000
_MOST_WORDS, _LONGEST_PHRASE = 40, 16
_SPARE_WORDS = 1  # "Chapter" has no letter in NAACL
_LONGEST_ACRONYM = 40  # some databases run the abbreviated words of a name together
_PARTS = re.compile(r"[:;,()\[\]=]|\s[-–—]+\s")
_ACRONYM = re.compile(r"(?<![^\W\d_])[A-Z][A-Za-z]{0,6}[A-Z](?![^\W\d_])")
_YEAR_MARK = re.compile(r"['’‘]\s?\d\d\b|\b(?:19|20)\d\d\b")
_SECTION_LETTER = re.compile(r"(?<=\w)\.?,? ([AEDL])\b(?![.'’]\s?\w| [a-zA-Z]{2})")
_COUNTRY = re.compile(r"\bU\W*S\W*A\W*$|of the United States of America")
_STOP_WORDS_OF_MEETINGS = FUNCTION_WORDS | MEETING_WORDS | MEETING_FILLERS
_NEARLY = 0.85  # the similarity of a word to itself with a slip
_MOSTLY = 0.75  # the share of its words that a long name must have in another


class Agreement(IntEnum):
    CONFLICT = -1
    UNKNOWN = 0
    PART = 1  # one name is within the other, as Nature is in Nature Genetics
    WHOLE = 2


class Container(NamedTuple):
    words: tuple[str, ...]  # those that tell it from others: no stop words, such as "of" or "annual"
    parts: tuple[tuple[str, ...], ...]  # those before a subtitle, and between brackets or commas
    phrases: tuple[tuple[str, ...], ...]  # the same with their stop words, of which an acronym is made
    acronyms: frozenset[str]
    is_meeting: bool
    is_side_track: bool
    is_preprint: bool


@lru_cache(_REMEMBERED)
def container_of(name: str) -> Container:
    # The letter of "Phys. Rev. A" is tripled, so that it is not dropped as an article.
    parts = [fold(part).split() for part in _PARTS.split(_SECTION_LETTER.sub(r" \1\1\1", _COUNTRY.sub("", name)))]
    parts = [[_without_year(word) for word in part if not word[0].isdigit()] for part in parts]
    all_words = tuple(word for part in parts for word in part)[:_MOST_WORDS]
    is_meeting = not MEETING_WORDS.isdisjoint(all_words) or bool(_YEAR_MARK.search(name))
    stop_words = _STOP_WORDS_OF_MEETINGS if is_meeting else FUNCTION_WORDS
    telling = tuple(filter(None, (tuple(word for word in part if word not in stop_words) for part in parts)))
    words = tuple(word for part in telling for word in part)[:_MOST_WORDS] or all_words
    in_capitals = name.isupper() and len(all_words) > 2
    acronyms = frozenset(() if in_capitals else map(str.lower, _ACRONYM.findall(name))) - MEETING_FILLERS
    if len(words) == 1:
        acronyms |= {words[0]}
    is_side_track, is_preprint = not SIDE_TRACKS.isdisjoint(all_words), not PREPRINT_SERVERS.isdisjoint(all_words)
    phrases = tuple(tuple(part[:_LONGEST_PHRASE]) for part in parts if part[1:])
    return Container(words, telling, phrases, acronyms, is_meeting, is_side_track, is_preprint)


def _without_year(word: str) -> str:
    return word if word.isalpha() else word.rstrip("0123456789")


@lru_cache(_REMEMBERED)
def compare_containers(one: str, other: str) -> Agreement:
    """
    >>> compare_containers("Proc. NeurIPS", "Advances in Neural Information Processing Systems 35").name
    'WHOLE'
    >>> compare_containers("Phys. Rev. A", "Physical Review B").name
    'CONFLICT'
    """
    a, b = container_of(one), container_of(other)
    if not (a.words and b.words):
        return Agreement.UNKNOWN
    if "".join(a.words) == "".join(b.words) or sorted(a.words) == sorted(b.words) or (a.is_preprint and b.is_preprint):
        return Agreement.WHOLE
    whole = [_without_function_words(each.phrases[0]) for each in (a, b) if len(each.parts) == len(each.phrases) == 1]
    if len(whole) == 2 and _is_alike(*whole):  # "P Natl Acad Sci" does not look like proceedings
        return Agreement.WHOLE
    if a.is_meeting or b.is_meeting:  # the other may be of a meeting too, without saying so
        a, b = _as_meeting(a), _as_meeting(b)
    if _is_alike(a.words, b.words) or _is_spelt_by(a, b) or _is_spelt_by(b, a):
        return Agreement.WHOLE
    if _has_as_a_part(a, b) or _has_as_a_part(b, a):
        return Agreement.WHOLE
    return Agreement.PART if _is_part_of(a, b) or _is_part_of(b, a) else Agreement.CONFLICT


def _is_part_of(container: Container, other: Container) -> bool:
    if not (container.is_meeting or other.is_meeting):
        return _is_mostly_in(container.words, other.words)
    name = max(container.parts, key=len, default=container.words)  # less its place and its days
    if len(name) == 1 or len(other.words) == 1:
        return len(container.words) == 1 and name[0] in other.words
    return _is_mostly_in(container.words, other.words) or _is_mostly_in(name, other.words)


def _has_as_a_part(container: Container, other: Container) -> bool:
    """Whether the other's main name is one of its parts. A single word must be whole, or CHI would be in China."""
    main = other.parts[0] if other.parts else ()
    is_short = len(main) == 1 and (container.is_meeting or other.is_meeting)
    return any(part == main if is_short else _is_alike(part, main) for part in container.parts)


def _without_function_words(words: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(word for word in words if word not in FUNCTION_WORDS)


def _as_meeting(container: Container) -> Container:
    if container.is_meeting:
        return container
    words = tuple(word for word in container.words if word not in _STOP_WORDS_OF_MEETINGS) or container.words
    return container._replace(words=words, parts=(words, *container.parts[1:]) if container.parts[1:] else (words,))


def _is_same_word(a: str, b: str) -> bool:
    """Whether one is the other, cut short ("Res."), contracted ("Natl.") or misspelt."""
    if a[0] != b[0]:
        return False
    short, long = (a, b) if len(a) <= len(b) else (b, a)
    if long.startswith(short):
        return True
    if len(short) <= 5:
        return short[-1] == long[-1] and (LCSseq.similarity(short, long) == len(short) or sorted(a) == sorted(b))
    return Indel.normalized_similarity(short, long[: len(short) + 1]) >= _NEARLY


def _is_alike(a: tuple[str, ...], b: tuple[str, ...]) -> bool:
    return len(a) == len(b) and all(map(_is_same_word, a, b))


def _is_mostly_in(words: tuple[str, ...], within: tuple[str, ...]) -> bool:
    found = start = 0
    for word in words:
        for index in range(start, len(within)):
            if _is_same_word(word, within[index]):
                found, start = found + 1, index + 1
                break
    return found == len(words) or (len(words) > 3 and found >= _MOSTLY * len(words))


def _is_spelt_by(short: Container, long: Container) -> bool:
    """Whether an acronym of the one stands in the other, or is made of the beginnings of its words."""
    for acronym in short.acronyms:
        stands_alone = short.words == (acronym,)
        if short.is_meeting or long.is_meeting:
            if acronym in long.acronyms or f"sig{acronym}" in long.acronyms:
                return True
        elif not stands_alone:
            continue
        if any(
            _spells(acronym[:_LONGEST_ACRONYM], phrase, 0, _SPARE_WORDS if long.is_meeting else 0)
            for phrase in long.phrases
        ):
            return True
    return False


def _spells(letters: str, words: tuple[str, ...], used: int, spare: int) -> bool:
    """Whether the beginnings of two or more words give the letters. Stop words, and `spare` others, may go unused."""
    if not words or spare < 0:
        return not letters and used > 1 and spare >= 0
    for length in range(1, min(len(letters), len(words[0])) + 1):
        if letters[length - 1] != words[0][length - 1]:
            break
        if _spells(letters[length:], words[1:], used + 1, spare):
            return True
    return _spells(letters, words[1:], used, spare - (words[0] not in _STOP_WORDS_OF_MEETINGS))
