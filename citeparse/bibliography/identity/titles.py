"""How two titles differ: by slips, by a lost subtitle, or by the words that make another work."""

import re
from itertools import pairwise
from typing import NamedTuple

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA, Indel

from citeparse.bibliography.identity.profile import Profile
from citeparse.bibliography.identity.vocabulary import (
    CORRECTION_WORDS,
    FUNCTION_WORDS,
    NOTICE_WORDS,
    NUMERALS,
    PART_WORDS,
)

_DIGITS = re.compile(r"\d+")
_MISSPELT = 0.79  # the similarity of a word of five letters to itself with one wrong
_SHORT_WORD = 3  # letters: any slip makes it another word
_FOUND = 96  # the percent of a title that must be found in a text
_SHORTEST_FOUND = 8  # letters: a shorter title may be in any text by chance
_UNRELATED = 0.45  # the similarity that any two titles have
_MANY = 4  # words, from which on their number no longer matters


class TitleComparison(NamedTuple):
    similarity: float  # of their letters, from 0 to 1
    opening: float  # that of the shorter to the beginning of the longer
    found: bool  # one is in the other's text, whose parse has cut it wrongly
    replaced: int  # words for which the other title has others
    added: int  # words that only one has, beyond those
    shared: int = 0  # words that both have, in any order
    other_number: bool = False  # part I and part II
    lone_number: bool = False
    notice: bool = False  # one is an erratum or a reply


_UNKNOWN = TitleComparison(0.0, 0.0, False, 0, 0)


def compare_titles(a: Profile, b: Profile) -> TitleComparison:
    shared = len(set(a.title_words).intersection(b.title_words) - FUNCTION_WORDS)
    if a.title == b.title:
        return TitleComparison(1.0, 1.0, False, 0, 0, shared) if a.title else _UNKNOWN
    found = is_title_in_text(a, b) or is_title_in_text(b, a)
    if not (a.title and b.title):
        return _UNKNOWN._replace(found=found)
    if found and (a.title in b.title or b.title in a.title) and _has_no_more(a, b) and _has_no_more(b, a):
        return TitleComparison(1.0, 1.0, True, 0, 0, shared)
    short, long = sorted((a.title, b.title), key=len)
    similarity = Indel.normalized_similarity(short, long)
    opening = Indel.normalized_similarity(short, long[: len(short)])
    if max(similarity, opening) < _UNRELATED and shared < _MANY and not found and short not in long:
        return TitleComparison(similarity, opening, False, _MANY, _MANY, shared)
    only_a, only_b = _own_words(a, b), _own_words(b, a)
    fewer, more = sorted((len(only_a), len(only_b)))
    numbers_a, numbers_b = _numbers(a), _numbers(b)
    own_a, own_b = numbers_a - numbers_b - b.numbers, numbers_b - numbers_a - a.numbers
    notice = any(_is_notice(words, profile) for words, profile in ((only_a, a), (only_b, b)))
    other_number = bool(numbers_a - numbers_b and numbers_b - numbers_a and (own_a or own_b))
    return TitleComparison(
        similarity, opening, found, fewer, more - fewer, shared, other_number, bool(own_a or own_b), notice
    )


def is_title_in_text(titled: Profile, cited: Profile) -> bool:
    """Whether the text has this title where its parse has missed it, or has run it together with another field."""
    if not cited.text or len(titled.title) < _SHORTEST_FOUND:
        return False
    if titled.title in cited.title:
        return has_only_values_of(cited, titled)
    if cited.title and Indel.normalized_similarity(titled.title, cited.title) * 100 >= _FOUND:
        return False
    text = "".join(cited.words)
    return len(text) > len(titled.title) and fuzz.partial_ratio(titled.title, text, score_cutoff=_FOUND) > 0


def _has_no_more(profile: Profile, other: Profile) -> bool:
    return profile.title in other.title or has_only_values_of(profile, other)


def has_only_values_of(cited: Profile, known: Profile) -> bool:
    """Whether each word that the one has for its title is somewhere in the other's record, be it as a name."""
    stray = set(cited.title_words).difference(known.words, FUNCTION_WORDS, ("et", "al"))
    return all(len(word) == 1 and word not in NUMERALS for word in stray)


def _own_words(profile: Profile, other: Profile) -> list[str]:
    """The words of its title that the other lacks: not misspelt, broken, run together, or moved to another field."""
    ours, theirs = profile.title_words, set(other.title_words)
    missing = [word for word in ours if word not in theirs and word not in FUNCTION_WORDS]
    if not missing:
        return []
    broken = {half for halves in pairwise(ours) if "".join(halves) in theirs for half in halves}
    spellings = [*theirs.difference(ours), *map("".join, pairwise(other.title_words))]
    missing = [word for word in missing if word not in broken and not _is_misspelt(word, spellings)]
    if missing and (profile.text or other.text):
        return [word for word in missing if word not in other.words]
    return missing


def _is_misspelt(word: str, spellings: list[str]) -> bool:
    least = _MISSPELT if len(word) > _SHORT_WORD else 1
    return process.extractOne(word, spellings, scorer=Indel.normalized_similarity, score_cutoff=least) is not None


def has_other_word(a: Profile, b: Profile) -> bool:
    """Whether each title has a word of its own, by a strict measure: hypertension is no slip for hypotension."""
    return a.title != b.title and _has_own_word(a, b) and _has_own_word(b, a)


def _has_own_word(profile: Profile, other: Profile) -> bool:
    ours, theirs = profile.title_words, set(other.title_words)
    broken = {half for halves in pairwise(ours) if "".join(halves) in theirs for half in halves}
    spellings = theirs.union(map("".join, pairwise(other.title_words)))
    letters = {"a"} if any(len(word) == 1 for word in theirs.difference(ours)) else set()  # vitamins A and D
    own = set(ours) - spellings - broken - (FUNCTION_WORDS - letters)
    return any(not any(_is_slip(word, each) for each in spellings) for word in own)


def _is_slip(word: str, other: str) -> bool:
    """One edit, and not at the beginning, which tells macro from micro and atypical from typical."""
    if min(len(word), len(other)) <= _SHORT_WORD or not word.isalpha():
        return False
    return word[:2] == other[:2] and OSA.distance(word, other) <= 1


def _numbers(profile: Profile) -> set[str]:
    words = profile.title_words
    numbers = {NUMERALS[word] for word in words if word in NUMERALS} | set(_DIGITS.findall(" ".join(words)))
    if not PART_WORDS.isdisjoint(words):
        letters = {word for before, word in pairwise(words) if before in PART_WORDS and len(word) == 1}
        numbers |= letters - NUMERALS.keys()
    return numbers


def _is_notice(own_words: list[str], profile: Profile) -> bool:
    """ "Review" and "response" are ordinary words, except where a notice says what it is: first or last."""
    words = profile.title_words
    last = words[-1:] if words[-1] != "review" else []
    at_an_end = NOTICE_WORDS.intersection(words[:2] + last)
    return any(word in at_an_end or word in CORRECTION_WORDS for word in own_words)
