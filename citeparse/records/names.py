"""A list of names in any common order and punctuation, cut into people and organisations."""

import re

from citeparse.records.east_asian_names import has_east_asian, read_east_asian
from citeparse.records.facts import Fact, Facts
from citeparse.records.lazy import pattern
from citeparse.records.name_words import BODIES, GENERATIONS, GIVEN_NAMES, GIVEN_OR_SURNAMES, is_iberian_surname
from citeparse.records.person import Name, Part, inverted, person, read_part, suffix_text
from citeparse.records.plain_names import read_plain_names
from citeparse.records.punctuation import DASHES, LETTERS, has_content, leftover, trim
from citeparse.records.repeats import find_repeat
from citeparse.records.roles import without_cues, without_et_al

_CONJUNCTION = pattern(
    r"""[ ,] (?: and | AND | und | u\. | et | ET | with | avec | и | och | og | en ) \  (?: and\  )?
      | \ et(?=[A-Z]\.) | [&/|·•] | \ [-–—]\ (?=\w\w)
      | \. (?<=[a-zé]{3}\.) \ (?=[A-Z]{3})      # DUPONT, René. MARTIN, Anne""",
    re.VERBOSE,
)
_IBERIAN_AND = pattern(r" [ye] ")
_ASIDE = pattern(r"[(\[]([^()\[\]]{1,200})[)\]]")
_LONE_SURNAME = pattern(r"(?:\A|\),? | et )[^\s,.]+ \Z")
_GIVEN_FOLLOWS = pattern(r", [^()]+\Z")
_ON_BEHALF = pattern(r"\A(?:(?:for|on behalf of) )?(?:the )?(?=[A-Z])")
_RUN_TOGETHER = pattern(r"(?:[pP]*[WU][IC]+){2,}|(?:I+[pP]*[WU]){2,}")
_RUN = {False: pattern(r"[pP]*[WU][IC]+"), True: pattern(r"I+[pP]*[WU]")}
_COUNTRIES = ("U.S.", "U.K.", "US", "UK")
_LEGAL_FORMS = ("Inc", "Ltd", "LLC", "Corp", "Co")
_EDGE = ' *†‡,;:/()[]"“”«»，。：；．' + DASHES
_MOST_WORDS = 7
_LONGEST_SURNAME = 7  # among the words of organisations: Council, Service
_LONGEST_INITIALS = 12


def read_names(text: str, variable: str) -> Facts:
    """The facts in a span of names.

    >>> read_names("Okonta, Felix, et al., eds.", "author")
    [('editor', [{'family': 'Okonta', 'given': 'Felix'}]), ('et-al', 'editor')]
    """
    if plain := read_plain_names(text):
        return [(variable, plain[0]), ("et-al", variable)] if plain[1] else [(variable, plain[0])]
    text, variables = without_cues(text, variable)
    facts: list[Fact] = []
    if repeat := find_repeat(text.lstrip(), variables[0]):
        facts.append(("repeat", repeat[0]))
        if not repeat[1]:
            return facts
        text = " " + repeat[1]
    text, shortened = without_et_al(text)
    if shortened and len(variables) == 1:  # "(eds.) et al."
        text, variables = without_cues(text.rstrip(" ,"), *variables)
    asides: list[str] = []
    if text[1:3] == ") " and text[0].islower():  # the first of several works under one number
        asides, text = [text[0]], text[3:]
    if "(" in text or "[" in text:
        text = _without_asides(text, asides)
    if plain := read_plain_names(text.strip(" ,")):
        names = plain[0]
    elif not has_east_asian(text):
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


def read_organisations(text: str, variable: str) -> Facts:
    """The facts in a span that is known to name organisations."""
    text, variables = without_cues(text, variable)
    text, shortened = without_et_al(text)
    names = [name for piece in text.split(";") if has_content(piece) for name in _bodies(piece)]
    facts: list[Fact] = [(role, [*map(dict, names)]) for role in variables if names]
    return [*facts, ("et-al", variables[0])] if shortened else facts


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
        if shape in ("W", "WI") and _is_given_name(text, found):
            return f", {found[1]};"  # DUPONT (Jean)
        asides.append(found[1])
        return ""

    return _ASIDE.sub(replace, text)


def _is_given_name(text: str, aside: re.Match[str]) -> bool:
    """Whether brackets hold the given name of the lone surname before them, as French styles have it."""
    before = text[max(0, aside.start() - 40) : aside.start()]
    if before[-4:].isupper():
        return True
    return bool(_LONE_SURNAME.search(before)) and not _GIVEN_FOLLOWS.match(text, aside.end())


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
        if group := [read_part(stretch) for stretch in stretches if has_content(stretch)]:
            groups.append(group)
    parts = [part for group in groups for part in group]
    shapes = " ".join([part.shape for part in parts])
    if "O" in shapes and any(map(_is_body, parts)) and not any(map(_is_clearly_person, parts)):
        return _bodies(text)
    if len(groups) > 1 and len(groups[-1]) == 1 and set(shapes.split()) == {"W"}:  # surnames alone
        return [person(part) for part in parts]
    if "WU" in shapes and "C" in shapes and all(len(part.words[-1].rstrip(".")) <= 4 for part in parts):
        # Among names such as Oduya MB, a few capitals are initials even if they spell something.
        groups = [[Part(words, shape.replace("WU", "WC")) for words, shape in group] for group in groups]
    paired = delimited or (len(groups) > 1 and len(groups[-1]) == 2 and not groups[-1][1].shape.strip("WUICp"))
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
    if len(shape) == 1 or (shape.strip("IC") != "O" and shape != "WO"):
        return True
    if shape == "WO":
        return words[0].lower() not in GIVEN_NAMES
    # One such word beside initials is a surname, as in A. Bank, unless it is too long to be one.
    return shape[0] == "C" or words[0] in _COUNTRIES or len(words[shape.index("O")].rstrip(".")) > _LONGEST_SURNAME


