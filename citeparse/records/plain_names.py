"""A short cut through the commonest lists of names. It gives what `names` would, much sooner."""

import re

from citeparse.records.lazy import pattern
from citeparse.records.name_words import NameWords
from citeparse.records.person import Name, initials

_WORD = r"(?:O['’])?[A-ZÀ-ÖØ-Þ][a-zß-öø-ž]++(?:-?[A-Z][a-zß-öø-ž]++)?"
_FAMILY = rf"(?:(?!and )[A-Za-z][a-z]{{1,2}} (?:[a-z]{{2,3}} )?)?(?:{_WORD}|[A-ZÀ-ÖØ-Þ]{{5,}}+)"
_DOTTED = r"[A-Z]\.(?:[ -]?[A-Z]\.){0,4}+"
_GIVEN = rf"{_WORD}(?: [A-Z]\.){{0,3}}+"
_AND = r"(?:[,;]? (?:and|&) |[,;] )"
_END = r"(,? et al)?\.?[,:;]?"


def _list_of(name: str, separator: str = _AND) -> tuple[re.Pattern[str], re.Pattern[str]]:
    """Patterns for a whole list and for each name in it."""
    bare = re.sub(r"\((?!\?)", "(?:", name)
    return pattern(rf"{bare}(?:{separator}{bare})*+{_END}"), pattern(name)


_SURNAME_FIRST = (
    _list_of(rf"({_FAMILY}), ({_DOTTED})", rf"(?:{_AND}| ?/ ?)"),
    _list_of(rf"({_FAMILY}) (?!III)({_DOTTED}|[A-Z](?:-[A-Z]|[A-Z]{{0,2}})\b(?!\.[^,:]))"),
)
_INITIALS_FIRST = _list_of(rf"({_DOTTED}) ({_FAMILY})")
_FULL_INVERTED = _list_of(rf"({_WORD}), ({_GIVEN})", r"(?:[,;]? (?:and|&) |; | ?/ ?)")
_FULL = _list_of(rf"({_GIVEN}) ({_WORD})")

_FIRST_INVERTED = pattern(rf"({_WORD}), ({_DOTTED}|{_GIVEN}){_AND}")
_UNINVERTED = pattern(rf"(?:{_DOTTED}|{_GIVEN}) {_WORD}")


def read_plain_names(text: str, known: NameWords) -> tuple[list[Name], bool] | None:
    """The names in a list such as `Li X, Oduya MB`, and whether "et al." ends it; None for any other list."""
    pairs: list[tuple[str, str]]
    if text[1:2] == ".":
        if not (found := _INITIALS_FIRST[0].fullmatch(text)):
            return None
        pairs = [(family, given) for given, family in _INITIALS_FIRST[1].findall(text)]
    else:
        for whole, one in _SURNAME_FIRST:
            if found := whole.fullmatch(text):
                pairs = [(family, given) for family, given in one.findall(text)]
                break
        else:
            return _read_full_names(text, known)
    names, special, endings = [], known.special, known.latin_body_endings
    for family, given in pairs:
        particle, _, last = family.rpartition(" ")
        if last in special or given in known.capital_surnames or last.endswith(endings):
            return None
        if particle and not known.particles.issuperset(particle.lower().split()):
            return None
        if particle.islower():
            names.append({"family": last, "given": initials(given), "non-dropping-particle": particle})
        else:
            names.append({"family": family, "given": initials(given)})
    return names, found[1] is not None


def _read_full_names(text: str, known: NameWords) -> tuple[list[Name], bool] | None:
    if found := _FULL_INVERTED[0].fullmatch(text):
        pairs = _FULL_INVERTED[1].findall(text)
    elif found := _FULL[0].fullmatch(text):
        pairs = [(family, given) for given, family in _FULL[1].findall(text)]
        # Two words, a comma and two more may be one person with two surnames.
        if len(pairs) > 1 and (";" in text or not text[: text.rfind(pairs[-1][1])].endswith((" and ", " & "))):
            return None
        if known.is_iberian_surname(pairs[0][1]):
            return None
    elif (first := _FIRST_INVERTED.match(text)) and known.special.isdisjoint((first[1], first[2].partition(" ")[0])):
        rest = text[first.end() :]
        others = read_plain_names(rest, known) if _UNINVERTED.match(rest) else None
        return others and ([{"family": first[1], "given": first[2]}, *others[0]], others[1])
    else:
        return None
    for family, given in pairs:
        if (
            family in known.special
            or given.partition(" ")[0] in known.special
            or family.endswith(known.latin_body_endings)
        ):
            return None
    return [{"family": family, "given": given} for family, given in pairs], found[1] is not None
