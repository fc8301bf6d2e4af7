"""A short cut through the commonest lists of names. It gives what `names` would, much sooner."""

import re

from citeparse.records.lazy import pattern
from citeparse.records.name_words import NameWords
from citeparse.records.person import Name, initials

_WORD = r"(?:O['’])?[A-ZÀ-ÖØ-ÞČŠŽŁ][a-zß-öø-ž]++(?:[-‐]?[A-ZÁÖ][a-zß-öø-ž]++)?"
_FAMILY = rf"(?:(?!and |und )[A-Za-z][a-z]{{1,2}} (?:[a-z]{{2,3}} )?)??(?:{_WORD}|[A-ZÀ-ÖØ-Þ]{{5,}}+)"
_DOTTED = r"[A-ZÁÉÖ]\.(?:[ -]?[A-ZÁÉÖ]\.){0,4}+"
_CAPITALS = r"[A-Z](?:-[A-Z]|[A-Z]{0,2})\b(?!\.[^,:])"
_GIVEN = rf"{_WORD}(?: [A-Z]\.){{0,3}}+"
_SURNAME_FIRST = pattern(rf"({_FAMILY}), ({_DOTTED}|{_CAPITALS}(?=;|\Z))")
_SURNAME_UNMARKED = pattern(rf"({_FAMILY}) (?!III)({_DOTTED}|{_CAPITALS})")
_INITIALS_FIRST = pattern(rf"({_DOTTED}) ({_FAMILY})(?![^ ,.;:/])")
_FULL_INVERTED = pattern(rf"({_WORD}), ({_GIVEN})")
_FULL = pattern(rf"({_GIVEN}) ({_WORD})")

Plain = tuple[list[Name], bool]


def read_plain_names(text: str, known: NameWords) -> Plain | None:
    """The names in a list such as `Li X, Oduya MB`, and whether "et al." ends it; None for any other list."""
    if text[1:2] == ".":
        if not (cut := _cut(text, _INITIALS_FIRST, known)):
            return None
        families, givens = cut[2::3], cut[1::3]
    elif cut := _cut(text, _SURNAME_UNMARKED, known) or _cut(text, _SURNAME_FIRST, known):
        families, givens = cut[1::3], cut[2::3]
    else:
        return _read_full_names(text, known)
    if not (_are_plain(families, known) and known.capital_surnames.isdisjoint(givens)):
        return None
    names = [{"family": family, "given": given} for family, given in zip(families, map(initials, givens), strict=True)]
    if " " in "".join(families):
        for name in names:
            particle, _, last = name["family"].rpartition(" ")
            if particle and not (known.particles.issuperset(particle.lower().split()) and _are_plain([last], known)):
                return None
            if particle.islower():
                name["family"], name["non-dropping-particle"] = last, particle
    return names, known.list_endings[cut[-1]]


def _cut(text: str, name: re.Pattern[str], known: NameWords) -> list[str] | None:
    """The text as a gap, the two parts of a name, a gap and so on, if it is only a list of such names."""
    if not name.match(text):
        return None
    cut = name.split(text)
    return cut if cut[-1] in known.list_endings and known.separators.issuperset(cut[3:-1:3]) else None


def _are_plain(words: list[str], known: NameWords) -> bool:
    return known.special.isdisjoint(words) and not known.body_ending.search(" ".join(words))


def _read_full_names(text: str, known: NameWords) -> Plain | None:
    if (cut := _cut(text, _FULL_INVERTED, known)) and ", " not in cut[3:-1:3]:
        families, givens = cut[1::3], cut[2::3]
    elif cut := _cut(text, _FULL, known):
        families, givens = cut[2::3], cut[1::3]
        # Two words, a comma and two more may be one person with two surnames.
        if len(families) > 1 and (";" in text or "/" in text or cut[-4] == ", "):
            return None
        if known.is_iberian_surname(givens[0]):
            return None
    else:
        return _read_first_inverted(text, known)
    if not _are_plain(families + " ".join(givens).split(), known):
        return None
    names = [{"family": family, "given": given} for family, given in zip(families, givens, strict=True)]
    return names, known.list_endings[cut[-1]]


def _read_first_inverted(text: str, known: NameWords) -> Plain | None:
    """A list in which only the first name has its surname first."""
    first = _SURNAME_FIRST.match(text) or _FULL_INVERTED.match(text)
    if not first or " " in first[1] or not _are_plain([first[1], first[2].partition(" ")[0]], known):
        return None
    second = _INITIALS_FIRST.search(text, first.end()) or _FULL.search(text, first.end())
    if not second or text[first.end() : second.start()] not in known.separators:
        return None
    others = read_plain_names(text[second.start() :], known)
    given = first[2] if first[2][1:2].islower() else initials(first[2])
    return others and ([{"family": first[1], "given": given}, *others[0]], others[1])
