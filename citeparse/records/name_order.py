"""Deciding by the other names of a list which word of an ambiguous name is the family name."""

from citeparse.records.lazy import pattern
from citeparse.records.name_words import NameWords
from citeparse.records.person import Name

_SYLLABLE = r"(?:[zcs]h|[b-df-hj-np-tw-z])(?:i?ao|iu|ou|u?[ae]i|ui|uo|[iu]?a(?:ng?)?|[iu]e|i?ong|[eiu](?:ng?)?|o)"
_PINYIN_GIVEN = pattern(rf"{_SYLLABLE}-?{_SYLLABLE}")
_INITIAL_AND_TWO_WORDS = pattern(r"\. [A-Z]\w+ [A-Z]\w")


def settle_order(names: list[Name], text: str, known: NameWords) -> None:
    """Turn round names such as `Brisson Luc`, and give `J. Alden Fenwright` its middle name beside full names."""
    first = names[0]
    if "given" in first and first["given"][-1] != "." and _is_backwards(first, known) and _is_as_written(first, text):
        backwards = [name for name in names if _is_as_written(name, text)]
        if any(_is_forwards(name, known) for name in backwards):  # some styles invert only the first name
            backwards = [name for name in backwards if _is_backwards(name, known)]
        for name in backwards:
            name["family"], name["given"] = name["given"], name["family"]
    if len(names) > 1 and _INITIAL_AND_TWO_WORDS.search(text):
        doubtful = [name for name in names if " " in name.get("family", "") and name.get("given", "")[1:] == "."]
        full = [name for name in names if name.get("given", "")[1:3].isalpha()] if doubtful else []
        if full and not any(" " in name["family"] for name in full):
            for name in doubtful:
                middle, _, family = name["family"].partition(" ")
                plain = known.kind(middle) == known.kind(family) == "W" and not known.is_iberian_surname(middle)
                if plain and f"{name['given']} {name['family']}" in text and family.lower() not in known.kinship:
                    name["family"], name["given"] = family, f"{name['given']} {middle}"


def _is_as_written(name: Name, text: str) -> bool:
    """Whether a name is two words that were read in the usual order for want of a comma or capitals."""
    given, family = name.get("given", ""), name.get("family", "")
    words = " " not in given + family and given[1:2].islower() and given[-1] != "." and not family.isupper()
    return len(name) == 2 and words and f"{given} {family}" in text


def _is_backwards(name: Name, known: NameWords) -> bool:
    first, last = name.get("given", "").lower(), name.get("family", "").lower()
    if first in known.pinyin_surnames and last not in known.pinyin_surnames and _PINYIN_GIVEN.fullmatch(last):
        return True
    return last.partition("-")[0] in known.only_given_names and first.partition("-")[0] not in known.given_names


def _is_forwards(name: Name, known: NameWords) -> bool:
    return name["given"].lower() in known.given_names and name["family"].lower() not in known.given_names
