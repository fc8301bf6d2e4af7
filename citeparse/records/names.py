"""A list of names in any common order and punctuation, cut into people and organisations."""

import re

from citeparse.records.east_asian_names import has_east_asian, read_east_asian
from citeparse.records.facts import Fact, Facts
from citeparse.records.name_words import BODIES, GENERATIONS, GIVEN_NAMES, is_iberian_surname
from citeparse.records.person import Name, Part, inverted, person, read_part, suffix_text
from citeparse.records.punctuation import DASHES, LETTERS, has_content, leftover, trim
from citeparse.records.repeats import find_repeat
from citeparse.records.roles import without_cues, without_et_al

_CONJUNCTION = re.compile(r" (?:and|AND|und|u\.|et|ET|with|и|och|og|en) | ?[&/|·•] ?| [-–—] (?=\w\w)|,and ")
_IBERIAN_AND = re.compile(r" [ye] ")
_ASIDE = re.compile(r"[(\[]([^()\[\]]{1,200})[)\]]")
_RUN_TOGETHER = re.compile(r"(?:[pP]*[WU][IC]+){2,}|(?:I+[pP]*[WU]){2,}")
_RUN = {False: re.compile(r"[pP]*[WU][IC]+"), True: re.compile(r"I+[pP]*[WU]")}
_LEGAL_FORMS = ("Inc", "Ltd", "LLC", "Corp", "Co")
_EDGE = " ,;:/()[]\"“”«»，。：；．" + DASHES
_MOST_WORDS = 7


def read_names(text: str, variable: str) -> Facts:
    """The facts in a span of names.

    >>> read_names("Okonta, Felix, et al., eds.", "author")
    [('editor', [{'family': 'Okonta', 'given': 'Felix'}]), ('et-al', 'editor')]
    """
    text, variables = without_cues(text, variable)
    facts: list[Fact] = []
    if repeat := find_repeat(text.lstrip(), variables[0]):
        facts.append(("repeat", repeat[0]))
        text = " " + repeat[1]
    text, shortened = without_et_al(text)
    if shortened and len(variables) == 1:  # "(eds.) et al."
        text, variables = without_cues(text.rstrip(" ,.") + "." if text.rstrip(" ,").endswith(".") else text, *variables)
    asides: list[str] = []
    if "(" in text or "[" in text:
        text = _without_asides(text, asides)
    if text.isascii() or not has_east_asian(text):
        names = _split(text)
    else:
        names = [name for one in read_east_asian(text) for name in (_split(one) if isinstance(one, str) else [one])]
    if len(names) == 1 and len(names[0]) == 1 and "family" in names[0] and not shortened and not repeat:
        names = [{"literal": names[0]["family"]}]
    if names:
        facts[:0] = [(role, [*map(dict, names)] if at else names) for at, role in enumerate(variables)]
    if shortened:
        facts.append(("et-al", variables[0]))
    for aside in asides:
        facts += leftover(aside)
    return facts


def _without_asides(text: str, asides: list[str]) -> str:
    """Brackets hold initials, a collaboration, an organisation's short name, or a remark for the note."""

    def replace(found: re.Match[str]) -> str:
        shape = read_part(found[1]).shape
        if not has_content(found[1]) or not shape.strip("Ip"):
            return f" {found[1]}"
        if "O" in shape or not has_content(text[max(0, found.start() - 9) : found.start()]):
            return f"; {found[1]};"
        if "O" in read_part(text[max(0, found.start() - 60) : found.start()]).shape:
            return found[0]
        if shape in ("W", "WI") and text[max(0, found.start() - 4) : found.start()].isupper():
            return f", {found[1]};"  # DUPONT (Jean)
        asides.append(found[1])
        return ""

    return _ASIDE.sub(replace, text)


def _split(text: str) -> list[Name]:
    if ";" not in text:
        return _split_stretch(text, False)
    return [name for stretch in text.split(";") for name in _split_stretch(stretch, True)]


def _split_stretch(text: str, delimited: bool) -> list[Name]:
    """The names between two semicolons. In a `delimited` list, a comma is within a name."""
    pieces = _CONJUNCTION.split(text)
    if " y " in text or " e " in text:
        pieces = [piece for whole in pieces for piece in _split_iberian(whole)]
    groups = []
    for piece in pieces:
        stretches = [stretch.strip(_EDGE).lstrip(". ") for stretch in piece.split(",")]
        if parts := [read_part(stretch) for stretch in stretches if has_content(stretch)]:
            groups.append(parts)
    for group in groups:
        for part in group:
            if "O" in part.shape and _is_body(part) and not any(map(_has_person, groups)):
                return _bodies(text)
    if len(groups) > 1 and all(part.shape == "W" for group in groups for part in group) and len(groups[-1]) == 1:
        return [person(part) for group in groups for part in group]  # surnames alone
    paired = delimited or (len(groups) > 1 and len(groups[-1]) == 2)
    names: list[Name] = []
    for group in groups:
        _read_group(group, paired and len(group) == 2, len(groups) == 1, names)
    return names


