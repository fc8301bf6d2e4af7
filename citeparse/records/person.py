"""One person's name, split into family, given, particle and suffix."""

from functools import lru_cache
from typing import NamedTuple

from citeparse.records.lazy import pattern
from citeparse.records.name_words import NameWords
from citeparse.records.punctuation import has_content

Name = dict[str, str]

_GLUED = pattern(r"\.(?=[^\W\d_]{3}|[^\W\d_]{2}(?!\.))")
_LOOSE_HYPHEN = pattern(r" ?- ?")
_LETTER = pattern(r"[A-Z]|[a-z]+")
_PARTICLES_AMONG_INITIALS = pattern(r"W[IC]+p+[IC]+")  # the shape of Rocha M de los A
_SHORT = 12
_LONGEST_WORD = 60


class Part(NamedTuple):
    """The words between two separators in a list of names, and their shape."""

    words: list[str]
    shape: str


def read_part(text: str, known: NameWords) -> Part:
    """Cut a stretch of a name list into words."""
    if text.isalpha() and len(text) <= _LONGEST_WORD:
        return Part([text], known.kind(text))
    return _read_short_part(text, known) if len(text) <= _SHORT else _read_part(text, known)


def _read_part(text: str, known: NameWords) -> Part:
    if "." in text:
        text = _GLUED.sub(". ", text) if text.count(".") > text.count(". ") + (text[-1] == ".") else text
        text = text.replace(" .", ".")
    if "-" in text:
        text = _LOOSE_HYPHEN.sub("-", text)
    words = text.split()
    if len(text) > _LONGEST_WORD and max(map(len, words), default=0) > _LONGEST_WORD:
        return Part(words, "x" * len(words))
    shape = "".join(map(known.kind, words))
    if "x" in shape:  # a bullet or footnote mark is no word
        words = list(filter(has_content, words))
        shape = "".join(map(known.kind, words))
    return Part(words, shape)


_read_short_part = lru_cache(maxsize=4096)(_read_part)  # initials, mostly


def person(part: Part, known: NameWords) -> Name:
    """A name without a comma in it, in either order."""
    words, shape = part
    if shape in ("WC", "WI"):
        return {"family": words[0].rstrip("."), "given": initials(words[1])}
    if shape == "WW":
        return {"family": words[1].rstrip("."), "given": words[0].rstrip(".")}
    if shape == "WP" and words[1].endswith(".") and len(words[1]) == 3:  # Roe St., for Stephen
        return {"family": words[0], "given": words[1]}
    if shape == "IW":
        return {"family": words[1].rstrip("."), "given": initials(words[0])}
    (words, shape), suffix = _without_suffix(part, known)
    if (at := _end_of_leading_surname(words, shape, known)) < len(words):
        return _name(Part(words[:at], shape[:at]), Part(words[at:], shape[at:]), suffix, known)
    at = _start_of_surname(words, shape, known)
    return _name(Part(words[at:], shape[at:]), Part(words[:at], shape[:at]), suffix, known)


def inverted(family: Part, given: Part, known: NameWords) -> Name:
    """A name written "Family, Given"."""
    if family.shape == "W" and given.shape in ("W", "I"):
        return {"family": family.words[0].rstrip("."), "given": _given(*given, "W", known)}
    family, suffix = _without_suffix(family, known)
    given, late_suffix = _without_suffix(given, known)
    return _name(family, given, suffix or late_suffix, known)


def _without_suffix(part: Part, known: NameWords) -> tuple[Part, str]:
    words, shape = part
    at = shape.find("S", 1)
    if at < 0 and len(words) > 2 and words[-1].rstrip(".") in known.generations:
        at = len(words) - 1 if shape[-2] in "IC" or shape[0] in "IC" or words[-1] == "II" else -1
    if at < 0:
        return part, ""
    return Part(words[:at] + words[at + 1 :], shape[:at] + shape[at + 1 :]), suffix_text(words[at])


def suffix_text(word: str) -> str:
    """A suffix, with a full stop only if it is an abbreviation's."""
    return word if word[0] in "JSjs" else word.rstrip(".")


