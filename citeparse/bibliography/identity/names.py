"""Which of one list's people are in another, in whatever order their family and given names were read."""

from rapidfuzz import process
from rapidfuzz.distance import Indel

from citeparse.bibliography.identity.profile import Profile

_MISSPELT = 0.79  # Mueller and Muller, or one wrong letter in five
_SHORTEST_MISSPELT = 4


def names_found(profile: Profile, other: Profile) -> list[bool]:
    """For each of its names, whether the other has it, among its names or anywhere in its text."""
    theirs = other.families
    if profile.families == theirs[: len(profile.families)]:
        return [True] * len(profile.families)
    return [family in theirs or _is_among(family, other.words) for family in profile.families]


def _is_among(family: str, words: list[str]) -> bool:
    if family in words:
        return True
    if len(family) < _SHORTEST_MISSPELT:
        return False
    return process.extractOne(family, words, scorer=Indel.normalized_similarity, score_cutoff=_MISSPELT) is not None


def is_same_family(a: str, b: str) -> bool:
    return a == b or a.endswith(b) or b.endswith(a) or Indel.normalized_similarity(a, b) >= _MISSPELT
