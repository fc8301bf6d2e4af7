"""A fast path for the commonest lists of names. It gives what `names` would."""

import re

from citeparse.records.lazy import pattern
from citeparse.records.name_words import NameWords
from citeparse.records.person import Name, initials

_WORD = r"(?:O['’])?[A-ZÀ-ÖØ-ÞČŠŽŁ][a-zß-öø-ž]++(?:[-‐]?[A-ZÁÖ][a-zß-öø-ž]++)?"
_FAMILY = rf"(?:{_WORD}|[A-ZÀ-ÖØ-Þ]{{5,}}+|\b(?![au]nd )[A-Za-z][a-z]{{1,2}} (?:[a-z]{{2,3}} )?{_WORD})"
_DOTTED = r"[A-ZÁÉÖ]\.(?:[ -]?[A-ZÁÉÖ]\.){0,4}+"
_CAPITALS = r"[A-Z](?:-[A-Z]|[A-Z]{0,2})\b(?!\.[^,:])"
_GIVEN = rf"{_WORD}(?: [A-Z]\.){{0,3}}+"
_SURNAME_FIRST = pattern(rf"({_FAMILY}), ?({_DOTTED}|{_CAPITALS}(?=;|\Z))")
_SURNAME_UNMARKED = pattern(rf"({_FAMILY}) (?!III)({_DOTTED}|{_CAPITALS})")
_INITIALS_FIRST = pattern(rf"({_DOTTED}) ({_FAMILY})(?![^ ,.;:/])")
_FULL_INVERTED = pattern(rf"({_WORD}), ({_GIVEN})")
_FULL = pattern(rf"({_GIVEN}|{_DOTTED}) ({_WORD})")
_GAP = pattern(r"[,;]? (?:[a-z&]{1,4} )?")

Plain = tuple[list[Name], bool]


def read_plain_names(text: str, known: NameWords) -> Plain | None:
    """The names in a list such as `Li X, Oduya MB`, and whether "et al." ends it; None for any other list."""
    if "(" in text:
        return None
    inverted = "," in text.partition(" ")[0]
    if text[1:2] == ".":
        if not (cut := _cut(text, _INITIALS_FIRST, known)):
            return None
        family_at, given_at = 2, 1
    elif cut := _cut(text, _SURNAME_FIRST if inverted else _SURNAME_UNMARKED, known):
        family_at, given_at = 1, 2
    else:
        return _read_full_names(text, inverted, known)
    names, is_plain, capitals = [], known.is_plain, known.capital_surnames
    for at in range(0, len(cut) - 1, 3):
        family, given = cut[at + family_at], cut[at + given_at]
        if given in capitals:
            return None
        if is_plain(family):
            names.append({"family": family, "given": initials(given)})
            continue
        particle, _, last = family.rpartition(" ")
        if not (particle and is_plain(last) and known.particles.issuperset(particle.lower().split())):
            return None
        if particle.islower():
            names.append({"family": last, "given": initials(given), "non-dropping-particle": particle})
        else:
            names.append({"family": family, "given": initials(given)})
    return names, known.list_endings[cut[-1]]


def _cut(text: str, name: re.Pattern[str], known: NameWords) -> list[str] | None:
    """The text as `re.split` gives it: a separator, the two parts of a name, and so on. None if it holds more."""
    if not (first := name.match(text)):
        return None
    if (rest := text[first.end() :]) in known.list_endings:
        return ["", first[1], first[2], rest]
    cut = name.split(text)
    return cut if cut[-1] in known.list_endings and known.separators.issuperset(cut[3:-1:3]) else None


def _read_full_names(text: str, inverted: bool, known: NameWords) -> Plain | None:
    if inverted and (cut := _cut(text, _FULL_INVERTED, known)) and ", " not in cut[3:-1:3]:
        families, givens = cut[1::3], cut[2::3]
    elif not inverted and (cut := _cut(text, _FULL, known)):
        families, givens = cut[2::3], cut[1::3]
        # Two words, a comma and two more may be one person with two surnames.
        unsure = cut[-4:-3] == [", "] and len(families) > 1 and givens[0].lower() not in known.only_given_names
        if unsure or (len(families) > 1 and (";" in text or "/" in text)):
            return None
        if known.is_iberian_surname(givens[0]):
            return None
    else:
        return _read_first_inverted(text, known) if inverted else None
    if not all(map(known.is_plain, families + " ".join(givens).split())):
        return None
    givens = [initials(given) if given[1] == "." else given for given in givens]
    names = [{"family": family, "given": given} for family, given in zip(families, givens, strict=True)]
    return names, known.list_endings[cut[-1]]


def _read_first_inverted(text: str, known: NameWords) -> Plain | None:
    """A list in which only the first name has its surname first."""
    first = _SURNAME_FIRST.match(text) or _FULL_INVERTED.match(text)
    if not first or not (known.is_plain(first[1]) and known.is_plain(first[2].partition(" ")[0])):
        return None
    gap = _GAP.match(text, first.end())
    if not gap or gap[0] not in known.separators or not _FULL.match(text, gap.end()):
        return None
    others = read_plain_names(text[gap.end() :], known)
    given = first[2] if first[2][1:2].islower() else initials(first[2])
    return others and ([{"family": first[1], "given": given}, *others[0]], others[1])