def _end_of_leading_surname(words: list[str], shape: str, known: NameWords) -> int:
    """Where the surname ends if it comes first; otherwise the end of the name."""
    if shape[0] == "I" or shape in ("UIU", "CIU", "UIC"):  # all in capitals, as MARTIN A HOLLOWAY is
        return len(words)
    if shape[0] == "C" and shape[-1] == "C":  # LEE JH or JH LEE
        return (
            len(words)
            if known.is_pronounceable(words[-1]) and not known.is_pronounceable(words[0])
            else len(words) - 1 or 1
        )
    if _PARTICLES_AMONG_INITIALS.fullmatch(shape):
        return 1
    stem = shape.rstrip("p") if shape.rstrip("p").endswith(("I", "C")) else shape
    if stem[-1] in "IC":
        if stem == "WWI" and words[1].lower() in known.only_given_names and words[0].lower() not in known.given_names:
            return 1  # Hale Mary J.
        return max(1, len(stem.rstrip("I") if stem[0] == "C" else stem.rstrip("IC")))
    capitals = len(shape) - len(shape.lstrip("UCpP"))
    surname = shape[:capitals].rstrip("pP")
    if "U" in surname or (surname == "C" and shape[1:2] == "W" and known.is_pronounceable(words[0])):
        return len(surname) if capitals < len(shape) else len(words)
    patronymic = shape == "WWW" and words[2].rstrip(".").endswith(known.lexicon["patronymic_ending"])
    return 1 if patronymic else len(words)


def _start_of_surname(words: list[str], shape: str, known: NameWords) -> int:
    last = len(words) - 1
    if last < 1 or (shape[0] in "pP" and not shape[:-1].strip("pP") and (shape[0] == "p" or last > 1)):
        return 0
    for at in range(1, last):
        if shape[at] == "p" and len(words[at]) == 1 and at > 1:
            return at - 1
        if shape[at] in "pP" or (shape[at] == "C" and words[at].lower() in known.particles and shape[-1] == "U"):
            if "I" not in shape[at:]:
                return at - 1 if at > 1 and shape[at - 2 : at] == "IW" else at
        elif shape[at] == "U" and "W" in shape[:at]:
            return at
    if last > 1 and shape[last - 1] in "WU":
        before = words[last - 1]
        if known.is_iberian_surname(before) or words[last].rstrip(".").lower() in known.kinship:
            return last - 1
        if not shape[: last - 1].strip("IC") and before.lower() not in known.given_names:
            return last - 1
    return last


def _name(family: Part, given: Part, suffix: str, known: NameWords) -> Name:
    particles = min(len(family.shape) - len(family.shape.lstrip("p")), len(family.shape) - 1)
    name = {"family": " ".join(family.words[particles:]).rstrip(".")}
    kept = len(given.shape.rstrip("p")) or len(given.shape)
    if kept:
        name["given"] = _given(given.words[:kept], given.shape[:kept], family.shape, known)
    if particles:
        name["non-dropping-particle"] = " ".join(family.words[:particles])
    if kept < len(given.words):
        name["dropping-particle"] = " ".join(given.words[kept:]).rstrip(".")
    if suffix:
        name["suffix"] = suffix
    return name


def _given(words: list[str], shape: str, family_shape: str, known: NameWords) -> str:
    if shape == "I":
        return initials(words[0])
    capital_name = (
        shape[0] == "C" and family_shape[-1] == "U" and len(words[0]) > 2 and known.is_pronounceable(words[0])
    )
    if not shape.strip("IC") and not capital_name:
        return " ".join(map(initials, words))
    given = " ".join(words)
    return given if shape[-1] == "I" else given.rstrip(".")


@lru_cache(maxsize=4096)
def initials(word: str) -> str:
    """Initials with their full stops, so that styles and BibTeX do not take `MB` for one name."""
    if " " in word:
        return word
    if word.isalpha() and word.isascii() and not word.isupper() and word[-1].isupper():  # MdC
        return " ".join(letters + "." * letters.isupper() for letters in _LETTER.findall(word))
    if word.isalpha():
        return word + "." if len(word) == 1 else ". ".join(word) + "."
    bare = word.rstrip(".")
    if "." in bare or not bare.isupper():
        return bare + "."
    return "-".join(". ".join(letters) + "." for letters in bare.split("-") if letters)