def _split_iberian(text: str) -> list[str]:
    """Cut at "y" and "e", except within a surname such as Ortega y Gasset."""
    pieces = _IBERIAN_AND.split(text)
    if len(pieces) == 2 and "," not in pieces[0] and "." not in pieces[0]:
        surname, comma, given = pieces[1].strip(" .,").partition(",")
        if " " not in surname and (bool(comma and given) != (" " in pieces[0].strip())):
            return [text]
    return pieces


def _is_body(part: Part) -> bool:
    words, shape = part
    if "O" not in shape:
        return False
    if shape.strip("IC") != "O" or len(shape) == 1 or "I" not in shape:
        return shape != "OC" or len(words[0]) > 6
    return len(words[shape.index("O")].rstrip(".")) > 6 or words[0] in ("U.S.", "U.K.")  # A. Bank is a person


def _has_person(group: list[Part]) -> bool:
    for at, (words, shape) in enumerate(group):
        if "O" in shape:
            continue
        if ("I" in shape and words[0] not in ("U.S.", "U.K.")) or shape.endswith("WC") or (at and shape == "C" * 2):
            return True
        if words[0].lower() in GIVEN_NAMES:
            return True
    return False


def _bodies(text: str) -> list[Name]:
    """Organisations alone. "and" parts two of them only if each side names a body of its own."""
    pieces = _CONJUNCTION.split(text)
    if any(BODIES.isdisjoint(LETTERS.findall(piece.lower())) for piece in pieces):
        pieces = [text]
    return [{"literal": trim(piece)} for piece in pieces]


def _read_group(parts: list[Part], paired: bool, alone: bool, names: list[Name]) -> None:
    """Add the names in a run of parts that only commas separate."""
    at = 0
    while at < len(parts):
        part = parts[at]
        words, shape = part
        at += 1
        previous = names[-1] if names else {}
        if "family" in previous and len(words) == 1 and (shape == "S" or words[0].rstrip(".") in GENERATIONS):
            previous["suffix"] = suffix_text(words[0])
        elif "given" in previous and not shape.strip("I") and at > 1 and len(previous["given"]) < 20:
            previous["given"] += " " + " ".join(words)
        elif "literal" in previous and len(words) == 1 and words[0].rstrip(".") in _LEGAL_FORMS and at > 1:
            previous["literal"] += ", " + words[0]
        elif len(shape) > 3 and _RUN_TOGETHER.fullmatch(shape):
            runs = _RUN[shape[0] == "I"].finditer(shape)
            names += [person(Part(words[run.start() : run.end()], run[0])) for run in runs]
        elif len(shape) > _MOST_WORDS or "x" in shape or (len(shape) > 1 and _is_body(part)):
            names.append({"literal": trim(" ".join(words))})
        else:
            suffixed = at + 1 < len(parts) and parts[at].shape == "S"
            if at < len(parts) and _is_inverted(part, parts[at + suffixed], paired, alone and len(parts) == 2):
                given = parts[at + suffixed]
                initials = len(given.shape) - len(given.shape.lstrip("I"))
                unparted = 0 < initials < len(given.shape.rstrip("pS")) and at + suffixed + 1 < len(parts)
                if unparted and not parts[at + suffixed + 1].shape.strip("I"):  # Ames, J. Boyd, K.
                    parts[at + suffixed] = Part(given.words[initials:], given.shape[initials:])
                    given = Part(given.words[:initials], given.shape[:initials])
                    at -= 1
                names.append(inverted(part, given))
                if suffixed:
                    names[-1]["suffix"] = suffix_text(parts[at].words[0])
                at += 1 + suffixed
            else:
                names.append(person(part))


def _is_inverted(family: Part, given: Part, paired: bool, only: bool) -> bool:
    """Whether two parts are one name, "Family, Given". `only` says that the list has no other part."""
    surname, rest = family.shape.rstrip("S"), given.shape.rstrip("S")
    if "I" in surname or not surname or not rest or (surname[-1] == "C" and "W" in surname):
        return False
    if not rest.strip("ICp"):
        return rest != "CC" and not (surname == "CC" and rest != "I")
    if "x" in rest or "O" in rest or len(rest) > _MOST_WORDS or (surname[-1] == "C" and "U" in surname and "U" in rest):
        return False
    if len(surname.lstrip("pP")) <= 1 and (surname != "PW" or family.words[0].lower() not in ("ben", "al")):
        return True
    if paired or len(rest) == 1 or rest[-1] in "Ip" or ("W" not in surname and "W" in rest):
        return True
    if "I" in rest or family.words[0].lower() in GIVEN_NAMES:
        return False
    return is_iberian_surname(family.words[0]) or (only and given.words[-1].rstrip(".").lower() in GIVEN_NAMES)