def _is_clearly_person(part: Part) -> bool:
    words, shape = part
    if "O" in shape or words[0] in _COUNTRIES:
        return False
    return "I" in shape or shape.endswith("WC") or words[0].lower() in GIVEN_NAMES


def _bodies(text: str) -> list[Name]:
    """Organisations alone. "and" parts two of them only if each side names a body of its own."""
    pieces = _CONJUNCTION.split(text)
    if text.count("ollaboration") > 1:
        pieces = [piece for whole in pieces for piece in whole.split(",") if has_content(piece)]
    if any(BODIES.isdisjoint(LETTERS.findall(piece.lower())) for piece in pieces):
        pieces = [text]
    return [{"literal": _ON_BEHALF.sub("", trim(piece))} for piece in pieces]


def _read_group(parts: list[Part], paired: bool, alone: bool, names: list[Name]) -> None:
    """Add the names in a run of parts that only commas separate."""
    waiting, given_first = parts[::-1], False
    while waiting:
        words, shape = part = waiting.pop()
        if names and _extend(names[-1], part):
            continue
        if len(shape) > 3 and _RUN_TOGETHER.fullmatch(shape):
            runs = _RUN[shape[0] == "I"].finditer(shape)
            names += [person(Part(words[run.start() : run.end()], run[0])) for run in runs]
        elif len(shape) > _MOST_WORDS or "x" in shape or (len(shape) > 1 and _is_body(part)):
            names.append({"literal": _ON_BEHALF.sub("", trim(" ".join(words)))})
        else:
            ahead = 2 if len(waiting) > 1 and waiting[-1].shape == "S" else 1  # Baes, Jr., C.
            # After one "Given Family", the next two pairs of words are two more, whatever the words.
            alike = given_first and waiting and shape == waiting[-1].shape == "WW"
            if waiting and not alike and _is_inverted(part, waiting[-ahead], paired, alone and len(parts) == 2):
                names.append(inverted(part, _take_given(waiting, -ahead)))
            else:
                names.append(person(part))
                given_first = shape.startswith("W") and shape.endswith("W") and len(shape) > 1


def _extend(name: Name, part: Part) -> bool:
    """Add to a name a part that cannot stand alone: a suffix, more initials, or "Inc."."""
    words, shape = part
    lone = words[0].rstrip(".") if len(words) == 1 else ""
    if "family" in name and (shape == "S" or lone in GENERATIONS) and "suffix" not in name:
        name["suffix"] = suffix_text(words[0])
    elif "given" in name and not shape.strip("I") and len(name["given"]) < _LONGEST_INITIALS:
        name["given"] += " " + " ".join(words)
    elif "literal" in name and lone in _LEGAL_FORMS and "," not in name["literal"]:
        name["literal"] += ", " + words[0]
    else:
        return False
    return True


def _take_given(waiting: list[Part], at: int) -> Part:
    """Take the given names from the parts still to read, leaving a surname that lacks its comma: Ames, J. Boyd, K."""
    words, shape = given = waiting.pop(at)
    cut = len(shape) - len(shape.lstrip("I"))
    if 0 < cut < len(shape.rstrip("pS")) and waiting and waiting[-1].shape[0] == "I" and set(waiting[0].shape) == {"I"}:
        waiting.append(Part(words[cut:], shape[cut:]))
        return Part(words[:cut], shape[:cut])
    return given


def _is_whole(shape: str) -> bool:
    """Whether capitals set a surname or initials apart from the other words, so that the name needs nothing more."""
    return ("W" in shape and ("U" in shape or "C" in shape)) or shape.endswith(("PC", "pC"))


def _is_inverted(family: Part, given: Part, paired: bool, only: bool) -> bool:
    """Whether two parts are one name, "Family, Given". `only` says that the list has no other part."""
    surname, rest = family.shape.rstrip("S"), given.shape.rstrip("S")
    if "I" in surname or not surname or not rest or _is_whole(surname):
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
    ends_in_given_name = given.words[-1].rstrip(".").lower() in GIVEN_NAMES
    if family.words[0].lower() in GIVEN_OR_SURNAMES:
        return ends_in_given_name or is_iberian_surname(family.words[-1])
    return is_iberian_surname(family.words[0]) or (only and ends_in_given_name)
